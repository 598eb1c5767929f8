//! The Daily drill's results.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Records, Store};
use crate::arcade::{CalendarDay, DailyLog, DailyResult};
use crate::puzzle::{Day, GenerateError, daily};

/// Each day that is searched has its level generated.
const MOST_DAYS_SEARCHED: usize = 366;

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
        self.old_dailies(today).map_or_else(|| self.dailies(), |old| self.add_dailies(old.find(cancel)))
    }

    /// The slow part of [`Store::find_old_dailies`], unless there is nothing to find.
    pub fn old_dailies(&self, today: Day) -> Option<OldDailies> {
        let (log, records) = (self.dailies(), self.records());
        (!log.has_old_wins && records.dates_from_format_1()).then(|| OldDailies { log, records, today: today.into() })
    }

    pub fn add_dailies(&self, found: DailyLog) -> DailyLog {
        self.save_or_warn(found)
    }
}

/// A search for wins that needs no storage, so that a browser's worker can make it.
#[derive(Serialize, Deserialize)]
pub struct OldDailies {
    log: DailyLog,
    records: Records,
    today: CalendarDay,
}

impl OldDailies {
    pub fn find(&self, cancel: Option<Arc<AtomicBool>>) -> DailyLog {
        let mut found = DailyLog::default();
        let days = DailyLog::days_played_until(self.today.day()).take(MOST_DAYS_SEARCHED);
        for day in days.filter(|&day| self.log.result(day).is_none()) {
            match daily(day, cancel.clone()).map(|level| self.records.best(&level)) {
                // Back then only today's drill could be played.
                Ok(Some(best)) => {
                    found.add(day, DailyResult { score: best.score(), helped: best.helped, on_the_day: true })
                }
                Err(GenerateError::Cancelled) => return found,
                _ => {}
            }
        }
        found.has_old_wins = true;
        found
    }
}
