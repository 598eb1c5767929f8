//! The drill's panel in a narrow layout: the order line, a row that says how things stand, and one of three tabs.

use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Ui};

use super::buttons::Buttons;
use super::card::Card;
use super::input::OrderInput;
use super::input_panel::{self, Line};
use super::sheet::SheetCursor;
use super::timeline::{self, Scrubbing};
use super::{GameItem, briefing, commander, numbers, pieces, side};
use crate::art::Ink;
use crate::game::actions::{Ask, Asked, BarAction, DrillAction, LineAction, Place};
use crate::game::flow::{Phase, Screen};
use crate::game::platform::Awake;
use crate::game::soldiers::{Drill, Requested};
use crate::game::ui::{
    BUTTON_ROW, FINGER, OpenTab, Room, Style, Widgets, button_bar, button_rows, rows_of, show_profile,
    side_panel_of_height,
};
use crate::language::Command;

const BRIEF: &str = "Brief";
const ORDERS: &str = "Orders";
const SHEET: &str = "Sheet";
const TABS: [&str; 3] = [BRIEF, ORDERS, SHEET];

/// The panel's margins, the line and the row under it.
const ABOVE_THE_TAB: f32 = 12.0 + (FINGER + 8.0) + (FINGER + 4.0);
/// More rows of the pad than this scroll.
const MOST_ROWS: usize = 4;
/// A tablet has this much room, and shows the sheet under the pad.
const PAD_AND_SHEET: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, turn_to_what_matters.in_set(Phase::Tell).run_if(in_state(Screen::Drill)));
}

/// Opens the tab that shows what the player has asked for or done. A tip does not, or his next tap would miss its button.
fn turn_to_what_matters(
    mut wishes: Asked<LineAction>,
    mut controls: Asked<DrillAction>,
    mut requests: MessageReader<Requested>,
    game: Single<(Ref<Drill>, &SheetCursor, Option<Ref<Card>>, Has<Scrubbing>)>,
    mut was_at_sheet: Local<bool>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (drill, cursor, card, is_scrubbing) = game.into_inner();
    let questions = requests.read().filter(|request| request.0 == Command::Hint).count()
        + controls.read().filter(|&control| *control == DrillAction::Describe).count();
    let has_way_on = card.is_some_and(|card| card.is_changed() && card.on_enter().is_some());
    let is_at_sheet = cursor.choice.is_some() || is_scrubbing;
    let has_come_to_sheet = !std::mem::replace(&mut *was_at_sheet, is_at_sheet) && is_at_sheet;
    let addresses = wishes.read().filter(|wish| matches!(wish, LineAction::Address(_) | LineAction::Soldier { .. }));
    let tab = if addresses.count() > 0 {
        ORDERS
    } else if drill.is_added() || questions > 0 || has_way_on {
        BRIEF
    } else if has_come_to_sheet {
        SHEET
    } else {
        return;
    };
    commands.ask(BarAction::ShowTab(tab));
    awake.stay();
}

/// Leaves the field its room. Returns whether the player has changed the line's text or moved its caret.
pub fn show(
    ui: &mut Ui,
    game: &GameItem,
    input: &mut OrderInput,
    line: &Line,
    open: &OpenTab,
    places: &[Place],
) -> bool {
    // With a keyboard on the screen, the field and the line have all the room.
    let tab = (!ui.is_cramped()).then(|| open.among(&TABS));
    let (buttons, is_upright) = (game.buttons(ui), ui.room() == Room::Upright);
    if let Some(tab) = tab.filter(|_| is_upright) {
        button_bar(ui, places, &TABS, tab);
    }
    let (height, mut has_changed) = (panel_height(ui, game, &buttons, tab), false);
    side_panel_of_height(ui, height, |ui| {
        if let Some(tab) = tab.filter(|_| !is_upright) {
            button_bar(ui, places, &TABS, tab);
        }
        has_changed = input_panel::show_line(ui, input, line);
        if !input.text.is_empty() {
            row_of_height(ui, FINGER, |ui| input_panel::show_remark(ui, input, line));
        } else if tab != Some(BRIEF) {
            show_standing(ui, game, tab != Some(SHEET));
        }
        match tab {
            Some(BRIEF) => show_brief(ui, game),
            Some(ORDERS) if ui.available_height() >= PAD_AND_SHEET => {
                let (_, pad) = ui.allocate_space(egui::vec2(ui.available_width(), MOST_ROWS as f32 * BUTTON_ROW));
                show_pad(&mut ui.new_child(egui::UiBuilder::new().max_rect(pad)), &buttons, input);
                show_sheet(ui, game);
            }
            Some(ORDERS) => show_pad(ui, &buttons, input),
            Some(_) => show_sheet(ui, game),
            None => {}
        }
    });
    has_changed
}

