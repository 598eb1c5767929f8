//! The card before each level of an Arcade run, and after its last.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Color32, Layout, ScrollArea, Ui, UiBuilder, vec2};

use crate::arcade::{Bout, BoutResult, Run, RunState};
use crate::art::{Character, Ink, Mood, Occasion, PORTRAIT};
use crate::game::actions::{ArcadeAction, Focus, Place};
use crate::game::cursor::first_in_view;
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::modes::arcade::ArcadeState;
use crate::game::ui::{Egui, Paint, Style, Widgets, capitalised, card, key_bar};

pub fn plugin(app: &mut App) {
    let claim_keys = |mut focus: ResMut<Focus>| focus.places.push(Place::Bout);
    app.add_systems(Update, claim_keys.in_set(Phase::Gather).run_if(in_state(Screen::Bout)));
    app.add_systems(EguiPrimaryContextPass, show_bout.in_set(Layer::Screen).run_if(in_state(Screen::Bout)));
}

fn show_bout(egui: Res<Egui>, arcade: Single<&ArcadeState>, focus: Res<Focus>) {
    let ui = &mut egui.screen("bout");
    ui.painter().fill(ui.max_rect(), Ink::NIGHT);
    key_bar(ui, &focus.places);
    let Some(run) = &arcade.saved.run else { return };
    let whole = ui.available_rect_before_wrap();
    let size = vec2(760.0, if whole.height() >= 660.0 && whole.width() >= 760.0 { 610.0 } else { 516.0 });
    let room = egui::Rect::from_center_size(whole.center(), size.min(whole.size() - vec2(12.0, 8.0)));
    ScrollArea::vertical().show(&mut ui.new_child(UiBuilder::new().max_rect(room)), |ui| {
        show_card(ui, run, arcade.saved.best, arcade.last_bout.as_ref());
    });
}

fn show_card(ui: &mut Ui, run: &Run, best: u32, last: Option<&(Bout, BoutResult)>) {
    let (bout, opponents) = (run.bout(), run.opponents());
    let opponent = opponents.get(run.wins()).or(opponents.last()).map_or("", String::as_str);
    let (headline, says, own_mood) = match (run.state(), &bout) {
        (RunState::Won, _) => ("CHAMPION!".to_owned(), Occasion::Defeat, Mood::Pleased),
        (_, Some(bout)) if bout.is_last() => ("LAST OPPONENT".into(), Occasion::Taunt, Mood::Shouting),
        (_, Some(bout)) => (format!("LEVEL {} OF {}", bout.number, bout.of), Occasion::Taunt, Mood::Calm),
        (_, None) => ("THE RUN IS OVER".into(), Occasion::Taunt, Mood::Dismayed),
    };
    let line = Character::of(opponent).says(says);
    let (zoom, title) = match ui.available_size() {
        room if room.y < 400.0 => (1.0, 16.0),
        room if room.x < 600.0 => (2.0, 24.0),
        room => (if room.y > 600.0 { 6.0 } else { 4.0 }, 32.0),
    };
    ui.words(&headline, Style::title(Ink::GOLD).sized(title).centred());
    let top = ui.cursor().top();
    ui.columns(2, |columns| {
        show_commander(&mut columns[0], run.commander(), own_mood, Ink::SKY, zoom);
        show_commander(&mut columns[1], opponent, line.mood, Ink::RED, zoom);
    });
    let middle = egui::pos2(ui.max_rect().center().x, top + PORTRAIT as f32 * zoom / 2.0 + 8.0);
    let versus = Style::title(Ink::RED).sized(if zoom > 2.0 { 40.0 } else { 24.0 });
    ui.painter().shadowed(middle, Align2::CENTER_CENTER, "VS", versus, f32::INFINITY);
    card(Ink::BLACK, Ink::TEXT).show(ui, |ui| {
        let style = if zoom > 2.0 { Style::heading(Ink::BLACK).at_most(2) } else { Style::body(Ink::BLACK).at_most(4) };
        ui.words(&format!("{opponent}: \"{}\"", line.words), style.centred());
    });

    let mut figures = vec![("score", run.score().to_string(), Ink::GOLD), ("best", best.to_string(), Ink::SKY)];
    if let Some(bout) = &bout {
        let next = [("rank", capitalised(bout.company.name()), Ink::TEXT), ("par", bout.par.to_string(), Ink::TEXT)];
        figures.splice(0..0, next.into_iter().chain([("purse", run.purse().to_string(), Ink::GREEN)]));
    }
    let side_by_side = if ui.available_width() < 500.0 { 3 } else { 5 };
    card(Ink::BORDER, Ink::PANEL).inner_margin(4).show(ui, |ui| {
        for row in figures.chunks(side_by_side) {
            ui.figures(row);
        }
    });
    if let Some((beaten, result)) = last.filter(|_| bout.is_some()) {
        let words = Character::of(&beaten.opponent).says(Occasion::Defeat).words;
        let text = format!("{} is beaten, for {} points: \"{words}\"", beaten.opponent, result.points);
        ui.words(&text, Style::body(Ink::TEXT).at_most(4).centred());
    }
    show_ladder(ui, run);
    let foot = ui.tappable(vec2(ui.available_width(), 26.0));
    ui.allocate_ui_with_layout(foot, Layout::right_to_left(Align::Center), |ui| {
        ui.key_button("Enter", if bout.is_some() { "Fall in!" } else { "Back to the Arcade" }, ArcadeAction::Fight);
        if bout.is_some() {
            ui.push_button("Give up", ArcadeAction::GiveUp { is_sure: false });
        }
        ui.words(&format!("seed {}", run.seed()), Style::small(Ink::DIM));
    });
}

fn show_commander(ui: &mut Ui, name: &str, mood: Mood, border: Ink, zoom: f32) {
    let side = PORTRAIT as f32 * ui.painter().dot(zoom) + 12.0;
    let centre = ui.picture(vec2(ui.available_width(), side), &format!("Portrait of {name}")).center();
    ui.painter().framed(egui::Rect::from_center_size(centre, vec2(side, side)), border, Ink::PANEL);
    ui.painter().portrait(name, mood, centre, zoom, Color32::WHITE);
    ui.words(name, Style::title(border).sized(if zoom > 2.0 { 24.0 } else { 16.0 }).at_most(1).centred());
    ui.words(Character::of(name).title, Style::body(Ink::DIM).at_most(2).centred());
}

/// The opponents in turn, as many as have room. Those who are beaten are dark.
fn show_ladder(ui: &mut Ui, run: &Run) {
    const PITCH: f32 = PORTRAIT as f32 + 2.0;
    let label = format!("{} of {} beaten", run.wins(), run.opponents().len());
    let row = ui.picture(vec2(ui.available_width(), PITCH + 4.0), &label);
    let shown = run.opponents().len().min((row.width() / PITCH) as usize);
    let first = first_in_view(run.wins(), shown, run.opponents().len());
    let left = row.center() - vec2(PITCH * (shown as f32 - 1.0) / 2.0, 0.0);
    for (place, name) in run.opponents().iter().enumerate().skip(first).take(shown) {
        let centre = left + vec2(PITCH * (place - first) as f32, 0.0);
        if place == run.wins() {
            ui.painter().notched(egui::Rect::from_center_size(centre, vec2(PITCH + 2.0, PITCH + 2.0)), Ink::RED);
        }
        let (mood, light) = if place < run.wins() { (Mood::Dismayed, 80) } else { (Mood::Calm, 255) };
        ui.painter().portrait(name, mood, centre, 1.0, Color32::from_gray(light));
    }
}
