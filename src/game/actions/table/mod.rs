//! The one table of actions: where each applies, its label and its keys.
//!
//! The keyboard, the buttons, the key bar, the menu and the help are all drawn from it.

mod rows;
mod sheet_rows;

use std::fmt;
use std::sync::LazyLock;

use bevy_egui::egui::Key;

use super::{Focus, Place, PlayerAction};
use crate::game::platform::keyboard::{Press, is_mac, is_reserved};

/// A key and the modifiers that are held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    key: Key,
    /// Ctrl, or Cmd on a Mac.
    command: bool,
    shift: bool,
    alt: bool,
}

impl Chord {
    /// Where the system keeps a chord for itself, Alt stands in for its Ctrl. A bare key has no stand-in.
    fn on_this_system(self) -> Option<Self> {
        match is_reserved(self.key, self.command, self.shift) {
            true => self.command.then_some(Self { command: false, alt: true, ..self }),
            false => Some(self),
        }
    }

    fn is(self, key: Option<Key>, press: &Press) -> bool {
        // Some layouts need Shift for digits and signs, and Caps Lock users reach for it on plain letters.
        let name = self.key.symbol_or_name();
        let ignores_shift = name.len() == 1 && !(self.command && name.starts_with(char::is_alphabetic));
        key == Some(self.key)
            && (self.command, self.alt) == (press.modifiers.command, press.modifiers.alt)
            && (self.shift == press.modifiers.shift || ignores_shift)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let command = if is_mac() { "Cmd+" } else { "Ctrl+" };
        for (held, name) in [(self.command, command), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            out.write_str(if held { name } else { "" })?;
        }
        out.write_str(match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => "Esc",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Minus => "-",
            key => key.symbol_or_name(),
        })
    }
}

/// A row of the table.
pub struct Binding {
    pub action: PlayerAction,
    /// The first is the one that the help lists it under.
    pub places: &'static [Place],
    pub label: &'static str,
    /// Its label on the bar of a narrow layout, if it is there.
    pub for_a_finger: Option<&'static str>,
    /// The first is the one that buttons show.
    pub keys: Vec<Chord>,
    /// What a menu says about it.
    pub note: &'static str,
    /// Where the key bar shows it.
    pub bar: &'static [Place],
    /// Whether holding the key gives the action again. Keys that confirm, leave or toggle act once.
    repeats: bool,
}

impl Binding {
    pub(super) fn has_key(&self, press: &Press) -> bool {
        self.keys.iter().any(|chord| chord.is(press.key, press))
    }

    /// Whether its key brings the clipboard's text with it, which a button has to ask for.
    pub fn pastes(&self) -> bool {
        self.keys == rows::PASTE
    }

    /// Its first key as buttons write it, or nothing.
    pub fn key(&self) -> String {
        self.keys.first().map(Chord::to_string).unwrap_or_default()
    }
}

/// Where two rows that apply have the same key, the earlier one gets it.
pub fn bindings() -> &'static [Binding] {
    static TABLE: LazyLock<Vec<Binding>> = LazyLock::new(rows::all);
    &TABLE
}

pub fn binding(action: &PlayerAction) -> Option<&'static Binding> {
    bindings().iter().find(|row| row.action == *action)
}

/// The row that gets a key, where `holds` says which places hold.
pub fn bound_to(chord: Chord, holds: impl Fn(Place) -> bool) -> Option<&'static Binding> {
    bindings().iter().find(|row| row.keys.contains(&chord) && row.places.iter().any(|&place| holds(place)))
}

pub(super) fn action_for(press: &Press, focus: &Focus) -> Option<PlayerAction> {
    let applying = || bindings().iter().filter(|row| row.places.iter().any(|&place| focus.holds(place)));
    // WASD also go by their place, which makes them ZQSD on a French keyboard.
    let is_wasd = matches!(press.place, Some(Key::W | Key::A | Key::S | Key::D));
    let moves = |row: &&Binding| {
        (row.keys.len() > 1 || row.places == [Place::Pairing]) && row.repeats && !press.text.is_empty()
    };
    let by_place =
        applying().filter(moves).find(|row| is_wasd && row.keys.iter().any(|key| key.is(press.place, press)));
    let row = by_place.or_else(|| applying().find(|row| row.has_key(press)))?;
    (row.repeats || !press.repeat).then(|| row.action.clone())
}

#[cfg(test)]
mod tests {
    use bevy::prelude::Entity;
    use bevy_egui::egui::Modifiers;

    use super::*;
    use crate::game::actions::{ChangeSetting, MoveCursor, ProfileAction};
    use crate::roster::Move;

    #[test]
    fn no_action_needs_an_f_key() {
        let is_f_key = |chord: &Chord| (Key::F1..=Key::F35).contains(&chord.key);
        for row in bindings().iter().filter(|row| !row.keys.is_empty()) {
            assert!(!row.keys.iter().all(is_f_key), "{}", row.label);
        }
    }

    #[test]
    fn no_two_rows_of_one_place_share_a_key() {
        for (number, row) in bindings().iter().enumerate() {
            for earlier in bindings()[..number].iter().filter(|it| it.places.iter().any(|at| row.places.contains(at))) {
                assert!(
                    !earlier.keys.iter().any(|key| row.keys.contains(key)),
                    "{} hides {}",
                    earlier.label,
                    row.label
                );
            }
        }
    }

    #[test]
    fn full_screen_and_quit_work_in_a_dialog_and_a_screens_keys_do_not() {
        let focus = Focus { places: vec![Place::Drill], dialog: Some(Entity::PLACEHOLDER), ..Focus::default() };
        let action = |key, modifiers| action_for(&Press { key: Some(key), modifiers, ..Press::default() }, &focus);
        assert_eq!(action(Key::F11, Modifiers::NONE), Some(ChangeSetting::ToggleFullScreen.into()));
        assert_eq!(action(Key::Q, Modifiers::COMMAND), Some(ProfileAction::Quit.into()));
        assert_eq!(action(Key::Z, Modifiers::COMMAND), None);
    }

    #[test]
    fn wasd_go_by_place_and_by_letter() {
        let focus = Focus { places: vec![Place::Select], ..Focus::default() };
        for (key, place) in [(Key::Z, Key::W), (Key::W, Key::Z)] {
            let press = Press { key: Some(key), place: Some(place), text: "?".into(), ..Press::default() };
            assert_eq!(action_for(&press, &focus), Some(MoveCursor::Step(Move::Up).into()));
        }
    }
}
