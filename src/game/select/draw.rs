//! Draws the selection screen.

use bevy::prelude::{Query, Res, Single};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Vec2, pos2, vec2};

use super::{Choose, FLOURISH, Fighter, Flourish, Rosters, ShowRoster, Trail};
use crate::art::palette::Ink;
use crate::art::{Emote, Mood, PORTRAIT, Pose, Sprite};
use crate::drill::{Facing, Rank};
use crate::game::grid::{Cursor, Grid, MoveCursor, Seat, first_in_view};
use crate::game::look::{Easel, KEY_BAR, Pen, Shortcut, Style, colour};
use crate::game::menu::Open;
use crate::game::session::Career;
use crate::roster::{Move, Slot};

const TILE: f32 = 108.0;
const TRAIL: f32 = 28.0;
const TABS: f32 = 30.0;

pub fn draw_selection(
    mut easel: Easel,
    grid: Single<(&Grid, &Cursor, &Trail, Option<&Flourish>)>,
    fighters: Query<(&Fighter, &Seat)>,
    rosters: Single<&Rosters>,
    career: Res<Career>,
) {
    let (grid, cursor, trail, flourish) = *grid;
    let Ok((hovered, &Seat(slot))) = fighters.get(cursor.0) else { return };
    let progress = flourish.map(|flourish| flourish.0.elapsed().div_duration_f32(FLOURISH).min(1.0));
    let mut pen = easel.pen("selection");
    let room = pen.window().with_max_y(pen.window().bottom() - KEY_BAR - TRAIL);
    pen.backdrop();

    let tiles = if room.width() >= 1100.0 && room.height() >= 620.0 {
        let room = Rect::from_center_size(room.center(), room.size().min(vec2(1500.0, 800.0)));
        pen.logo(room.center_top() + vec2(0.0, 72.0), 3.0);
        let stand = pos2(room.left() + room.width() * 0.2, room.center().y + 12.0);
        draw_large_portrait(&pen, &hovered.name, stand, 6.0, progress);
        let name =
            Style::title(Ink::GOLD).wrapped(400.0).at_most(if hovered.name.len() > 16 { 3 } else { 1 }).centred();
        let name = if hovered.name.chars().count() > 14 { name.sized(16.0) } else { name };
        pen.shadowed(stand + vec2(0.0, 168.0), Align2::CENTER_TOP, &hovered.name, name);
        draw_honour_guard(&pen, progress);
        Rect::from_min_max(pos2(stand.x + 210.0, room.top() + 150.0), room.max - vec2(30.0, 76.0))
    } else {
        let stand = room.center_top() + vec2(-252.0, 92.0);
        draw_large_portrait(&pen, &hovered.name, stand, 3.0, progress);
        pen.logo(room.center_top() + vec2(90.0, 56.0), 2.0);
        pen.shadowed(
            room.center_top() + vec2(90.0, 138.0),
            Align2::CENTER_CENTER,
            &hovered.name,
            Style::title(Ink::GOLD).cut(500.0),
        );
        Rect::from_min_max(room.min + vec2(20.0, 180.0), room.max - vec2(20.0, 4.0))
    };
    draw_tiles(&mut pen, tiles, grid, slot, &fighters, &rosters, progress.is_some());
    draw_trail(&pen, Rect::from_min_size(pos2(0.0, room.bottom()), vec2(room.width(), TRAIL)), trail);
    pen.key_bar(&[
        Shortcut::told("←↑↓→ WASD", "move"),
        Shortcut::new("Enter", if career.player.resume.is_some() { "choose and carry on" } else { "choose" }, Choose),
        Shortcut::new("Tab", "other roster", ShowRoster::Next),
        Shortcut::new("Esc", "menu", Open::Menu),
        Shortcut::new("F1", "help", Open::Help),
    ]);
    if progress.is_some() {
        pen.block_pointer();
    }
}

fn draw_large_portrait(pen: &Pen, name: &str, centre: Pos2, zoom: f32, flourish: Option<f32>) {
    let frame = Rect::from_center_size(centre, Vec2::splat(PORTRAIT as f32 * pen.dot(zoom) + 20.0));
    pen.plate(frame, Ink::GOLD);
    pen.portrait(name, if flourish.is_some() { Mood::Shouting } else { Mood::Calm }, centre, zoom, Color32::WHITE);
    let Some(progress) = flourish else { return };
    for spark in 0..12_u8 {
        let way = Vec2::angled(f32::from(spark) * std::f32::consts::TAU / 12.0 + progress);
        let emote = if (spark + (progress * 8.0) as u8).is_multiple_of(2) { Emote::Sparkles } else { Emote::Twinkles };
        pen.sprite(Sprite::Emote(emote), centre + way * frame.width() * (0.5 + 0.3 * progress), 3.0);
    }
    let shout = Rect::from_center_size(frame.center_bottom() - vec2(0.0, 8.0), vec2(frame.width() - 16.0, 40.0));
    pen.plate(shout, Ink::RED);
    pen.text(
        shout.center(),
        Align2::CENTER_CENTER,
        "FALL IN!",
        Style::title(Ink::TEXT).sized(if zoom > 3.0 { 32.0 } else { 16.0 }),
    );
}

/// A file of soldiers along the foot of the screen, who turn to their commander when he is chosen.
fn draw_honour_guard(pen: &Pen, flourish: Option<f32>) {
    let foot = pen.window().center_bottom() - vec2(0.0, KEY_BAR + TRAIL + 25.0);
    let each_side = (pen.window().width() / 2.0 / 56.0) as i16;
    for place in -each_side..=each_side {
        let rank = Rank::ALL[usize::from(place.unsigned_abs() % 4).saturating_sub(1)];
        let turned = flourish.is_some_and(|progress| progress * 30.0 > f32::from(place.abs()));
        let soldier = Sprite::Soldier(rank, if turned { Facing::North } else { Facing::South }, Pose::Stand);
        pen.sprite(soldier, foot + vec2(f32::from(place) * 56.0, 0.0), 2.0);
    }
}

