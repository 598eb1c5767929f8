//! A whole profile as one file, to carry to another computer or to a browser.

use std::collections::BTreeMap;
use std::path::Path;

use data_encoding::BASE64;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::draft::DraftFile;
use super::file::versioned;
use super::lines::to_json;
use super::versus::SavedMatches;
use super::{Player, Records, SaveError, Settings, Store};
use crate::arcade::{Arcade, DailyLog};
use crate::files::file_stem;
use crate::workshop::Draft;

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
    #[serde(default)]
    pub versus: SavedMatches,
    pub draft: Option<DraftFile>,
    #[serde(default)]
    pub other_drafts: Vec<Draft>,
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

/// Whether a text is meant as an exported profile, of any version, even if it is damaged or cut short.
pub fn resembles_export(text: &str) -> bool {
    let start: String = text.chars().filter(|sign| !sign.is_whitespace()).take(40).collect();
    let has_keys = |keys: BTreeMap<String, IgnoredAny>| keys.contains_key("format") && keys.contains_key("profile");
    // An editor may have put the keys in another order.
    start.starts_with("{\"format\":") && start.contains(",\"profile\":")
        || serde_json::from_str(text).is_ok_and(has_keys)
}

impl Store {
    /// Everything but the GIFs and the damaged files, with what still waits for the disk.
    pub fn export(&self) -> Result<Vec<u8>, SaveError> {
        // A game may move to a copy when it is written.
        self.flush().ok();
        let mut drafts = self.all_drafts().into_iter();
        let export = Export {
            profile: self.profile().name().into(),
            settings: self.settings(),
            player: self.player(),
            records: self.records(),
            arcade: self.arcade(),
            daily: self.dailies(),
            versus: self.matches(),
            draft: drafts.next().map(|draft| DraftFile { draft }),
            other_drafts: drafts.collect(),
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
        for slot in self.saved_slots() {
            // Looking at it sets a damaged one aside, which would make the whole export unfit to import.
            self.peek(slot);
            if let Some(bytes) =
                self.waiting_game(slot).map_or_else(|| self.file(&slot.file_name()).bytes(), |bytes| Ok(Some(bytes)))?
            {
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
