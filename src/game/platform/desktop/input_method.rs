//! Ends a composition at a click, which Linux's input methods leave to the program.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::{RawWinitWindowEvent, WINIT_WINDOWS};
use bevy_egui::egui::ImeEvent;
use winit::event::{ElementState, Ime, WindowEvent};

use super::keyboard::follow_keyboard;
use crate::game::flow::Phase;
use crate::game::platform::keyboard::Typed;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, commit_at_a_click.after(follow_keyboard).in_set(Phase::Gather));
}

/// A click moves the caret, and an input method that went on composing would write the whole word again there.
fn commit_at_a_click(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut composed: Local<String>,
    mut typed: MessageWriter<Typed>,
    _: NonSendMarker,
) {
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::Ime(Ime::Preedit(text, _)) => composed.clone_from(text),
            WindowEvent::Ime(Ime::Commit(_) | Ime::Disabled) => composed.clear(),
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } if !composed.is_empty() => {
                typed.write(Typed::Ime(ImeEvent::Commit(std::mem::take(&mut composed))));
                restart_input_method();
            }
            _ => {}
        }
    }
}

/// winit has no other way to make it forget a composition.
fn restart_input_method() {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_ime_allowed(false);
            window.set_ime_allowed(true);
        }
    });
}
