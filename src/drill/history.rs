//! Undo and redo, by replay.
//!
//! History is the first fields, the seed, the sheet after each step and a bounded set of checkpoints. Differences
//! between fields would be no smaller than copies, since a scatter moves everybody. The live positions are not kept
//! here: they belong to the caller.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::replay::{Base, Replay, Replayed};
use super::{Book, Field, Instruction, Line, Position, Positions, Promotion, Rank, Sheet};

/// All checkpoints together hold at most this many soldiers (10 bytes each), but there are always at least two.
const CHECKPOINT_SOLDIERS: usize = 8_000_000;
const MOST_CHECKPOINTS: usize = 64;

/// A change of the history, as saves record it. All but `Idle` can be undone, and clear redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A line that does something, at the end of the sheet.
    Give(Instruction),
    /// A line that changes nothing. It goes with the step before it.
    Idle(Instruction),
    /// The first `keep` lines stay, and these follow them.
    Edit { keep: usize, lines: Vec<Line> },
    /// Back to the first fields and dice. With a rank, everybody starts at that rank, in later restarts too.
    Restart(Option<Rank>),
}

#[derive(Clone, Debug)]
pub struct History {
    /// One for each squad.
    starts: Vec<Arc<Field>>,
    seed: u64,
    promotion: Promotion,
    /// By the number of steps that lead to them, so there is one more than there are steps.
    sheets: Vec<Sheet>,
    /// How many of the steps are in effect; the rest can be redone.
    done: usize,
    /// By the number of steps that lead to them, each with its trimmed sheet.
    checkpoints: BTreeMap<usize, (Sheet, Positions)>,
}

impl History {
    pub fn new(start: impl Into<Arc<Field>>, seed: u64, promotion: Promotion) -> Self {
        let sheets = vec![Sheet::default()];
        Self { starts: vec![start.into()], seed, promotion, sheets, done: 0, checkpoints: BTreeMap::new() }
    }

    /// With the fields of the second and later squads. It must be called before anything is played.
    #[must_use]
    pub fn with_other_squads(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.starts.extend(fields.into_iter().map(Arc::new));
        self
    }

    /// With these steps added, and then undone until `done` are in effect.
    #[must_use]
    pub fn with_steps(mut self, steps: Vec<Step>, done: usize) -> Self {
        for step in steps {
            self.apply(step);
        }
        self.seek(done);
        self
    }

    /// The first squad's first field.
    pub fn start(&self) -> &Arc<Field> {
        &self.starts[0]
    }

