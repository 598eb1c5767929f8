//! Merges an exported profile into this one. What it has to replace is kept beside its replacement.

use std::path::{Path, PathBuf};

use data_encoding::BASE64;
use serde_json::Value;

use super::document::Document;
use super::draft::{DRAFT_FILE, DraftFile};
use super::export::{Export, LARGEST_EXPORT, LevelFile};
use super::file::{SaveFile, Unusable, from_versioned};
use super::game::GameFile;
use super::{SaveError, SaveSlot, SavedGame, Store};
use crate::language::{count, plain};

const SET_ASIDE_AS: &str = "before-import";

impl Store {
    /// Takes what [`Store::export`] gave, and returns a sentence for the player. A faulty file, or a game of it that is in
    /// play here, changes nothing. After any other failure it is safe to import the same file again.
    pub fn import(&self, bytes: &[u8]) -> Result<String, SaveError> {
        if bytes.len() > LARGEST_EXPORT {
            return Err(SaveError::ExportSize);
        }
        let export: Export = from_versioned(bytes).map_err(refusal)?;
        let games: Vec<_> = export.games.iter().map(|(name, text)| read_game(name, text)).collect::<Result<_, _>>()?;
        let levels: Vec<_> =
            export.levels.iter().map(read_level).collect::<Option<_>>().ok_or(SaveError::NotAnExport)?;
        for (slot, ..) in &games {
            self.file(&slot.file_name()).lock_at_once()?;
        }

        self.save(export.records)?;
        self.save(export.daily)?;
        self.import_arcade(export.arcade)?;
        let mut kept = self.import_document(export.settings, PartialEq::ne)?;
        kept += self.import_document(export.player, PartialEq::ne)?;
        for (slot, text, game) in &games {
            kept += self.import_game(*slot, text, game)?;
        }
        if let Some(draft) = export.draft {
            kept += self.import_draft(&draft)?;
        }
        for (path, bytes) in &levels {
            self.import_level(&self.my_levels().join(path), bytes)?;
        }

        let (games, levels) = (count(games.len(), "saved game"), count(levels.len(), "level"));
        let aside = match kept {
            0 => String::new(),
            _ => {
                format!(" What it replaced is kept in {} named NAME.{SET_ASIDE_AS}-1 or the like.", count(kept, "file"))
            }
        };
        Ok(format!("Imported the profile \"{}\": its medals, {games} and {levels}.{aside}", plain(&export.profile)))
    }

    /// This and the next two return how many files they set aside.
    fn import_document<D: Document>(&self, new: D, is_loss: impl Fn(&D, &D) -> bool) -> Result<usize, SaveError> {
        let own: D = self.read();
        let kept = match is_loss(&own, &own.clone().updated_by(new.clone())) {
            true => copy_aside(&self.file(D::FILE))?,
            false => 0,
        };
        self.save(new).map(|()| kept)
    }

    fn import_game(&self, slot: SaveSlot, text: &str, game: &SavedGame) -> Result<usize, SaveError> {
        let file = self.file(&slot.file_name());
        let lock = file.lock_at_once()?;
        let kept = match file.examine(&lock, |bytes| GameFile::read(bytes)?.unpack())? {
            Some(own) if is_start_of(&own, game) => 0,
            Some(own) if is_start_of(game, &own) => return Ok(0),
            Some(_) => copy_aside(&file)?,
            None => 0,
        };
        file.write(&lock, text.as_bytes()).map(|()| kept)
    }

    fn import_draft(&self, draft: &DraftFile<Value>) -> Result<usize, SaveError> {
        let file = self.file(DRAFT_FILE);
        let lock = file.lock()?;
        let own = file.examine(&lock, from_versioned::<DraftFile<Value>>)?;
        let kept = if own.is_some_and(|own| own != *draft) { copy_aside(&file)? } else { 0 };
        file.write_json(&lock, draft).map(|()| kept)
    }

    /// Beside another level of the same name, it becomes `NAME-2`.
    fn import_level(&self, wanted: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        let (mut path, stem) = (wanted.to_owned(), wanted.file_stem().unwrap_or_default().to_string_lossy());
        let mut number = 1;
        while let Some(own) = self.storage().read(&path).map_err(|error| SaveError::Read(path.clone(), error))? {
            if own == bytes {
                return Ok(());
            }
            number += 1;
            path = wanted
                .with_file_name(format!("{stem}-{number}"))
                .with_added_extension(wanted.extension().unwrap_or_default());
        }
        self.storage().write(&path, bytes).map_err(|error| SaveError::Write(path, error))
    }
}

fn refusal(why: Unusable) -> SaveError {
    match why {
        Unusable::Newer => SaveError::NewerExport,
        Unusable::Damaged => SaveError::NotAnExport,
    }
}

fn read_game<'a>(name: &str, text: &'a str) -> Result<(SaveSlot, &'a str, SavedGame), SaveError> {
    let slot = SaveSlot::from_file_name(name).ok_or(SaveError::NotAnExport)?;
    Ok((slot, text, GameFile::read(text.as_bytes()).and_then(GameFile::unpack).map_err(refusal)?))
}

/// The path is made fit for any system, and cannot lead out of My levels.
fn read_level(file: &LevelFile) -> Option<(PathBuf, Vec<u8>)> {
    let names = file.path.iter().map(|name| {
        let name = name.replace(|sign: char| sign.is_control() || r#"/\:*?"<>|"#.contains(sign), "_");
        (!name.trim_matches(['.', ' ']).is_empty()).then_some(name)
    });
    let path = names.collect::<Option<PathBuf>>().filter(|_| !file.path.is_empty())?;
    Some((path, BASE64.decode(file.bytes.as_bytes()).ok()?))
}

/// Whether `longer` holds all the play of `game`.
fn is_start_of(game: &SavedGame, longer: &SavedGame) -> bool {
    let (history, other) = (&game.history, &longer.history);
    let is_same_game = history.start() == other.start() && history.seed() == other.seed();
    history.is_unplayed() || is_same_game && other.steps().starts_with(&history.steps())
}

fn copy_aside(file: &SaveFile) -> Result<usize, SaveError> {
    let Some(bytes) = file.bytes()? else { return Ok(0) };
    let aside = file.free_name(SET_ASIDE_AS);
    file.storage.write(&aside, &bytes).map(|()| 1).map_err(|error| SaveError::Write(aside, error))
}
