//! Levels that are handed out together.

use std::path::Path;

use super::disk::file_stem;
use super::document::Loaded;
use super::error::FileError;
use super::folder::read_folder;
use super::level::write_level;
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    /// In playing order.
    pub levels: Vec<Level>,
    pub settings: LessonSettings,
}

/// What a teacher sets for one lesson alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonSettings {
    pub polite: bool,
    /// Whether pupils may ask for hints.
    pub hints: bool,
}

impl Default for LessonSettings {
    fn default() -> Self {
        Self { polite: false, hints: true }
    }
}

impl Lesson {
    pub fn new(title: String, levels: Vec<Level>) -> Self {
        Self { title, levels, settings: LessonSettings::default() }
    }

    /// The levels in a folder, under the folder's name.
    pub fn from_folder(folder: &Path) -> Result<Loaded<Self>, FileError> {
        // `.` has no name of its own.
        let whole = folder.canonicalize().unwrap_or_default();
        let title = folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned();
        Ok(read_folder(folder)?.map(|files| Self::new(title, files.into_iter().map(|(_, level)| level).collect())))
    }

    /// A name and a text for the file of each level, without its solution. The names sort in playing order.
    pub fn handouts(&self) -> impl Iterator<Item = (String, String)> {
        let digits = self.levels.len().to_string().len();
        let file = move |(number, level): (usize, &Level)| {
            (format!("{number:0digits$}-{}.toml", file_stem(&level.title)), write_handout(level))
        };
        (1..).zip(&self.levels).map(file)
    }
}

impl From<Level> for Lesson {
    fn from(level: Level) -> Self {
        Self::new(level.title.clone(), vec![level])
    }
}

/// A level's file without its solution. It keeps its par or target.
pub fn write_handout(level: &Level) -> String {
    write_level(&Level { solution: Vec::new(), ..level.clone() })
}
