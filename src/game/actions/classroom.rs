//! The actions of pupils and teachers.

use std::path::PathBuf;

use crate::roster::Move;

/// About the lesson in play.
#[derive(Clone, Debug, PartialEq)]
pub enum ClassroomAction {
    /// Asks who is playing.
    ShowPupils,
    /// As the pupil of this name, who gets a profile if the name is new.
    PlayAs(String),
    /// In the profile of this name.
    PlayIn(String),
    ShowHandIn,
    NamePupil(String),
    HandIn {
        to_clipboard: bool,
    },
    /// This and the next are about the lesson on the map, or the one being made.
    CopyCode,
    SaveCode,
    ShowMaker,
    ShowMarking,
}

/// On the screen where a lesson is made.
#[derive(Clone, Debug, PartialEq)]
pub enum MakerAction {
    Step(Move),
    Chapter {
        later: bool,
    },
    Point {
        chapter: usize,
        place: usize,
    },
    /// Puts the level under the cursor into the lesson, or takes it out.
    Toggle,
    /// Moves a level within the lesson: the one at this place in it, or else the one under the cursor.
    Shift {
        place: Option<usize>,
        later: bool,
    },
    Remove(usize),
    ShowSettings,
    Name(String),
    Polite(bool),
    Hints(bool),
    Print {
        key: bool,
    },
    Try,
    /// Unless it is `sure`, it asks first.
    New {
        sure: bool,
    },
}

/// On the table of marks.
#[derive(Clone, Debug, PartialEq)]
pub enum MarksAction {
    Step(Move),
    Page {
        down: bool,
    },
    Point {
        pupil: usize,
        level: usize,
    },
    /// Plays the answer under the cursor on the whole screen.
    Watch,
    ShowAdding,
    ChooseFile,
    ChooseFolder,
    AddPath(PathBuf),
    /// Hand-ins, a path, or a lesson's code.
    Paste(String),
    Save {
        as_workbook: bool,
    },
    /// Unless it is `sure`, it asks first.
    Clear {
        sure: bool,
    },
}
