//! How a task starts and ends: the backlog, the history, undo and taking an order back.

use std::sync::Arc;
use std::time::Instant;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::soldiers::{EveryComponent, capture, restore};
use super::stages::{Stage, Unfinished};
use super::{Backlog, Drill, Outcome, Present, Requested, Resolved, TakeBack, Task, Trooper, Underway};
use crate::drill::{Order, Position, Report, Step};
use crate::game::wake::{Job, Workers};
use crate::language::Command;

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Game {
    drill: &'static mut Drill,
    present: &'static mut Present,
    underway: &'static mut Underway,
    backlog: &'static mut Backlog,
}

impl GameItem<'_, '_> {
    fn start_order(&mut self, order: Order, redo: bool) {
        let (report, dice) = (Report::new(order, &self.present.formation), self.present.position.dice);
        self.underway.order = Some(Unfinished {
            stage: Stage::Address,
            report,
            dice,
            march: None,
            redo,
            glimpses: 0,
            shown: Instant::now(),
        });
    }

    /// An army's replay runs on another thread, since it may have long marches in it.
    fn start_replay(&mut self, done: usize, outcome: Outcome, workers: &Workers) {
        let replay = self.drill.history.replay_to(done);
        let job = if self.drill.is_army() { workers.start(|_| replay.run()) } else { Job::finished(replay.run()) };
        self.underway.replay = Some((job, outcome));
    }

    fn settle_on(&mut self, position: Arc<Position>) {
        *self.present = Present::new(position, self.drill.level.as_deref());
    }

    fn resolved(&self, outcome: Outcome, counted: bool) -> Resolved {
        let (done, position) = (self.drill.history.done(), self.present.position.clone());
        Resolved { outcome, counted, done, position, solved: self.present.solved, watched: false }
    }
}

pub fn take_next_task(
    mut game: Single<Game>,
    workers: Res<Workers>,
    mut resolved: MessageWriter<Resolved>,
    mut requested: MessageWriter<Requested>,
) {
    if !game.underway.is_idle() {
        return;
    }
    let Some(task) = game.backlog.0.pop_front() else { return };
    let (done, steps) = (game.drill.history.done(), game.drill.history.steps().len());
    let (target, outcome) = match task {
        Task::Command(Command::Order(order)) => return game.start_order(order, false),
        Task::Command(Command::Redo) => match game.drill.history.steps().get(done) {
            // Given again, so that the player sees it happen.
            Some(&Step::Order(order)) => return game.start_order(order, true),
            next => (next.map(|_| done + 1), Outcome::Redo(None)),
        },
        Task::Command(Command::Undo) => (done.checked_sub(1), Outcome::Undo),
        Task::Command(Command::Restart(rank)) => {
            (game.drill.history.restart(rank).then_some(done + 1), Outcome::Restart(rank))
        }
        Task::Seek(to) if to == done || to > steps => return,
        Task::Seek(to) => (Some(to), if to < done { Outcome::Undo } else { Outcome::Redo(None) }),
        Task::Command(request @ (Command::Help | Command::Hint | Command::Quit)) => {
            requested.write(Requested(request));
            return;
        }
    };
    match target {
        Some(target) => game.start_replay(target, outcome, &workers),
        None => {
            resolved.write(game.resolved(outcome, false));
        }
    }
}

pub fn finish_replay(
    mut game: Single<Game>,
    mut troopers: Query<EveryComponent>,
    mut resolved: MessageWriter<Resolved>,
) {
    let Some((replayed, outcome)) =
        game.underway.replay.as_ref().and_then(|(job, outcome)| Some((job.take()?, *outcome)))
    else {
        return;
    };
    game.underway.replay = None;
    let position = game.drill.history.arrive(replayed);
    restore(&position.field, &mut troopers);
    game.settle_on(position);
    resolved.write(game.resolved(outcome, true));
}

/// Ends an order: copies the entities, judges the goal and adds the step to the history.
pub fn record(mut game: Single<Game>, troopers: Query<Trooper>, mut resolved: MessageWriter<Resolved>) {
    let Some(Unfinished { report, dice, redo, glimpses, .. }) = game.underway.order.take() else { return };
    let counted = report.is_step() || redo;
    if counted {
        let position = Arc::new(Position { field: capture(game.present.field().ground(), &troopers), dice });
        let history = &mut game.drill.history;
        if redo {
            history.record_redo();
        } else {
            history.record(report.order);
        }
        history.checkpoint(position.clone());
        game.settle_on(position);
    }
    let outcome = if redo { Outcome::Redo(Some(report)) } else { Outcome::Order(report) };
    resolved.write(Resolved { watched: glimpses > 0, ..game.resolved(outcome, counted) });
}

pub fn take_back(
    mut asked: MessageReader<TakeBack>,
    mut game: Single<Game>,
    mut troopers: Query<EveryComponent>,
    mut resolved: MessageWriter<Resolved>,
) {
    if asked.read().count() == 0 {
        return;
    }
    game.backlog.0.clear();
    if let Some(unfinished) = game.underway.order.take() {
        restore(game.present.field(), &mut troopers);
        game.present.set_changed();
        resolved.write(game.resolved(Outcome::TakenBack(unfinished.report.order), false));
    }
}
