//! Every action, by the feature that handles it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy_egui::egui::{Pos2, Vec2};

use super::PlayerAction;
use crate::arcade::Run;
use crate::drill::{Address, Cell, Rank};
use crate::puzzle::{Day, Level, Recipe};
use crate::roster::{Move, Roster, Slot};
use crate::saves::{Pace, Profile, SaveSlot, Scale};
use crate::workshop::{Draft, Tool};

/// Abandons the task that the player is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct CancelTask;

/// Puts text on the clipboard. `what` names it in the notice.
#[derive(Clone, Debug, PartialEq)]
pub struct CopyText {
    pub text: String,
    pub what: &'static str,
}

/// On the bar of a narrow layout.
#[derive(Clone, Debug, PartialEq)]
pub enum BarAction {
    ShowTab(&'static str),
    /// A menu of the actions that had no room, each with its label.
    ShowMore(Vec<(String, PlayerAction)>),
}

/// For the top dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum DialogAction {
    Move(Move),
    First,
    Last,
    Point(usize),
    /// Works the item under the cursor.
    Confirm,
    Paste(String),
    Close,
}

/// On the selection screen and the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveCursor {
    Step(Move),
    To(Slot),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SelectAction {
    Enter,
    Choose,
    NextRoster,
    ShowRoster(usize),
    /// A roster from a file joins the built-in ones, and is shown.
    AddRoster(String, Arc<Roster>),
}

/// A page of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowPage {
    Menu,
    ThisDrill,
    MoreGames,
    MakeAndTeach,
    Options,
    Unfinished,
    Orders,
    Keys,
    Settings,
    Profiles,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeSetting {
    Volume(u8),
    Music(u8),
    Pace(Pace),
    Scale(Scale),
    FullScreen(bool),
    ToggleFullScreen,
    Polite(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProfileAction {
    /// To the profile of this name, which is made if it is new.
    Switch(String),
    ShowDelete,
    AskDelete(Profile),
    Delete(Profile),
    /// Asks first if something could not be saved.
    Quit,
    QuitAnyway,
}

/// Moving a whole profile as one file.
#[derive(Clone, Debug, PartialEq)]
pub enum TransferAction {
    Export,
    ShowImport,
    ChooseFile,
    /// From the file at this path, as it was typed.
    ImportFile(String),
    /// Asks whether to import an export that has been opened, dropped or pasted.
    Offer(Arc<str>),
    ImportText(Arc<str>),
    /// In place of the profile's own Arcade run.
    TakeRun(Run),
}

/// Which saved game to go back to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    /// The game in play, or else the last one saved, or else Training.
    Continue,
    Resume(SaveSlot),
}

/// Replaces the saved game of the bare field in play with a new one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeginAgain;

/// To the next unsolved level of the campaign or lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextLevel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowEnding {
    PassingOut,
    School,
}

impl ShowEnding {
    pub fn title(self) -> &'static str {
        match self {
            Self::PassingOut => "The passing-out parade",
            Self::School => "The commission",
        }
    }
}

/// Back from somebody else's orders to where they were chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StopWatching;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkipCelebration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrainingAction {
    Enter,
    /// On a squad that has fallen in again.
    Practise(Topic),
    /// To the level that the player came from, or else the first that is unsolved.
    ToPuzzles,
}

/// A part of Training after the greenhorns'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Corporals,
    Sergeants,
    Routines,
    StandingOrders,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpenAction {
    /// A field, a level, a roster, a share code or a list of orders.
    Text(String),
    /// A path or a share code, or a whole text that was pasted into the prompt.
    Typed(String),
    /// What is on the clipboard, which a browser gives only when it is asked.
    Paste,
    ChooseFile,
    ChooseFolder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineAction {
    Submit,
    Fill(String),
    Clear,
    Paste(String),
    Recall {
        older: bool,
    },
    Complete {
        backward: bool,
    },
    /// Gives the line's last order this address.
    Address(Address),
    /// Addresses this soldier's row, or his column if his row is addressed already.
    Soldier {
        squad: usize,
        cell: Cell,
    },
    Build(Piece),
    ToggleButtons,
    /// Runs a list of orders: all of them, or none if a line is bad.
    RunScript {
        name: String,
        text: String,
    },
}

/// What one of the order buttons does to the line.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// An action or a call, in its canonical words.
    Words(String),
    AtAWall,
    Teach,
    /// Raises or lowers the last number of steps or times.
    Count {
        more: bool,
    },
    /// Raises or lowers the last row's or column's number.
    Line {
        more: bool,
    },
    DeleteLast,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrillAction {
    Undo,
    Redo,
    Restart,
    RestartAs(Rank),
    Hint,
    /// Stops a long order, or a hint's search.
    Cancel,
    Replay,
    /// Says the field in words.
    Describe,
    /// Ends the acting, and shows where it leads.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    /// One stop in or out, keeping the given point (or else the middle) where it is.
    Zoom {
        closer: bool,
        about: Option<Pos2>,
    },
    /// By so many points.
    Pan(Vec2),
    Fit,
    /// One squad's field alone, or else all side by side.
    Enlarge(Option<usize>),
    /// Each squad in turn, and then all again.
    EnlargeNext,
    /// The goal in place of the soldiers, for as long as a key or the pointer is held.
    ShowGoal(bool),
}

/// All but `CodeOf` are about the drill in play.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    Orders,
    Field,
    Code,
    CodeOf(Arc<Level>),
    Gif,
}

