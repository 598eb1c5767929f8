//! A whole profile as one file, to carry to another computer or to a browser.

use std::collections::BTreeMap;
use std::path::Path;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::draft::{DRAFT_FILE, DraftFile};
use super::file::versioned;
use super::lines::to_json;
use super::{Player, Records, SaveError, SaveSlot, Settings, Store};
use crate::arcade::{Arcade, DailyLog};
use crate::files::file_stem;

/// In bytes.
pub const LARGEST_EXPORT: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
pub struct Export {
    pub profile: String,
    pub settings: Settings,
    pub player: Player,
    pub records: Records,
    pub arcade: Arcade,
    pub daily: DailyLog,
    pub draft: Option<DraftFile<serde_json::Value>>,
    /// The text of each, by its file's name.
    pub games: BTreeMap<String, String>,
    pub levels: Vec<LevelFile>,
}

#[derive(Serialize, Deserialize)]
pub struct LevelFile {
    /// The folders below My levels, and then its name.
    pub path: Vec<String>,
    /// In Base64, since it may be in any encoding.
    pub bytes: String,
}

impl Store {
    /// Everything but the GIFs and the files that have been set aside.
    pub fn export(&self) -> Result<Vec<u8>, SaveError> {
        let export = Export {
            profile: self.profile().name().into(),
            settings: self.settings(),
            player: self.player(),
            records: self.records(),
            arcade: self.arcade(),
            daily: self.dailies(),
            draft: self.file(DRAFT_FILE).load(),
            games: self.game_texts()?,
            levels: self.level_files()?,
        };
        Some(to_json(&versioned(&export))).filter(|json| json.len() <= LARGEST_EXPORT).ok_or(SaveError::ExportSize)
    }

    /// A name to offer for the file.
    pub fn export_name(&self) -> String {
        format!("{}.json", file_stem(&format!("fall-in profile {}", self.profile().name())))
    }

    fn game_texts(&self) -> Result<BTreeMap<String, String>, SaveError> {
        let mut texts = BTreeMap::new();
        for slot in [SaveSlot::Training].into_iter().chain(SaveSlot::OF_FORMAT_1).chain(self.attempts()) {
            // Looking at it sets a damaged one aside, which would make the whole export unfit to import.
            self.peek(slot);
            if let Some(bytes) = self.file(&slot.file_name()).bytes()? {
                texts.insert(slot.file_name(), String::from_utf8_lossy(&bytes).into_owned());
            }
        }
        Ok(texts)
    }

    fn level_files(&self) -> Result<Vec<LevelFile>, SaveError> {
        let folder = self.my_levels();
        let mut paths = self.storage().list(&folder).map_err(|error| SaveError::Read(folder.clone(), error))?;
        paths.sort();
        let mut room = LARGEST_EXPORT;
        let read = |path: &Path| {
            let bytes =
                self.storage().read_part(path, 0, room + 1).map_err(|error| SaveError::Read(path.into(), error))?;
            let bytes = bytes.unwrap_or_default();
            room = room.checked_sub(bytes.len()).ok_or(SaveError::ExportSize)?;
            let below = path.iter().skip(folder.iter().count());
            Ok(LevelFile {
                path: below.map(|name| name.to_string_lossy().into()).collect(),
                bytes: BASE64.encode(&bytes),
            })
        };
        paths.iter().map(AsRef::as_ref).map(read).collect()
    }
}
