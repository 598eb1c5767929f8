//! What stands beside the field: the task, the card and the sheet.

use std::borrow::Cow;

use bevy_egui::egui::{ScrollArea, Ui};

use super::card::{self, Card};
use super::sheet::{self, SheetPanel};
use super::{GameItem, briefing, checklist};
use crate::art::Ink;
use crate::game::actions::binding;
use crate::game::ui::{Style, Widgets};

/// The card of work under way, or else the game's own once the soldiers are at rest.
pub fn card_to_show<'a>(game: &GameItem<'a, '_>) -> Option<Cow<'a, Card>> {
    let working = card::of_work(game.underway, game.drill.is_army(), game.hints.is_thinking());
    let is_at_rest =
        game.motion.is_none() && game.cursor.choice.is_none() && !game.is_replaying && !game.is_celebrating;
    working.map(Cow::Owned).or(game.card.filter(|_| is_at_rest).map(Cow::Borrowed))
}

/// All of it in one column, for a wide layout.
pub fn show(ui: &mut Ui, game: &GameItem) {
    let card = card_to_show(game);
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
        show_task(ui, game, card.is_some() && height < 600.0 && game.drill.history().score() > 0, height);
        card.iter().filter(|_| !card_is_first).for_each(|card| card.show(ui));
    });
    ui.add_space(2.0);
    show_sheet(ui, game);
}

/// A level's briefing or a bare field's checklist, and the mode's buttons. `height` is that of the whole panel.
pub fn show_task(ui: &mut Ui, game: &GameItem, hides_brief: bool, height: f32) {
    // A phone's checklist is long, and would hide them.
    let buttons_come_first = ui.is_narrow() && game.drill.level().is_none();
    if buttons_come_first {
        show_buttons(ui, game);
    }
    match game.drill.level() {
        Some(level) => briefing::show(ui, level, if hides_brief { "" } else { &level.brief }, height, game),
        None => checklist::show(ui, game.panel, &game.present, game.drill.history().seed()),
    }
    if !buttons_come_first {
        show_buttons(ui, game);
    }
}

fn show_buttons(ui: &mut Ui, game: &GameItem) {
    for (label, action) in &game.panel.buttons {
        ui.key_button(&binding(action).map(|row| row.key()).unwrap_or_default(), label, action.clone());
    }
}

pub fn show_sheet(ui: &mut Ui, game: &GameItem) {
    let sheet = game.drill.sheet();
    let (running, place) = match (game.scrubbing, game.motion) {
        (Some(scrubbing), _) => {
            (scrubbing.line(), scrubbing.line().map_or(Vec::new(), |_| scrubbing.sight.place.clone()))
        }
        (None, Some(motion)) if motion.line().is_some() => (motion.line(), motion.place().into()),
        (None, Some(motion)) if motion.is_acting_a_call() => (sheet.len().checked_sub(1), motion.place().into()),
        (None, _) => (None, game.underway.place()),
    };
    let reply = game.is_at_end().then_some(game.reply);
    let routines = game.drill.level().map_or(0, |level| level.allowed.routines);
    sheet::show(
        ui,
        &SheetPanel { sheet, cursor: game.cursor, notes: game.notes, reply, running, place: &place, routines },
    );
}
