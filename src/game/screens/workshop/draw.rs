//! Draws the workshop, and lets the mouse work in it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Sense, pos2, vec2};

use super::Work;
use super::bench::{Bench, Change};
use super::proof::Proof;
use super::tool::Tool;
use crate::art::Sprite as Art;
use crate::art::palette::Ink;
use crate::drill::Cell;
use crate::game::Screen;
use crate::game::campaign::ShowCourse;
use crate::game::input::COMMAND;
use crate::game::look::{Easel, Frame, Layer, Pen, Shortcut, Style, title_or_untitled};
use crate::game::menu::Open;
use crate::game::panel::Layout;
use crate::game::view::{Canvas, Depth, Draw, Lens};
use crate::language::count;
use crate::puzzle::Mark;
use crate::roster::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, stamp_the_draft.run_if(in_state(Screen::Workshop)).in_set(Draw::Stamp));
    app.add_systems(EguiPrimaryContextPass, draw_workshop.run_if(in_state(Screen::Workshop)).in_set(Layer::Screen));
}

fn stamp_the_draft(bench: Single<&Bench>, mut lens: Single<&mut Lens>, frame: Res<Frame>, mut canvas: ResMut<Canvas>) {
    let (field, goal) = (bench.draft.field(), bench.draft.goal());
    lens.set_if_neq(Lens::default().aimed(&frame, Layout::with_line(frame.window, 0.0).yard, field.size(), false));
    canvas.lay_ground(&lens, field.ground());
    for mark in goal.marks() {
        canvas.lay_mark(*mark, field.soldier_at(mark.cell));
    }
    for &soldier in field.soldiers() {
        canvas.stamp(Art::of(soldier), soldier.cell, Depth::Body);
    }
    canvas.stamp(Art::Brackets, bench.cursor, Depth::Badge);
    // The brackets cover the corners in which a mark says what it asks for.
    if let Some(Mark { facing, rank, cell }) = goal.mark_at(bench.cursor) {
        canvas.stamp(Art::Wish { facing, rank }, cell, Depth::Badge);
    }
}

fn draw_workshop(
    mut easel: Easel,
    bench: Single<(&Bench, &Proof)>,
    lens: Single<&Lens>,
    mut painted: Local<Option<Cell>>,
) {
    let (bench, proof) = *bench;
    let mut pen = easel.pen("workshop");
    pen.outline(lens.field().expand(2.0), Ink::UMBER);
    // The right button erases.
    let ground = pen.sense(lens.area, Sense::CLICK | Sense::DRAG);
    let pressed = ground.interact_pointer_pos().and_then(|point| lens.cell_at(point));
    if let Some(cell) = pressed.filter(|_| pressed != *painted) {
        let erasing = ground.ctx.input(|input| input.pointer.secondary_down() || input.pointer.secondary_released());
        let tool = erasing.then_some(Tool::Erase);
        if painted.is_some() {
            pen.send(Change::Drag(tool, cell));
        } else {
            pen.send(Change::Point(cell));
            pen.send(Change::Use(tool));
        }
    }
    *painted = pressed.or(*painted).filter(|_| ground.is_pointer_button_down_on());

    let mut room = pen.side_panel(Layout::with_line(pen.window(), 0.0).side);
    let title = pen.text(
        room.min,
        Align2::LEFT_TOP,
        title_or_untitled(&bench.draft.title),
        Style::heading(Ink::GOLD).cut(room.width()),
    );
    let state = match (&bench.draft.file, bench.draft.unsaved) {
        (_, true) if bench.is_displaced => "Not kept: save it before you quit",
        (_, true) => "Kept as a draft until you save",
        (Some(_), false) => "Saved under My levels",
        (None, false) if bench.draft.puzzle().is_ok() => "A copy, for you to change",
        (None, false) => "Place soldiers, then marks",
    };
    room.min.y = pen
        .text(
            title.left_bottom() + vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            state,
            Style::small(Ink::DIM).wrapped(room.width()),
        )
        .bottom()
        + 8.0;
    room.min.y = draw_verdict(&pen, room, bench, proof) + 10.0;
    room.min.y = draw_tools(&mut pen, room, bench.tool) + 8.0;
    room.min.y = draw_size(&mut pen, room, bench) + 8.0;
    room.min.y = pen.section(room.min, room.width(), "Level");
    for action in [
        Shortcut::new("T", "title, brief and hint", Work::Words),
        Shortcut::new("F4", "drill it, or set the goal so", Work::Drill),
        Shortcut::new(format!("{COMMAND}+S"), "save under My levels", Work::Save),
        Shortcut::new(format!("{COMMAND}+K"), "copy its share code", Work::Share),
        Shortcut::new(format!("{COMMAND}+N"), "new level", Work::New),
    ] {
        room.min.y = pen.shortcut(room.min + vec2(0.0, 11.0), &action).bottom();
    }
    pen.key_bar(&[
        Shortcut::new("Esc", "menu", Open::Menu),
        Shortcut::told("←↑↓→", "move"),
        Shortcut::new("Space", "use tool", Change::Use(None)),
        Shortcut::told("Shift+←↑↓→", "resize"),
        Shortcut::new(format!("{COMMAND}+Z"), "undo", Change::Undo),
        Shortcut::new(format!("{COMMAND}+Y"), "redo", Change::Redo),
        Shortcut::new("F3", "my levels", ShowCourse::MyLevels),
        Shortcut::told("Right click", "erase"),
    ]);
}

