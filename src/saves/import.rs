//! Adds an exported profile to this one. Nothing of this one is replaced, except by its own continuation.

use std::path::{Path, PathBuf};

use data_encoding::BASE64;

use super::draft::DRAFT_FILE;
use super::export::{Export, LARGEST_EXPORT, LevelFile};
use super::file::{Unusable, from_versioned};
use super::game::GameFile;
use super::{Player, SaveError, SaveSlot, SavedGame, Settings, Store};
use crate::arcade::Run;
use crate::language::{count, plain};

/// An export that has been read and found sound. Reading it changes nothing.
pub struct Import {
    export: Export,
    games: Vec<ExportedGame>,
    levels: Vec<(PathBuf, Vec<u8>)>,
}

struct ExportedGame {
    slot: SaveSlot,
    text: String,
    game: SavedGame,
}

/// What an import did.
pub struct Imported {
    /// Its first sentence for the player.
    headline: String,
    copies: usize,
    spare_drafts: usize,
    matches_left_out: usize,
    /// Games that continue one that was in play, each with the copy that it was saved as meanwhile.
    blocked: Vec<(ExportedGame, SaveSlot)>,
    /// An Arcade run in progress that was not taken, since this profile has another.
    pub rival_run: Option<Run>,
}

/// Where an imported game belongs.
enum Placing {
    Done,
    /// It continues the game in its slot, which is in play.
    Blocked,
    /// The slot holds other play.
    AsCopy,
}

impl Import {
    /// Takes what [`Store::export`] gave.
    pub fn read(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > LARGEST_EXPORT {
            return Err(SaveError::ExportSize);
        }
        let mut export: Export = from_versioned(bytes).map_err(refusal)?;
        let games = std::mem::take(&mut export.games).into_iter().map(read_game).collect::<Result<_, _>>()?;
        let levels = export.levels.iter().map(read_level).collect::<Option<_>>().ok_or(SaveError::NotAnExport)?;
        Ok(Self { export, games, levels })
    }
}

impl Imported {
    /// For the player.
    pub fn summary(&self) -> String {
        let mut text = self.headline.clone();
        if self.copies > 0 {
            text += &format!(" {} that differed from yours can be found under Unfinished.", count(self.copies, "game"));
        }
        if self.spare_drafts > 0 {
            text += &format!(" The workshop has {} under Other drafts.", count(self.spare_drafts, "more draft"));
        }
        if self.matches_left_out > 0 {
            text += " Where both profiles have a match of Versus in progress, yours stays and the other is left out.";
        }
        text
    }
}

impl Store {
    /// Games may be in play meanwhile. After a failure it is safe to import the same file again.
    pub fn import(&self, Import { export, games, levels }: Import) -> Result<Imported, SaveError> {
        let (games_said, levels_said) = (count(games.len(), "saved game"), count(levels.len(), "level"));
        let name = plain(&export.profile);
        let headline = format!("Imported the profile \"{name}\": its medals, {games_said} and {levels_said}.");
        self.save(export.records)?;
        self.save(export.daily)?;
        let rival_run = self.import_arcade(export.arcade)?;
        let matches_left_out = self.import_matches(export.versus)?;
        if !self.has_saved::<Settings>() {
            self.save(export.settings)?;
        }
        self.save(filled_in(self.player(), export.player))?;

        let mut imported =
            Imported { headline, copies: 0, spare_drafts: 0, matches_left_out, blocked: Vec::new(), rival_run };
        let copy_slots = self.saved_slots().into_iter().filter(|slot| matches!(slot, SaveSlot::Copy(_)));
        let copies: Vec<SavedGame> = copy_slots.filter_map(|slot| self.peek(slot)).collect();
        for mut exported in games {
            if copies.iter().any(|copy| is_start_of(&exported.game, copy)) {
                continue;
            }
            match self.place(&exported)? {
                Placing::Done => continue,
                // Its medal is all that a won game has to give.
                Placing::AsCopy if !exported.game.is_unfinished() => continue,
                Placing::AsCopy => _ = self.write_copy(&exported)?,
                Placing::Blocked => {
                    let copy = self.write_copy(&exported)?;
                    imported.blocked.push((exported, copy));
                }
            }
            imported.copies += 1;
        }
        for draft in export.draft.map(|file| file.draft).into_iter().chain(export.other_drafts) {
            imported.spare_drafts += usize::from(self.import_draft(draft)?);
        }
        for (path, bytes) in &levels {
            self.import_level(&self.my_levels().join(path), bytes)?;
        }
        Ok(imported)
    }

