//! The same grid, for a match of Versus: a cursor for each player, each moving by the grid's own rules.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Color32, Rect, Ui, UiBuilder, pos2, vec2};
use serde_json::json;

use super::Rosters;
use super::show::{paint_lineup, show_tabs};
use super::tiles::{self, Marker, Pointed};
use crate::art::versus::side_ink;
use crate::art::{Ink, Mood, PORTRAIT, Sound};
use crate::game::actions::{Ask, Asked, Focus, PairingAction, Place, SelectAction, VersusAction};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::platform::Traced;
use crate::game::session::ActiveProfile;
use crate::game::ui::{Announce, Egui, FINGER, Paint, Play, Room, Style, Widgets, colour, key_bar};
use crate::roster::{Move, Roster, Slot};
use crate::versus::{Commander, Mode, Seat, Side};

pub fn plugin(app: &mut App) {
    let claim_keys = |mut focus: ResMut<Focus>| focus.places.push(Place::Pairing);
    let is_shown = || in_state(Screen::Pairing);
    app.add_systems(Update, (claim_keys.in_set(Phase::Gather), choose.in_set(Phase::Decide)).run_if(is_shown()));
    app.add_systems(Update, enter.in_set(Phase::Open));
    app.add_systems(EguiPrimaryContextPass, show_pairing.in_set(Layer::Screen).run_if(is_shown()));
}

#[derive(Component)]
struct Pairing {
    mode: Mode,
    /// By seat. The ladder has only one.
    cursors: Vec<PlayerCursor>,
    /// The view of a large roster follows the cursor that moved last.
    moved_last: Seat,
}

#[derive(Clone, Copy)]
struct PlayerCursor {
    slot: Slot,
    is_ready: bool,
}

impl Pairing {
    /// The first cursor is on the player's own commander, and the second on the end of the roster.
    fn new(mode: Mode, roster: &Roster, commander: &str) -> Self {
        let own =
            roster.fighters().find(|&(_, name)| name == commander).map_or(roster.default_start(), |(slot, _)| slot);
        let other = roster.fighters().map(|(slot, _)| slot).filter(|&slot| slot != own).last().unwrap_or(own);
        let seats = if mode == Mode::Ladder { 1 } else { 2 };
        let cursors = [own, other].into_iter().take(seats).map(|slot| PlayerCursor { slot, is_ready: false }).collect();
        Self { mode, cursors, moved_last: 0 }
    }

    /// The cursor that a seat's keys work, or with no seat the one that the pointer works.
    fn worked_by(&self, keys: Option<Seat>) -> Option<Seat> {
        let is_theirs = |seat| self.mode != Mode::Keyboard || keys.is_none_or(|keys| keys == seat);
        (0..self.cursors.len()).find(|&seat| is_theirs(seat) && !self.cursors[seat].is_ready)
    }

    fn label(&self, seat: Seat) -> &'static str {
        match self.mode {
            Mode::Keyboard => ["1P", "2P"][seat],
            Mode::Computer | Mode::Ladder => ["YOU", "CPU"][seat],
            Mode::Link => ["YOU", "2P"][seat],
        }
    }
}

fn enter(
    mut wishes: Asked<PairingAction>,
    old: Query<Entity, With<Pairing>>,
    rosters: Single<&Rosters>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        if let PairingAction::Enter(mode) = *wish {
            for pairing in &old {
                commands.entity(pairing).try_despawn();
            }
            commands.spawn((Name::new("Pairing"), Pairing::new(mode, rosters.roster(), &profile.commander())));
            screen.set(Screen::Pairing);
        }
    }
}

