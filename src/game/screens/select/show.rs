//! Draws the selection screen.

use bevy::prelude::{Query, Res, Single};
use bevy_egui::egui::{
    Align, Align2, Button, Color32, Layout, Margin, Painter, Panel, Pos2, Rect, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::tiles::{Marker, Pointed};
use super::{FLOURISH, Fighter, Flourish, Rosters, Visited, tiles};
use crate::art::versus::man_sprite;
use crate::art::{Character, Emote, Ink, Mood, PORTRAIT, Pose, Sprite};
use crate::drill::{Facing, Rank};
use crate::game::actions::{Focus, MoveCursor, SelectAction, VersusAction};
use crate::game::cursor::{Cursor, Grid, Seat};
use crate::game::ui::{Egui, FINGER, Paint, Room, Style, Widgets, colour, key_bar, strip};
use crate::roster::Move;
use crate::versus::{Commander, Lineup, Side};

pub fn show_selection(
    egui: Res<Egui>,
    grid: Single<(&Grid, &Cursor, &Visited, Option<&Flourish>)>,
    fighters: Query<(&Fighter, &Seat)>,
    rosters: Single<&Rosters>,
    focus: Res<Focus>,
) {
    let (grid, cursor, visited, flourish) = *grid;
    let Ok((Fighter { name }, &Seat(slot))) = fighters.get(cursor.0) else { return };
    let progress = flourish.map(|flourish| flourish.began.elapsed().div_duration_f32(FLOURISH).min(1.0));
    let ui = &mut egui.screen("selection");
    let painter = ui.painter().clone();
    painter.backdrop(ui.max_rect());
    key_bar(ui, &focus.places);
    strip(Panel::bottom("visited"), Ink::NIGHT, Margin::symmetric(12, 4)).exact_size(28.0).show(ui, |ui| {
        show_visited(ui, visited);
    });

    let whole = ui.available_rect_before_wrap();
    let board = if ui.is_narrow() {
        show_narrow_heading(ui, whole, name, progress)
    } else if whole.width() >= 1100.0 && whole.height() >= 580.0 {
        let room = Rect::from_center_size(whole.center(), whole.size().min(vec2(1500.0, 800.0)));
        painter.logo(room.center_top() + vec2(0.0, 68.0), 3.0);
        let zoom = if room.height() >= 650.0 { 5.0 } else { 4.0 };
        let stand = pos2(room.left() + room.width() * 0.19, room.center().y - 30.0);
        let frame = paint_large_portrait(&painter, name, stand, zoom, progress);
        show_character(ui, Rect::from_center_size(frame.center_bottom() + vec2(0.0, 80.0), vec2(400.0, 136.0)), name);
        show_lineup(ui, frame.right_center() + vec2(44.0, 0.0), name);
        paint_honour_guard(&painter, whole, progress);
        Rect::from_min_max(pos2(stand.x + 224.0, room.top() + 136.0), room.max - vec2(24.0, 62.0))
    } else {
        paint_large_portrait(&painter, name, whole.center_top() + vec2(-290.0, 90.0), 3.0, progress);
        show_lineup(ui, whole.center_top() + vec2(345.0, 70.0), name);
        painter.logo(whole.center_top() + vec2(50.0, 44.0), 2.0);
        show_character(ui, Rect::from_min_size(whole.center_top() + vec2(-195.0, 90.0), vec2(490.0, 90.0)), name);
        Rect::from_min_max(whole.min + vec2(16.0, 182.0), whole.max - vec2(16.0, 6.0))
    };
    let name_at = |slot| grid.at(slot).and_then(|seated| fighters.get(seated).ok()).map(|(it, _)| it.name.as_str());
    let room = board.with_min_y(board.top() + tabs_height(ui));
    let (size, markers) = ((grid.rows, grid.columns), [Marker { slot, tag: None }]);
    let (tiles, pointed) = tiles::show(ui, room, size, slot, &markers, name_at, progress.is_some());
    match pointed {
        Some(Pointed::At(pointed)) if pointed == slot => ui.ask(SelectAction::Choose),
        Some(Pointed::At(pointed)) => ui.ask(MoveCursor::To(pointed)),
        Some(Pointed::Wheel(notches)) => {
            for _ in 0..notches.abs() {
                ui.ask(MoveCursor::Step(if notches > 0 { Move::Up } else { Move::Down }));
            }
        }
        None => {}
    }
    show_tabs(ui, tiles, board.width(), "Choose your commander", &rosters);
}

/// The logo and the commander under the cursor, above the tiles or beside them. Returns the room that is left.
fn show_narrow_heading(ui: &mut Ui, whole: Rect, name: &str, flourish: Option<f32>) -> Rect {
    let (heading, board) = match ui.room() {
        Room::Upright => whole.split_top_bottom_at_y(whole.top() + (whole.height() * 0.45).clamp(200.0, 260.0)),
        _ => whole.split_left_right_at_x(whole.left() + (whole.width() * 0.42).clamp(280.0, 400.0)),
    };
    let heading = Rect::from_center_size(heading.center(), (heading.size() - vec2(12.0, 8.0)).min(vec2(440.0, 220.0)));
    let logo = ui.painter().logo(heading.center_top() + vec2(0.0, 36.0), 2.0);
    let stand = pos2(heading.left() + 58.0, (logo.bottom() + heading.bottom()) / 2.0 + 4.0);
    let frame = paint_large_portrait(ui.painter(), name, stand, 2.0, flourish);
    show_character(ui, Rect::from_min_max(frame.right_top() + vec2(8.0, 0.0), heading.max), name);
    board.shrink2(vec2(6.0, 4.0))
}

/// What the commander brings to Versus.
fn show_lineup(ui: &mut Ui, centre: Pos2, name: &str) {
    let lineup = Commander::named(name).lineup;
    let area = paint_lineup(ui.painter(), centre, lineup, Side::West);
    let words = format!("Versus:\n{}", lineup.name());
    ui.painter().caption(
        area.center_bottom() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        &words,
        Style::small(Ink::DIM).centred(),
        80.0,
    );
    if ui.hotspot(area, &format!("Formation in Versus: {}", lineup.name())).clicked() {
        ui.ask(VersusAction::ShowMenu);
    }
}

pub fn paint_lineup(painter: &Painter, centre: Pos2, lineup: Lineup, side: Side) -> Rect {
    const PITCH: f32 = 22.0;
    let area = Rect::from_center_size(centre, vec2(3.0, 5.0) * PITCH + Vec2::splat(8.0));
    painter.framed(area, Ink::BORDER, Ink::SAND);
    for cell in lineup.cells() {
        let onward = (f32::from(cell.column) - 1.0) * if side == Side::West { 1.0 } else { -1.0 };
        let at = centre + vec2(onward, f32::from(cell.row) - 2.0) * PITCH;
        painter.sprite(man_sprite(side, side.onward(), Pose::Stand), at, 1.0);
    }
    area
}

fn show_character(ui: &mut Ui, room: Rect, name: &str) {
    let character = Character::of(name);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    let size = if name.chars().count() as f32 * 28.0 <= room.width() { 32.0 } else { 16.0 };
    ui.words(name, Style::title(Ink::GOLD).sized(size).at_most(if room.height() > 100.0 { 3 } else { 2 }).centred());
    let (title, rows) = match ui.is_narrow() {
        true => (Style::body(Ink::SKY).at_most(2), 4),
        false => (Style::heading(Ink::SKY).at_most(1), 2),
    };
    ui.words(character.title, title.centred());
    ui.words(&format!("\"{}\"", character.motto), Style::body(Ink::TEXT).at_most(rows).centred());
}

fn paint_large_portrait(painter: &Painter, name: &str, centre: Pos2, zoom: f32, flourish: Option<f32>) -> Rect {
    let frame = Rect::from_center_size(centre, Vec2::splat(PORTRAIT as f32 * painter.dot(zoom) + 16.0));
    painter.framed(frame, Ink::GOLD, Ink::PANEL);
    painter.portrait(name, if flourish.is_some() { Mood::Shouting } else { Mood::Calm }, centre, zoom, Color32::WHITE);
    let Some(progress) = flourish else { return frame };
    for spark in 0..12_u8 {
        let way = Vec2::angled(f32::from(spark) * std::f32::consts::TAU / 12.0 + progress);
        let emote = if (spark + (progress * 8.0) as u8).is_multiple_of(2) { Emote::Sparkles } else { Emote::Twinkles };
        painter.sprite(Sprite::Emote(emote), centre + way * frame.width() * (0.5 + 0.3 * progress), 3.0);
    }
    let size = vec2((frame.width() - 8.0).max(120.0), 40.0);
    let shout = Rect::from_center_size(frame.center_bottom() - vec2(0.0, 14.0), size);
    painter.framed(shout, Ink::RED, Ink::PANEL);
    let style = Style::title(Ink::TEXT).sized(if zoom > 4.0 { 32.0 } else { 16.0 });
    painter.caption(shout.center(), Align2::CENTER_CENTER, "FALL IN!", style, f32::INFINITY);
    frame
}

/// A file of soldiers along the foot of the screen, who turn to their commander when he is chosen.
fn paint_honour_guard(painter: &Painter, room: Rect, flourish: Option<f32>) {
    let (foot, each_side) = (room.center_bottom() - vec2(0.0, 26.0), (room.width() / 2.0 / 56.0) as i16);
    for place in -each_side..=each_side {
        let rank = Rank::ALL[usize::from(place.unsigned_abs() % 4).saturating_sub(1)];
        let turned = flourish.is_some_and(|progress| progress * 30.0 > f32::from(place.abs()));
        let soldier = Sprite::Soldier(rank, if turned { Facing::North } else { Facing::South }, Pose::Stand);
        painter.sprite(soldier, foot + vec2(f32::from(place) * 56.0, 0.0), 2.0);
    }
}

fn tabs_height(ui: &mut Ui) -> f32 {
    if ui.is_narrow() { FINGER + 4.0 } else { 30.0 }
}

/// Above the tiles, and no wider than `most`.
pub fn show_tabs(ui: &mut Ui, tiles: Rect, most: f32, prompt: &str, rosters: &Rosters) {
    let size = ui.tappable(vec2(tiles.width().max(600.0).min(most), 24.0));
    let room = Rect::from_center_size(tiles.center_top() - vec2(0.0, tabs_height(ui) / 2.0 + 2.0), size);
    let (rows, style) = if ui.is_narrow() { (2, Style::body(Ink::TEXT)) } else { (1, Style::heading(Ink::TEXT)) };
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center)));
    for (number, (name, _)) in rosters.all.iter().enumerate().rev() {
        let is_shown = number == rosters.shown;
        let text = ui.set(name, Style::body(if is_shown { Ink::BLACK } else { Ink::TEXT }).at_most(1), 110.0);
        let tab = if is_shown { Button::new(text).fill(colour(Ink::SKY)) } else { Button::new(text) };
        let tab = tab.min_size(ui.tappable(Vec2::ZERO));
        ui.control(tab, &format!("Roster: {name}"), SelectAction::ShowRoster(number));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.words(prompt, style.at_most(rows));
    });
}

/// The latest names that fit, newest last.
fn show_visited(ui: &mut Ui, visited: &Visited) {
    if visited.0.is_empty() {
        return;
    }
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal_centered(|ui| {
        ui.words("You looked at", Style::body(Ink::SKY));
        let (mut room, mut names) = (ui.available_width(), Vec::new());
        for (age, name) in visited.0.iter().rev().enumerate() {
            let (text, ink) = if age == 0 { (name.clone(), Ink::GOLD) } else { (format!("{name} →"), Ink::DIM) };
            let text = ui.set(&text, Style::body(ink).at_most(1), 300.0);
            room -= text.size().x + ui.spacing().item_spacing.x;
            if room < 0.0 {
                break;
            }
            names.push(text);
        }
        names.into_iter().rev().for_each(|name| _ = ui.label(name));
    });
}