    pub fn starts(&self) -> &[Arc<Field>] {
        &self.starts
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn promotion(&self) -> Promotion {
        self.promotion
    }

    /// How many steps are in effect.
    pub fn done(&self) -> usize {
        self.done
    }

    /// How many steps there are, those that can be redone included.
    pub fn step_count(&self) -> usize {
        self.sheets.len() - 1
    }

    /// Nothing has been given at all.
    pub fn is_unplayed(&self) -> bool {
        self.step_count() == 0 && self.sheet().is_empty()
    }

    pub fn sheet(&self) -> &Sheet {
        self.sheet_at(self.done)
    }

    /// The sheet after `done` steps (at most all).
    pub fn sheet_at(&self, done: usize) -> &Sheet {
        &self.sheets[done.min(self.step_count())]
    }

    /// The lines of the sheet that do something.
    pub fn orders(&self) -> Vec<Instruction> {
        self.sheet().working_lines()
    }

    pub fn score(&self) -> u32 {
        self.sheet().score()
    }

    /// The routines in effect.
    pub fn book(&self) -> &Book {
        self.sheet().book()
    }

    /// Steps that would build this history again, those that can be redone included.
    pub fn steps(&self) -> Vec<Step> {
        let idle = |line: &Line| Step::Idle(line.instruction.clone());
        let mut steps: Vec<Step> = self.sheets[0].lines().into_iter().map(idle).collect();
        for done in 1..self.sheets.len() {
            let (step, idle_lines) = self.step_to(done);
            steps.push(step);
            steps.extend(idle_lines.into_iter().map(idle));
        }
        steps
    }

    /// The step that leads to `done` steps in effect, which must be from 1 to all, and the idle lines that follow it.
    pub fn step_to(&self, done: usize) -> (Step, Vec<&Line>) {
        let (before, after) = (&self.sheets[done - 1], &self.sheets[done]);
        let keep = before.shared_with(after);
        let mut new = after.lines_from(keep);
        let working = new.iter().filter(|line| !line.idle).count();
        if keep == 0 && working == 0 {
            (Step::Restart(after.recruited()), new)
        } else if keep == before.len() && working == 1 && !new[0].idle {
            (Step::Give(new.remove(0).instruction.clone()), new)
        } else {
            (Step::Edit { keep, lines: new.into_iter().cloned().collect() }, Vec::new())
        }
    }

    /// Every line that has done something in the steps in effect, before restarts too.
    pub fn ever_given(&self) -> impl Iterator<Item = &Instruction> {
        let new_lines = self.sheets[..=self.done].windows(2).flat_map(|it| it[1].lines_from(it[0].shared_with(&it[1])));
        new_lines.filter(|line| !line.idle).map(|line| &line.instruction)
    }

    /// Records what the caller has carried out.
    pub fn apply(&mut self, step: Step) {
        let sheet = self.sheet();
        let next = match step {
            Step::Idle(instruction) => {
                self.sheets[self.done] = sheet.with(Line { instruction, idle: true });
                return;
            }
            Step::Give(instruction) => sheet.with(Line { instruction, idle: false }),
            Step::Edit { keep, lines } => lines.into_iter().fold(sheet.beginning(keep), |sheet, line| sheet.with(line)),
            Step::Restart(rank) => Sheet::blank(rank.or(sheet.recruited())),
        };
        self.done += 1;
        self.sheets.truncate(self.done);
        self.checkpoints.split_off(&self.done);
        self.sheets.push(next);
    }

    /// Undoes or redoes until `done` steps (at most all) are in effect.
    pub fn seek(&mut self, done: usize) {
        self.done = done.min(self.step_count());
    }

    /// Whether a restart from this sheet would change anything.
    pub fn would_restart(&self, sheet: &Sheet, rank: Option<Rank>) -> bool {
        let start = self.start();
        !sheet.is_empty() || rank.is_some_and(|rank| origin(start, sheet.recruited()) != start.recruited_as(rank))
    }

    /// Offers the present positions as a checkpoint. Undo is right without any, only slower.
    pub fn checkpoint(&mut self, positions: Positions) {
        self.checkpoints.insert(self.done, (self.sheet().trimmed(), positions));
        self.thin_checkpoints();
    }

    /// Keeps what a replay has passed on its way. They are thinned out with the next checkpoint.
    pub fn keep_passed(&mut self, replayed: &mut Replayed) {
        for (done, positions) in replayed.passed.drain(..) {
            self.checkpoints.insert(done, (self.sheets[done].trimmed(), positions));
        }
    }

    /// Drops the checkpoints that save the least replay for their distance from the present, so that they lie densely
    /// near it and sparsely far away.
    fn thin_checkpoints(&mut self) {
        while self.checkpoints.len() > self.room() {
            let places: Vec<usize> = self.checkpoints.keys().copied().collect();
            let worth = |index: usize| {
                let earlier = index.checked_sub(1).map_or(0, |before| places[before]);
                let later = places.get(index + 1).copied().unwrap_or(self.sheets.len());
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
        let soldiers: usize = self.starts.iter().map(|field| field.most_soldiers()).sum();
        (CHECKPOINT_SOLDIERS / soldiers.max(1)).clamp(2, MOST_CHECKPOINTS)
    }

    /// The work of finding where a sheet leads. It borrows nothing, so any thread may run it.
    pub fn replay_of(&self, sheet: &Sheet) -> Replay {
        let (mut earlier, mut instructions) = (sheet.trimmed(), Vec::new());
        let base = loop {
            if let Some((_, positions)) = self.checkpoints.values().rfind(|(known, _)| known.is(&earlier)) {
                break Base::Checkpoint(positions.clone());
            }
            let Some(line) = earlier.backward().next() else {
                break Base::Origin(self.starts.clone(), sheet.recruited(), self.seed);
            };
            instructions.push(line.instruction.clone());
            earlier = earlier.beginning(earlier.len() - 1).trimmed();
        };
        instructions.reverse();
        Replay { base, instructions, to_keep: Vec::new(), promotion: self.promotion }
    }

    /// As [`History::replay_of`], for the sheet after `done` steps (at most all).
    pub fn replay_to(&self, done: usize) -> Replay {
        let done = done.min(self.step_count());
        let mut replay = self.replay_of(&self.sheets[done]);
        // One undo is usually followed by more. With checkpoints 1, 4, 16 and so on steps back, each of a long run of
        // undos replays only a few steps on average. Past an edit, steps back are no longer lines back.
        let most = done.min(replay.instructions.len());
        let plain = (0..most).take_while(|back| matches!(self.step_to(done - back).0, Step::Give(_))).count();
        let distances = std::iter::successors(Some(1), |back| Some(back * 4)).take_while(|&back| back <= plain);
        replay.to_keep = distances.take((self.room() - 1) / 2).map(|back| (back, done - back)).collect();
        replay
    }

    /// Where a sheet leads, worked out on the spot.
    pub fn positions_of(&self, sheet: &Sheet) -> Positions {
        self.replay_of(sheet).run().positions
    }

    /// The positions before the first line of the sheet.
    pub fn start_positions(&self) -> Positions {
        origins(&self.starts, self.sheet().recruited(), self.seed)
    }

    /// The present positions, which are kept as a checkpoint so that they are not worked out twice.
    pub fn present(&mut self) -> Positions {
        let mut replayed = self.replay_to(self.done).run();
        self.keep_passed(&mut replayed);
        self.checkpoint(replayed.positions.clone());
        replayed.positions
    }
}

fn origin(start: &Field, rank: Option<Rank>) -> Field {
    rank.map_or_else(|| start.clone(), |rank| start.recruited_as(rank))
}

pub(super) fn origins(starts: &[Arc<Field>], rank: Option<Rank>, seed: u64) -> Positions {
    starts.iter().map(|start| Arc::new(Position::new(origin(start, rank), seed))).collect()
}
