//! The grid of portraits. Tiles shrink so that a roster is seen whole, and only a very large one scrolls.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::art::versus::side_ink;
use crate::art::{Ink, Mood};
use crate::game::cursor::first_in_view;
use crate::game::ui::{Paint, Style, Widgets, colour};
use crate::roster::Slot;
use crate::versus::Side;

const LARGE: f32 = 108.0;
/// A small portrait with the name under it, and one with the name beside it.
const TALL: Vec2 = vec2(80.0, 74.0);
const WIDE: Vec2 = vec2(140.0, 54.0);
/// A small portrait alone. A phone has no room for six names side by side.
const BARE: f32 = 52.0;

/// The size of a tile, for so many rows and columns in this room.
fn tile_size(room: Vec2, (rows, columns): (usize, usize), is_narrow: bool) -> Vec2 {
    let share = (room / vec2(columns as f32, rows as f32)).floor();
    match share {
        _ if share.min_elem() >= LARGE => Vec2::splat(LARGE),
        _ if share.y < TALL.y && share.x >= WIDE.x => share.clamp(WIDE, vec2(200.0, TALL.y)),
        _ if is_narrow && (share.x < TALL.x || share.y < TALL.y) => Vec2::splat(share.min_elem().clamp(BARE, 60.0)),
        _ => share.clamp(TALL, vec2(LARGE, TALL.y + 6.0)),
    }
}

/// A cursor. In Versus it has a tag, in its player's colour.
#[derive(Clone, Copy)]
pub struct Marker {
    pub slot: Slot,
    pub tag: Option<(&'static str, Side)>,
}

pub enum Pointed {
    At(Slot),
    /// In notches, up positive.
    Wheel(i32),
}

/// Shows the part of the grid round `cursor`. Returns the area that the tiles take, and what the pointer did there.
pub fn show<'a>(
    ui: &mut Ui,
    room: Rect,
    size: (usize, usize),
    cursor: Slot,
    markers: &[Marker],
    name_at: impl Fn(Slot) -> Option<&'a str>,
    is_chosen: bool,
) -> (Rect, Option<Pointed>) {
    let tile = tile_size(room.size(), size, ui.is_narrow());
    let rows = size.0.min((room.height() / tile.y) as usize).max(1);
    let columns = size.1.min((room.width() / tile.x) as usize).max(1);
    let first = Slot::new(first_in_view(cursor.row, rows, size.0), first_in_view(cursor.column, columns, size.1));
    let board = Rect::from_center_size(room.center().round(), vec2(columns as f32, rows as f32) * tile);
    let under = ui.interact(board, ui.id().with("tiles"), Sense::hover());
    let mut pointed = Some(ui.wheel_notches(&under)).filter(|&notches| notches != 0).map(Pointed::Wheel);

    for (down, across) in (0..rows).flat_map(|down| (0..columns).map(move |across| (down, across))) {
        let slot = Slot::new(first.row + down, first.column + across);
        let area = Rect::from_min_size(board.min + vec2(across as f32, down as f32) * tile, tile);
        let area = area.shrink(if tile.y < TALL.y { 1.0 } else { 3.0 });
        let Some(name) = name_at(slot) else {
            ui.painter().framed(area.shrink(6.0), Ink::PANEL_LIGHT, Ink::NIGHT);
            continue;
        };
        let mut here = markers.iter().filter(|marker| marker.slot == slot).peekable();
        paint_tile(ui.painter(), area, name, here.peek().is_some(), is_chosen);
        for (tag, side) in here.filter_map(|marker| marker.tag) {
            paint_tag(ui.painter(), area, tag, side, markers.iter().filter(|it| it.slot == slot).count() > 1);
        }
        if ui.hotspot(area, name).clicked() && !is_chosen {
            pointed = Some(Pointed::At(slot));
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
    (board, pointed)
}

/// Two cursors on one tile each take their own half of its frame.
fn paint_tag(painter: &Painter, tile: Rect, tag: &str, side: Side, is_shared: bool) {
    let frame = tile.expand(3.0);
    let (left, right) = frame.split_left_right_at_fraction(0.5);
    let (half, anchor) = if side == Side::West { (left, Align2::LEFT_TOP) } else { (right, Align2::RIGHT_TOP) };
    let stroke = Stroke::new(5.0, colour(side_ink(side)));
    painter.with_clip_rect(if is_shared { half } else { frame }).rect_stroke(frame, 0.0, stroke, StrokeKind::Inside);
    let label = anchor.align_size_within_rect(vec2(tag.len() as f32 * 9.0 + 12.0, 20.0), frame);
    painter.fill(label, side_ink(side));
    painter.caption(label.center(), Align2::CENTER_CENTER, tag, Style::body(Ink::BLACK), f32::INFINITY);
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
    if tile.width() < TALL.x - 6.0 {
        painter.portrait(name, Mood::Calm, tile.center(), 1.0, tint);
        return;
    }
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
            let last = Slot::new(size.0 - 1, size.1 - 1);
            let mut board = harness(None, move |ui, clicked| {
                let name = |slot| Some(if slot == last { "Last" } else { "Other" });
                let room = Rect::from_min_size([16.0, 212.0].into(), vec2(768.0, 328.0));
                if let (_, Some(Pointed::At(slot))) = show(ui, room, size, Slot::default(), &[], name, false) {
                    *clicked = Some(slot);
                }
            });
            assert_eq!(board.query_all_by_label("Other").count(), 23);
            click(&mut board, "Last");
            assert_eq!(*board.state(), Some(last));
        }
    }
}
