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
}

impl Lesson {
    /// The levels in a folder, under the folder's name.
    pub fn from_folder(folder: &Path) -> Result<Loaded<Self>, FileError> {
        // `.` has no name of its own.
        let whole = folder.canonicalize().unwrap_or_default();
        let title = folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned();
        Ok(read_folder(folder)?
            .map(|files| Self { title, levels: files.into_iter().map(|(_, level)| level).collect() }))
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
        Self { title: level.title.clone(), levels: vec![level] }
    }
}

/// A level's file without its solution. It keeps its par.
pub fn write_handout(level: &Level) -> String {
    write_level(&Level { solution: Vec::new(), ..level.clone() })
}
