//! Shares a list of searches among threads, and answers as one thread would.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::flow::{Flow, Stop};
use super::limits::{Budget, Progress};
use super::probe::Probe;

/// In positions. A search that ends within a few hundredths of a second is not worth a thread.
const WORK_ALONE: u64 = 1 << 19;
/// In positions. A thread takes about this much work from the list at a time, so that it seldom waits for the lock.
const WORK_AT_A_TIME: u64 = 1 << 12;
const MOST_ITEMS_AT_A_TIME: usize = 1 << 10;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 18;

pub struct Crew<'a, const N: usize, const T: usize> {
    /// It works on the caller's thread.
    leader: Probe<'a, N, T>,
    budget: &'a Budget<'a>,
    /// `None` while the search is still too short to use every core.
    threads: Option<usize>,
    reporter: Reporter<'a>,
}

impl<'a, const N: usize, const T: usize> Crew<'a, N, T> {
    pub fn new(
        leader: Probe<'a, N, T>,
        budget: &'a Budget<'a>,
        threads: Option<usize>,
        report: &'a mut dyn FnMut(Progress),
    ) -> Self {
        // Work that is counted must stop at the same place on every machine.
        let threads = if budget.counts_work() { Some(1) } else { threads };
        Self { leader, budget, threads, reporter: Reporter { progress: Progress::default(), report } }
    }

    pub fn leader(&mut self) -> &mut Probe<'a, N, T> {
        &mut self.leader
    }

    pub fn at_least(&self) -> u32 {
        self.reporter.progress.at_least
    }

    /// Reports that no solution has a lower score.
    pub fn prove(&mut self, at_least: u32) {
        self.reporter.progress = Progress { at_least, positions: self.budget.positions() };
        (self.reporter.report)(self.reporter.progress);
        // Whoever is told may answer by cancelling.
        self.leader.meter.check_at_next_tick();
    }

    /// Searches from each item, and stops with the first in the list that stops, whichever thread ends first. Each
    /// thread has its own `Notes` for as long as the list lasts.
    pub fn find_first<Item, Notes: Default>(
        &mut self,
        mut items: impl Iterator<Item = Item> + Send,
        search: impl Fn(&mut Probe<'a, N, T>, &mut Notes, Item) -> Flow + Sync,
    ) -> Flow {
        let mut notes = Notes::default();
        while self.threads() <= 1 {
            let Some(item) = items.next() else { return Continue(()) };
            search(&mut self.leader, &mut notes, item)?;
            self.reporter.keep_up(self.budget);
        }
        let (queue, budget) = (Mutex::new(items.fuse().enumerate()), self.budget);
        let helpers: Vec<Probe<N, T>> = (1..self.threads()).map(|_| self.leader.helper()).collect();
        let first = thread::scope(|scope| {
            let (queue, search) = (&queue, &search);
            let start = |mut helper| {
                thread::Builder::new().spawn_scoped(scope, move || work(&mut helper, queue, search, &mut || {}))
            };
            // If the system will not give a thread, the others do its share.
            let running: Vec<_> = helpers.into_iter().flat_map(start).collect();
            let own = work(&mut self.leader, queue, search, &mut || self.reporter.keep_up(budget));
            let joined = running.into_iter().map(|helper| helper.join());
            let theirs = joined.flat_map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            theirs.chain(own).min_by_key(|&(number, _)| number)
        });
        budget.begin_list();
        first.map_or(Continue(()), |(_, stop)| Break(stop))
    }

    #[inline]
    fn threads(&mut self) -> usize {
        if self.threads.is_none() && self.budget.positions() >= WORK_ALONE {
            // A browser has no threads, and answers with an error.
            self.threads = Some(thread::available_parallelism().map_or(1, usize::from));
        }
        self.threads.unwrap_or(1)
    }
}

/// One thread's share. It returns the number of the item at which it stopped, and why.
fn work<'a, const N: usize, const T: usize, Item, Notes: Default>(
    probe: &mut Probe<'a, N, T>,
    queue: &Mutex<impl Iterator<Item = (usize, Item)>>,
    search: &impl Fn(&mut Probe<'a, N, T>, &mut Notes, Item) -> Flow,
    report: &mut dyn FnMut(),
) -> Option<(usize, Stop)> {
    let (mut batch, mut size, mut notes) = (Vec::new(), 1, Notes::default());
    loop {
        batch.extend(queue.lock().unwrap_or_else(PoisonError::into_inner).by_ref().take(size));
        if batch.is_empty() {
            return None;
        }
        let before = probe.meter.positions();
        for (number, item) in batch.drain(..) {
            probe.meter.begin_item(number);
            if let Break(stop) = search(probe, &mut notes, item) {
                probe.meter.stop_later_items();
                return Some((number, stop));
            }
        }
        let was_quick = probe.meter.positions() - before < WORK_AT_A_TIME;
        size = if was_quick { (2 * size).min(MOST_ITEMS_AT_A_TIME) } else { size.div_ceil(2) };
        report();
    }
}

struct Reporter<'a> {
    /// As last reported.
    progress: Progress,
    report: &'a mut dyn FnMut(Progress),
}

impl Reporter<'_> {
    #[inline]
    fn keep_up(&mut self, budget: &Budget) {
        if budget.positions() >= self.progress.positions + POSITIONS_BETWEEN_REPORTS {
            self.progress.positions = budget.positions();
            (self.report)(self.progress);
        }
    }
}
