//! What the command line hands to the window. Files are read before the window opens, so their faults go to the console.

use std::path::PathBuf;

use crate::drill::Field;
use crate::files::Lesson;
use crate::puzzle::Level;
use crate::roster::{BuiltIn, Roster};
use crate::saves::{Profile, ProfileData, SavedLesson, Settings};

/// What the window shows first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Selection,
    /// A bare field, with its file's name.
    Field(String, Field),
    Level(Level),
    /// It is never empty.
    Lesson(SavedLesson, Lesson),
    /// The code of a match.
    Versus(String),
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
    /// For this start only. Without it, the one that the player last chose.
    pub profile: Option<Profile>,
    pub polite: bool,
    /// `--hints` or `--no-hints`, if either was given.
    pub hints: Option<bool>,
    pub unlock_all: bool,
}

impl Launch {
    /// Saves in the profile what outlasts this run: the lesson, polite wording and whether there are hints. Returns the
    /// settings in force.
    pub fn remember(&self, profile: &mut ProfileData) -> Settings {
        if let Opening::Lesson(lesson, _) = &self.opening {
            profile.note(|player| player.lesson = Some(lesson.clone()));
        }
        let saved = profile.store.settings();
        let no_hints = self.hints.map_or(saved.no_hints, |hints| !hints);
        let settings = Settings { polite: saved.polite || self.polite, no_hints, ..saved };
        if settings != saved {
            profile.save_settings(&settings);
        }
        settings
    }
}
