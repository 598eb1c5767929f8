//! The actions of the drill's sheet and timeline.

use crate::drill::Grain;

/// A row of the sheet: a line, or one of the orders in a teaching. Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub line: usize,
    pub part: Option<usize>,
}

impl SheetRow {
    pub fn of_line(line: usize) -> Self {
        Self { line, part: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetAction {
    /// Puts a row on the order line, to be changed.
    Choose(SheetRow),
    ChooseNext {
        earlier: bool,
    },
    /// Goes back to giving orders at the end.
    Leave,
    /// What is typed next goes before the chosen row.
    Insert,
    Delete,
    Move {
        earlier: bool,
    },
    /// Raises or lowers the count of steps or times.
    Nudge {
        more: bool,
    },
    /// Brings a line into view.
    ScrollTo(usize),
    /// Ends the drill where its goal was met on the way.
    Cut,
    /// Takes back all but so many lines.
    KeepOnly(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimelineAction {
    Open,
    Close,
    Step {
        grain: Grain,
        later: bool,
    },
    /// To a distance in lines.
    Scrub(f64),
    /// To the end of a line, or of so many rounds of it.
    GoTo {
        line: usize,
        rounds: Option<u32>,
    },
    WhereItWentWrong(usize),
    /// Chooses the row that the timeline has got to.
    ChangeHere,
}
