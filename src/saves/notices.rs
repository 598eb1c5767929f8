//! Things to tell the player, each once.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::SaveError;

#[derive(Clone, Debug, Default)]
pub struct Notices(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    waiting: Vec<String>,
    given: HashSet<String>,
}

impl Notices {
    pub fn add(&self, notice: impl ToString) {
        let mut state = self.state();
        if state.given.insert(notice.to_string()) {
            state.waiting.push(notice.to_string());
        }
    }

    /// The trouble is over, so it is news if it comes again.
    pub fn forget(&self, notice: &str) {
        self.state().given.remove(notice);
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.state().waiting)
    }

    /// The value, or a notice of why there is none.
    pub fn unless_told<T>(&self, result: Result<T, SaveError>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
