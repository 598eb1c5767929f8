//! What the page has seen since the last frame, in order. Only the pointer comes through winit.

use std::path::PathBuf;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::egui::{ImeEvent, Key, Modifiers, accesskit};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::keyboard::KeyDown;
use super::{Clipboard, page};
use crate::game::flow::Phase;
use crate::game::platform::keyboard::{Press, Typed};
use crate::game::platform::{Arrival, Awake, Workers};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(Update, receive_events.in_set(Phase::Gather));
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    KeyDown(KeyDown),
    KeyUp,
    /// From a keyboard on the screen.
    Text(String),
    Composing(String),
    Composed(String),
    Paste(String),
    Drop(PathBuf),
    Link(String),
    Warning(String),
    Windowed,
    ExportWanted,
    /// A screen reader has pressed the part of the outline that has this id.
    Click(String),
}

fn listen(workers: Res<Workers>) {
    let workers = workers.clone();
    page::on_event(Closure::<dyn Fn()>::new(move || workers.wake_window()).into_js_value());
}

fn receive_events(
    window: Single<Entity, With<Window>>,
    mut typed: MessageWriter<Typed>,
    mut dropped: MessageWriter<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
    mut requests: MessageWriter<ActionRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut awake: ResMut<Awake>,
) -> Result {
    for json in page::take_events() {
        awake.stay();
        match serde_json::from_str(&json)? {
            PageEvent::KeyDown(key) => _ = typed.write_batch(key.press().map(Typed::Press)),
            PageEvent::KeyUp => _ = typed.write(Typed::Release),
            PageEvent::Text(text) => _ = typed.write(Typed::Press(Press { text, ..default() })),
            PageEvent::Composing(text) => {
                typed.write(Typed::Ime(ImeEvent::Preedit { text, active_range_chars: None }));
            }
            PageEvent::Composed(text) => _ = typed.write(Typed::Ime(ImeEvent::Commit(text))),
            // However it was pasted, it takes its turn among the keys as Ctrl+V.
            PageEvent::Paste(text) => {
                clipboard.pasted = text;
                typed.write(Typed::Press(Press { key: Some(Key::V), modifiers: Modifiers::COMMAND, ..default() }));
            }
            PageEvent::Drop(path_buf) => _ = dropped.write(FileDragAndDrop::DroppedFile { window: *window, path_buf }),
            PageEvent::Link(code) => _ = arrivals.write(Arrival::Link(code)),
            PageEvent::Warning(text) => _ = arrivals.write(Arrival::Warning(text)),
            PageEvent::Windowed => _ = arrivals.write(Arrival::Windowed),
            PageEvent::ExportWanted => _ = arrivals.write(Arrival::ExportWanted),
            PageEvent::Click(id) => _ = requests.write(click(id.parse()?)),
        }
    }
    Ok(())
}

fn click(id: u64) -> ActionRequest {
    ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node: id.into(),
        data: None,
    })
}
