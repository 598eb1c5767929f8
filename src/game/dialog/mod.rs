//! Menus, forms and notices. A feature describes one as a [`Dialog`]; keys, mouse and drawing are the same for all.

mod draw;
mod item;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use item::Item;
use item::Kind;

use super::deed::Deed;
use super::input::{Copy, Edit, Key, Keys};
use super::look::Layer;
use super::sound::Play;
use super::{Phase, Screen};
use crate::art::Sound;
use crate::roster::Move;

pub fn plugin(app: &mut App) {
    app.add_message::<Dialog>().add_message::<Operate>();
    app.add_systems(Update, (read_keys, operate).chain().in_set(Phase::Input));
    app.add_systems(Update, open_dialogs.in_set(Phase::Show));
    app.add_systems(Update, close_all.run_if(on_message::<StateTransitionEvent<Screen>>).before(Phase::Gather));
    app.add_systems(EguiPrimaryContextPass, draw::draw_top_dialog.in_set(Layer::Dialog));
}

/// As a message it opens on top of any others; as a component it is open.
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

impl Dialog {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        let items: Vec<Item> = items.into_iter().collect();
        let cursor = items.iter().position(Item::takes_cursor).unwrap_or_default();
        Self { title: title.into(), body: String::new(), is_fault: false, width: 520.0, items, cursor, depth: 0 }
    }

    /// Says what went wrong, and waits to be dismissed.
    pub fn fault(title: impl Into<String>, cause: impl ToString) -> Self {
        Self { is_fault: true, ..Self::new(title, [Item::back("Back")]).saying(cause.to_string()).wide() }
    }

    pub fn saying(self, body: impl Into<String>) -> Self {
        Self { body: body.into(), ..self }
    }

    pub fn wide(self) -> Self {
        Self { width: 776.0, ..self }
    }

    pub fn starting_at(self, cursor: usize) -> Self {
        Self { cursor: cursor.min(self.items.len().saturating_sub(1)), ..self }
    }

    pub fn top(dialogs: &Query<(Entity, &Self)>) -> Option<Entity> {
        dialogs.iter().max_by_key(|(_, dialog)| dialog.depth).map(|(entity, _)| entity)
    }

    /// Moves the cursor to the next item that takes it, wrapping at the ends.
    fn step(&mut self, forward: bool) {
        let count = self.items.len();
        let places = (1..=count).map(|by| (self.cursor + if forward { by } else { count - by }) % count);
        self.cursor = places.into_iter().find(|&place| self.items[place].takes_cursor()).unwrap_or(self.cursor);
    }
}

/// What keys and mouse do to the top dialog.
#[derive(Message, Clone, Copy)]
enum Operate {
    Step { forward: bool },
    Point(usize),
    Adjust { forward: bool },
    Caret(usize),
    Confirm,
    Close,
    CloseAll,
}

fn read_keys(
    mut keys: Keys,
    mut dialogs: Query<(Entity, &mut Dialog)>,
    mut operations: MessageWriter<Operate>,
    mut commands: Commands,
) {
    let Some((entity, mut dialog)) = dialogs.iter_mut().max_by_key(|(_, dialog)| dialog.depth) else { return };
    for stroke in keys.on_dialog(entity) {
        let cursor = dialog.cursor;
        // One line cannot hold a pasted file, so a prompt hands that over whole.
        if let (Key::Paste(text), Some(Kind::Text { on_enter: Some(on_enter), .. })) =
            (&stroke.key, dialog.items.get(cursor).map(|item| &item.kind))
            && text.trim().contains('\n')
        {
            on_enter(text.clone()).send(&mut commands);
            operations.write(Operate::CloseAll);
            continue;
        }
        if let Some(Kind::Text { line, on_change, .. }) = dialog.items.get_mut(cursor).map(|item| &mut item.kind) {
            let (before, edit) = (line.text().to_owned(), line.edit(stroke));
            if let Some(on_change) = on_change.filter(|_| line.text() != before) {
                on_change(line.text().to_owned()).send(&mut commands);
            }
            match edit {
                Edit::Ignored => {}
                Edit::Done => continue,
                Edit::Copied(text) => {
                    commands.write_message(Copy { text, what: "the text" });
                    continue;
                }
            }
        }
        if let Some(place) = stroke.shortcut().and_then(|name| dialog.items.iter().position(|item| item.key == name)) {
            operations.write_batch([Operate::Point(place), Operate::Confirm]);
            continue;
        }
        operations.write(match (&stroke.key, stroke.movement()) {
            (Key::Tab, _) => Operate::Step { forward: !stroke.shift },
            (_, Some(way @ (Move::Up | Move::Down))) => Operate::Step { forward: way == Move::Down },
            (_, Some(way)) => Operate::Adjust { forward: way == Move::Right },
            (Key::Home | Key::PageUp, _) => Operate::Point(0),
            (Key::End | Key::PageDown, _) => Operate::Point(usize::MAX),
            (Key::Enter, _) => Operate::Confirm,
            (Key::Escape | Key::Function(1), _) => Operate::Close,
            _ => continue,
        });
    }
}

