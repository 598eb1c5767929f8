//! Keys, from a text input that the page hides. A canvas would get no accents, no paste and no keyboard on a tablet.

use bevy_egui::egui::Key;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;
use winit::keyboard::ModifiersState;

use super::page;
use crate::game::platform::keyboard::Press;

pub fn is_mac() -> bool {
    page::is_mac()
}

/// Whether a key, with or without Ctrl and Shift, is left to the browser. Some of these no page can take.
pub fn is_reserved(key: Key, command: bool, shift: bool) -> bool {
    match key {
        Key::F5 | Key::F11 | Key::F12 => true,
        Key::N | Key::Q | Key::R | Key::T | Key::W | Key::Tab | Key::PageUp | Key::PageDown => command,
        Key::I | Key::J => command && shift,
        _ => command && (Key::Num1..=Key::Num9).contains(&key),
    }
}

/// As the browser's `KeyboardEvent` has it.
#[derive(Deserialize)]
pub struct KeyDown {
    key: String,
    code: String,
    text: String,
    ctrl: bool,
    alt: bool,
    shift: bool,
    meta: bool,
    repeat: bool,
}

impl KeyDown {
    /// `None` for a key that means nothing, such as Shift alone.
    pub fn press(&self) -> Option<Press> {
        let mut held = ModifiersState::empty();
        held.set(ModifiersState::CONTROL, self.ctrl);
        held.set(ModifiersState::ALT, self.alt);
        held.set(ModifiersState::SHIFT, self.shift);
        held.set(ModifiersState::SUPER, self.meta);
        let press = Press { repeat: self.repeat, ..Press::new(held, &self.key, &self.code, &self.text) };
        (press.key.is_some() || !press.text.is_empty()).then_some(press)
    }
}

/// Whether the page should leave a [`KeyDown`] alone. The keys that paste come back as a paste.
#[wasm_bindgen(js_name = isForBrowser)]
pub fn is_for_browser(json: &str) -> bool {
    let press = serde_json::from_str(json).ok().as_ref().and_then(KeyDown::press);
    let Some(Press { key, modifiers, .. }) = press else { return true };
    match key {
        Some(Key::V) => modifiers.command,
        Some(Key::Insert) => modifiers.shift,
        Some(key) => is_reserved(key, modifiers.command, modifiers.shift),
        None => false,
    }
}
