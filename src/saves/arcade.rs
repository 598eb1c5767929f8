//! The Arcade run and the Daily drill's results.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Store;
use super::document::Document;
use crate::arcade::{Arcade, DailyLog, DailyResult, Run};
use crate::puzzle::{Day, GenerateError, daily};

/// Each day that is searched has its level generated.
const MOST_DAYS_SEARCHED: usize = 366;

impl Document for Arcade {
    const FILE: &str = "arcade.json";

    fn updated_by(self, newer: Self) -> Self {
        Self { run: newer.run.or(self.run), best: self.best.max(newer.best) }
    }
}

impl Document for DailyLog {
    const FILE: &str = "daily.json";

    fn updated_by(mut self, newer: Self) -> Self {
        newer.results().for_each(|(day, result)| self.add(day, result));
        self.has_old_wins |= newer.has_old_wins;
        self
    }
}

/// A failure to save any of these is a notice.
impl Store {
    pub fn arcade(&self) -> Arcade {
        self.read()
    }

    /// Also keeps its score, if that is the best yet.
    pub fn save_run(&self, run: &Run) -> Arcade {
        self.save_or_warn(Arcade { run: Some(run.clone()), best: run.score() })
    }

    pub fn dailies(&self) -> DailyLog {
        self.read()
    }

    pub fn record_daily(&self, day: Day, result: DailyResult) -> DailyLog {
        let mut new = DailyLog::default();
        new.add(day, result);
        self.save_or_warn(new)
    }

    /// [`Store::dailies`], with the wins that format 1 kept only as best solutions, under no date. They are found by
    /// generating the levels of past days, so this can be slow, once. A search that is cancelled keeps what it found.
    pub fn find_old_dailies(&self, today: Day, cancel: Option<Arc<AtomicBool>>) -> DailyLog {
        let (log, records) = (self.dailies(), self.records());
        if log.has_old_wins || !records.dates_from_format_1() {
            return log;
        }
        let mut found = DailyLog::default();
        let days = DailyLog::days_played_until(today).take(MOST_DAYS_SEARCHED);
        for day in days.filter(|&day| log.result(day).is_none()) {
            match daily(day, cancel.clone()).map(|level| records.best(&level)) {
                // Back then only today's drill could be played.
                Ok(Some(best)) => {
                    found.add(day, DailyResult { score: best.score(), helped: best.helped, on_the_day: true })
                }
                Err(GenerateError::Cancelled) => return self.save_or_warn(found),
                _ => {}
            }
        }
        found.has_old_wins = true;
        self.save_or_warn(found)
    }
}