/// Upright, the panel takes what its tab needs, and whatever the field has no use for.
fn panel_height(ui: &mut Ui, game: &GameItem, buttons: &Buttons, tab: Option<&str>) -> f32 {
    let room = ui.available_size();
    let (width, pages) = (room.x - 16.0, [buttons.who(room.x - 16.0), buttons.what(None)]);
    let rows = pages.map(|page| rows_of(ui, &page, width).len()).into_iter().fold(3, usize::max).min(MOST_ROWS);
    let for_the_pad = ABOVE_THE_TAB + rows as f32 * BUTTON_ROW;
    let needed = match tab {
        None => return ABOVE_THE_TAB - 4.0,
        Some(ORDERS) => return for_the_pad,
        Some(_) => for_the_pad.max(room.y * 0.52),
    };
    let for_the_field = match &game.present.squads[..] {
        [only] => {
            let size = only.field().size();
            let margins = numbers::room(ui, size) + egui::vec2(10.0, 10.0);
            (room.x - margins.x) * f32::from(size.rows()) / f32::from(size.columns()) + margins.y
        }
        _ => room.y,
    };
    needed.max(room.y - for_the_field - commander::height(ui))
}

fn row_of_height(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(room).layout(layout)));
}

/// The figures, and with `tells_news` the last thing that was said.
fn show_standing(ui: &mut Ui, game: &GameItem, tells_news: bool) {
    let figures = match (game.scrubbing, game.drill.level()) {
        (Some(scrubbing), _) => scrubbing.caption(),
        (None, Some(level)) => briefing::in_one_row(level, game),
        (None, None) => String::new(),
    };
    let last_line = game.drill.sheet().len().checked_sub(1).filter(|_| game.is_at_end());
    let (news, ink) = match (side::card_to_show(game), game.notes.fresh.last()) {
        (Some(card), _) => (card.spoken(), card.ink()),
        (None, Some(note)) if note.is_advice() => (format!("Under Brief: {}", note.spoken()), Ink::SKY),
        (None, Some(note)) => (note.spoken(), Ink::ORANGE),
        (None, None) if game.drill.sheet().is_empty() && game.buttons(ui).has_addresses() => {
            ("Who? Tap a button, a man or a number.".into(), Ink::DIM)
        }
        (None, None) => (last_line.map_or("", |line| game.reply.to(line)).replace('\n', " "), Ink::DIM),
    };
    row_of_height(ui, if tells_news { FINGER } else { 18.0 }, |ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if !figures.is_empty() {
                ui.words(&figures, Style::small(Ink::GOLD).at_most(1));
            }
            if tells_news {
                ui.words(&news, Style::small(ink).at_most(if figures.is_empty() { 2 } else { 1 }));
            }
        });
    });
}

fn show_brief(ui: &mut Ui, game: &GameItem) {
    let card = side::card_to_show(game);
    // Whatever is new is at the top, and a new name for the area takes it back there.
    let area = ScrollArea::vertical().id_salt((&game.info.name, game.notes.count, card.is_some()));
    area.auto_shrink(false).min_scrolled_height(20.0).show(ui, |ui| {
        if let Some(card) = &card {
            card.show(ui);
        }
        for note in game.notes.fresh.iter().rev().filter(|note| note.is_advice()) {
            note.show(ui);
        }
        ui.words(&game.info.name, Style::heading(Ink::GOLD).at_most(2));
        side::show_task(ui, game, false, 400.0);
        show_profile(ui);
    });
}

/// Who, then what, and then the button on the line: an order is three taps.
fn show_pad(ui: &mut Ui, buttons: &Buttons, input: &OrderInput) {
    let asks_who = buttons.has_addresses() && !input.is_for_everybody && !pieces::lacks_action(&input.text);
    ScrollArea::vertical().id_salt(asks_who).auto_shrink(false).min_scrolled_height(20.0).show(ui, |ui| {
        let width = ui.available_width();
        button_rows(ui, &if asks_who { buttons.who(width) } else { buttons.what(pieces::open_address(&input.text)) });
    });
}

fn show_sheet(ui: &mut Ui, game: &GameItem) {
    // A row that is being changed needs the room for its buttons.
    if !game.drill.sheet().is_empty() && game.cursor.choice.is_none() {
        timeline::show_controls(ui, game.drill.sheet().len(), game.scrubbing);
    }
    side::show_sheet(ui, game);
}
