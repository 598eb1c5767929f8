//! Writing the draft as a level's file, without losing what another program has written there.

use std::path::{Path, PathBuf};

use super::bench::Bench;
use crate::files::{Source, read_file, volume, write_level};
use crate::game::actions::Saving;
use crate::game::platform::{SYSTEM, files};
use crate::puzzle::Level;
use crate::saves::Store;

pub enum Saved {
    /// With the notice for the player.
    Done(String),
    /// Nothing was written, since another program has changed this file.
    Conflict(PathBuf),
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

pub fn save(bench: &mut Bench, level: &Level, how: Saving, store: &Store) -> Result<Saved, String> {
    let path = match (bench.draft.file.clone(), how) {
        (Some(path), Saving::Ask) if has_changed(&path, bench.draft.file_checksum) => return Ok(Saved::Conflict(path)),
        (Some(path), Saving::Ask | Saving::Overwrite) => path,
        (None, _) | (_, Saving::AsNewFile) => files::unused_path(&store.my_levels(), &level.title, "toml"),
    };
    let text = write_level(level);
    store.save_level(&path, &text).map_err(|error| format!("Not saved under My levels. {error}"))?;
    let score = match (level.par, level.target) {
        (Some(par), _) => format!("with par {par}"),
        (None, Some(target)) => format!("with a target of {target}"),
        (None, None) => "with no known solution".into(),
    };
    let place = if SYSTEM.has_paths { format!(": {}", path.display()) } else { ".".into() };
    bench.saved_as(path, crc32fast::hash(text.as_bytes()));
    bench.awaits_par = level.par.is_none();
    Ok(Saved::Done(format!("Saved under My levels, {score}{place}")))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::campaign::chapters;
    use crate::saves::{Memory, Profile};
    use crate::workshop::Draft;

    #[test]
    fn saving_asks_before_it_writes_over_a_file_that_was_changed_outside() {
        let (home, level) = (tempfile::tempdir().unwrap(), &chapters()[0].levels[0]);
        let store = Store::at(home.path().into(), home.path().into(), Profile::default());
        let mut bench = Bench::new(Draft::default());
        for _ in 0..2 {
            assert!(matches!(save(&mut bench, level, Saving::Ask, &store), Ok(Saved::Done(_))));
        }
        let path = bench.draft.file.clone().unwrap();
        let edited = std::fs::read_to_string(&path).unwrap() + "# a note\n";
        std::fs::write(&path, &edited).unwrap();
        assert!(matches!(save(&mut bench, level, Saving::Ask, &store), Ok(Saved::Conflict(_))));
        save(&mut bench, level, Saving::AsNewFile, &store).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), edited);
        assert!(bench.draft.file.as_ref().is_some_and(|other| *other != path && other.exists()));
    }

    #[test]
    fn on_full_storage_it_is_not_called_saved_and_stays_a_draft() {
        let disk = Arc::new(Memory::default());
        disk.set_capacity(0);
        let store = Store::on(disk, "data".into(), "config".into(), Profile::default());
        let mut bench = Bench::new(Draft::default().changed());
        let Err(fault) = save(&mut bench, &chapters()[0].levels[0], Saving::Ask, &store) else { panic!("saved") };
        assert!(fault.starts_with("Not saved") && fault.contains("full"), "{fault}");
        assert!(bench.draft.unsaved && bench.draft.file.is_none());
    }
}
