//! Key presses and composed text, in order, each with the modifiers that the system reported at its own moment.
//!
//! Bevy and bevy_egui count presses of the modifier keys, and give every key the state of the frame's end. That is
//! wrong for a fast typist, for Sticky Keys, and for a Ctrl that went down in another window.

use bevy::prelude::*;
use bevy_egui::egui::{ImeEvent, Key, Modifiers};
use winit::keyboard::ModifiersState;

pub use super::system::keyboard::{is_mac, is_reserved};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Typed {
    Press(Press),
    /// A key has come up, or the window has lost the keyboard.
    Release,
    Ime(ImeEvent),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Press {
    /// What is printed on the key. Where that is no Latin letter, digit or sign, it is the same as `place`.
    pub key: Option<Key>,
    /// What the key in that place says on a US keyboard.
    pub place: Option<Key>,
    pub modifiers: Modifiers,
    /// What it types, if anything.
    pub text: String,
    /// It comes from holding the key.
    pub repeat: bool,
}

impl Press {
    /// `printed` and `place` are a key's value and its code as the W3C names them, such as "z" and "KeyW".
    pub fn new(held: ModifiersState, printed: &str, place: &str, text: &str) -> Self {
        let place = Key::from_name(place.trim_start_matches("Key"));
        let key = if printed.is_ascii() && !printed.is_empty() { Key::from_name(printed) } else { place };
        let is_mac = is_mac();
        let (ctrl, alt, logo) = (held.control_key(), held.alt_key(), held.super_key());
        // Windows reports AltGr as Ctrl and Alt, and it types; so does Option on a Mac.
        let command = if is_mac { logo } else { ctrl && !alt };
        let types = !logo && if is_mac { !ctrl } else { ctrl == alt };
        let text = if types { text.replace(char::is_control, "") } else { String::new() };
        let modifiers = Modifiers { alt, ctrl, shift: held.shift_key(), mac_cmd: is_mac && logo, command };
        Self { key, place, modifiers, text, repeat: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(held: ModifiersState, printed: &str, place: &str) -> Press {
        Press::new(held, printed, place, printed)
    }

    #[test]
    fn a_key_goes_by_its_label_and_by_its_place_where_the_label_is_not_latin() {
        let key = |printed, place| press(ModifiersState::empty(), printed, place).key;
        assert_eq!(key("z", "KeyW"), Some(Key::Z));
        assert_eq!(key("я", "KeyZ"), Some(Key::Z));
        assert_eq!(key("à", "Digit0"), Some(Key::Num0));
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn alt_gr_as_windows_reports_it_types_and_win_v_is_a_shortcut() {
        let at = press(ModifiersState::CONTROL | ModifiersState::ALT, "@", "KeyQ");
        assert_eq!((at.text.as_str(), at.modifiers.command), ("@", false));
        let paste = press(ModifiersState::CONTROL | ModifiersState::SUPER, "v", "KeyV");
        assert_eq!((paste.text.as_str(), paste.modifiers.command), ("", true));
    }
}
