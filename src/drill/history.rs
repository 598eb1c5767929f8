//! Undo and redo, by replay.
//!
//! History is the first field, the seed, the steps and a bounded set of checkpoints. Differences would be no smaller
//! than copies, since a scatter moves everybody. The live position is not kept here: it belongs to the caller.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::replay::{Base, Replay, Replayed};
use super::{Book, Field, Instruction, Permitted, Position, Promotion, Rank, Refusal, Routine};

/// All checkpoints together hold at most this many soldiers (10 bytes each), but there are always at least two.
const CHECKPOINT_SOLDIERS: usize = 8_000_000;
const MOST_CHECKPOINTS: usize = 64;

/// Something that can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Give(Instruction),
    /// Back to the first field and dice. With a rank, everybody starts at that rank, in later restarts too.
    Restart(Option<Rank>),
}

/// What the steps so far add up to. Each step has its own, so that no question about the present takes a search.
#[derive(Clone, Debug, Default)]
struct Totals {
    /// The number of steps up to and including the last restart.
    run_start: usize,
    recruited: Option<Rank>,
    score: u32,
    book: Book,
}

/// How to change a routine: undo until `back_to` steps are in effect, then give the instructions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub back_to: usize,
    /// The new teaching, and all that was given after the old one.
    pub instructions: Vec<Instruction>,
}

#[derive(Clone, Debug)]
pub struct History {
    start: Arc<Field>,
    seed: u64,
    promotion: Promotion,
    steps: Vec<Step>,
    /// By the number of steps that lead to them, so there is one more than there are steps.
    totals: Vec<Totals>,
    /// How many of the steps are in effect; the rest can be redone.
    done: usize,
    /// By the number of steps that lead to them.
    checkpoints: BTreeMap<usize, Arc<Position>>,
}

impl History {
    pub fn new(start: impl Into<Arc<Field>>, seed: u64, promotion: Promotion) -> Self {
        let (steps, totals) = (Vec::new(), vec![Totals::default()]);
        Self { start: start.into(), seed, promotion, steps, totals, done: 0, checkpoints: BTreeMap::new() }
    }

    /// A history read back from a save. [`History::replay_to`] with [`History::done`] finds its position.
    pub fn with_steps(mut self, steps: Vec<Step>, done: usize) -> Self {
        self.done = 0;
        self.drop_redo();
        steps.into_iter().for_each(|step| self.push(step));
        self.done = done.min(self.done);
        self
    }

