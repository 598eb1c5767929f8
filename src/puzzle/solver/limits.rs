//! What a search may use and spend, and the meter that holds it to that.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// The clock and the cancel flag are read once in this many positions, which is well under a millisecond.
const POSITIONS_BETWEEN_CHECKS: u64 = 1 << 11;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 18;

/// Kinds of order to leave out, so that an author can see whether a level needs them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Without {
    /// `Stand still!`. Sergeants who start frozen can still be released.
    pub freeze: bool,
    /// `Turn left!`, `Turn right!` and `Turn backward!`.
    pub relative: bool,
    /// Odd and even rows and columns.
    pub parity: bool,
    /// Teaching and calling routines.
    pub routines: bool,
    /// Giving standing orders.
    pub standing: bool,
}

/// The default sets no limit.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    /// In positions looked at. Unlike `time`, it gives the same verdict on every machine.
    pub work: Option<u64>,
    /// Set it from any thread, and the search gives up.
    pub cancel: Option<Arc<AtomicBool>>,
    pub without: Without,
}

impl Limits {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// It is proved that no solution has a lower score.
    pub at_least: u32,
    pub positions: u64,
}

/// Counts a search's work and reports it.
pub struct Meter<'a> {
    limits: &'a Limits,
    began: Instant,
    progress: Progress,
    next_check: u64,
    next_report: u64,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, report: &'a mut dyn FnMut(Progress)) -> Self {
        let (progress, next_report) = (Progress::default(), POSITIONS_BETWEEN_REPORTS);
        Self { limits, began: Instant::now(), progress, next_check: 0, next_report, report }
    }

    pub fn at_least(&self) -> u32 {
        self.progress.at_least
    }

    pub fn positions(&self) -> u64 {
        self.progress.positions
    }

    pub fn prove(&mut self, at_least: u32) {
        self.progress.at_least = at_least;
        (self.report)(self.progress);
    }

    /// Counts a position, and tells whether the search may go on.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.progress.positions += 1;
        self.progress.positions < self.next_check || self.check()
    }

    #[cold]
    fn check(&mut self) -> bool {
        let (positions, work) = (self.progress.positions, self.limits.work.unwrap_or(u64::MAX));
        self.next_check = (positions + POSITIONS_BETWEEN_CHECKS).min(work.saturating_add(1));
        if positions >= self.next_report {
            self.next_report += POSITIONS_BETWEEN_REPORTS;
            (self.report)(self.progress);
        }
        let late = self.limits.time.is_some_and(|time| self.began.elapsed() >= time);
        positions <= work && !late && !self.limits.is_cancelled()
    }
}
