//! Undo and redo, by replay.
//!
//! History is the first field, the seed, the steps and a bounded set of checkpoints. Differences would be no smaller
//! than copies, since a scatter moves everybody. The live position is not kept here: it belongs to the caller.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Dice, Field, Order, Promotion, Rank};

/// All checkpoints together hold at most this many soldiers (8 bytes each), but there are always at least two.
const CHECKPOINT_SOLDIERS: usize = 8_000_000;
const MOST_CHECKPOINTS: usize = 64;

/// All that decides what the next order does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub field: Field,
    pub dice: Dice,
}

/// Something that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Order(Order),
    /// Back to the first field and dice. With a rank, everybody starts at that rank, in later restarts too.
    Restart(Option<Rank>),
}

#[derive(Clone, Debug)]
pub struct History {
    start: Arc<Field>,
    seed: u64,
    promotion: Promotion,
    steps: Vec<Step>,
    /// How many of the steps are in effect; the rest can be redone.
    done: usize,
    /// By the number of steps that lead to them.
    checkpoints: BTreeMap<usize, Arc<Position>>,
}

impl History {
    pub fn new(start: impl Into<Arc<Field>>, seed: u64, promotion: Promotion) -> Self {
        Self { start: start.into(), seed, promotion, steps: Vec::new(), done: 0, checkpoints: BTreeMap::new() }
    }

    /// A history read back from a save. [`History::replay_to`] with [`History::done`] finds its position.
    pub fn with_steps(mut self, steps: Vec<Step>, done: usize) -> Self {
        (self.done, self.steps) = (done.min(steps.len()), steps);
        self.checkpoints.clear();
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

    /// The orders in effect since the last restart. Their number is the score.
    pub fn orders(&self) -> Vec<Order> {
        orders_among(&self.steps[self.run_start(self.done)..self.done])
    }

    /// The field as it was at the last restart, which [`History::orders`] lead from.
    pub fn origin(&self) -> Field {
        origin(&self.start, self.recruited_rank(self.done))
    }

    /// Adds an order that the caller has carried out, and clears redo.
    pub fn record(&mut self, order: Order) {
        self.push(Step::Order(order));
    }

    /// Notes that the caller has carried out the next step that could be redone.
    pub fn record_redo(&mut self) {
        self.done = self.steps.len().min(self.done + 1);
    }

    /// Adds a restart, unless it would change nothing. The caller then replays to [`History::done`].
    pub fn restart(&mut self, rank: Option<Rank>) -> bool {
        let same_soldiers = rank.is_none_or(|rank| self.origin() == self.start.recruited_as(rank));
        let changes = self.run_start(self.done) < self.done || !same_soldiers;
        if changes {
            self.push(Step::Restart(rank));
        }
        changes
    }

    fn push(&mut self, step: Step) {
        self.steps.truncate(self.done);
        self.checkpoints.split_off(&(self.done + 1));
        self.steps.push(step);
        self.done += 1;
    }

    /// Offers the present position as a checkpoint. Undo is right without any, only slower.
    pub fn checkpoint(&mut self, position: Arc<Position>) {
        self.checkpoints.insert(self.done, position);
        self.thin_checkpoints();
    }

    /// Drops the checkpoints that save the least replay for their distance from the present, so that they lie densely
    /// near it and sparsely far away.
    fn thin_checkpoints(&mut self) {
        let room = (CHECKPOINT_SOLDIERS / self.start.soldiers().len().max(1)).clamp(2, MOST_CHECKPOINTS);
        while self.checkpoints.len() > room {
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

    /// The work of finding the position after `done` steps (at most all). It borrows nothing, so any thread may run it.
    pub fn replay_to(&self, done: usize) -> Replay {
        let done = done.min(self.steps.len());
        let run_start = self.run_start(done);
        let (from, base) = match self.checkpoints.range(run_start..=done).next_back() {
            Some((&place, position)) => (place, Base::Checkpoint(position.clone())),
            None => (run_start, Base::Origin(self.start.clone(), self.recruited_rank(done), Dice::new(self.seed))),
        };
        Replay { base, from, orders: orders_among(&self.steps[from..done]), promotion: self.promotion }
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

    /// The number of steps up to and including the last restart among the first `done`.
    fn run_start(&self, done: usize) -> usize {
        self.steps[..done].iter().rposition(|step| matches!(step, Step::Restart(_))).map_or(0, |place| place + 1)
    }

    fn recruited_rank(&self, done: usize) -> Option<Rank> {
        self.steps[..done].iter().rev().find_map(|step| if let Step::Restart(rank) = step { *rank } else { None })
    }
}

fn orders_among(steps: &[Step]) -> Vec<Order> {
    steps.iter().filter_map(|step| if let Step::Order(order) = step { Some(*order) } else { None }).collect()
}

fn origin(start: &Field, rank: Option<Rank>) -> Field {
    rank.map_or_else(|| start.clone(), |rank| start.recruited_as(rank))
}

enum Base {
    Checkpoint(Arc<Position>),
    Origin(Arc<Field>, Option<Rank>, Dice),
}

/// See [`History::replay_to`].
pub struct Replay {
    base: Base,
    from: usize,
    orders: Vec<Order>,
    promotion: Promotion,
}

/// The result of a [`Replay`], for [`History::arrive`].
pub struct Replayed {
    done: usize,
    position: Arc<Position>,
    passed: Vec<(usize, Arc<Position>)>,
}

impl Replay {
    pub fn run(self) -> Replayed {
        let (done, mut passed) = (self.from + self.orders.len(), Vec::new());
        let mut position = match self.base {
            Base::Checkpoint(position) => position,
            Base::Origin(start, rank, dice) => Arc::new(Position { field: origin(&start, rank), dice }),
        };
        for (place, order) in (self.from..).zip(self.orders) {
            // One undo is usually followed by more, so leave checkpoints a little way back.
            if matches!(done - place, 1 | 4 | 16) {
                passed.push((place, position.clone()));
            }
            let Position { field, dice } = Arc::make_mut(&mut position);
            field.carry_out(order, self.promotion, dice, &mut |_| {});
        }
        Replayed { done, position, passed }
    }
}
