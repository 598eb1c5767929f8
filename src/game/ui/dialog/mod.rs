//! Menus, forms and notices. A feature describes one as a [`Dialog`]; keys, pointer and drawing are the same for all.

mod item;
mod show;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use item::Item;
use item::Kind;

use super::{Egui, Play};
use crate::art::Sound;
use crate::game::actions::{Ask, Asked, DialogAction, Focus, PlayerAction, TextInput};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::platform::Awake;
use crate::roster::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dialog>().add_systems(
        Update,
        (
            close_all.run_if(on_message::<StateTransitionEvent<Screen>>).in_set(Phase::Prepare),
            take_keys.in_set(Phase::Gather),
            operate.in_set(Phase::Navigate),
            open_dialogs.in_set(Phase::Show),
        ),
    );
    app.add_systems(EguiPrimaryContextPass, draw_top_dialog.in_set(Layer::Dialog));
}

/// As a message it opens on top of any others, or in place of the top one if that has its title. As a component it is
/// open.
#[derive(Component, Message, Clone)]
pub struct Dialog {
    title: String,
    body: String,
    is_fault: bool,
    width: f32,
    items: Vec<Item>,
    cursor: usize,
    depth: usize,
}

/// What working a dialog comes to.
#[derive(Debug, Default, PartialEq)]
struct Effect {
    closes: Closes,
    action: Option<PlayerAction>,
}

#[derive(Debug, Default, PartialEq)]
enum Closes {
    #[default]
    None,
    Top,
    All,
}

impl Dialog {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        let items: Vec<Item> = items.into_iter().collect();
        let cursor = items.iter().position(Item::takes_cursor).unwrap_or_default();
        let (title, body) = (title.into(), String::new());
        Self { title, body, is_fault: false, width: 480.0, items, cursor, depth: 0 }
    }

    /// Says what went wrong, and waits to be dismissed.
    pub fn fault(title: impl Into<String>, cause: impl ToString) -> Self {
        Self { is_fault: true, ..Self::new(title, [Item::back("Back")]).saying(cause.to_string()).wide() }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn saying(self, body: impl Into<String>) -> Self {
        Self { body: body.into(), ..self }
    }

    pub fn of_width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// As wide as the smallest window allows.
    pub fn wide(self) -> Self {
        self.of_width(740.0)
    }

    pub fn starting_at(mut self, cursor: usize) -> Self {
        self.point(cursor);
        self
    }

    /// Puts the cursor on the nearest item that takes it.
    fn point(&mut self, place: usize) {
        let takers = (0..self.items.len()).filter(|&item| self.items[item].takes_cursor());
        self.cursor = takers.min_by_key(|item| item.abs_diff(place)).unwrap_or(self.cursor);
    }

    /// Moves the cursor to the next item that takes it, wrapping at the ends.
    fn step(&mut self, forward: bool) {
        let count = self.items.len();
        let mut places = (1..=count).map(|by| (self.cursor + if forward { by } else { count - by }) % count);
        self.cursor = places.find(|&place| self.items[place].takes_cursor()).unwrap_or(self.cursor);
    }

    fn operate(&mut self, wish: &DialogAction) -> Effect {
        let effect = |closes, action: &PlayerAction| Effect { closes, action: Some(action.clone()) };
        let item = self.items.get_mut(self.cursor).filter(|item| item.enabled);
        match (wish, item.map(|item| &mut item.kind)) {
            (DialogAction::Close, _) | (DialogAction::Confirm, Some(Kind::Back)) => {
                return Effect { closes: Closes::Top, action: None };
            }
            (DialogAction::Confirm, Some(Kind::PlayerAction(action))) => return effect(Closes::All, action),
            (DialogAction::Confirm, Some(Kind::Submenu(action))) => return effect(Closes::None, action),
            (DialogAction::Confirm, Some(Kind::Text { text, action, is_prompt: true })) if !text.trim().is_empty() => {
                return effect(Closes::All, &action(text.clone()));
            }
            // One line cannot hold a pasted file, so a prompt hands that over whole.
            (DialogAction::Paste(text), Some(Kind::Text { action, is_prompt: true, .. }))
                if text.trim().contains('\n') =>
            {
                return effect(Closes::All, &action(text.clone()));
            }
            (DialogAction::Move(way @ (Move::Left | Move::Right)), Some(Kind::Choice { options, chosen })) => {
                *chosen =
                    if *way == Move::Right { (*chosen + 1).min(options.len() - 1) } else { chosen.saturating_sub(1) };
                return effect(Closes::None, &options[*chosen].1);
            }
            (DialogAction::Move(Move::Down) | DialogAction::Confirm, _) => self.step(true),
            (DialogAction::Move(Move::Up), _) => self.step(false),
            (DialogAction::First, _) => self.point(0),
            (DialogAction::Last, _) => self.point(usize::MAX),
            (&DialogAction::Point(place), _) => self.point(place),
            (DialogAction::Paste(_) | DialogAction::Move(Move::Left | Move::Right), _) => {}
        }
        Effect::default()
    }
}

