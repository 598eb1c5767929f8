//! The player's settings, and where he left off.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::SaveSlot;
use super::document::Document;

/// How fast soldiers are animated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// The size of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    #[default]
    Auto,
    /// From 50 to 400.
    Percent(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default = "Settings::missing_from_file")]
pub struct Settings {
    /// Of the sound effects, from 0 to 10.
    pub volume: u8,
    /// Of the tunes, from 0 to 10.
    pub music: u8,
    pub pace: Pace,
    pub scale: Scale,
    pub full_screen: bool,
    pub polite: bool,
    pub no_hints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (pace, scale) = Default::default();
        Self { volume: 6, music: 4, pace, scale, full_screen: false, polite: false, no_hints: false }
    }
}

impl Settings {
    /// Stands for a volume of music that the file does not give.
    const UNSET: u8 = u8::MAX;

    fn missing_from_file() -> Self {
        Self { music: Self::UNSET, ..Self::default() }
    }

    /// An edited file must not make the window deafening, or too small to reach the settings in.
    pub(super) fn within_bounds(self) -> Self {
        let scale = match self.scale {
            Scale::Percent(percent) => Scale::Percent(percent.clamp(50, 400)),
            Scale::Auto => Scale::Auto,
        };
        // Whoever turned the sound down before there was music does not want to be surprised by it.
        let music = if self.music == Self::UNSET { self.volume.min(Self::default().music) } else { self.music.min(10) };
        Self { volume: self.volume.min(10), music, scale, ..self }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub commander: Option<String>,
    pub roster: Option<String>,
    /// The game that the next start carries on with.
    pub resume: Option<SaveSlot>,
    /// The origin to resume it under, unless null. A level has one attempt however it was reached, so the game's own
    /// origin may be another.
    pub resume_origin: serde_json::Value,
    /// The lesson that was opened last.
    pub lesson: Option<SavedLesson>,
    /// The name that heads a hand-in.
    pub pupil: Option<String>,
    /// The window's names for the notes that it shows only once, and has shown.
    pub shown: BTreeSet<String>,
}

impl Document for Player {
    const FILE: &str = "player.json";

    fn updated_by(mut self, mut newer: Self) -> Self {
        newer.shown.append(&mut self.shown);
        newer
    }
}

/// Enough to offer a lesson by name, and to open it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredLesson")]
pub struct SavedLesson {
    pub name: String,
    #[serde(flatten)]
    pub source: LessonSource,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LessonSource {
    /// A path that is not Unicode has no JSON, and must not keep the rest of the file from being saved.
    #[serde(serialize_with = "serialize_lossily")]
    Folder(PathBuf),
    Code(String),
}

fn serialize_lossily<S: serde::Serializer>(path: &std::path::Path, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&path.to_string_lossy())
}

impl SavedLesson {
    /// Named after the folder, and with a path that holds wherever the game is started next.
    pub fn in_folder(folder: PathBuf) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned();
        Self { name, source: LessonSource::Folder(folder) }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredLesson {
    /// Format 1.
    Folder(PathBuf),
    Named {
        name: String,
        #[serde(flatten)]
        source: LessonSource,
    },
}

impl From<StoredLesson> for SavedLesson {
    fn from(stored: StoredLesson) -> Self {
        match stored {
            StoredLesson::Folder(folder) => Self::in_folder(folder),
            StoredLesson::Named { name, source } => Self { name, source },
        }
    }
}
