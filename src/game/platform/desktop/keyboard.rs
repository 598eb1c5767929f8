//! Keys and composed text, straight from winit.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::{self, ImeEvent};
use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

use crate::game::flow::Phase;
use crate::game::platform::keyboard::{Press, Typed};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_keyboard.in_set(Phase::Gather));
}

pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

/// Whether the system keeps a key, with or without Ctrl and Shift, for itself.
pub fn is_reserved(_key: egui::Key, _command: bool, _shift: bool) -> bool {
    false
}

fn press_of(held: ModifiersState, event: &KeyEvent) -> Press {
    let printed = match &event.logical_key {
        Key::Named(name) => format!("{name:?}"),
        Key::Character(printed) => printed.to_string(),
        Key::Dead(_) | Key::Unidentified(_) => String::new(),
    };
    let place = match event.physical_key {
        PhysicalKey::Code(code) => format!("{code:?}"),
        PhysicalKey::Unidentified(_) => String::new(),
    };
    Press::new(held, &printed, &place, event.text.as_deref().unwrap_or_default())
}

pub(super) fn follow_keyboard(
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
                let press = press_of(*held, event);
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
