//! The grid of portraits. Tiles shrink so that a roster is seen whole, and only a very large one scrolls.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, Ui, Vec2, vec2};

use crate::art::{Ink, Mood};
use crate::game::actions::{MoveCursor, SelectAction};
use crate::game::ui::grid::first_in_view;
use crate::game::ui::{Paint, Style, Widgets, colour};
use crate::roster::{Move, Slot};

const LARGE: f32 = 108.0;
/// A small portrait with the name under it, and one with the name beside it.
const TALL: Vec2 = vec2(80.0, 74.0);
const WIDE: Vec2 = vec2(140.0, 54.0);

/// The size of a tile, for so many rows and columns in this room.
fn tile_size(room: Vec2, (rows, columns): (usize, usize)) -> Vec2 {
    let share = (room / vec2(columns as f32, rows as f32)).floor();
    match share {
        _ if share.min_elem() >= LARGE => Vec2::splat(LARGE),
        _ if share.y < TALL.y && share.x >= WIDE.x => share.clamp(WIDE, vec2(200.0, TALL.y)),
        _ => share.clamp(TALL, vec2(LARGE, TALL.y + 6.0)),
    }
}

/// Returns the area that the tiles take.
pub fn show<'a>(
    ui: &mut Ui,
    room: Rect,
    size: (usize, usize),
    cursor: Slot,
    name_at: impl Fn(Slot) -> Option<&'a str>,
    is_chosen: bool,
) -> Rect {
    let tile = tile_size(room.size(), size);
    let rows = size.0.min((room.height() / tile.y) as usize).max(1);
    let columns = size.1.min((room.width() / tile.x) as usize).max(1);
    let first = Slot::new(first_in_view(cursor.row, rows, size.0), first_in_view(cursor.column, columns, size.1));
    let board = Rect::from_center_size(room.center().round(), vec2(columns as f32, rows as f32) * tile);
    let under = ui.interact(board, ui.id().with("tiles"), Sense::hover());
    let notches = ui.wheel_notches(&under);
    (0..notches.abs()).for_each(|_| ui.ask(MoveCursor::Step(if notches > 0 { Move::Up } else { Move::Down })));

    for (down, across) in (0..rows).flat_map(|down| (0..columns).map(move |across| (down, across))) {
        let slot = Slot::new(first.row + down, first.column + across);
        let area = Rect::from_min_size(board.min + vec2(across as f32, down as f32) * tile, tile);
        let area = area.shrink(if tile.y < TALL.y { 1.0 } else { 3.0 });
        let Some(name) = name_at(slot) else {
            ui.painter().framed(area.shrink(6.0), Ink::PANEL_LIGHT, Ink::NIGHT);
            continue;
        };
        paint_tile(ui.painter(), area, name, slot == cursor, is_chosen);
        if ui.hotspot(area, name).clicked() && !is_chosen {
            if slot == cursor { ui.ask(SelectAction::Choose) } else { ui.ask(MoveCursor::To(slot)) }
        }
    }

    let more = [
        (first.row > 0, "▲", board.right_top() + vec2(10.0, 12.0)),
        (first.row + rows < size.0, "▼", board.right_bottom() + vec2(10.0, -12.0)),
        (first.column > 0, "◀", board.left_center() - vec2(10.0, 0.0)),
        (first.column + columns < size.1, "▶", board.right_center() + vec2(10.0, 0.0)),
    ];
    for (_, arrow, place) in more.into_iter().filter(|more| more.0) {
        ui.painter().caption(place, Align2::CENTER_CENTER, arrow, Style::heading(Ink::SKY), f32::INFINITY);
    }
    board
}

fn paint_tile(painter: &Painter, tile: Rect, name: &str, lit: bool, is_chosen: bool) {
    if lit {
        painter.notched(tile.expand(3.0), if is_chosen { Ink::TEXT } else { Ink::RED });
    }
    painter.framed(tile, if lit { Ink::GOLD } else { Ink::BORDER }, if lit { Ink::GOLD } else { Ink::BLACK });
    let tint = Color32::from_gray(match (lit, is_chosen) {
        (true, _) => 255,
        (false, true) => 90,
        (false, false) => 205,
    });
    let inner = tile.shrink(2.0);
    let (centre, zoom, label) = match tile.size() {
        size if size.y > 90.0 => (tile.center(), 2.0, inner.with_min_y(inner.bottom() - 17.0)),
        size if size.x > LARGE => (inner.left_center() + vec2(24.0, 0.0), 1.0, inner.with_min_x(inner.left() + 48.0)),
        _ => (inner.center_top() + vec2(0.0, 24.0), 1.0, inner.with_min_y(inner.top() + 48.0)),
    };
    painter.portrait(name, Mood::Calm, centre, zoom, tint);
    painter.rect_filled(label, 0.0, if lit { colour(Ink::GOLD) } else { colour(Ink::BLACK).gamma_multiply(0.93) });
    let style =
        Style::small(if lit { Ink::BLACK } else { Ink::TEXT }).at_most(if label.height() > 40.0 { 2 } else { 1 });
    painter.caption(label.center(), Align2::CENTER_CENTER, name, style, label.width() - 2.0);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn rosters_of_six_by_four_and_three_by_eight_are_seen_whole_in_the_smallest_window() {
        for size in [(6, 4), (4, 6), (3, 8)] {
            let mut board = harness((), move |ui, ()| {
                let name = |slot| Some(if slot == Slot::new(size.0 - 1, size.1 - 1) { "Last" } else { "Other" });
                show(
                    ui,
                    Rect::from_min_size([16.0, 212.0].into(), vec2(768.0, 328.0)),
                    size,
                    Slot::default(),
                    name,
                    false,
                );
            });
            assert_eq!(board.query_all_by_label("Other").count(), 23);
            assert_eq!(click(&mut board, "Last"), [MoveCursor::To(Slot::new(size.0 - 1, size.1 - 1)).into()]);
        }
    }
}
