//! What a player can ask for in Versus.

use std::sync::Arc;

use crate::drill::{Address, Cell, Facing};
use crate::roster::{Move, Roster, Slot};
use crate::versus::computer::Strength;
use crate::versus::{Mode, Seat, Stage};

/// The ways in.
#[derive(Clone, Debug, PartialEq)]
pub enum VersusAction {
    ShowMenu,
    ShowRules,
    Strength(Strength),
    Lesson,
    /// The commanders have been chosen, by seat, from this roster.
    Begin(Mode, [String; 2], Arc<Roster>),
    Resume(Mode),
    /// A text that holds the code of a match.
    Open(String),
}

/// On the selection grid, when it is for a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PairingAction {
    Enter(Mode),
    /// With one person at the keyboard, either seat's keys work whichever cursor is still choosing.
    Step(Seat, Move),
    Choose(Seat),
    /// Moves the cursor that is still choosing, or chooses if it is there already.
    Point(Slot),
    /// Takes the choices back.
    Back,
}

/// About the match or the lesson in play.
#[derive(Clone, Debug, PartialEq)]
pub enum MatchAction {
    /// Gives the order, or does whatever else the screen offers first.
    GoOn,
    Stage(Stage),
    StepStage {
        later: bool,
    },
    /// `is_agreed` once any question about it has been answered.
    Undo {
        is_agreed: bool,
    },
    Resign {
        is_sure: bool,
    },
    Replay,
    Gif,
    CopyCode,
}

/// A change to the order line of Versus.
#[derive(Clone, Debug, PartialEq)]
pub enum GoAction {
    Address(Address),
    /// Addresses this man's row, or his column if his row is addressed already.
    Man(Cell),
    /// Sets the way, or gives the order if it has that way already.
    Way(Option<Facing>),
    Clear,
    Paste(String),
}