    /// To be called once this window has left its game, which an imported one may then continue.
    pub fn finish_import(&self, imported: &mut Imported) {
        for (exported, copy) in std::mem::take(&mut imported.blocked) {
            // If either step fails, the copy is still there.
            if matches!(self.place(&exported), Ok(Placing::Done))
                && self.storage().remove(&self.file(&copy.file_name()).path).is_ok()
            {
                imported.copies -= 1;
            }
        }
    }

    fn place(&self, ExportedGame { slot, text, game }: &ExportedGame) -> Result<Placing, SaveError> {
        let file = self.file(&slot.file_name());
        match self.peek(*slot) {
            Some(own) if is_unplayed(game) || is_start_of(game, &own) => return Ok(Placing::Done),
            Some(own) if !is_unplayed(&own) && !is_start_of(&own, game) => return Ok(Placing::AsCopy),
            _ if !self.waiting_under(&file.path).is_empty() => return Ok(Placing::Blocked),
            _ => {}
        }
        let Ok(lock) = file.lock_at_once() else { return Ok(Placing::Blocked) };
        match file.examine(&lock, GameFile::read) {
            Err(SaveError::Newer(_)) => Ok(Placing::AsCopy),
            examined => examined.and_then(|_| file.write(&lock, text.as_bytes())).map(|()| Placing::Done),
        }
    }

    fn write_copy(&self, exported: &ExportedGame) -> Result<SaveSlot, SaveError> {
        let slot = SaveSlot::new_copy();
        let file = self.file(&slot.file_name());
        // Written anew, so that it is among the last opened.
        file.write(&file.lock_at_once()?, &exported.game.encode().0)?;
        Ok(slot)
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

    /// Version 0.1.0 kept what an import replaced as `NAME.before-import-N`, where the game could not reach it.
    pub(super) fn recover_what_imports_replaced(&self) {
        for name in self.names_in("") {
            let home = match name.rsplit_once(".before-import-") {
                Some((game, _)) if SaveSlot::from_file_name(game).is_some() => {
                    self.file(&SaveSlot::new_copy().file_name())
                }
                Some((DRAFT_FILE, _)) => self.new_spare_file(),
                _ => continue,
            };
            // What cannot be moved now is tried again at the next start.
            if let Some(folder) = home.path.parent() {
                let storage = self.storage();
                storage.make_folder(folder).and_then(|()| storage.rename(&self.file(&name).path, &home.path)).ok();
            }
        }
    }
}

/// The player's own details, with the imported ones where he has none.
fn filled_in(mut own: Player, mut imported: Player) -> Player {
    own.commander = own.commander.or(imported.commander);
    own.roster = own.roster.or(imported.roster);
    own.lesson = own.lesson.or(imported.lesson);
    own.pupil = own.pupil.or(imported.pupil);
    own.mark = own.mark.or(imported.mark);
    own.lesson_draft = own.lesson_draft.or(imported.lesson_draft);
    own.shown.append(&mut imported.shown);
    if own.resume.is_none() {
        own.resume = imported.resume;
        own.resume_origin = imported.resume_origin;
    }
    own
}

fn refusal(why: Unusable) -> SaveError {
    match why {
        Unusable::Newer => SaveError::NewerExport,
        Unusable::Damaged => SaveError::NotAnExport,
    }
}

fn read_game((name, text): (String, String)) -> Result<ExportedGame, SaveError> {
    let slot = SaveSlot::from_file_name(&name).ok_or(SaveError::NotAnExport)?;
    let game = GameFile::read(text.as_bytes()).and_then(GameFile::unpack).map_err(refusal)?;
    Ok(ExportedGame { slot, text, game })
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

fn is_unplayed(game: &SavedGame) -> bool {
    game.history.is_unplayed() && !game.helped
}

/// Whether `longer` holds all the play of `game`, its hint included.
fn is_start_of(game: &SavedGame, longer: &SavedGame) -> bool {
    let (history, other) = (&game.history, &longer.history);
    let is_continued = history.seed() == other.seed() && other.steps().starts_with(&history.steps());
    is_continued && (longer.helped || !game.helped) && SaveSlot::of(game) == SaveSlot::of(longer)
}