fn choose(
    mut wishes: Asked<PairingAction>,
    mut tabs: Asked<SelectAction>,
    mut pairing: Single<&mut Pairing>,
    mut rosters: Single<&mut Rosters>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    for tab in tabs.read() {
        rosters.shown = match *tab {
            SelectAction::NextRoster => (rosters.shown + 1) % rosters.all.len(),
            SelectAction::ShowRoster(number) => number,
            _ => continue,
        };
        **pairing = Pairing::new(pairing.mode, rosters.roster(), &profile.commander());
        commands.write_message(Play(Sound::Pivot));
    }
    let roster = rosters.roster();
    for &wish in wishes.read() {
        let keys = match wish {
            PairingAction::Enter(_) => continue,
            PairingAction::Back => {
                for cursor in &mut pairing.cursors {
                    cursor.is_ready = false;
                }
                continue;
            }
            PairingAction::Step(seat, _) | PairingAction::Choose(seat) => Some(seat),
            PairingAction::Point(_) => None,
        };
        let Some(seat) = pairing.worked_by(keys) else { continue };
        let from = pairing.cursors[seat].slot;
        let to = match wish {
            PairingAction::Step(_, step) => {
                Some(step.apply(from, roster.columns(), |slot| roster.name(slot).is_some()))
            }
            PairingAction::Point(slot) if slot != from => Some(slot),
            _ => None,
        };
        pairing.cursors[seat] = PlayerCursor { slot: to.unwrap_or(from), is_ready: to.is_none() };
        pairing.moved_last = if to.is_none() { pairing.worked_by(None).unwrap_or(seat) } else { seat };
        let name = roster.name(to.unwrap_or(from)).unwrap_or_default();
        let (event, sound) = match to {
            Some(to) => ("hover", if to == from { Sound::Bump } else { Sound::Cursor }),
            None => ("chosen", Sound::Choose),
        };
        commands.write_message(Traced(json!({ event: name, "player": seat + 1 }))).write_message(Play(sound));
        commands.write_message(Announce(format!(
            "{}: {name}, {}.",
            pairing.label(seat),
            Commander::named(name).lineup.name()
        )));
        if pairing.worked_by(None).is_none() {
            let name = |seat: Seat| {
                pairing.cursors.get(seat).and_then(|it| roster.name(it.slot)).unwrap_or_default().to_owned()
            };
            commands.ask(VersusAction::Begin(pairing.mode, [name(0), name(1)], Arc::new(roster.clone())));
        }
    }
}

fn show_pairing(egui: Res<Egui>, pairing: Single<&Pairing>, rosters: Single<&Rosters>, focus: Res<Focus>) {
    let (ui, roster) = (&mut egui.screen("pairing"), rosters.roster());
    ui.painter().backdrop(ui.max_rect());
    key_bar(ui, &focus.places);
    let whole = ui.available_rect_before_wrap();
    let (grid, width) = if ui.is_narrow() && (whole.width() < 740.0 || whole.height() < 560.0) {
        let grid = show_narrow_choices(ui, whole, &pairing, roster);
        (grid, grid.width())
    } else {
        let room = Rect::from_center_size(whole.center(), (whole.size() - vec2(24.0, 12.0)).min(vec2(1100.0, 680.0)));
        (show_choices(ui, room, &pairing, roster), room.width())
    };
    let tabs = if ui.is_narrow() { FINGER + 4.0 } else { 34.0 };
    let is_shown = |seat: Seat| pairing.mode == Mode::Keyboard || seat == 0 || pairing.cursors[0].is_ready;
    let marker =
        |seat: Seat| Marker { slot: pairing.cursors[seat].slot, tag: Some((pairing.label(seat), Side::ALL[seat])) };
    let markers: Vec<Marker> = (0..pairing.cursors.len()).filter(|&seat| is_shown(seat)).map(marker).collect();
    let size = (roster.rows(), roster.columns());
    let in_view = pairing.cursors[pairing.moved_last].slot;
    let (area, pointed) =
        tiles::show(ui, grid.with_min_y(grid.top() + tabs), size, in_view, &markers, |slot| roster.name(slot), false);
    match pointed {
        Some(Pointed::At(slot)) => ui.ask(PairingAction::Point(slot)),
        Some(Pointed::Wheel(notches)) => {
            let seat = pairing.worked_by(None).unwrap_or_default();
            ui.ask(PairingAction::Step(seat, if notches > 0 { Move::Up } else { Move::Down }));
        }
        None => {}
    }
    let prompt = match (pairing.mode, pairing.worked_by(None)) {
        (Mode::Keyboard, _) => "Choose your commanders",
        (_, Some(0)) => "Choose your commander",
        _ => "Choose your opponent",
    };
    show_tabs(ui, area, width, prompt, &rosters);
}

