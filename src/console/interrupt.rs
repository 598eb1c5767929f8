//! Ctrl+C as a request to stop the work in hand, for a player whose game would be lost with the process.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The default one never comes.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on Ctrl+C does not end the process.
    pub fn on_ctrl_c() -> Self {
        let interrupt = Self::default();
        let flag = interrupt.flag();
        // Where the handler cannot be set, the game is still playable, and Ctrl+C ends it.
        let _ = ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed));
        interrupt
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// For a search's limits.
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }
}
