//! A profile's saves, with the parts that the window asks for in every frame kept in memory.

use super::{Best, Player, Records, Settings, Store};
use crate::puzzle::Level;
use crate::roster::BuiltIn;

/// A change that cannot be saved still counts. It leaves a notice in the store, and has a last try when this is dropped.
#[derive(Debug)]
pub struct ProfileData {
    pub store: Store,
    pub player: Player,
    pub records: Records,
}

impl ProfileData {
    pub fn open(store: Store) -> Self {
        store.recover_what_imports_replaced();
        Self { player: store.player(), records: store.records(), store }
    }

    /// The chosen one, or else the first of the default roster.
    pub fn commander(&self) -> String {
        let first = || BuiltIn::default().roster().fighters().next().map(|(_, name)| name.to_owned());
        self.player.commander.clone().or_else(first).unwrap_or_default()
    }

    /// Changes what is known of the player, and saves it if that is news. What another window has noted stays.
    pub fn note(&mut self, change: impl FnOnce(&mut Player)) {
        let before = self.store.player();
        self.player = before.clone();
        change(&mut self.player);
        if self.player != before {
            self.player = self.store.save_or_warn(self.player.clone());
        }
    }

    /// Whether a note that is shown only once is due. From then on it is not.
    pub fn first_time(&mut self, note: &str) -> bool {
        let is_due = !self.player.shown.contains(note);
        if is_due {
            self.note(|player| _ = player.shown.insert(note.into()));
        }
        is_due
    }

    /// Keeps a solution if it is the best yet.
    pub fn record(&mut self, level: &Level, best: Best) {
        self.records = self.store.save_or_warn(Records::of_one(level, best));
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.store.save_or_warn(*settings);
    }
}

impl Drop for ProfileData {
    fn drop(&mut self) {
        // The player has been told of the failure already; this is only a last try.
        self.store.flush().ok();
    }
}