fn operate(mut operations: MessageReader<Operate>, mut dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    let all: Vec<Entity> = dialogs.iter().map(|(entity, _)| entity).collect();
    let Some((entity, mut dialog)) = dialogs.iter_mut().max_by_key(|(_, dialog)| dialog.depth) else {
        return operations.clear();
    };
    for &operation in operations.read() {
        let cursor = dialog.cursor;
        let mut leave = |dialogs: &[Entity], deed: Option<Deed>| {
            dialogs.iter().for_each(|&dialog| commands.entity(dialog).try_despawn());
            deed.inspect(|deed| deed.send(&mut commands));
        };
        match (operation, dialog.items.get_mut(cursor).map(|item| &mut item.kind)) {
            (Operate::Close, _) | (Operate::Confirm, Some(Kind::Back)) => leave(&[entity], None),
            (Operate::CloseAll, _) => leave(&all, None),
            (Operate::Confirm, Some(Kind::Action(deed))) => leave(&all, Some(deed.clone())),
            (Operate::Confirm, Some(Kind::Submenu(deed))) => leave(&[], Some(deed.clone())),
            (Operate::Confirm, Some(Kind::Text { line, on_enter: Some(on_enter), .. }))
                if !line.text().trim().is_empty() =>
            {
                leave(&all, Some(on_enter(line.text().to_owned())));
            }
            (Operate::Confirm | Operate::Step { forward: true }, _) => dialog.step(true),
            (Operate::Step { .. }, _) => dialog.step(false),
            (Operate::Adjust { forward }, Some(Kind::Choice { options, chosen })) => {
                *chosen = if forward { (*chosen + 1).min(options.len() - 1) } else { chosen.saturating_sub(1) };
                leave(&[], Some(options[*chosen].1.clone()));
            }
            (Operate::Caret(byte), Some(Kind::Text { line, .. })) => line.move_caret(byte, false),
            (Operate::Point(place), _) => {
                let takers = (0..dialog.items.len()).filter(|&item| dialog.items[item].takes_cursor());
                dialog.cursor = takers.min_by_key(|item| item.abs_diff(place)).unwrap_or(cursor);
            }
            (Operate::Adjust { .. } | Operate::Caret(_), _) => continue,
        }
        commands.write_message(Play(Sound::Cursor));
    }
}

fn open_dialogs(mut opened: MessageReader<Dialog>, open: Query<&Dialog>, mut commands: Commands) {
    let above = open.iter().map(|dialog| dialog.depth + 1).max().unwrap_or_default();
    for (depth, dialog) in (above..).zip(opened.read()) {
        commands.spawn(Dialog { depth, ..dialog.clone() });
        if dialog.is_fault {
            commands.write_message(Play(Sound::Error));
        }
    }
}

/// A dropped file can change the screen under an open menu.
fn close_all(dialogs: Query<(Entity, &Dialog)>, mut commands: Commands) {
    dialogs.iter().filter(|(_, dialog)| !dialog.is_fault).for_each(|(entity, _)| commands.entity(entity).despawn());
}
