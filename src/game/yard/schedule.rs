//! Runs the rule systems, as often as the frame has time for.

use std::time::{Duration, Instant};

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::stages::{self, Stage, Underway};
use super::{Backlog, Drill, OrderIssued, tasks};
use crate::game::Phase;
use crate::game::wake::Awake;

/// The share of a frame that the rules may take before they yield to drawing and typing.
const RULES_TIME: Duration = Duration::from_millis(12);

/// One run advances one task, as far as time allows.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resolve;

/// For systems of [`Resolve`] that must see each task before the next one starts.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recorded;

/// When an unfinished order must pause until the next frame. `None` lets it run to its end.
#[derive(Resource, Default)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub fn has_passed(&self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Resolve);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            tasks::take_next_task,
            tasks::finish_replay,
            stages::address.run_if(at(Stage::Address)),
            stages::turn.run_if(at(Stage::Turn)),
            stages::freeze.run_if(at(Stage::Freeze)),
            stages::form_up.run_if(at(Stage::FormUp)),
            stages::march.run_if(at(Stage::March)),
            stages::scatter.run_if(at(Stage::Scatter)),
            stages::promote.run_if(at(Stage::Promote)),
            tasks::record.run_if(at(Stage::Record)),
        )
            .chain()
            .before(Recorded),
    );
    app.add_schedule(schedule).init_resource::<Deadline>();
    app.add_systems(Update, (tasks::take_back, queue_tasks, resolve_tasks).chain().in_set(Phase::Rules));
}

fn at(stage: Stage) -> impl Fn(Query<&Underway>, Res<Deadline>) -> bool {
    move |underway, deadline| underway.iter().any(|underway| underway.stage() == Some(stage)) && !deadline.has_passed()
}

fn queue_tasks(mut issued: MessageReader<OrderIssued>, mut backlog: Single<&mut Backlog>) {
    backlog.0.extend(issued.read().map(|issued| issued.0));
}

fn resolve_tasks(world: &mut World, drills: &mut QueryState<(&Drill, &Backlog, &Underway)>) {
    let deadline = Instant::now() + RULES_TIME;
    while let Ok((drill, backlog, underway)) = drills.single(world) {
        if underway.is_idle() && backlog.0.is_empty() {
            return;
        }
        // A squad's order is never split between frames, so nobody sees half of it.
        let pause = Deadline(drill.is_army().then_some(deadline));
        world.insert_resource(pause);
        world.run_schedule(Resolve);
        // A replay on another thread wakes the window itself.
        if drills.single(world).is_ok_and(|(_, _, underway)| underway.is_replaying()) {
            return;
        }
        world.resource_mut::<Awake>().stay();
        if Instant::now() >= deadline {
            return;
        }
    }
}