    pub fn start(&self) -> &Arc<Field> {
        &self.start
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn promotion(&self) -> Promotion {
        self.promotion
    }

    /// Every step, those that can be redone included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps are in effect.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The instructions in effect since the last restart.
    pub fn orders(&self) -> Vec<Instruction> {
        instructions_among(&self.steps[self.totals[self.done].run_start..self.done])
    }

    /// What [`History::orders`] cost.
    pub fn score(&self) -> u32 {
        self.score_at(self.done)
    }

    /// The score after `done` steps (at most all).
    pub fn score_at(&self, done: usize) -> u32 {
        self.totals[done.min(self.steps.len())].score
    }

    /// The routines in effect.
    pub fn book(&self) -> &Book {
        self.book_at(self.done)
    }

    /// The routines after `done` steps (at most all).
    pub fn book_at(&self, done: usize) -> &Book {
        &self.totals[done.min(self.steps.len())].book
    }

    /// The field as it was at the last restart, which [`History::orders`] lead from.
    pub fn origin(&self) -> Field {
        origin(&self.start, self.totals[self.done].recruited)
    }

    /// Adds an instruction that the caller has carried out, and clears redo.
    pub fn record(&mut self, instruction: impl Into<Instruction>) {
        self.push(Step::Give(instruction.into()));
    }

    /// The way to put this routine in place of the one of the same name. It is refused if any of the later instructions
    /// would then be, so that a change never stops half way.
    pub fn revise(&self, routine: Arc<Routine>, permitted: Permitted) -> Result<Revision, Refusal> {
        let run = self.totals[self.done].run_start..self.done;
        let back_to = run.rev().find(|&done| self.book_at(done).get(routine.name).is_none());
        let back_to = back_to.filter(|_| self.book().get(routine.name).is_some());
        let back_to = back_to.ok_or(Refusal::NotTaught(routine.name))?;
        let mut instructions = instructions_among(&self.steps[back_to..self.done]);
        instructions[0] = Instruction::Teach(routine);
        instructions.iter().try_fold(self.book_at(back_to).clone(), |book, instruction| {
            permitted.check(instruction, &book).and_then(|()| book.after(instruction))
        })?;
        Ok(Revision { back_to, instructions })
    }

    /// Notes that the caller has carried out the next step that could be redone.
    pub fn record_redo(&mut self) {
        self.done = self.steps.len().min(self.done + 1);
    }

    /// Adds a restart, unless it would change nothing. The caller then replays to [`History::done`].
    pub fn restart(&mut self, rank: Option<Rank>) -> bool {
        let same_soldiers = rank.is_none_or(|rank| self.origin() == self.start.recruited_as(rank));
        let changes = self.totals[self.done].run_start < self.done || !same_soldiers;
        if changes {
            self.push(Step::Restart(rank));
        }
        changes
    }

    fn push(&mut self, step: Step) {
        self.drop_redo();
        let before = &self.totals[self.done];
        self.done += 1;
        self.totals.push(match &step {
            Step::Give(instruction) => Totals {
                score: before.score.saturating_add(instruction.cost()),
                book: before.book.after(instruction).unwrap_or_else(|_| before.book.clone()),
                ..*before
            },
            Step::Restart(rank) => {
                Totals { run_start: self.done, recruited: rank.or(before.recruited), ..Totals::default() }
            }
        });
        self.steps.push(step);
    }

    fn drop_redo(&mut self) {
        self.steps.truncate(self.done);
        self.totals.truncate(self.done + 1);
        self.checkpoints.split_off(&(self.done + 1));
    }

    /// Offers the present position as a checkpoint. Undo is right without any, only slower.
    pub fn checkpoint(&mut self, position: Arc<Position>) {
        self.checkpoints.insert(self.done, position);
        self.thin_checkpoints();
    }

    /// Drops the checkpoints that save the least replay for their distance from the present, so that they lie densely
    /// near it and sparsely far away.
    fn thin_checkpoints(&mut self) {
        while self.checkpoints.len() > self.room() {
            let places: Vec<usize> = self.checkpoints.keys().copied().collect();
            let worth = |index: usize| {
                let earlier = index.checked_sub(1).map_or(0, |before| places[before]);
                let later = places.get(index + 1).copied().unwrap_or(self.steps.len() + 1);
                // Undo is commoner than redo, and a redo from the present needs no checkpoint of its own.
                let behind = if places[index] > self.done { 0.1 } else { 1.0 };
                behind * (later - earlier) as f64 / (places[index].abs_diff(self.done) as f64 + 0.01)
            };
            if let Some(least) = (0..places.len()).min_by(|&one, &other| worth(one).total_cmp(&worth(other))) {
                self.checkpoints.remove(&places[least]);
            }
        }
    }

    /// How many checkpoints may be kept.
    fn room(&self) -> usize {
        (CHECKPOINT_SOLDIERS / self.start.soldiers().len().max(1)).clamp(2, MOST_CHECKPOINTS)
    }

    /// The work of finding the position after `done` steps (at most all). It borrows nothing, so any thread may run it.
    pub fn replay_to(&self, done: usize) -> Replay {
        let done = done.min(self.steps.len());
        let Totals { run_start, recruited, .. } = self.totals[done];
        let (from, base) = match self.checkpoints.range(run_start..=done).next_back() {
            Some((&place, position)) => (place, Base::Checkpoint(position.clone())),
            None => (run_start, Base::Origin(self.start.clone(), recruited, self.seed)),
        };
        let instructions = instructions_among(&self.steps[from..done]);
        Replay { base, from, instructions, promotion: self.promotion, room: self.room() }
    }

    /// The position after `done` steps, worked out on the spot.
    pub fn position_at(&self, done: usize) -> Position {
        Arc::unwrap_or_clone(self.replay_to(done).run().position)
    }

    /// Moves the present to where a replay ended, and returns the position there.
    pub fn arrive(&mut self, replayed: Replayed) -> Arc<Position> {
        self.done = replayed.done;
        self.checkpoints.extend(replayed.passed);
        self.checkpoint(replayed.position.clone());
        replayed.position
    }
}

fn instructions_among(steps: &[Step]) -> Vec<Instruction> {
    let given = |step: &Step| match step {
        Step::Give(instruction) => Some(instruction.clone()),
        Step::Restart(_) => None,
    };
    steps.iter().filter_map(given).collect()
}

pub(super) fn origin(start: &Field, rank: Option<Rank>) -> Field {
    rank.map_or_else(|| start.clone(), |rank| start.recruited_as(rank))
}