/// The heading, and the players' cards side by side. Returns the room that is left under them.
fn show_choices(ui: &mut Ui, room: Rect, pairing: &Pairing, roster: &Roster) -> Rect {
    let is_tall = room.height() >= 660.0;
    let (top, grid) = room.split_top_bottom_at_y(room.top() + if is_tall { 270.0 } else { 200.0 });
    let heading = &mut ui.new_child(UiBuilder::new().max_rect(top));
    heading.words(pairing.mode.name(), Style::title(Ink::GOLD).sized(24.0).centred());
    let cards = top.with_min_y(top.top() + 38.0);
    let halves = if pairing.cursors.len() == 1 {
        [cards.shrink2(vec2(cards.width() / 4.0, 0.0)); 2]
    } else {
        cards.split_left_right_at_fraction(0.5).into()
    };
    let zoom = if is_tall && room.width() >= 1040.0 && !ui.is_narrow() { 4.0 } else { 2.0 };
    for (seat, cursor) in pairing.cursors.iter().enumerate() {
        show_choice(ui, halves[seat].shrink(4.0), pairing, seat, roster.name(cursor.slot).unwrap_or_default(), zoom);
    }
    if ui.is_narrow() {
        let (grid, foot) = grid.split_top_bottom_at_y(grid.bottom() - FINGER);
        show_choose_button(ui, foot, pairing, roster);
        return grid;
    }
    grid
}

/// The same one over another, with only the chooser's card where two do not fit. Returns the room that is left.
fn show_narrow_choices(ui: &mut Ui, whole: Rect, pairing: &Pairing, roster: &Roster) -> Rect {
    const HEADING: f32 = 24.0;
    const CARD: f32 = 128.0;
    /// With its tabs.
    const LEAST_GRID: f32 = 230.0;
    let (room, is_upright) = (whole.shrink(4.0), ui.room() == Room::Upright);
    let (column, beside) = match is_upright {
        true => (room.shrink2(vec2((room.width() - 520.0).max(0.0) / 2.0, 0.0)), room),
        false => room.split_left_right_at_x(room.left() + (room.width() * 0.44).clamp(280.0, 400.0).round()),
    };
    let spare = room.height() - HEADING - FINGER - if is_upright { LEAST_GRID } else { 0.0 };
    let mut seats: Vec<Seat> = (0..pairing.cursors.len()).collect();
    if spare < CARD * seats.len() as f32 {
        seats = vec![pairing.worked_by(None).unwrap_or(pairing.moved_last)];
    }
    let height = HEADING + CARD * seats.len() as f32;
    let top = column.top() + if is_upright { 0.0 } else { ((column.height() - height - FINGER) / 2.0).round() };
    let heading = &mut ui.new_child(UiBuilder::new().max_rect(column.with_min_y(top)));
    heading.words(pairing.mode.name(), Style::heading(Ink::GOLD).centred());
    for (place, &seat) in seats.iter().enumerate() {
        let corner = pos2(column.left(), top + HEADING + CARD * place as f32);
        let card = Rect::from_min_size(corner, vec2(column.width(), CARD - 4.0));
        let zoom = if column.width() < 340.0 { 1.0 } else { 2.0 };
        show_choice(ui, card, pairing, seat, roster.name(pairing.cursors[seat].slot).unwrap_or_default(), zoom);
    }
    let foot = if is_upright { column.bottom() - FINGER } else { top + height };
    show_choose_button(ui, column.with_min_y(foot), pairing, roster);
    if is_upright {
        room.with_min_y(top + height).with_max_y(foot - 4.0)
    } else {
        beside.with_min_x(beside.left() + 4.0)
    }
}

