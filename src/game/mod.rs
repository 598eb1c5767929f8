//! The window: one Bevy plugin for each feature.
//!
//! Keys and panels only write messages, systems change components, and drawing and sound only read.

mod campaign;
mod deed;
mod dialog;
mod errand;
mod grid;
pub mod input;
mod look;
mod menu;
mod panel;
mod select;
mod session;
mod sound;
mod startup;
mod toast;
mod trace;
mod view;
mod wake;
mod workshop;
pub mod yard;

use bevy::prelude::*;
pub use startup::{app, run};

use crate::launch::{Launch, Opening};

/// What fills the window. Dialogs lie on top of it.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Select,
    Yard,
    Map,
    Workshop,
}

/// The order of a frame. A message written in one phase is read in the next, so a key has had its whole effect before
/// the following key is handed out.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The window's events become keystrokes.
    Gather,
    /// Keystrokes become messages.
    Input,
    /// Messages that stand for others, such as "the one under the cursor", are settled.
    Interpret,
    /// Features act on those messages.
    Decide,
    /// Games, dialogs and screens open.
    Open,
    /// Orders are carried out.
    Rules,
    /// The log, the medals and the trace follow what happened.
    React,
    /// Sprites and sounds follow the state.
    Show,
}

/// The command line's wishes.
#[derive(Resource, Deref)]
struct Launched(Launch);

/// The rules on entities, alone. They need no window, assets or GPU.
pub fn rules_plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Gather, Input, Interpret, Decide, Open, Rules, React, Show).chain());
    app.add_plugins((wake::plugin, yard::plugin));
}

fn plugin(app: &mut App) {
    app.insert_state(match app.world().resource::<Launched>().opening {
        Opening::Selection => Screen::Select,
        Opening::Field(..) | Opening::Level(_) => Screen::Yard,
        Opening::Lesson(..) => Screen::Map,
    });
    app.add_plugins((rules_plugin, session::plugin, input::plugin, look::plugin, errand::plugin, grid::plugin));
    app.add_plugins((select::plugin, view::plugin, panel::plugin, campaign::plugin, workshop::plugin));
    app.add_plugins((dialog::plugin, menu::plugin, toast::plugin, sound::plugin, trace::plugin));
}
