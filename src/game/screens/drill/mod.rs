//! The drill: the field with the commander above it, the order line below, and the panel beside it.

mod book;
mod briefing;
mod buttons;
mod card;
mod checklist;
mod coaching;
mod commander;
mod controls;
mod field;
mod hints;
mod input;
mod input_panel;
mod log;
mod numbers;
mod pieces;
mod plate;
mod reading;
mod replay;
mod stage;
mod submit;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{ScrollArea, Ui};

use self::card::Card;
use self::commander::{Banner, Speech};
use self::hints::Hints;
use self::input::OrderInput;
use self::log::Log;
use self::reading::Reading;
use self::replay::Replaying;
use self::stage::Staged;
use crate::art::Ink;
use crate::game::actions::{Focus, Place, binding};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::session::{
    ActiveProfile, Aim, BestSoFar, Celebration, ExtraKeys, FillsScreen, GameInfo, Preferences, SidePanel,
};
use crate::game::soldiers::{Drill, Snapshot, Underway};
use crate::game::ui::{Egui, Style, Widgets, key_bar, side_panel};
use crate::game::view::{Lens, Motion, Preview};

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, submit::plugin, reading::plugin, controls::plugin, replay::plugin, hints::plugin));
    app.add_plugins((log::plugin, card::plugin, commander::plugin, coaching::plugin, field::plugin, stage::plugin));
    app.add_systems(Update, claim_keys.in_set(Phase::Gather).run_if(in_state(Screen::Drill)));
    app.add_systems(EguiPrimaryContextPass, show_drill.in_set(Layer::Screen).run_if(in_state(Screen::Drill)));
}

/// All that the panels show.
#[derive(QueryData)]
struct Game {
    drill: &'static Drill,
    info: &'static GameInfo,
    present: Ref<'static, Snapshot>,
    underway: &'static Underway,
    preview: &'static Preview,
    reading: &'static Reading,
    aim: &'static Aim,
    best: &'static BestSoFar,
    panel: &'static SidePanel,
    hints: &'static Hints,
    log: &'static Log,
    speech: &'static Speech,
    extra_keys: Option<&'static ExtraKeys>,
    card: Option<&'static Card>,
    banner: Option<&'static Banner>,
    motion: Option<&'static Motion>,
    is_replaying: Has<Replaying>,
    is_celebrating: Has<Celebration>,
}

/// Otherwise the stage has the screen.
type HasPanels = (Without<Staged>, Without<FillsScreen>);

fn claim_keys(
    game: Single<Game, Without<FillsScreen>>,
    lens: Single<&Lens>,
    preferences: Res<Preferences>,
    mut focus: ResMut<Focus>,
) {
    let is_level = game.drill.level().is_some();
    let is_long = game.underway.progress().is_some() || game.drill.is_army() && game.underway.instruction().is_some();
    let places = [
        (Place::Drill, true),
        (Place::Level, is_level),
        (Place::Hints, is_level && !preferences.no_hints),
        (Place::Busy, is_long || game.hints.is_thinking()),
        (Place::Zoomed, lens.colours_by_facing() || lens.is_steered()),
    ];
    focus.places.extend(places.into_iter().filter(|&(_, holds)| holds).map(|(place, _)| place));
    focus.places.extend(game.extra_keys.map(|keys| keys.0));
}

fn show_drill(
    egui: Res<Egui>,
    game: Single<Game, HasPanels>,
    mut input: Single<&mut OrderInput>,
    mut fields: field::Fields,
    focus: Res<Focus>,
    profile: Res<ActiveProfile>,
) {
    let ui = &mut egui.screen("drill");
    key_bar(ui, &focus.places);
    let line = input_panel::Line {
        reading: game.reading,
        forecasts: game.preview.forecasts(),
        is_first: game.drill.history().is_unplayed(),
        has_keys: focus.dialog.is_none(),
    };
    // Otherwise the preview would be worked out again in every frame.
    if input_panel::show(ui, input.bypass_change_detection(), &line) {
        input.set_changed();
    }
    side_panel(ui, |ui| show_side(ui, &game));
    if input.shows_buttons {
        buttons::show(ui, game.present.highest_rank(), game.drill.permitted(), &game.present.first().position.book);
    }
    let area = ui.available_rect_before_wrap();
    let below_commander = area.with_min_y(area.top() + commander::height(ui));
    let lens = fields.show(ui, area, below_commander);
    commander::show(ui, &lens, &profile.commander(), &game);
}

fn show_side(ui: &mut Ui, game: &GameItem) {
    let working = card::of_work(game.underway.progress(), game.hints.is_thinking());
    let card =
        working.as_ref().or(game.card.filter(|_| game.motion.is_none() && !game.is_replaying && !game.is_celebrating));
    let height = ui.available_height();
    ui.words(&game.info.name, Style::heading(Ink::GOLD).at_most(2));
    let room = ui.available_height() - if card.is_some() { 0.0 } else { 70.0 };
    ScrollArea::vertical().id_salt("briefing").max_height(room).show(ui, |ui| {
        // The card comes first where it would otherwise be out of sight.
        let card_is_first = game.drill.level().is_none();
        card.iter().filter(|_| card_is_first).for_each(|card| card.show(ui));
        match game.drill.level() {
            Some(level) => {
                let gives_way = card.is_some() && height < 600.0 && game.drill.history().score() > 0;
                briefing::show(ui, level, if gives_way { "" } else { &level.brief }, height, game);
            }
            None => checklist::show(ui, game.panel, &game.present, game.drill.history().seed()),
        }
        for (label, action) in &game.panel.buttons {
            ui.key_button(&binding(action).map(|row| row.key()).unwrap_or_default(), label, action.clone());
        }
        card.iter().filter(|_| !card_is_first).for_each(|card| card.show(ui));
        let place = game.motion.map_or_else(|| game.underway.place(), |motion| motion.place().into());
        let room_for = game.drill.level().map_or(0, |level| level.allowed.routines);
        book::show(ui, game.drill.history(), room_for, &place, game.motion.is_some_and(Motion::is_stepped));
    });
    if ui.available_height() > 50.0 {
        ui.add_space(2.0);
        ui.section("Log");
        game.log.show(ui, game.drill.history().done());
    }
}