fn take_keys(dialogs: Query<(Entity, &Dialog)>, mut focus: ResMut<Focus>) {
    let Some((entity, dialog)) = dialogs.iter().max_by_key(|(_, dialog)| dialog.depth) else { return };
    let action = |item: &Item| match &item.kind {
        Kind::PlayerAction(action) | Kind::Submenu(action) if item.enabled => Some(action.clone()),
        _ => None,
    };
    focus.dialog = Some(entity);
    focus.dialog_items = dialog.items.iter().map(action).collect();
    focus.dialog_takes_text =
        dialog.items.get(dialog.cursor).is_some_and(|item| matches!(item.kind, Kind::Text { .. }));
}

fn operate(
    mut wishes: Asked<DialogAction>,
    mut dialogs: Query<(Entity, &mut Dialog)>,
    mut text_box: TextInput,
    mut commands: Commands,
) {
    let all: Vec<Entity> = dialogs.iter().map(|(entity, _)| entity).collect();
    let mut top = dialogs.iter_mut().max_by_key(|(_, dialog)| dialog.depth);
    for wish in wishes.read() {
        let Some((entity, dialog)) = &mut top else { continue };
        let Effect { closes, action } = dialog.operate(wish);
        match (closes, wish) {
            (Closes::None, DialogAction::Paste(text)) => text_box.paste(text),
            (Closes::None, _) => {}
            (Closes::Top, _) => commands.entity(*entity).try_despawn(),
            (Closes::All, _) => all.iter().for_each(|&dialog| commands.entity(dialog).try_despawn()),
        }
        if let Some(action) = action {
            commands.ask(action);
        }
        commands.write_message(Play(Sound::Cursor));
    }
}

fn open_dialogs(
    mut opened: MessageReader<Dialog>,
    mut open: Query<&mut Dialog>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let mut top = open.iter_mut().max_by_key(|dialog| dialog.depth);
    for (depth, dialog) in (top.as_ref().map_or(0, |top| top.depth + 1)..).zip(opened.read()) {
        match top.as_mut().filter(|top| top.title == dialog.title) {
            Some(top) => **top = Dialog { depth: top.depth, ..dialog.clone() }.starting_at(top.cursor),
            None => _ = commands.spawn(Dialog { depth, ..dialog.clone() }),
        }
        if dialog.is_fault {
            commands.write_message(Play(Sound::Error));
        }
        awake.stay();
    }
}

/// A dropped file can change the screen under an open menu.
fn close_all(dialogs: Query<(Entity, &Dialog)>, mut commands: Commands) {
    dialogs.iter().filter(|(_, dialog)| !dialog.is_fault).for_each(|(entity, _)| commands.entity(entity).despawn());
}

fn draw_top_dialog(egui: Res<Egui>, mut dialogs: Query<(Entity, &mut Dialog)>) {
    if let Some((entity, mut dialog)) = dialogs.iter_mut().max_by_key(|(_, dialog)| dialog.depth) {
        dialog.show(&egui, bevy_egui::egui::Id::new(entity.to_bits()));
    }
}

#[cfg(test)]
impl Dialog {
    /// Clicks an item as a player would, and returns what the dialog asks for in the end.
    pub fn click(self, label: &str) -> Vec<PlayerAction> {
        let mut harness = super::testing::harness(self, |ui, dialog| dialog.show(ui.ctx(), "dialog".into()));
        let asked = super::testing::click(&mut harness, label);
        let settle = |action: PlayerAction| match &action {
            PlayerAction::Dialog(wish) => harness.state_mut().operate(wish).action,
            _ => Some(action),
        };
        asked.into_iter().filter_map(settle).collect()
    }
}
