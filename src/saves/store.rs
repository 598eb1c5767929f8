//! One profile's saves.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{Notices, SaveFile, from_versioned};
use super::places::{FOLDER, platform_folders};
use super::{Best, Player, Profile, Records, SaveError, Settings};
use crate::puzzle::Level;

const PROFILES: &str = "profiles";
const PROFILE_FILE: &str = "profile.json";
const PLAYER_FILE: &str = "player.json";
const RECORDS_FILE: &str = "records.json";
const DRAFT_FILE: &str = "draft.json";

#[derive(Serialize, Deserialize)]
struct Nameplate {
    name: String,
}

#[derive(Serialize, Deserialize)]
struct Kept<T> {
    draft: T,
}

/// Reading never fails: it gives the defaults, and leaves a notice if something is wrong. Clones share their notices.
#[derive(Clone, Debug)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
    profile: Profile,
    notices: Notices,
    /// Bests that could not be written. They count until the game is closed, and go out with the next one that can be.
    unsaved: Arc<Mutex<HashMap<Profile, Records>>>,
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

    /// `data` and `config` are the game's own folders, and may be the same.
    pub fn at(data: PathBuf, config: PathBuf, profile: Profile) -> Self {
        Self { data, config, profile, notices: Notices::default(), unsaved: Arc::default() }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn with_profile(&self, profile: Profile) -> Self {
        Self { profile, ..self.clone() }
    }

    /// The default profile, then by name this one and all that have saved anything.
    pub fn profiles(&self) -> Vec<Profile> {
        let folders = fs::read_dir(self.data.join(PROFILES)).into_iter().flatten().flatten();
        let saved = folders.filter_map(|folder| {
            let Nameplate { name } = from_versioned(&fs::read(folder.path().join(PROFILE_FILE)).ok()?).ok()?;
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
        self.settings_file().load().map(Settings::within_bounds).unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.replace(self.settings_file(), *settings)
    }

    pub fn player(&self) -> Player {
        self.data_file(PLAYER_FILE).load().unwrap_or_default()
    }

    pub fn save_player(&self, player: &Player) -> Result<(), SaveError> {
        self.replace(self.data_file(PLAYER_FILE), player.clone())
    }

    /// Includes the bests that [`Store::record`] failed to write.
    pub fn records(&self) -> Records {
        let unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).get(&self.profile).cloned();
        self.data_file(RECORDS_FILE).load::<Records>().unwrap_or_default().merged(unsaved.unwrap_or_default())
    }

    /// Keeps a solution if it is the best yet, and returns all records, other windows' too.
    pub fn record(&self, level: &Level, best: Best) -> Result<Records, SaveError> {
        let mut unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        let new = unsaved.entry(self.profile.clone()).or_default();
        new.offer(level, best);
        self.register_profile();
        let mut all = Records::default();
        self.data_file(RECORDS_FILE).update(|old: Option<Records>| {
            all = old.unwrap_or_default().merged(new.clone());
            all.clone()
        })?;
        unsaved.remove(&self.profile);
        Ok(all)
    }

    /// The editor's unsaved work, in whatever form the editor keeps it.
    pub fn draft<T: DeserializeOwned>(&self) -> Option<T> {
        self.data_file(DRAFT_FILE).load().map(|Kept { draft }| draft)
    }

    pub fn save_draft<T: Serialize + DeserializeOwned>(&self, draft: T) -> Result<(), SaveError> {
        self.replace(self.data_file(DRAFT_FILE), Kept { draft })
    }

    /// The folder of the player's own level files, made if it can be.
    pub fn my_levels(&self) -> PathBuf {
        self.made_folder("levels")
    }

    /// The folder for GIFs, made if it can be.
    pub fn exports(&self) -> PathBuf {
        self.made_folder("exports")
    }

    fn made_folder(&self, name: &str) -> PathBuf {
        let folder = self.own(&self.data).join(name);
        // Whoever writes into it gets the error, if there is one.
        if !folder.is_dir() && fs::create_dir_all(&folder).is_ok() {
            self.register_profile();
        }
        folder
    }

    fn own(&self, root: &Path) -> PathBuf {
        root.join(PROFILES).join(self.profile.folder_name())
    }

    pub(super) fn data_file(&self, name: &str) -> SaveFile<'_> {
        SaveFile { path: self.own(&self.data).join(name), notices: &self.notices }
    }

    fn settings_file(&self) -> SaveFile<'_> {
        SaveFile { path: self.own(&self.config).join("settings.json"), notices: &self.notices }
    }

    fn replace<T: Serialize + DeserializeOwned>(&self, file: SaveFile, content: T) -> Result<(), SaveError> {
        self.register_profile();
        file.update(|_| content)
    }

    /// Puts the profile's name in its folder, for [`Store::profiles`]. The save that follows reports a bad disk.
    pub(super) fn register_profile(&self) {
        let file = self.data_file(PROFILE_FILE);
        if !self.profile.is_default() && file.load::<Nameplate>().is_none() {
            file.update(|_| Nameplate { name: self.profile.name().into() }).ok();
        }
    }
}
