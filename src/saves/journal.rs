//! The appended part of a saved game: a line for each thing that the player does.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::SaveError;
use super::lines::Chain;
use super::lock::Lock;
use crate::drill::Step;
use crate::language::{Command, parse_line};

/// No line of a journal is this long.
pub const LONGEST_ENTRY: usize = 80;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Step(String),
    Seek(usize),
    Helped(bool),
}

impl Entry {
    pub fn step(step: Step) -> Self {
        let command = match step {
            Step::Order(order) => Command::Order(order),
            Step::Restart(rank) => Command::Restart(rank),
        };
        Self::Step(command.wording(true))
    }
}

/// What a journal's entries add up to.
#[derive(Default)]
pub struct Progress {
    pub steps: Vec<Step>,
    pub done: usize,
    pub helped: bool,
}

impl Progress {
    /// `None`, and no change, if the entry makes no sense.
    pub fn apply(&mut self, entry: Entry) -> Option<()> {
        match entry {
            Entry::Step(text) => {
                let step = match parse_line(&text).ok()?[..] {
                    [Command::Order(order)] => Step::Order(order),
                    [Command::Restart(rank)] => Step::Restart(rank),
                    _ => return None,
                };
                self.steps.truncate(self.done);
                self.steps.push(step);
                self.done += 1;
            }
            Entry::Seek(done) => self.done = done.min(self.steps.len()),
            Entry::Helped(helped) => self.helped = helped,
        }
        Some(())
    }
}

/// The right to add to one saved game, until it is dropped.
///
/// A call that fails keeps what it could not write and the next call writes that first, so the file is always a true
/// beginning of the game. Nothing waits for the disk: what is written survives the process, if not a power cut.
#[derive(Debug)]
pub struct Journal<W: Write = File> {
    out: W,
    path: PathBuf,
    chain: Chain,
    unwritten: Vec<u8>,
    _lock: Lock,
}

impl Journal {
    /// The file must end with the line that `chain` follows.
    pub(super) fn open(path: PathBuf, chain: Chain, lock: Lock) -> Result<Self, SaveError> {
        match File::options().append(true).open(&path) {
            Ok(out) => Ok(Self { out, path, chain, unwritten: Vec::new(), _lock: lock }),
            Err(error) => Err(SaveError::Write(path, error)),
        }
    }
}

impl<W: Write> Journal<W> {
    /// A new step, which clears redo.
    pub fn step(&mut self, step: Step) -> Result<(), SaveError> {
        self.append(&Entry::step(step))
    }

    /// Undo or redo, to where `done` steps are in effect.
    pub fn seek(&mut self, done: usize) -> Result<(), SaveError> {
        self.append(&Entry::Seek(done))
    }

    pub fn helped(&mut self, helped: bool) -> Result<(), SaveError> {
        self.append(&Entry::Helped(helped))
    }

    fn append(&mut self, entry: &Entry) -> Result<(), SaveError> {
        let queued = self.chain.write(entry, &mut self.unwritten).map_err(io::Error::from);
        queued.and_then(|()| self.catch_up()).map_err(|error| SaveError::Write(self.path.clone(), error))
    }

    /// Unlike `write_all`, this knows how far it got.
    fn catch_up(&mut self) -> io::Result<()> {
        while !self.unwritten.is_empty() {
            match self.out.write(&self.unwritten) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => drop(self.unwritten.drain(..written)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl<W: Write> Drop for Journal<W> {
    fn drop(&mut self) {
        // The player has been told of the failure already; this is only a last try.
        self.catch_up().ok();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::drill::{Action, Address, Axis, MAX_STEPS, Order};

    struct SmallDisk {
        bytes: Vec<u8>,
        capacity: usize,
    }

    impl Write for SmallDisk {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            match bytes.len().min(self.capacity - self.bytes.len()) {
                0 => Err(io::ErrorKind::StorageFull.into()),
                room => self.bytes.write(&bytes[..room]),
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    fn journal(folder: &tempfile::TempDir, capacity: usize) -> Journal<SmallDisk> {
        let path = folder.path().join("test.game");
        let (out, _lock) = (SmallDisk { bytes: Vec::new(), capacity }, Lock::take(&path, Duration::ZERO).unwrap());
        Journal { out, path, chain: Chain::after_header(b""), unwritten: Vec::new(), _lock }
    }

    #[test]
    fn a_disk_that_fills_at_any_byte_loses_nothing_once_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let play = |capacity| {
            let mut journal = journal(&folder, capacity);
            let outcomes = [journal.step(Step::Restart(None)), journal.seek(0), journal.helped(true)];
            journal.out.capacity = usize::MAX;
            journal.seek(1).unwrap();
            (outcomes.map(|outcome| outcome.map_err(|error| error.to_string())), journal.out.bytes.clone())
        };
        let (_, whole) = play(usize::MAX);
        let line_ends: Vec<usize> = (1..=whole.len()).filter(|&end| whole[end - 1] == b'\n').collect();
        for capacity in 0..whole.len() {
            let (outcomes, bytes) = play(capacity);
            assert_eq!(bytes, whole);
            for (outcome, &end) in outcomes.iter().zip(&line_ends) {
                assert_eq!(outcome.as_ref().is_err_and(|error| error.ends_with("the disk is full.")), end > capacity);
            }
        }
    }

    #[test]
    fn the_longest_order_fits_the_longest_entry() {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = journal(&folder, usize::MAX);
        journal.step(Step::Order(Order::new(Address::Nth(Axis::Column, MAX_STEPS), Action::Steps(MAX_STEPS)))).unwrap();
        assert!(journal.out.bytes.len() < LONGEST_ENTRY);
    }
}
