//! The drill: the field with the commander above it, the order line below, and the panel beside it.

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
mod notes;
mod numbers;
mod pieces;
mod plate;
mod prospects;
mod reading;
mod replay;
mod sheet;
mod stage;
mod submit;
mod timeline;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{ScrollArea, Ui};

use self::card::Card;
use self::commander::{Banner, Speech};
use self::hints::Hints;
use self::input::OrderInput;
use self::notes::Notes;
use self::reading::Reading;
use self::replay::Replaying;
use self::sheet::{Reply, SheetCursor, SheetPanel};
use self::stage::Staged;
use self::timeline::Scrubbing;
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
    app.add_plugins((notes::plugin, card::plugin, commander::plugin, coaching::plugin, field::plugin, stage::plugin));
    app.add_plugins((sheet::plugin, timeline::plugin));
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
    focus: Res<Focus>,
    profile: Res<ActiveProfile>,
) {
    let ui = &mut egui.screen("drill");
    key_bar(ui, &focus.places);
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
    if input_panel::show(ui, input.bypass_change_detection(), &line) {
        input.set_changed();
    }
    side_panel(ui, |ui| show_side(ui, &game));
    if input.shows_buttons {
        buttons::show(ui, game.present.highest_rank(), game.drill.permitted(), &game.present.first().position.book);
    }
    timeline::show(ui, game.drill.sheet().len(), game.scrubbing);

    let area = ui.available_rect_before_wrap();
    let below_commander = area.with_min_y(area.top() + commander::height(ui));
    let lens = fields.show(ui, area, below_commander);
    commander::show(ui, &lens, &profile.commander(), &game);
}

fn show_side(ui: &mut Ui, game: &GameItem) {
    let working = card::of_work(game.underway, game.drill.is_army(), game.hints.is_thinking());
    let card = working.as_ref().or(game.card.filter(|_| {
        game.motion.is_none() && game.cursor.choice.is_none() && !game.is_replaying && !game.is_celebrating
    }));
    let height = ui.available_height();
    ui.words(&game.info.name, Style::heading(Ink::GOLD).at_most(2));
    let for_the_sheet = match card {
        _ if game.cursor.choice.is_some() || game.scrubbing.is_some() => height * 0.45,
        Some(_) => 60.0,
        None => height * 0.28,
    };
    let room = ui.available_height() - for_the_sheet;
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
    });
    ui.add_space(2.0);
    show_sheet(ui, game);
}

fn show_sheet(ui: &mut Ui, game: &GameItem) {
    let sheet = game.drill.sheet();
    let (running, place) = match (game.scrubbing, game.motion) {
        (Some(scrubbing), _) => {
            (scrubbing.line(), scrubbing.line().map_or(Vec::new(), |_| scrubbing.sight.place.clone()))
        }
        (None, Some(motion)) if motion.line().is_some() => (motion.line(), motion.place().into()),
        (None, Some(motion)) if motion.is_acting_a_call() => (sheet.len().checked_sub(1), motion.place().into()),
        (None, _) => (None, game.underway.place()),
    };
    // How a call ends is not told while the field shows an earlier moment.
    let is_at_end = game.scrubbing.is_none() && game.motion.is_none_or(|motion| !motion.is_acting_a_call());
    let reply = is_at_end.then_some(game.reply);
    let routines = game.drill.level().map_or(0, |level| level.allowed.routines);
    sheet::show(
        ui,
        &SheetPanel { sheet, cursor: game.cursor, notes: game.notes, reply, running, place: &place, routines },
    );
}
