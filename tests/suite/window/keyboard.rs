//! Keystrokes from events that Xvfb cannot produce, and the editing of a line.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use fall_in::internal::game::input::{Edit, Key, Keyboard, Keystroke, TextLine};

const COMMAND: (KeyCode, Logical) = if cfg!(target_os = "macos") {
    (KeyCode::SuperLeft, Logical::Super)
} else {
    (KeyCode::ControlLeft, Logical::Control)
};

fn event((key_code, logical_key): (KeyCode, Logical), state: ButtonState) -> WindowEvent {
    let text = if let Logical::Character(text) = &logical_key { Some(text.clone()) } else { None };
    KeyboardInput { key_code, logical_key, state, text, repeat: false, window: Entity::PLACEHOLDER }.into()
}

fn down(key: (KeyCode, Logical)) -> WindowEvent {
    event(key, ButtonState::Pressed)
}

fn letter(code: KeyCode, printed: &str) -> WindowEvent {
    down((code, Logical::Character(printed.into())))
}

fn keys(events: &[WindowEvent]) -> Vec<Key> {
    let mut keyboard = Keyboard::default();
    events.iter().flat_map(|event| keyboard.follow(event)).map(|stroke| stroke.key).collect()
}

#[test]
fn each_key_of_one_frame_has_the_modifiers_of_its_own_moment() {
    let z = || letter(KeyCode::KeyZ, "z");
    let events = [z(), down(COMMAND), z(), event(COMMAND, ButtonState::Released), z()];
    assert_eq!(keys(&events), [Key::Char('z'), Key::Chord('z'), Key::Char('z')]);
}

#[test]
fn a_layout_without_latin_letters_has_its_shortcuts_by_place() {
    assert_eq!(keys(&[down(COMMAND), letter(KeyCode::KeyZ, "я")]), [Key::Chord('z')]);
}

#[test]
#[cfg(not(target_os = "macos"))]
fn alt_gr_as_windows_reports_it_types() {
    assert_eq!(
        keys(&[down(COMMAND), down((KeyCode::AltRight, Logical::Alt)), letter(KeyCode::KeyQ, "@")]),
        [Key::Char('@')]
    );
}

#[test]
fn a_line_is_edited_by_character_word_and_selection() {
    use fall_in::internal::roster::Move::Left;
    let stroke =
        |key, shift, command| Keystroke { key, code: KeyCode::KeyA, shift, command, alt: false, repeat: false };
    let mut line = TextLine::new("3rd row, turn ëast");
    line.edit(&stroke(Key::Arrow(Left), true, true));
    assert_eq!(line.edit(&stroke(Key::Chord('x'), false, true)), Edit::Copied("ëast".into()));
    line.edit(&stroke(Key::Backspace, false, true));
    line.edit(&stroke(Key::Paste("fé\u{1b}2\n".into()), false, true));
    for key in [Key::Arrow(Left), Key::Arrow(Left), Key::Backspace, Key::Home, Key::Delete, Key::Char('2')] {
        line.edit(&stroke(key, false, false));
    }
    assert_eq!(line.text(), "2rd row, f 2");
}
