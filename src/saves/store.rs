//! One profile's saves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backlog::Backlog;
use super::document::Document;
use super::file::SaveFile;
use super::notices::Notices;
use super::profiles::{ChosenProfile, PROFILES_FOLDER};
use super::storage::{FOLDER, platform_folders};
use super::{Best, Disk, Player, Profile, Records, SaveError, Settings, Storage};
use crate::puzzle::Level;

const LEVELS_FOLDER: &str = "levels";
const EXPORTS_FOLDER: &str = "exports";

/// Reading never fails: it gives the defaults, and leaves a notice if something is wrong. What cannot be written waits
/// in the backlog, and counts as saved meanwhile. Clones share all of that.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    data: PathBuf,
    config: PathBuf,
    profile: Profile,
    pub(super) notices: Notices,
    pub(super) backlog: Arc<Backlog>,
}

impl Store {
    /// In the platform's folders. Nothing is created until something is saved.
    pub fn open(profile: Profile) -> Self {
        let folders = platform_folders();
        let homeless = folders.contains(&None);
        let [data, config] = folders.map(|folder| folder.unwrap_or_else(|| FOLDER.into()));
        let store = Self::at(data, config, profile);
        if homeless {
            store.notices.add(format!("There is no home folder, so saves go to \"{FOLDER}\" in the current folder."));
        }
        store
    }

    /// On the disk. `data` and `config` are the game's own folders, and may be the same.
    pub fn at(data: PathBuf, config: PathBuf, profile: Profile) -> Self {
        Self::on(Arc::new(Disk), data, config, profile)
    }

    pub fn on(storage: Arc<dyn Storage>, data: PathBuf, config: PathBuf, profile: Profile) -> Self {
        Self { storage, data, config, profile, notices: Notices::default(), backlog: Arc::default() }
    }

    /// For the files in [`Store::my_levels`] and [`Store::exports`].
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn with_profile(&self, profile: Profile) -> Self {
        Self { profile, ..self.clone() }
    }

    /// What the player has not yet been told: a damaged file set aside, a newer one left alone, and the like.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    pub fn settings(&self) -> Settings {
        self.read::<Settings>().within_bounds()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.save(*settings)
    }

    pub fn player(&self) -> Player {
        self.read()
    }

    pub fn save_player(&self, player: &Player) -> Result<(), SaveError> {
        self.save(player.clone())
    }

    pub fn records(&self) -> Records {
        self.read()
    }

    /// Keeps a solution if it is the best yet, and returns all records, other windows' too.
    pub fn record(&self, level: &Level, best: Best) -> Result<Records, SaveError> {
        self.save(Records::of_one(level, best)).map(|()| self.records())
    }

    /// The folder of the player's own level files, made if it can be.
    pub fn my_levels(&self) -> PathBuf {
        self.made_folder(LEVELS_FOLDER)
    }

    /// Writes a file in [`Store::my_levels`]. It does not wait for the disk, since the workshop keeps its draft.
    pub fn save_level(&self, path: &Path, text: &str) -> Result<(), SaveError> {
        self.storage.write(path, text.as_bytes()).map_err(|error| SaveError::Write(path.into(), error))?;
        self.flush().ok();
        Ok(())
    }

    /// Its medal and its attempt stay, since another file may hold the same level.
    pub fn delete_level(&self, path: &Path) -> Result<(), SaveError> {
        self.storage.remove(path).map_err(|error| SaveError::Delete(path.into(), error))?;
        self.flush().ok();
        Ok(())
    }

    /// The folder for GIFs, made if it can be.
    pub fn exports(&self) -> PathBuf {
        self.made_folder(EXPORTS_FOLDER)
    }

    fn made_folder(&self, name: &str) -> PathBuf {
        let folder = self.data_folder().join(name);
        // Whoever writes into it gets the error, if there is one.
        if self.storage.make_folder(&folder).is_ok() {
            self.register_profile();
        }
        folder
    }

    pub(super) fn data_root(&self) -> &Path {
        &self.data
    }

    /// That of its data, and that of its settings.
    pub(super) fn own_folders(&self) -> [PathBuf; 2] {
        [&self.data, &self.config].map(|root| root.join(PROFILES_FOLDER).join(self.profile.folder_name()))
    }

    pub(super) fn data_folder(&self) -> PathBuf {
        let [data, _] = self.own_folders();
        data
    }

    /// `name` is a path within the profile's folder.
    pub(super) fn file(&self, name: &str) -> SaveFile {
        let [data, config] = self.own_folders();
        let folder = match name {
            Settings::FILE => config,
            ChosenProfile::FILE => self.data.clone(),
            _ => data,
        };
        SaveFile { storage: self.storage.clone(), path: folder.join(name), notices: self.notices.clone() }
    }

    /// What [`Store::file`] calls each file below one of the profile's folders, written or still waiting, in order.
    pub(super) fn names_in(&self, folder: &str) -> Vec<String> {
        let own = self.data_folder();
        let folder = if folder.is_empty() { own.clone() } else { own.join(folder) };
        let mut paths = self.storage.list(&folder).unwrap_or_default();
        paths.extend(self.waiting_under(&folder));
        paths.sort();
        paths.dedup();
        let name = |path: &PathBuf| {
            let parts: Option<Vec<&str>> = path.strip_prefix(&own).ok()?.iter().map(|part| part.to_str()).collect();
            Some(parts?.join("/"))
        };
        paths.iter().filter_map(name).collect()
    }
}
