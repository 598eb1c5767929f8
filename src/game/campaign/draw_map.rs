//! Draws the map, and the card of the level under its cursor.

use bevy::prelude::{Query, Single};
use bevy_egui::egui::{Align2, Rect, Sense, Vec2, pos2, vec2};

use super::course::{Course, ROW_LENGTH};
use super::map::{Objective, UseLevel};
use super::scores;
use crate::art::palette::Ink;
use crate::art::{CELL, Sprite};
use crate::campaign::WINS_TO_OPEN_CHAPTER;
use crate::drill::{Cell, Size};
use crate::game::grid::{Cursor, Grid, MoveCursor, Seat, first_in_view};
use crate::game::input::COMMAND;
use crate::game::look::{Easel, Pen, Shortcut, Style, title_or_untitled};
use crate::game::menu::Open;
use crate::game::panel::Layout;
use crate::puzzle::Level;
use crate::roster::{Move, Slot};

const HEAD: f32 = 56.0;
const ROW_TITLE: f32 = 28.0;
const MEDAL_STRIP: f32 = 22.0;

pub fn draw_map(
    mut easel: Easel,
    course: Single<&Course>,
    grid: Single<(&Grid, &Cursor)>,
    objectives: Query<(&Objective, &Seat)>,
) {
    let (grid, cursor) = *grid;
    let Ok((hovered, &Seat(at))) = objectives.get(cursor.0) else { return };
    let mut pen = easel.pen("map");
    pen.backdrop();
    let Layout { yard, side, .. } = Layout::with_line(pen.window(), 0.0);

    let tile = ((yard.width() - 24.0) / ROW_LENGTH as f32)
        .min((yard.height() - HEAD) / 4.0 - ROW_TITLE - MEDAL_STRIP)
        .min(120.0)
        .floor();
    let board = Rect::from_center_size(yard.center(), vec2(tile * ROW_LENGTH as f32, yard.height()));
    let won: usize = objectives.iter().map(|(objective, _)| usize::from(objective.medals())).sum();
    let tally = format!("{won}/{}", 3 * objectives.iter().len());
    let tally = pen.text(board.right_top() + vec2(-4.0, 30.0), Align2::RIGHT_CENTER, &tally, Style::heading(Ink::TEXT));
    pen.sprite(Sprite::Medal { won: true }, tally.left_center() - vec2(20.0, 0.0), 2.0);
    let title = Style::title(Ink::GOLD).cut(tally.left() - board.left() - 50.0);
    pen.shadowed(board.min + vec2(4.0, 30.0), Align2::LEFT_CENTER, &course.title, title);

    let pitch = (ROW_TITLE + tile + MEDAL_STRIP).max(((board.height() - HEAD) / 4.0).min(tile * 2.2)).floor();
    let shown = grid.rows.min(((board.height() - HEAD) / pitch) as usize);
    let first = first_in_view(at.row, shown, grid.rows);
    let wheel = pen.wheel(&pen.sense(yard, Sense::hover()));
    if wheel.abs() >= 0.5 {
        pen.send(MoveCursor::Step(if wheel > 0.0 { Move::Up } else { Move::Down }));
    }
    for (row, levels) in course.rows.iter().enumerate().skip(first).take(shown) {
        let corner = pos2(board.left(), board.top() + HEAD + (row - first) as f32 * pitch);
        let name = pen.shadowed(corner + vec2(4.0, 12.0), Align2::LEFT_CENTER, &levels.title, Style::heading(Ink::SKY));
        let motto = pen.lay_out(&levels.motto, Style::small(Ink::DIM));
        if name.right() + 12.0 + motto.size().x <= board.right() {
            pen.put(name.right_center() + vec2(12.0, -motto.size().y / 2.0), motto);
        } else if pitch >= ROW_TITLE + tile + MEDAL_STRIP + motto.size().y {
            let below = corner + vec2(4.0, ROW_TITLE + tile + MEDAL_STRIP);
            pen.text(below, Align2::LEFT_TOP, &levels.motto, Style::small(Ink::DIM).cut(board.width()));
        }
        for slot in (0..levels.entries.len()).map(|column| Slot::new(row, column)) {
            let Some((objective, _)) = grid.at(slot).and_then(|seated| objectives.get(seated).ok()) else { continue };
            let area = Rect::from_min_size(
                corner + vec2(slot.column as f32 * tile, ROW_TITLE - 2.0),
                vec2(tile, tile + MEDAL_STRIP),
            );
            draw_tile(&pen, area.shrink(3.0), objective, slot == at);
            if pen.touch(area).clicked() {
                if slot == at { pen.send(UseLevel::Play) } else { pen.send(MoveCursor::To(slot)) }
            }
        }
    }
    if first + shown < grid.rows {
        pen.text(board.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_CENTER, "▼", Style::heading(Ink::SKY));
    }

    let room = pen.side_panel(side);
    draw_card(&mut pen, room, hovered);
    pen.key_bar(&[
        Shortcut::told("←↑↓→ WASD", "move"),
        Shortcut::new("Enter", "play", UseLevel::Play),
        Shortcut::new("Esc", "menu", Open::Menu),
        Shortcut::new("F4", "edit", UseLevel::Edit),
        Shortcut::new(format!("{COMMAND}+K"), "copy code", UseLevel::Share),
        Shortcut::new("F1", "help", Open::Help),
    ]);
}

