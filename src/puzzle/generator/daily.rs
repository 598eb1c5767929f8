//! The Daily drill: one generated level for each date, the same for everybody.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Company, GenerateError, generate};
use crate::puzzle::Level;

/// From Monday: the week gets harder.
const PAR_BY_WEEKDAY: [u32; 7] = [3, 4, 4, 5, 5, 6, 6];

/// A date in UTC. `Display` writes it as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

impl Day {
    /// `None` if there is no such date.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        Date::new(year, month, day).ok().map(Self)
    }

    pub fn today() -> Self {
        Self(TimeZone::UTC.to_datetime(Timestamp::now()).date())
    }

    /// The companies take turns, so each meets every weekday's par.
    pub fn company(self) -> Company {
        let days = self.0.duration_since(Date::ZERO).as_hours() / 24;
        Company::ALL[days.rem_euclid(4) as usize]
    }

    pub fn par(self) -> u32 {
        PAR_BY_WEEKDAY[self.0.weekday().to_monday_zero_offset() as usize]
    }

    /// The date's digits, such as 20261225.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

pub fn daily(day: Day, cancel: Option<Arc<AtomicBool>>) -> Result<Level, GenerateError> {
    Ok(Level { title: format!("Daily drill {day}"), ..generate(day.company(), day.par(), day.seed(), cancel)? })
}