/// Each of these returns the bottom of what it drew.
fn draw_verdict(pen: &Pen, room: egui::Rect, bench: &Bench, proof: &Proof) -> f32 {
    let (headline, ink, detail) = proof.report(&bench.draft.puzzle());
    let card = egui::Rect::from_min_size(room.min, vec2(room.width(), 78.0));
    pen.framed(card, ink, Ink::NIGHT);
    pen.text(card.center_top() + vec2(0.0, 18.0), Align2::CENTER_CENTER, &headline, Style::heading(ink));
    let style = Style::small(Ink::TEXT).wrapped(card.width() - 16.0).at_most(3).centred();
    pen.text(card.center_bottom() - vec2(0.0, 27.0), Align2::CENTER_CENTER, &detail, style);
    card.bottom()
}

fn draw_tools(pen: &mut Pen, room: egui::Rect, picked: Tool) -> f32 {
    let (top, size) = (pen.section(room.min, room.width(), "Tools"), vec2(room.width() / 2.0, 30.0));
    for (place, (tool, key, name)) in (0_u8..).zip(Tool::ALL) {
        let button = egui::Rect::from_min_size(
            pos2(room.left(), top) + vec2(f32::from(place % 2), f32::from(place / 2)) * size,
            size,
        )
        .shrink(1.0);
        let touch = pen.touch(button);
        let border = if tool == picked {
            Ink::GOLD
        } else if touch.hovered() {
            Ink::BORDER
        } else {
            Ink::NIGHT
        };
        pen.framed(button, border, Ink::NIGHT);
        let icon = button.left_center() + vec2(14.0, 0.0);
        pen.sprite(Art::Ground(0), icon, 1.0);
        pen.sprite(tool.icon(), icon, 1.0);
        pen.text(icon + vec2(18.0, 0.0), Align2::LEFT_CENTER, &key.to_uppercase().to_string(), Style::body(Ink::GOLD));
        pen.text(icon + vec2(33.0, 0.0), Align2::LEFT_CENTER, name, Style::small(Ink::TEXT));
        if touch.clicked() {
            pen.send(Change::Pick(tool));
        }
    }
    top + size.y * Tool::ALL.len().div_ceil(2) as f32
}

fn draw_size(pen: &mut Pen, room: egui::Rect, bench: &Bench) -> f32 {
    let (top, size) = (pen.section(room.min, room.width(), "Field"), bench.draft.size());
    let sides = [("row", size.rows(), Move::Up, Move::Down), ("column", size.columns(), Move::Left, Move::Right)];
    for (half, (name, length, fewer, more)) in [0.25, 0.75].into_iter().zip(sides) {
        let middle = pos2(room.left() + room.width() * half, top + 10.0);
        pen.text(middle, Align2::CENTER_CENTER, &count(length.into(), name), Style::small(Ink::TEXT));
        for (arrow, across, way) in [("◀", -50.0, fewer), ("▶", 50.0, more)] {
            let button = pen.text(middle + vec2(across, 0.0), Align2::CENTER_CENTER, arrow, Style::heading(Ink::SKY));
            if pen.touch(button.expand(5.0)).clicked() {
                pen.send(Change::Resize(way));
            }
        }
    }
    top + 22.0
}