/// Which set of levels the map shows.
#[derive(Clone, Debug, PartialEq)]
pub enum ShowCourse {
    Campaign,
    /// The one that the level in play belongs to, or else the campaign.
    Current,
    MyLevels,
    /// The lesson that the profile remembers.
    Lesson,
    Folder(PathBuf),
    Code(String),
}

/// All but `Chapter` are about the level under the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    Play,
    Edit,
    Delete,
    CopyCode,
    WatchBest,
    CopyBest,
    Chapter { later: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArcadeAction {
    ShowDialog,
    /// It asks first, if that would end a run.
    NewRun {
        is_sure: bool,
    },
    /// To the card of the run's next level, or of its end.
    ShowCard,
    /// On from the card.
    Fight,
    /// Takes the score of the level just solved.
    Collect,
    GiveUp {
        is_sure: bool,
    },
    /// Yes to a hint that the purse cannot pay for.
    TakeRuinousHint,
}

/// A single generated level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GenerateAction {
    ShowDialog,
    Choose(Recipe),
    Begin,
    /// Another like the one in play.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    ShowCalendar,
    /// Puts the calendar's cursor on a day.
    Select(Day),
    Play(Day),
    /// Whichever day it is by then.
    PlayToday,
    CopyResult(Day),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParadeAction {
    ShowDialog,
    Soldiers(u32),
    Rank(Rank),
    Begin,
    Watch(usize),
}

/// What is done with the workshop's draft as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkshopAction {
    Enter,
    New,
    /// A level, and the file that saving may write over.
    Edit(Arc<Level>, Option<PathBuf>),
    ShowDrafts,
    OpenDraft(Arc<Draft>),
    /// The answer to the question whether unsaved work may make way.
    Replace {
        keep_old: bool,
    },
    ShowWords,
    AddHint,
    ShowRules,
    Try,
    /// The formation being tried becomes the goal; if `exact`, with its facings and ranks.
    MakeGoal {
        exact: bool,
    },
    Save(Saving),
    /// These two ask first if the level is proved impossible, unless it is to be shared `anyway`.
    SaveWithoutSolution {
        anyway: bool,
    },
    CopyCode {
        anyway: bool,
    },
    /// One of My levels.
    AskDelete {
        title: String,
        file: PathBuf,
    },
    Delete(PathBuf),
}

/// What to do if the level's file was changed by another program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    Ask,
    Overwrite,
    AsNewFile,
}

/// One change to the workshop's draft.
#[derive(Clone, Debug, PartialEq)]
pub enum EditDraft {
    Step(Move),
    Point(Cell),
    Pick(Tool),
    /// Picks a tool and uses it at the cursor.
    PickAndUse(Tool),
    /// Uses a tool, or else the one picked, at the cursor.
    Use(Option<Tool>),
    /// Drags on to a cell, which gets what the tool left under the cursor. A whole drag is one step of undo.
    Drag(Option<Tool>, Cell),
    /// Takes back the drag that is under way.
    CancelDrag,
    /// Moves the right or the bottom edge.
    Resize(Move),
    ShowSquad(usize),
    NextSquad {
        later: bool,
    },
    AddSquad,
    /// This and the next are about the squad in view.
    CopySquad,
    RemoveSquad,
    Title(String),
    Brief(String),
    Hint(usize, String),
    Limit(Option<u32>),
    Routines(u8),
    StandingOrders(bool),
    Undo,
    Redo,
}
