//! A system for each stage of an instruction. `drill::Execution` says which comes next and what it does to one
//! soldier; these take the components through it.

use bevy::prelude::*;

use super::schedule::Deadline;
use super::{Before, Deserted, Frozen, SoldierQuery, Underway};
use crate::drill::{Cell, Execution, Facing, Rank, Response, Skills, Stage, StandingOrder};

type Marchers<'w, 's> =
    Query<'w, 's, (&'static mut Cell, &'static mut Facing, &'static mut Deserted, &'static mut Response)>;

/// Does a stage's work, and moves on to the next.
fn run(underway: &mut Underway, work: impl FnOnce(&mut Execution)) {
    if let Some(unfinished) = &mut underway.unfinished {
        work(&mut unfinished.execution);
        unfinished.execution.advance();
    }
}

pub fn survey(mut underway: Single<&mut Underway>, men: Query<(&Cell, &Deserted)>) {
    run(&mut underway, |it| it.survey(men.iter().filter(|(_, deserted)| !deserted.0).map(|(&cell, _)| cell)));
}

pub fn hold(mut underway: Single<&mut Underway>, mut men: Query<(SoldierQuery, &mut Response)>) {
    run(&mut underway, |it| men.iter_mut().for_each(|(man, mut response)| it.hold(man.on_field(), &mut response)));
}

pub fn address(mut underway: Single<&mut Underway>, mut men: Query<(SoldierQuery, &mut Before, &mut Response)>) {
    run(&mut underway, |it| {
        men.iter_mut().for_each(|(man, mut before, mut response)| {
            before.0 = man.soldier();
            it.address(man.on_field(), &mut response);
        });
    });
}

pub fn turn(mut underway: Single<&mut Underway>, mut men: Query<(&mut Facing, &mut Response)>) {
    run(&mut underway, |it| men.iter_mut().for_each(|(mut way, mut response)| it.turn(&mut way, &mut response)));
}

pub fn freeze(mut underway: Single<&mut Underway>, mut men: Query<(&mut Frozen, &mut Response)>) {
    run(&mut underway, |it| men.iter_mut().for_each(|(mut ice, mut response)| it.freeze(&mut ice.0, &mut response)));
}

pub fn instruct(mut underway: Single<&mut Underway>, mut men: Query<(&mut StandingOrder, &mut Response)>) {
    run(&mut underway, |it| {
        men.iter_mut().for_each(|(mut standing, mut response)| it.instruct(&mut standing, &mut response));
    });
}

/// Runs as many beats as the frame has time for. The marchers move only when it is time to show a long march.
pub fn march(mut underway: Single<&mut Underway>, deadline: Res<Deadline>, mut marchers: Marchers) {
    while underway.stage() == Some(Stage::March) {
        run(&mut underway, Execution::beat);
        if deadline.has_passed() {
            break;
        }
    }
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

pub fn arrive(mut underway: Single<&mut Underway>, mut marchers: Marchers) {
    run(&mut underway, |it| {
        marchers.iter_mut().for_each(|(mut cell, mut facing, mut deserted, mut response)| {
            it.arrive(&mut cell, &mut facing, &mut response);
            deserted.0 = response.is_gone();
        });
    });
}

pub fn scatter(mut underway: Single<&mut Underway>, mut men: Query<(&mut Cell, &mut Facing, &mut Response)>) {
    run(&mut underway, |it| {
        men.iter_mut().for_each(|(mut cell, mut way, mut response)| it.scatter(&mut cell, &mut way, &mut response));
    });
}

pub fn promote(mut underway: Single<&mut Underway>, mut men: Query<(&mut Rank, &mut Skills, &mut Response)>) {
    run(&mut underway, |it| {
        men.iter_mut().for_each(|(mut rank, mut known, mut response)| it.promote(&mut rank, &mut known, &mut response));
    });
}

/// Between two orders of a long call is a good moment to show it.
pub fn end_order(mut underway: Single<&mut Underway>) {
    run(&mut underway, |_| {});
    if let Some(unfinished) = underway.unfinished.as_mut().filter(|it| it.execution.stage() != Stage::Finished) {
        unfinished.is_time_to_show();
    }
}
