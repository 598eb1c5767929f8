//! Key presses and composed text, in order, each with the modifiers that the system reported at its own moment.
//!
//! Bevy and bevy_egui count presses of the modifier keys, and give every key the state of the frame's end. That is
//! wrong for a fast typist, for Sticky Keys, and for a Ctrl that went down in another window.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::{ImeEvent, Key, Modifiers};
use winit::event::{Ime, WindowEvent};
use winit::keyboard::{self, ModifiersState, PhysicalKey};

use crate::game::flow::Phase;

const MAC: bool = cfg!(target_os = "macos");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Typed>().add_systems(Update, follow_keyboard.in_set(Phase::Gather));
}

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
    pub fn new(held: ModifiersState, printed: &keyboard::Key, place: PhysicalKey, text: &str) -> Self {
        let place = match place {
            PhysicalKey::Code(code) => Key::from_name(format!("{code:?}").trim_start_matches("Key")),
            PhysicalKey::Unidentified(_) => None,
        };
        let key = match printed {
            keyboard::Key::Named(name) => Key::from_name(&format!("{name:?}")),
            keyboard::Key::Character(printed) if printed.is_ascii() => Key::from_name(printed),
            _ => place,
        };
        let (ctrl, alt, logo) = (held.control_key(), held.alt_key(), held.super_key());
        // Windows reports AltGr as Ctrl and Alt, and it types; so does Option on a Mac.
        let command = if MAC { logo } else { ctrl && !alt };
        let types = !logo && if MAC { !ctrl } else { ctrl == alt };
        let text = if types { text.replace(char::is_control, "") } else { String::new() };
        let modifiers = Modifiers { alt, ctrl, shift: held.shift_key(), mac_cmd: MAC && logo, command };
        Self { key, place, modifiers, text, repeat: false }
    }
}

fn follow_keyboard(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<ModifiersState>,
    mut typed: MessageWriter<Typed>,
) {
    for RawWinitWindowEvent { event, .. } in events.read() {
        typed.write(match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                *held = modifiers.state();
                continue;
            }
            // Synthetic presses stand for keys that were already down when the window got the keyboard.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let text = event.text.as_deref().unwrap_or_default();
                let press = Press::new(*held, &event.logical_key, event.physical_key, text);
                if press.key.is_none() && press.text.is_empty() {
                    continue;
                }
                Typed::Press(Press { repeat: event.repeat, ..press })
            }
            WindowEvent::KeyboardInput { .. } | WindowEvent::Focused(false) => Typed::Release,
            WindowEvent::Ime(Ime::Commit(text)) => Typed::Ime(ImeEvent::Commit(text.clone())),
            WindowEvent::Ime(Ime::Preedit(text, active)) => {
                let characters = |byte: usize| text.get(..byte).map_or(0, |before| before.chars().count());
                let active_range_chars = active.map(|(start, end)| characters(start)..characters(end));
                Typed::Ime(ImeEvent::Preedit { text: text.clone(), active_range_chars })
            }
            _ => continue,
        });
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    fn press(held: ModifiersState, printed: &str, place: KeyCode) -> Press {
        Press::new(held, &keyboard::Key::Character(printed.into()), place.into(), printed)
    }

    #[test]
    fn a_key_goes_by_its_label_and_by_its_place_where_the_label_is_not_latin() {
        let key = |printed, place| press(ModifiersState::empty(), printed, place).key;
        assert_eq!(key("z", KeyCode::KeyW), Some(Key::Z));
        assert_eq!(key("я", KeyCode::KeyZ), Some(Key::Z));
        assert_eq!(key("à", KeyCode::Digit0), Some(Key::Num0));
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn alt_gr_as_windows_reports_it_types_and_win_v_is_a_shortcut() {
        let at = press(ModifiersState::CONTROL | ModifiersState::ALT, "@", KeyCode::KeyQ);
        assert_eq!((at.text.as_str(), at.modifiers.command), ("@", false));
        let paste = press(ModifiersState::CONTROL | ModifiersState::SUPER, "v", KeyCode::KeyV);
        assert_eq!((paste.text.as_str(), paste.modifiers.command), ("", true));
    }
}
