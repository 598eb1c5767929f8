//! What the command line hands to the window. Files are read before the window opens, so their faults go to the console.

use std::path::PathBuf;

use crate::drill::Field;
use crate::puzzle::Level;
use crate::roster::{BuiltIn, Roster};
use crate::saves::Profile;

/// What the window shows first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Selection,
    /// A bare field, with its file's name.
    Field(String, Field),
    Level(Level),
    /// A folder's name and its levels in playing order; never empty.
    Lesson(String, Vec<Level>),
}

#[derive(Clone, Debug)]
pub enum RosterChoice {
    BuiltIn(BuiltIn),
    /// With its file's name.
    Own(String, Roster),
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    pub roster: Option<RosterChoice>,
    pub seed: Option<u64>,
    pub trace: Option<PathBuf>,
    pub profile: Profile,
    pub polite: bool,
    pub no_hints: bool,
    pub unlock_all: bool,
}
