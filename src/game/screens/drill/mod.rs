//! The drill: the field with the commander above it, the order line below, and the panel beside it.

mod briefing;
mod buttons;
mod card;
mod checklist;
mod coaching;
mod commander;
mod controls;
mod field;
mod field_words;
mod hints;
mod input;
mod input_panel;
mod narrow;
mod notes;
mod numbers;
mod pieces;
mod plate;
mod prospects;
mod reading;
mod replay;
mod sheet;
mod side;
mod stage;
mod submit;
mod timeline;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use self::buttons::Buttons;
use self::card::Card;
use self::commander::{Banner, Speech};
use self::hints::Hints;
use self::input::OrderInput;
use self::notes::Notes;
use self::reading::Reading;
use self::replay::Replaying;
use self::sheet::{Reply, SheetCursor};
use self::stage::Staged;
use self::timeline::Scrubbing;
use crate::game::actions::{Focus, Place};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::session::{
    ActiveProfile, Aim, BestSoFar, Celebration, ExtraKeys, FillsScreen, GameInfo, Preferences, SidePanel,
};
use crate::game::soldiers::{Drill, Snapshot, Underway};
use crate::game::ui::{Egui, OpenTab, Widgets, key_bar, side_panel};
use crate::game::view::{Lens, Motion, Preview};

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, submit::plugin, reading::plugin, controls::plugin, replay::plugin, hints::plugin));
    app.add_plugins((notes::plugin, card::plugin, commander::plugin, coaching::plugin, field::plugin, stage::plugin));
    app.add_plugins((sheet::plugin, timeline::plugin, narrow::plugin, field_words::plugin));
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
    notes: &'static Notes,
    cursor: &'static SheetCursor,
    reply: &'static Reply,
    scrubbing: Option<&'static Scrubbing>,
    speech: &'static Speech,
    extra_keys: Option<&'static ExtraKeys>,
    card: Option<&'static Card>,
    banner: Option<&'static Banner>,
    motion: Option<&'static Motion>,
    is_replaying: Has<Replaying>,
    is_celebrating: Has<Celebration>,
}

impl GameItem<'_, '_> {
    fn buttons(&self, ui: &mut Ui) -> Buttons<'_> {
        let (highest, book) = (self.present.highest_rank(), &self.present.first().position.book);
        Buttons { highest, permitted: self.drill.permitted(), book, voice: ui.voice() }
    }

    /// How a call ends is not told while the field shows an earlier moment.
    fn is_at_end(&self) -> bool {
        self.scrubbing.is_none() && self.motion.is_none_or(|motion| !motion.is_acting_a_call())
    }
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
    let has_lines_to_give = game.underway.instruction().is_some() || game.underway.edit_progress().is_some();
    let is_long = game.underway.progress().is_some() || game.drill.is_army() && has_lines_to_give;
    let is_busy = is_long || game.hints.is_thinking();
    let places = [
        (Place::Drill, true),
        (Place::Level, is_level),
        (Place::Hints, is_level && !preferences.no_hints),
        (Place::Busy, is_busy),
        (Place::Editing, game.cursor.choice.is_some() && !is_busy),
        (Place::Timeline, game.scrubbing.is_some()),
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
    open: Single<&OpenTab>,
    focus: Res<Focus>,
    profile: Res<ActiveProfile>,
) {
    let ui = &mut egui.screen("drill");
    let prospects = match game.reading.is_edit {
        true => prospects::of_edit(game.preview, game.drill.level().map(|level| &**level)),
        false => prospects::of_orders(game.preview),
    };
    let line = input_panel::Line {
        reading: game.reading,
        prospects: &prospects,
        choice: game.cursor.choice,
        is_first: game.drill.history().is_unplayed(),
        has_keys: focus.dialog.is_none(),
    };
    // Otherwise the preview would be worked out again in every frame.
    let typed = input.bypass_change_detection();
    let has_changed = match ui.is_narrow() {
        true => narrow::show(ui, &game, typed, &line, &open, &focus.places),
        false => show_wide(ui, &game, typed, &line, &focus.places),
    };
    if has_changed {
        input.set_changed();
    }

    let area = ui.available_rect_before_wrap();
    let stage = commander::room_below(ui, area, &game);
    fields.show(ui, area, stage);
    commander::show(ui, area, stage, &profile.commander(), &game);
}

/// Leaves the field its room. Returns whether the player has changed the line's text or moved its caret.
fn show_wide(ui: &mut Ui, game: &GameItem, input: &mut OrderInput, line: &input_panel::Line, places: &[Place]) -> bool {
    key_bar(ui, places);
    let has_changed = input_panel::show(ui, input, line);
    side_panel(ui, |ui| side::show(ui, game));
    if input.shows_buttons {
        game.buttons(ui).show(ui);
    }
    timeline::show(ui, game.drill.sheet().len(), game.scrubbing);
    has_changed
}