/// A finger has one button for both players, which chooses for the one whose cursor it moves.
fn show_choose_button(ui: &mut Ui, room: Rect, pairing: &Pairing, roster: &Roster) {
    let Some(seat) = pairing.worked_by(None) else { return };
    let size = vec2(room.width().min(400.0), FINGER);
    let label = format!("Choose {}", roster.name(pairing.cursors[seat].slot).unwrap_or_default());
    let text = ui.set(&label, Style::heading(Ink::BLACK).at_most(1), size.x - 20.0);
    ui.new_child(UiBuilder::new().max_rect(room)).vertical_centered(|ui| {
        ui.control(Button::new(text).fill(colour(Ink::GOLD)).min_size(size), &label, PairingAction::Choose(seat));
    });
}

/// One player's commander: his portrait, his formation, and the keys that choose him.
fn show_choice(ui: &mut Ui, room: Rect, pairing: &Pairing, seat: Seat, name: &str, zoom: f32) {
    let (side, commander, is_ready) = (Side::ALL[seat], Commander::named(name), pairing.cursors[seat].is_ready);
    let is_choosing = pairing.worked_by(Some(seat)) == Some(seat);
    ui.painter().framed(room, if is_choosing || is_ready { side_ink(side) } else { Ink::BORDER }, Ink::PANEL);
    let face = PORTRAIT as f32 * ui.painter().dot(zoom);
    let (mood, light) =
        if is_ready { (Mood::Shouting, 255) } else { (Mood::Calm, if is_choosing { 255 } else { 120 }) };
    let (margin, height) = if ui.is_narrow() { (6.0, 108.0) } else { (12.0, 140.0) };
    ui.painter().portrait(
        name,
        mood,
        room.left_center() + vec2(margin + face / 2.0, 0.0),
        zoom,
        Color32::from_gray(light),
    );
    let lineup = room.right_center() - vec2(if ui.is_narrow() { 40.0 } else { 52.0 }, 0.0);
    let lineup = paint_lineup(ui.painter(), lineup, commander.lineup, side);
    let corner = room.min + vec2(face + 2.0 * margin, (room.height() - height) / 2.0);
    let words = Rect::from_min_max(corner, pos2(lineup.left() - margin / 2.0 - 1.0, room.bottom()));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(words));
    if ui.is_narrow() {
        ui.spacing_mut().item_spacing.y = 1.0;
    }
    ui.words(pairing.label(seat), Style::heading(side_ink(side)));
    ui.words(name, Style::title(Ink::GOLD).sized(if zoom > 2.0 { 24.0 } else { 16.0 }).at_most(1));
    ui.words(&format!("{}: {} men", commander.lineup.name(), commander.lineup.cells().count()), Style::body(Ink::TEXT));
    if seat == 1 && pairing.mode == Mode::Computer {
        ui.words(
            &format!("{}: {}", commander.style.name(), commander.style.habit()),
            Style::body(Ink::TEXT).at_most(2),
        );
    }
    if is_ready {
        ui.words("READY!", Style::heading(Ink::GREEN));
    } else if is_choosing && !ui.is_narrow() {
        let is_shared = pairing.mode == Mode::Keyboard;
        let (keys, key) = if is_shared && seat == 0 { ("W A S D", "Space") } else { ("arrows", "Enter") };
        ui.words(&format!("Keys: {keys}"), Style::body(Ink::DIM));
        ui.key_button(key, "Choose", PairingAction::Choose(seat));
    }
}
