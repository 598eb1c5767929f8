//! Runs the controller's plans on the entities: starting one, its replay, the end of each line, and breaking off.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::components::{AllSoldiers, capture};
use super::underway::Unfinished;
use super::{Backlog, Drill, Requested, Resolved, Snapshot, SoldierQuery, TakeBack, Underway};
use crate::drill::{Execution, Position, Watch};
use crate::game::platform::{Job, Workers};
use crate::puzzle::{Begun, Event};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Game {
    drill: &'static mut Drill,
    snapshot: &'static mut Snapshot,
    underway: &'static mut Underway,
    backlog: &'static mut Backlog,
}

impl GameItem<'_, '_> {
    /// Ends the command in hand.
    fn resolve(&mut self, event: Event) -> Resolved {
        let before = self.snapshot.positions();
        if event.moved_the_history() {
            *self.snapshot = Snapshot::of(&self.drill);
        }
        let watched = self.underway.finish();
        let (after, score) = (self.snapshot.positions(), self.drill.score());
        Resolved {
            event,
            done: self.drill.history().done(),
            score,
            before,
            after,
            solved: self.snapshot.solved,
            watched,
        }
    }

    /// Drops the plan, and puts the entities back as the sheet has them.
    fn break_off(&mut self, soldiers: &mut AllSoldiers) -> Resolved {
        soldiers.restore(self.drill.positions());
        self.snapshot.set_changed();
        self.resolve(Event::Interrupted)
    }
}

/// Does work that is quick for a squad on the spot, and an army's in the background, where dropping the job stops it.
pub fn slow_work<T: Send + 'static>(
    drill: &Drill,
    workers: &Workers,
    work: impl FnOnce(Watch) -> T + Send + 'static,
) -> Job<T> {
    if !drill.is_army() {
        return Job::finished(work(&mut |_| ControlFlow::Continue(())));
    }
    workers.start(|cancel| {
        work(&mut |_| if cancel.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })
}

pub fn begin_next_command(
    mut game: Single<Game>,
    workers: Res<Workers>,
    mut resolved: MessageWriter<Resolved>,
    mut requested: MessageWriter<Requested>,
) {
    if !game.underway.is_idle() {
        return;
    }
    let Some(command) = game.backlog.0.pop_front() else { return };
    // Beginning changes nothing that is drawn or saved.
    match game.drill.bypass_change_detection().0.begin(&command) {
        Begun::Request => _ = requested.write(Requested(command)),
        Begun::Ended(event) => _ = resolved.write(game.resolve(event)),
        Begun::Work(mut plan) => {
            if let Some(replay) = plan.take_replay() {
                game.underway.replay = Some(slow_work(&game.drill, &workers, |watch| replay.run_watched(watch)));
            }
            game.underway.plan = Some(plan);
        }
    }
}

pub fn finish_replay(mut game: Single<Game>, mut soldiers: AllSoldiers, mut resolved: MessageWriter<Resolved>) {
    let Some(ended) = game.underway.replay.as_ref().and_then(Job::take) else { return };
    game.underway.replay = None;
    match (ended, &mut game.underway.plan) {
        (Ok(Some(replayed)), Some(plan)) => {
            plan.arrive(replayed);
            soldiers.restore(plan.positions());
        }
        _ => _ = resolved.write(game.break_off(&mut soldiers)),
    }
}

/// Has the next squad begin its next line.
pub fn begin_line(mut game: Single<Game>) {
    let underway = &game.underway;
    let Some(plan) = underway.plan.as_ref().filter(|_| underway.is_between_lines()) else { return };
    let Some((squad, line)) = plan.next_turn() else { return };
    // Only one squad's own order is worth showing half done.
    let may_be_shown = plan.positions().len() == 1 && plan.edit_progress().is_none();
    match Execution::new(line, &plan.positions()[squad], game.drill.history().promotion()) {
        Ok(execution) => game.underway.unfinished = Some(Unfinished::new(squad, execution, may_be_shown)),
        // The controller has checked every line, unless a damaged save put it on the sheet.
        Err(_) => game.underway.has_failed = true,
    }
}

/// Copies the squad that has carried out a line from the entities into the plan.
pub fn end_line(mut underway: Single<&mut Underway>, men: Query<SoldierQuery>) {
    let underway = &mut **underway;
    let (Some(Unfinished { squad, mut execution, times_shown, .. }), Some(plan)) =
        (underway.unfinished.take(), &mut underway.plan)
    else {
        return;
    };
    let before = &plan.positions()[squad.index()].field;
    let read_field = || capture(squad, before.ground(), &men);
    let mut field = None;
    execution.conclude(|| *field.insert(read_field()) == *before);
    let account = execution.account();
    let reached = account.is_step().then(|| Position {
        field: field.unwrap_or_else(read_field),
        dice: execution.dice(),
        book: execution.book().clone(),
    });
    plan.end_turn(account, reached);
    underway.gates_were_open[squad.index()] = execution.report().gates_open;
    underway.was_shown |= times_shown > 0;
}

/// Hands a finished plan back to the controller.
pub fn commit(mut game: Single<Game>, mut soldiers: AllSoldiers, mut resolved: MessageWriter<Resolved>) {
    if game.underway.has_failed {
        resolved.write(game.break_off(&mut soldiers));
    } else if game.underway.is_between_lines()
        && let Some(plan) = game.underway.plan.take_if(|plan| plan.next_turn().is_none())
    {
        let event = game.drill.0.commit(plan);
        resolved.write(game.resolve(event));
    }
}

pub fn take_back(
    mut asked: MessageReader<TakeBack>,
    mut game: Single<Game>,
    mut soldiers: AllSoldiers,
    mut resolved: MessageWriter<Resolved>,
) {
    if asked.read().count() == 0 {
        return;
    }
    game.backlog.0.clear();
    if !game.underway.is_idle() {
        resolved.write(game.break_off(&mut soldiers));
    }
}
