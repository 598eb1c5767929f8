//! Things to tell the player, each once.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use super::{SaveError, locked};

const MEANWHILE: &str = if cfg!(target_family = "wasm") {
    "To keep your progress, export it under Profile in the menu before you close this tab."
} else {
    "Nothing is lost while this window stays open: it is all saved as soon as it can be."
};

#[derive(Clone, Debug, Default)]
pub struct Notices(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    waiting: Vec<String>,
    given: HashSet<String>,
    /// Why writes have failed since they last all succeeded.
    write_faults: HashSet<ErrorKind>,
}

impl Notices {
    pub fn add(&self, notice: impl ToString) {
        let mut state = locked(&self.0);
        if state.given.insert(notice.to_string()) {
            state.waiting.push(notice.to_string());
        }
    }

    /// The trouble is over, so it is news if it comes again.
    pub fn writes_succeed(&self) {
        locked(&self.0).write_faults.clear();
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.0).waiting)
    }

    /// The value, or a notice of why there is none. A full disk is one notice, however many files it holds up.
    pub fn unless_told<T>(&self, result: Result<T, SaveError>) -> Option<T> {
        match &result {
            Err(error @ SaveError::Write(_, cause)) => {
                let mut state = locked(&self.0);
                if state.write_faults.insert(cause.kind()) {
                    state.waiting.push(format!("{error} {MEANWHILE}"));
                }
            }
            Err(error) => self.add(error),
            Ok(_) => {}
        }
        result.ok()
    }
}
