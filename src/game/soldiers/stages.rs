//! A system for each stage of an instruction. `drill::Execution` says which comes next and what it does to one
//! soldier; these take the components of the squad in hand through it.

use bevy::ecs::query::{IterQueryData, QueryItem};
use bevy::prelude::*;

use super::components::AllSoldiers;
use super::schedule::Deadline;
use super::{Before, Deserted, Frozen, SoldierQuery, SquadIndex, Underway};
use crate::drill::{Cell, Execution, Facing, Rank, Response, Skills, Stage, StandingOrder};

/// These components of every soldier, with his squad.
type Men<'w, 's, Components> = Query<'w, 's, (&'static SquadIndex, Components)>;
type Marcher = (&'static mut Cell, &'static mut Facing, &'static mut Deserted, &'static mut Response);

/// Does a stage's work, and moves on to the next.
fn run(underway: &mut Underway, work: impl FnOnce(&mut Execution, SquadIndex)) {
    if let Some(unfinished) = &mut underway.unfinished {
        work(&mut unfinished.execution, unfinished.squad);
        unfinished.execution.advance();
    }
}

/// The same for a stage whose work is done once for each soldier of the squad.
fn run_for_each<Components: IterQueryData>(
    underway: &mut Underway,
    men: &mut Men<Components>,
    mut work: impl FnMut(&mut Execution, QueryItem<Components>),
) {
    run(underway, |execution, in_hand| {
        men.iter_mut().for_each(|(&squad, man)| {
            if squad == in_hand {
                work(execution, man);
            }
        });
    });
}

pub fn survey(mut underway: Single<&mut Underway>, men: Query<(&SquadIndex, &Cell, &Deserted)>) {
    run(&mut underway, |execution, in_hand| {
        let on_field = men.iter().filter(|&(&squad, _, deserted)| squad == in_hand && !deserted.0);
        execution.survey(on_field.map(|(_, &cell, _)| cell));
    });
}

pub fn hold(mut underway: Single<&mut Underway>, mut men: Men<(SoldierQuery, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (man, mut response)| {
        execution.hold(man.on_field(), &mut response);
    });
}

pub fn address(mut underway: Single<&mut Underway>, mut men: Men<(SoldierQuery, &mut Before, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (man, mut before, mut response)| {
        before.0 = man.soldier();
        execution.address(man.on_field(), &mut response);
    });
}

pub fn turn(mut underway: Single<&mut Underway>, mut men: Men<(&mut Facing, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (mut facing, mut response)| {
        execution.turn(&mut facing, &mut response);
    });
}

pub fn freeze(mut underway: Single<&mut Underway>, mut men: Men<(&mut Frozen, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (mut frozen, mut response)| {
        execution.freeze(&mut frozen.0, &mut response);
    });
}

pub fn instruct(mut underway: Single<&mut Underway>, mut men: Men<(&mut StandingOrder, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (mut standing, mut response)| {
        execution.instruct(&mut standing, &mut response);
    });
}

/// Runs as many beats as the frame has time for. The marchers move only when it is time to show a long march.
pub fn march(mut underway: Single<&mut Underway>, deadline: Res<Deadline>, mut marchers: Query<Marcher>) {
    while underway.stage() == Some(Stage::March) {
        run(&mut underway, |execution, _| execution.beat());
        if deadline.has_passed() {
            break;
        }
    }
    // Only a game of one squad is ever shown half way.
    if underway.stage() == Some(Stage::March)
        && let Some(unfinished) = &mut underway.unfinished
        && unfinished.is_time_to_show()
    {
        marchers.iter_mut().for_each(|(mut cell, mut facing, mut deserted, mut response)| {
            unfinished.execution.show_progress(&mut cell, &mut facing, &mut response);
            deserted.0 = response.is_gone();
        });
    }
}

pub fn arrive(mut underway: Single<&mut Underway>, mut men: Men<Marcher>) {
    run_for_each(&mut underway, &mut men, |execution, (mut cell, mut facing, mut deserted, mut response)| {
        execution.arrive(&mut cell, &mut facing, &mut response);
        deserted.0 = response.is_gone();
    });
}

pub fn recruit(mut underway: Single<&mut Underway>, mut soldiers: AllSoldiers) {
    run(&mut underway, |execution, squad| soldiers.recruit(squad, execution.take_recruits()));
}

pub fn scatter(mut underway: Single<&mut Underway>, mut men: Men<(&mut Cell, &mut Facing, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (mut cell, mut facing, mut response)| {
        execution.scatter(&mut cell, &mut facing, &mut response);
    });
}

pub fn promote(mut underway: Single<&mut Underway>, mut men: Men<(&mut Rank, &mut Skills, &mut Response)>) {
    run_for_each(&mut underway, &mut men, |execution, (mut rank, mut skills, mut response)| {
        execution.promote(&mut rank, &mut skills, &mut response);
    });
}

/// Between two orders of a long call is a good moment to show it.
pub fn end_order(mut underway: Single<&mut Underway>) {
    run(&mut underway, |_, _| {});
    if let Some(unfinished) = underway.unfinished.as_mut().filter(|it| it.execution.stage() != Stage::Finished) {
        unfinished.is_time_to_show();
    }
}
