//! One profile's saves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::{Document, Unsaved};
use super::file::{SaveFile, from_versioned};
use super::notices::Notices;
use super::storage::{FOLDER, platform_folders};
use super::{Best, Disk, Player, Profile, Records, SaveError, Settings, Storage};
use crate::arcade::{Arcade, DailyLog};
use crate::puzzle::Level;

const PROFILES: &str = "profiles";
const PROFILE_FILE: &str = "profile.json";
const LEVELS_FOLDER: &str = "levels";
const EXPORTS_FOLDER: &str = "exports";

#[derive(Serialize, Deserialize)]
struct ProfileName {
    name: String,
}

/// Reading never fails: it gives the defaults, and leaves a notice if something is wrong. What cannot be written counts
/// as saved until the game is closed, and goes out with the next save of its file or with [`Store::flush`]. Clones share
/// all of that.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    data: PathBuf,
    config: PathBuf,
    profile: Profile,
    pub(super) notices: Notices,
    pub(super) unsaved: Unsaved,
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
        Self { storage, data, config, profile, notices: Notices::default(), unsaved: Unsaved::default() }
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

    /// The default profile, then by name this one and all that have saved anything.
    pub fn profiles(&self) -> Vec<Profile> {
        let files = self.storage.list(&self.data.join(PROFILES)).unwrap_or_default();
        let saved = files.iter().filter(|file| file.ends_with(PROFILE_FILE)).filter_map(|file| {
            let ProfileName { name } = from_versioned(&self.storage.read(file).ok()??).ok()?;
            Profile::new(&name).ok()
        });
        let mut profiles: Vec<Profile> = saved.chain([Profile::default(), self.profile.clone()]).collect();
        profiles.sort_by_cached_key(|it| (!it.is_default(), it.name().to_lowercase(), it.name().to_owned()));
        profiles.dedup();
        profiles
    }

    /// What the player has not yet been told: a damaged file set aside, a newer one left alone, and the like.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    pub fn settings(&self) -> Settings {
        self.read::<Settings>().within_bounds()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.save(*settings).map(drop)
    }

    pub fn player(&self) -> Player {
        self.read()
    }

    pub fn save_player(&self, player: &Player) -> Result<(), SaveError> {
        self.save(player.clone()).map(drop)
    }

    pub fn records(&self) -> Records {
        self.read()
    }

    /// Keeps a solution if it is the best yet, and returns all records, other windows' too.
    pub fn record(&self, level: &Level, best: Best) -> Result<Records, SaveError> {
        self.save(Records::of_one(level, best))
    }

    /// Tries once more to write all that could not be written. Games and the draft have their own `flush`.
    pub fn flush(&self) -> Result<(), SaveError> {
        let all = [
            Self::retry::<Records>,
            Self::retry::<DailyLog>,
            Self::retry::<Arcade>,
            Self::retry::<Player>,
            Self::retry::<Settings>,
        ];
        all.map(|retry| retry(self)).into_iter().collect()
    }

    /// The folder of the player's own level files, made if it can be.
    pub fn my_levels(&self) -> PathBuf {
        self.made_folder(LEVELS_FOLDER)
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

    fn own(&self, root: &Path) -> PathBuf {
        root.join(PROFILES).join(self.profile.folder_name())
    }

    pub(super) fn data_folder(&self) -> PathBuf {
        self.own(&self.data)
    }

    /// `name` is a path within the profile's folder.
    pub(super) fn file(&self, name: &str) -> SaveFile {
        let root = if name == Settings::FILE { &self.config } else { &self.data };
        SaveFile { storage: self.storage.clone(), path: self.own(root).join(name), notices: self.notices.clone() }
    }

    /// Puts the profile's name in its folder, for [`Store::profiles`]. The save that follows reports a bad disk.
    pub(super) fn register_profile(&self) {
        let file = self.file(PROFILE_FILE);
        if !self.profile.is_default() && file.load::<ProfileName>().is_none() {
            file.update(|_| ProfileName { name: self.profile.name().into() }).ok();
        }
    }
}