fn draw_tiles(
    pen: &mut Pen,
    room: Rect,
    grid: &Grid,
    cursor: Slot,
    fighters: &Query<(&Fighter, &Seat)>,
    rosters: &Rosters,
    chosen: bool,
) {
    let rows = grid.rows.min(((room.height() - TABS) / TILE) as usize).max(1);
    let columns = grid.columns.min((room.width() / TILE) as usize).max(1);
    let first =
        Slot::new(first_in_view(cursor.row, rows, grid.rows), first_in_view(cursor.column, columns, grid.columns));
    let board = Rect::from_center_size(room.center() + vec2(0.0, TABS / 2.0), vec2(columns as f32, rows as f32) * TILE);
    draw_tabs(
        pen,
        Rect::from_center_size(board.center_top() - vec2(0.0, TABS / 2.0 + 4.0), vec2(6.0 * TILE, TABS)),
        rosters,
    );
    let wheel = pen.wheel(&pen.sense(board, Sense::hover()));
    if wheel.abs() >= 0.5 {
        pen.send(MoveCursor::Step(if wheel > 0.0 { Move::Up } else { Move::Down }));
    }

    for (down, across) in (0..rows).flat_map(|down| (0..columns).map(move |across| (down, across))) {
        let slot = Slot::new(first.row + down, first.column + across);
        let tile =
            Rect::from_min_size(board.min + vec2(across as f32, down as f32) * TILE, Vec2::splat(TILE)).shrink(3.0);
        let Some((fighter, _)) = grid.at(slot).and_then(|seated| fighters.get(seated).ok()) else {
            pen.framed(tile.shrink(6.0), Ink::PANEL_LIGHT, Ink::NIGHT);
            continue;
        };
        let lit = slot == cursor;
        if lit {
            pen.notched(tile.expand(5.0), if chosen { Ink::TEXT } else { Ink::RED });
        }
        pen.notched(tile.expand(if lit { 2.0 } else { 0.0 }), if lit { Ink::GOLD } else { Ink::BORDER });
        let tint = Color32::from_gray(if lit {
            255
        } else if chosen {
            90
        } else {
            205
        });
        let picture = pen.portrait(&fighter.name, Mood::Calm, tile.center(), 2.0, tint);
        let label = picture.with_min_y(picture.bottom() - 16.0);
        pen.wash(label, if lit { colour(Ink::GOLD) } else { colour(Ink::BLACK).gamma_multiply(0.93) });
        let style = Style::small(if lit { Ink::BLACK } else { Ink::TEXT }).cut(label.width() - 2.0);
        pen.text(label.center(), Align2::CENTER_CENTER, &fighter.name, style);
        if pen.touch(tile).clicked() {
            if lit { pen.send(Choose) } else { pen.send(MoveCursor::To(slot)) }
        }
    }

    let more = [
        (first.row > 0, "▲", board.right_top() + vec2(12.0, 12.0)),
        (first.row + rows < grid.rows, "▼", board.right_bottom() + vec2(12.0, -12.0)),
        (first.column > 0, "◀", board.left_center() - vec2(12.0, 0.0)),
        (first.column + columns < grid.columns, "▶", board.right_center() + vec2(12.0, 0.0)),
    ];
    for (_, arrow, place) in more.into_iter().filter(|more| more.0) {
        pen.text(place, Align2::CENTER_CENTER, arrow, Style::heading(Ink::SKY));
    }
}

fn draw_tabs(pen: &mut Pen, strip: Rect, rosters: &Rosters) {
    let mut right = strip.right() - 4.0;
    for (number, (name, _)) in rosters.all.iter().enumerate().rev() {
        let shown = number == rosters.shown;
        let text = pen.lay_out(name, Style::body(if shown { Ink::BLACK } else { Ink::DIM }).cut(130.0));
        let tab = Rect::from_min_max(
            pos2(right - text.size().x - 16.0, strip.top() + 4.0),
            pos2(right, strip.bottom() - 4.0),
        );
        pen.notched(tab, if shown { Ink::SKY } else { Ink::PANEL_LIGHT });
        pen.put(tab.center() - text.size() / 2.0, text);
        if pen.touch(tab).clicked() {
            pen.send(ShowRoster::Numbered(number));
        }
        right = tab.left() - 6.0;
    }
    let style = Style::heading(Ink::TEXT).cut(right - strip.left());
    pen.shadowed(strip.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, "Choose your commander", style);
}

/// The latest names that fit, newest last.
fn draw_trail(pen: &Pen, strip: Rect, trail: &Trail) {
    pen.fill(strip, Ink::NIGHT);
    let start =
        pen.text(strip.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, "Trail", Style::heading(Ink::SKY)).right()
            + 12.0;
    let set = |(age, name): (usize, &String)| match age {
        0 => pen.lay_out(name, Style::body(Ink::GOLD).cut(300.0)),
        _ => pen.lay_out(&format!("{name} → "), Style::body(Ink::DIM).cut(300.0)),
    };
    let mut room = strip.right() - start - 12.0;
    let names: Vec<_> = (trail.0.iter().rev().enumerate().map(set))
        .take_while(|name| {
            room -= name.size().x;
            room >= 0.0
        })
        .collect();
    names
        .into_iter()
        .rev()
        .fold(start, |left, name| pen.put(pos2(left, strip.center().y - name.size().y / 2.0), name).right());
}
