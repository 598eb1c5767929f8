//! What every layer shares: which screen is up, the order of a frame, and the command line's wishes.

use bevy::prelude::*;

use crate::launch::Launch;

/// What fills the window. Dialogs lie on top of it.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Select,
    Drill,
    Map,
    Workshop,
    LessonMaker,
    /// The table of a class's marks.
    Marks,
    /// The card before a level of an Arcade run, and after its last.
    Bout,
    /// The selection grid, with a cursor for each player of Versus.
    Pairing,
    Versus,
}

/// The order of `Update`. A message that one phase writes is read by a later one in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// What the last frame left behind is cleared away.
    Prepare,
    /// Screens and dialogs say where keys should go.
    Gather,
    /// Keys become actions, or text for the text box.
    Input,
    /// Cursors move, and dialogs and finished tasks give actions of their own.
    Navigate,
    /// Actions are carried out.
    Decide,
    /// Games and screens open.
    Open,
    /// Orders are carried out.
    Rules,
    /// What belonged to the old position gives way: its animation, its card and the chosen row.
    Follow,
    /// The sheet, the medals and the preview follow what happened.
    React,
    /// Dialogs, notes and the trace follow the state.
    Show,
    /// Sounds, toasts and announcements go out.
    Tell,
}

/// The order in which egui draws, from the back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Screen,
    Dialog,
    Notice,
}

#[derive(Resource, Deref)]
pub struct Launched(pub Launch);

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        Update,
        (Prepare, Gather, Input, Navigate, Decide, Open, Rules, Follow, React, Show, Tell).chain(),
    );
}
