//! Runs the rule systems, as often as the frame has time for.

use std::time::Duration;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::{Backlog, Drill, OrderIssued, Underway, commands, stages};
use crate::drill::Stage;
use crate::game::flow::Phase;
use crate::game::platform::Awake;
use crate::game::platform::clock::Instant;

/// The share of a frame that the rules may take before they yield to drawing and typing.
const RULES_TIME: Duration = Duration::from_millis(12);

/// One run advances one command by at most one plain order, as far as time allows.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resolve;

/// For systems of [`Resolve`] that must see each command before the next one starts.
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
            commands::begin_next_command,
            commands::finish_replay,
            commands::begin_line,
            stages::survey.run_if(at(Stage::Survey)),
            stages::hold.run_if(at(Stage::Hold)),
            stages::address.run_if(at(Stage::Address)),
            stages::turn.run_if(at(Stage::Turn)),
            stages::freeze.run_if(at(Stage::Freeze)),
            stages::instruct.run_if(at(Stage::Instruct)),
            stages::march.run_if(at(Stage::March)),
            stages::arrive.run_if(at(Stage::Arrive)),
            stages::recruit.run_if(at(Stage::Recruit)),
            stages::scatter.run_if(at(Stage::Scatter)),
            stages::promote.run_if(at(Stage::Promote)),
            stages::end_order.run_if(at(Stage::OrderEnded)),
            commands::end_line.run_if(at(Stage::Finished)),
            commands::commit,
        )
            .chain()
            .before(Recorded),
    );
    app.add_schedule(schedule).init_resource::<Deadline>();
    app.add_systems(Update, (commands::take_back, queue_commands, resolve_commands).chain().in_set(Phase::Rules));
}

fn at(stage: Stage) -> impl Fn(Query<&Underway>, Res<Deadline>) -> bool {
    move |underway, deadline| underway.iter().any(|underway| underway.stage() == Some(stage)) && !deadline.has_passed()
}

fn queue_commands(mut issued: MessageReader<OrderIssued>, mut backlog: Single<&mut Backlog>) {
    backlog.0.extend(issued.read().map(|issued| issued.0.clone()));
}

fn resolve_commands(world: &mut World, drills: &mut QueryState<(&Drill, &Backlog, &Underway)>) {
    let deadline = Instant::now() + RULES_TIME;
    while let Ok((drill, backlog, underway)) = drills.single(world) {
        if underway.is_idle() && backlog.0.is_empty() {
            return;
        }
        // A squad's plain order is too quick to be worth splitting between frames.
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
