//! Who is playing, and where they left off.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, Serializer};

use super::SaveSlot;
use super::document::Document;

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
    /// A random word that heads a hand-in too, and tells two pupils of one name apart.
    pub mark: Option<String>,
    /// The code of the lesson that is being made.
    pub lesson_draft: Option<String>,
    /// The window's names for the notes that it shows only once, and has shown.
    pub shown: BTreeSet<String>,
}

impl Document for Player {
    const FILE: &str = "player.json";

    fn updated_by(mut self, mut newer: Self) -> Self {
        // A second window must not give the profile another.
        newer.mark = self.mark.or(newer.mark);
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

fn serialize_lossily<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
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