fn draw_tile(pen: &Pen, tile: Rect, objective: &Objective, lit: bool) {
    if lit {
        pen.notched(tile.expand(4.0), Ink::RED);
    }
    let border = if lit {
        Ink::GOLD
    } else if objective.open {
        Ink::BORDER
    } else {
        Ink::PANEL_LIGHT
    };
    pen.framed(tile.expand(if lit { 1.0 } else { 0.0 }), border, if objective.open { Ink::PANEL } else { Ink::NIGHT });
    if !objective.open {
        pen.sprite(Sprite::Lock, tile.center(), if tile.width() > 64.0 { 2.0 } else { 1.0 });
        return;
    }
    draw_plan(pen, tile.with_max_y(tile.bottom() - MEDAL_STRIP + 2.0).shrink(6.0), &objective.entry.level);
    pen.medals(tile.center_bottom() - vec2(0.0, 13.0), objective.medals(), 1.0);
    if objective.best.as_ref().is_some_and(|best| best.helped) {
        pen.shadowed(tile.right_top() + vec2(-3.0, 3.0), Align2::RIGHT_TOP, "?", Style::heading(Ink::SKY));
    }
}

/// The field centred in `room` at `cell` points to a cell, and where each cell lies in it.
fn place(room: Rect, size: Size, cell: f32) -> (Rect, impl Fn(Cell) -> Rect) {
    let extent = vec2(size.columns().into(), size.rows().into()) * cell;
    let field = Rect::from_min_size((room.center() - extent / 2.0).round(), extent);
    (field, move |at: Cell| {
        Rect::from_min_size(field.min + vec2(at.column.into(), at.row.into()) * cell, Vec2::splat(cell))
    })
}

fn fitting_cell(room: Rect, size: Size) -> f32 {
    (room.width() / f32::from(size.columns())).min(room.height() / f32::from(size.rows()))
}

/// The goal as a few squares. A field too large for that is only its outline.
fn draw_plan(pen: &Pen, room: Rect, level: &Level) {
    let fit = fitting_cell(room, level.field.size());
    let cell = if fit >= 2.0 { pen.dot(fit) } else { fit };
    let (field, square) = place(room, level.field.size(), cell);
    pen.fill(field, Ink::SAND);
    if cell >= 2.0 {
        level.field.ground().sandbags().iter().for_each(|&at| pen.fill(square(at), Ink::UMBER));
        level
            .goal
            .marks()
            .iter()
            .for_each(|mark| pen.fill(square(mark.cell).shrink(if cell > 4.0 { 1.0 } else { 0.0 }), Ink::RED));
    }
}

/// The level as it starts, in the game's own art if there is room.
fn draw_start(pen: &Pen, room: Rect, level: &Level) {
    let zoom = (fitting_cell(room, level.field.size()) / CELL as f32).min(2.0);
    if pen.dot(zoom) > zoom {
        return draw_plan(pen, room, level);
    }
    let (field, square) = place(room, level.field.size(), CELL as f32 * pen.dot(zoom));
    pen.fill(field.expand(2.0), Ink::UMBER);
    let ground = level.field.size().cells().map(|at| (Sprite::ground_at(at), at));
    let marks = level
        .goal
        .marks()
        .iter()
        .map(|mark| (Sprite::Mark { facing: mark.facing, rank: mark.rank, met: false }, mark.cell));
    let sandbags = level.field.ground().sandbags().iter().map(|&at| (Sprite::Sandbag, at));
    let soldiers = level.field.soldiers().iter().map(|&soldier| (Sprite::of(soldier), soldier.cell));
    for (sprite, at) in ground.chain(marks).chain(sandbags).chain(soldiers) {
        pen.sprite(sprite, square(at).center(), zoom);
    }
}

fn draw_card(pen: &mut Pen, room: Rect, objective: &Objective) {
    let level = &objective.entry.level;
    let wrapped = |style: Style, rows| style.wrapped(room.width()).at_most(rows);
    let title = pen.text(
        room.min + vec2(0.0, 10.0),
        Align2::LEFT_TOP,
        title_or_untitled(&level.title),
        wrapped(Style::heading(Ink::GOLD), 2),
    );
    let picture = Rect::from_min_size(
        title.left_bottom() + vec2(0.0, 12.0),
        vec2(room.width(), room.width().min(room.height() - 340.0)),
    );
    let below = picture.left_bottom() + vec2(0.0, 12.0);
    if !objective.open {
        pen.sprite(Sprite::Lock, picture.center(), 6.0);
        let text = format!(
            "Each win opens another level of its chapter, and {WINS_TO_OPEN_CHAPTER} wins open the next chapter."
        );
        pen.text(below, Align2::LEFT_TOP, &text, wrapped(Style::body(Ink::DIM), 6));
        return;
    }
    draw_start(pen, picture, level);
    pen.text(below, Align2::LEFT_TOP, &level.brief, wrapped(Style::body(Ink::TEXT), 8));
    let figures = scores(level, objective.best.as_ref());
    pen.figures(room.left_bottom() - vec2(0.0, 108.0), room.width(), &figures);
    pen.medals(room.center_bottom() - vec2(0.0, 26.0), objective.medals(), 3.0);
}
