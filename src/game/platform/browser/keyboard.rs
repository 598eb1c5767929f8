//! Keys, from a text input that the page hides. A canvas would get no accents, no paste and no keyboard on a tablet.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;
use winit::keyboard::ModifiersState;

use super::page;
use crate::game::platform::keyboard::Press;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report_text_box.after(EguiPostUpdateSet::ProcessOutput));
}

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

/// A tablet shows its keyboard only for a tap that the page itself sees, so the page must know where the box is.
fn report_text_box(output: Single<&EguiOutput>, window: Single<&Window>, mut reported: Local<Vec<f32>>) {
    let scale = output.pixels_per_point / window.scale_factor();
    // The input method's own rectangle is only as wide as the text.
    let tree = output.platform_output.accesskit_update.as_ref().filter(|_| output.platform_output.ime.is_some());
    let area = tree.and_then(|tree| tree.nodes.iter().find(|(id, _)| *id == tree.focus)?.1.bounds());
    let sides = area.into_iter().flat_map(|it| [it.x0, it.y0, it.x1, it.y1]);
    let sides: Vec<f32> = sides.map(|side| side as f32 * scale).collect();
    if sides != *reported {
        page::set_text_box(&sides);
        *reported = sides;
    }
}
