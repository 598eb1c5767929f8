//! What a search may use and spend, and the meter that holds it to that.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use web_time::Instant;

use super::flow::{Flow, Stop};

/// The clock and the cancel flag are read once in this many positions, which is well under a millisecond.
const POSITIONS_BETWEEN_CHECKS: u64 = 1 << 11;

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
    /// In positions looked at. Unlike `time`, it gives the same verdict on every machine, and uses one thread.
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

/// What the threads of one search spend together.
pub struct Budget<'a> {
    limits: &'a Limits,
    began: Instant,
    positions: AtomicU64,
    /// In the list that the threads share, the lowest number of an item that has stopped the search.
    first_stop: AtomicUsize,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        Self { limits, began: Instant::now(), positions: AtomicU64::new(0), first_stop: AtomicUsize::new(usize::MAX) }
    }

    pub fn counts_work(&self) -> bool {
        self.limits.work.is_some()
    }

    /// As of each thread's latest check.
    #[inline]
    pub fn positions(&self) -> u64 {
        self.positions.load(Ordering::Relaxed)
    }

    pub fn begin_list(&self) {
        self.first_stop.store(usize::MAX, Ordering::Relaxed);
    }
}

/// Counts one thread's work, and holds it to the budget.
pub struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    positions: u64,
    last_check: u64,
    next_check: u64,
    item: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, positions: 0, last_check: 0, next_check: 0, item: 0 }
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn check_at_next_tick(&mut self) {
        self.next_check = 0;
    }

    pub fn begin_item(&mut self, number: usize) {
        self.item = number;
    }

    /// Whatever the later items of the list find, it cannot be the answer.
    pub fn stop_later_items(&self) {
        self.budget.first_stop.fetch_min(self.item, Ordering::Relaxed);
    }

    /// Counts a position, and stops the search if it may not go on.
    #[inline]
    pub fn tick(&mut self) -> Flow {
        self.positions += 1;
        if self.positions < self.next_check || self.check() { Continue(()) } else { Break(Stop::Spent) }
    }

    #[cold]
    fn check(&mut self) -> bool {
        let Budget { limits, began, positions, first_stop } = self.budget;
        let work = limits.work.unwrap_or(u64::MAX);
        positions.fetch_add(self.positions - self.last_check, Ordering::Relaxed);
        self.last_check = self.positions;
        self.next_check = (self.positions + POSITIONS_BETWEEN_CHECKS).min(work.saturating_add(1));
        let late = limits.time.is_some_and(|time| began.elapsed() >= time);
        self.positions <= work && !late && !limits.is_cancelled() && self.item <= first_stop.load(Ordering::Relaxed)
    }
}
