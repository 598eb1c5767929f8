//! How a task starts and ends: the backlog, the history, undo and taking an order back.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::components::{EveryComponent, capture, restore};
use super::underway::Unfinished;
use super::{Backlog, Drill, Outcome, Requested, Resolved, Snapshot, SoldierQuery, TakeBack, Task, Underway};
use crate::drill::{Execution, Instruction, Position, Refusal, Revision, Routine, Step};
use crate::game::platform::{Job, Workers};
use crate::language::Command;

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Game {
    drill: &'static mut Drill,
    present: &'static mut Snapshot,
    underway: &'static mut Underway,
    backlog: &'static mut Backlog,
}

impl GameItem<'_, '_> {
    fn start(&mut self, instruction: &Instruction, redo: bool) -> Result<(), Refusal> {
        let position = &self.present.position;
        self.drill.permitted().check(instruction, &position.book)?;
        let execution = Execution::new(instruction, position, self.drill.history.promotion())?;
        self.underway.unfinished = Some(Unfinished::new(instruction.clone(), execution, redo));
        Ok(())
    }

    /// Goes back to the routine's teaching, and has all that followed it given again.
    fn revise(&mut self, routine: Arc<Routine>) -> Result<(), Refusal> {
        let Revision { back_to, instructions } = self.drill.history.revise(routine, self.drill.permitted())?;
        let again = instructions.into_iter().map(|instruction| Task::Command(Command::Give(instruction)));
        [Task::Seek(back_to)].into_iter().chain(again).rev().for_each(|task| self.backlog.0.push_front(task));
        Ok(())
    }

    /// Returns how a task ended, if it ended at once.
    fn take_up(&mut self, task: Task, workers: &Workers, requested: &mut MessageWriter<Requested>) -> Option<Outcome> {
        let (done, steps) = (self.drill.history.done(), self.drill.history.steps().len());
        let refused =
            |instruction, result: Result<(), Refusal>| result.err().map(|why| Outcome::Refused(instruction, why));
        let (target, outcome) = match task {
            Task::Command(Command::Give(given)) => return refused(given.clone(), self.start(&given, false)),
            Task::Command(Command::Reteach(new)) => return refused(Instruction::Teach(new.clone()), self.revise(new)),
            Task::Command(Command::Redo) => match self.drill.history.steps().get(done).cloned() {
                // Given again, so that the player sees it happen.
                Some(Step::Give(given)) => return refused(given.clone(), self.start(&given, true)),
                next => (next.map(|_| done + 1), Outcome::Redo(None)),
            },
            Task::Command(Command::Undo) => (done.checked_sub(1), Outcome::Undo),
            Task::Command(Command::Restart(rank)) => {
                (self.drill.history.restart(rank).then_some(done + 1), Outcome::Restart(rank))
            }
            Task::Seek(to) if to == done || to > steps => return None,
            Task::Seek(to) => (Some(to), if to < done { Outcome::Undo } else { Outcome::Redo(None) }),
            Task::Command(
                request @ (Command::Edit(_)
                | Command::Cut
                | Command::Sheet
                | Command::Help
                | Command::Hint
                | Command::Quit),
            ) => {
                requested.write(Requested(request));
                return None;
            }
        };
        let Some(target) = target else { return Some(outcome) };
        // An army's replay runs on another thread, since it may have long marches in it.
        let replay = self.drill.history.replay_to(target);
        let job = if self.drill.is_army() { workers.start(|_| replay.run()) } else { Job::finished(replay.run()) };
        self.underway.replay = Some((job, outcome));
        None
    }

    /// Ends a task. One that moved the history comes with its new position.
    fn resolve(&mut self, outcome: Outcome, reached: Option<Arc<Position>>) -> Resolved {
        let (before, counted) = (self.present.position.clone(), reached.is_some());
        if let Some(position) = reached {
            *self.present = Snapshot::new(position, self.drill.level.as_deref());
        }
        let (history, position) = (&self.drill.history, self.present.position.clone());
        let (done, score, solved) = (history.done(), history.score(), self.present.solved);
        Resolved { outcome, counted, done, score, before, position, solved, watched: false }
    }
}

pub fn take_next_task(
    mut game: Single<Game>,
    workers: Res<Workers>,
    mut resolved: MessageWriter<Resolved>,
    mut requested: MessageWriter<Requested>,
) {
    if game.underway.is_idle()
        && let Some(task) = game.backlog.0.pop_front()
        && let Some(outcome) = game.take_up(task, &workers, &mut requested)
    {
        resolved.write(game.resolve(outcome, None));
    }
}

pub fn finish_replay(mut game: Single<Game>, mut men: Query<EveryComponent>, mut resolved: MessageWriter<Resolved>) {
    let Some(ended) = game.underway.replay.as_ref().and_then(|(job, _)| job.take()) else { return };
    let Some((_, outcome)) = game.underway.replay.take() else { return };
    let position = ended.ok().map(|replayed| game.drill.history.arrive(replayed));
    position.iter().for_each(|position| restore(&position.field, &mut men));
    resolved.write(game.resolve(outcome, position));
}

/// Ends an instruction: copies the entities, judges the goal and adds the step to the history.
pub fn record(mut game: Single<Game>, men: Query<SoldierQuery>, mut resolved: MessageWriter<Resolved>) {
    let Some(Unfinished { mut execution, redo, times_shown, .. }) = game.underway.unfinished.take() else { return };
    let before = game.present.position.clone();
    let (read_field, mut field) = (|| capture(before.field.ground(), &men), None);
    execution.conclude(|| *field.insert(read_field()) == before.field);
    game.underway.gates_were_open = execution.report().gates_open;
    let account = execution.account();
    let position = (account.is_step() || redo).then(|| {
        let field = field.unwrap_or_else(read_field);
        Arc::new(Position { field, dice: execution.dice(), book: execution.book().clone() })
    });
    if let Some(position) = &position {
        let history = &mut game.drill.history;
        if redo {
            history.record_redo();
        } else {
            history.record(account.instruction());
        }
        history.checkpoint(position.clone());
    }
    let outcome = if redo { Outcome::Redo(Some(account)) } else { Outcome::Given(account) };
    resolved.write(Resolved { watched: times_shown > 0, ..game.resolve(outcome, position) });
}

pub fn take_back(
    mut asked: MessageReader<TakeBack>,
    mut game: Single<Game>,
    mut men: Query<EveryComponent>,
    mut resolved: MessageWriter<Resolved>,
) {
    if asked.read().count() == 0 {
        return;
    }
    game.backlog.0.clear();
    if let Some(unfinished) = game.underway.unfinished.take() {
        restore(game.present.field(), &mut men);
        game.present.set_changed();
        resolved.write(game.resolve(Outcome::TakenBack(unfinished.instruction), None));
    }
}
