//! The profiles of one computer: listing them, remembering which was chosen, and deleting one.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::file::from_versioned;
use super::{Profile, SaveError, Store};

pub const PROFILES_FOLDER: &str = "profiles";
const NAME_FILE: &str = "profile.json";

#[derive(Serialize, Deserialize)]
struct ProfileName {
    name: String,
}

/// The one file that belongs to no profile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ChosenProfile {
    name: String,
}

impl Document for ChosenProfile {
    const FILE: &str = "chosen-profile.json";
}

impl Store {
    /// The default profile, then by name this one and all that have saved anything.
    pub fn profiles(&self) -> Vec<Profile> {
        let files = self.storage().list(&self.data_root().join(PROFILES_FOLDER)).unwrap_or_default();
        let saved = files.iter().filter(|file| file.ends_with(NAME_FILE)).filter_map(|file| {
            let ProfileName { name } = from_versioned(&self.storage().read(file).ok()??).ok()?;
            Profile::new(&name).ok()
        });
        let mut profiles: Vec<Profile> = saved.chain(self.waiting_profiles()).collect();
        profiles.extend([Profile::default(), self.profile().clone()]);
        profiles.sort_by_cached_key(|it| (!it.is_default(), it.name().to_lowercase(), it.name().to_owned()));
        profiles.dedup();
        profiles
    }

    /// The one that the player last switched to.
    pub fn chosen_profile(&self) -> Profile {
        Profile::new(&self.read::<ChosenProfile>().name).unwrap_or_default()
    }

    /// Makes this the profile of the next start.
    pub fn choose_profile(&self) {
        self.save_or_warn(ChosenProfile { name: self.profile().name().into() });
    }

    /// Removes every file of this profile, unless one of its games is in play.
    pub fn delete_profile(&self) -> Result<(), SaveError> {
        for slot in self.saved_slots() {
            let file = self.file(&slot.file_name());
            // A game that waits for the disk keeps its lock, and is this window's own.
            if self.waiting_under(&file.path).is_empty() && file.lock_at_once().is_err() {
                return Err(SaveError::ProfileInUse);
            }
        }
        for folder in self.own_folders() {
            self.stop_waiting(&folder);
            self.storage().remove_folder(&folder).map_err(|error| SaveError::Delete(folder, error))?;
        }
        if self.chosen_profile() == *self.profile() {
            self.with_profile(Profile::default()).choose_profile();
        }
        // There may be room now.
        self.flush().ok();
        Ok(())
    }

    /// Puts the profile's name in its folder, for [`Store::profiles`]. The next save reports a bad disk.
    pub fn register_profile(&self) {
        let file = self.file(NAME_FILE);
        if !self.profile().is_default() && file.load::<ProfileName>().is_none() {
            file.update(|_| ProfileName { name: self.profile().name().into() }).ok();
        }
    }
}
