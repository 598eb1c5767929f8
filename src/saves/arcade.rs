//! The Arcade run, which only ever goes forward, whichever window saves it.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{SaveError, Store};
use crate::arcade::{Arcade, Run, RunState};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct ArcadeFile {
    #[serde(flatten)]
    arcade: Arcade,
    /// When the run began, in microseconds since 1970. It tells a new run from an earlier state of the last.
    #[serde(default)]
    begun: i64,
}

impl ArcadeFile {
    fn of(run: &Run, begun: i64) -> Self {
        Self { arcade: Arcade { run: Some(run.clone()), best: run.score() }, begun }
    }

    fn progress(&self) -> Option<(i64, (usize, bool, bool))> {
        self.arcade.run.as_ref().map(|run| (self.begun, progress(run)))
    }
}

fn progress(run: &Run) -> (usize, bool, bool) {
    (run.wins(), run.state() != RunState::Playing, run.is_hinted())
}

impl Document for ArcadeFile {
    const FILE: &str = "arcade.json";

    fn updated_by(self, newer: Self) -> Self {
        let best = self.arcade.best.max(newer.arcade.best);
        let mut later = if self.progress() > newer.progress() { self } else { newer };
        later.arcade.best = best;
        later
    }
}

/// Saving a run also keeps its score, if that is the best yet. A failure is a notice.
impl Store {
    pub fn arcade(&self) -> Arcade {
        self.read::<ArcadeFile>().arcade
    }

    /// In place of any other.
    pub fn begin_run(&self, run: &Run) -> Arcade {
        self.save_or_warn(self.new_run(run)).arcade
    }

    /// `None`, and no change, if another window has played on since the run was `seen`.
    pub fn change_run(&self, seen: &Run, changed: &Run) -> Option<Arcade> {
        let stored: ArcadeFile = self.read();
        let is_current = stored.arcade.run.as_ref() == Some(seen);
        is_current.then(|| self.save_or_warn(ArcadeFile::of(changed, stored.begun)).arcade)
    }

    /// Returns the imported run if it is in progress and so is another here, which only the player may end.
    pub(super) fn import_arcade(&self, Arcade { run, best }: Arcade) -> Result<Option<Run>, SaveError> {
        self.save(ArcadeFile { arcade: Arcade { run: None, best }, begun: 0 })?;
        let (stored, Some(run)) = (self.read::<ArcadeFile>(), run) else { return Ok(None) };
        match &stored.arcade.run {
            Some(own) if own.seed() == run.seed() && own.opponents() == run.opponents() => {
                if progress(&run) > progress(own) {
                    self.save(ArcadeFile::of(&run, stored.begun))?;
                }
            }
            Some(_) if run.state() != RunState::Playing => {}
            Some(own) if own.state() == RunState::Playing => return Ok(Some(run)),
            _ => self.save(self.new_run(&run))?,
        }
        Ok(None)
    }

    fn new_run(&self, run: &Run) -> ArcadeFile {
        // The clock may have been set back.
        let after_the_last = self.read::<ArcadeFile>().begun.saturating_add(1);
        ArcadeFile::of(run, after_the_last.max(jiff::Timestamp::now().as_microsecond()))
    }
}
