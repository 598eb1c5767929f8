//! Writing the draft as a level's file, without losing what another program has written there.

use std::path::{Path, PathBuf};

use super::bench::Bench;
use crate::drill::Instruction;
use crate::files::{Source, read_file, volume, write_level};
use crate::game::actions::{Saving, WorkshopAction};
use crate::game::platform::{SYSTEM, files};
use crate::game::ui::dialog::{Dialog, Item};
use crate::puzzle::Level;

pub enum Saved {
    /// With the notice for the player.
    Done(String),
    /// Nothing was written, and this asks what to do.
    Conflict(Box<Dialog>),
}

/// The level as its file holds it now, and a checksum of that file.
pub fn read(path: &Path) -> Option<(Level, u32)> {
    let bytes = read_file(path).ok()?;
    let checksum = crc32fast::hash(&bytes);
    Some((Source::from_bytes(path.to_string_lossy(), bytes).ok()?.level().ok()?.value, checksum))
}

fn has_changed(path: &Path, checksum: Option<u32>) -> bool {
    volume::exists(path) && read_file(path).ok().is_none_or(|bytes| Some(crc32fast::hash(&bytes)) != checksum)
}

/// `folder` is where a level goes that has no file yet.
pub fn save(bench: &mut Bench, level: &Level, how: Saving, folder: &Path) -> Result<Saved, String> {
    let path: PathBuf = match (bench.draft.file.clone(), how) {
        (Some(path), Saving::Ask) if has_changed(&path, bench.draft.file_checksum) => return Ok(conflict(&path)),
        (Some(path), Saving::Ask | Saving::Overwrite) => path,
        (None, _) | (_, Saving::AsNewFile) => files::unused_path(folder, &level.title, "toml"),
    };
    let text = write_level(level);
    files::write(&path, text.as_bytes())?;
    let score = match (level.par, level.solution.iter().map(Instruction::cost).sum::<u32>()) {
        (Some(par), _) => format!("with par {par}"),
        (None, 0) => "with no known solution".into(),
        (None, known) => format!("with a best known score of {known}"),
    };
    let place = if SYSTEM.has_paths { format!(": {}", path.display()) } else { ".".into() };
    let news = format!("Saved under My levels, {score}{place}");
    bench.saved_as(path, crc32fast::hash(text.as_bytes()));
    bench.awaits_par = level.par.is_none();
    Ok(Saved::Done(news))
}

fn conflict(path: &Path) -> Saved {
    let items = [
        Item::action(WorkshopAction::Save(Saving::AsNewFile)).labelled("Keep both"),
        Item::action(WorkshopAction::Save(Saving::Overwrite)).labelled("Write over it"),
        Item::back("Do not save"),
    ];
    let text = format!("{} has been changed outside the workshop since you opened it.", path.display());
    Saved::Conflict(Box::new(Dialog::new("The file has changed", items).saying(text)))
}
