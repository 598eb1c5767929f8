//! A system for each stage of an instruction. `drill::Performance` says which comes next and what it does to one
//! soldier; these take the components through it.

use bevy::prelude::*;

use super::schedule::Deadline;
use super::{Before, Deserted, Frozen, Trooper, Underway};
use crate::drill::{Cell, Conduct, Facing, Performance, Rank, Skills, Stage, Standing};

type Marchers<'w, 's> =
    Query<'w, 's, (&'static mut Cell, &'static mut Facing, &'static mut Deserted, &'static mut Conduct)>;

/// Does a stage's work, and moves on to the next.
fn run(underway: &mut Underway, work: impl FnOnce(&mut Performance)) {
    if let Some(unfinished) = &mut underway.unfinished {
        work(&mut unfinished.performance);
        unfinished.performance.advance();
    }
}

pub fn survey(mut underway: Single<&mut Underway>, troopers: Query<(&Cell, &Deserted)>) {
    run(&mut underway, |it| it.survey(troopers.iter().filter(|(_, deserted)| !deserted.0).map(|(&cell, _)| cell)));
}

pub fn hold(mut underway: Single<&mut Underway>, mut troopers: Query<(Trooper, &mut Conduct)>) {
    run(&mut underway, |it| troopers.iter_mut().for_each(|(man, mut conduct)| it.hold(man.on_field(), &mut conduct)));
}

pub fn address(mut underway: Single<&mut Underway>, mut troopers: Query<(Trooper, &mut Before, &mut Conduct)>) {
    run(&mut underway, |it| {
        troopers.iter_mut().for_each(|(man, mut before, mut conduct)| {
            before.0 = man.soldier();
            it.address(man.on_field(), &mut conduct);
        });
    });
}

pub fn turn(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Facing, &mut Conduct)>) {
    run(&mut underway, |it| troopers.iter_mut().for_each(|(mut way, mut conduct)| it.turn(&mut way, &mut conduct)));
}

pub fn freeze(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Frozen, &mut Conduct)>) {
    run(&mut underway, |it| troopers.iter_mut().for_each(|(mut ice, mut conduct)| it.freeze(&mut ice.0, &mut conduct)));
}

pub fn instruct(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Standing, &mut Conduct)>) {
    run(&mut underway, |it| {
        troopers.iter_mut().for_each(|(mut standing, mut conduct)| it.instruct(&mut standing, &mut conduct));
    });
}

/// Runs as many beats as the frame has time for. The marchers move only when it is time to show a long march.
pub fn march(mut underway: Single<&mut Underway>, deadline: Res<Deadline>, mut marchers: Marchers) {
    while underway.stage() == Some(Stage::March) {
        run(&mut underway, Performance::beat);
        if deadline.has_passed() {
            break;
        }
    }
    if underway.stage() == Some(Stage::March)
        && let Some(unfinished) = &mut underway.unfinished
        && unfinished.take_glimpse()
    {
        marchers.iter_mut().for_each(|(mut cell, mut facing, mut deserted, mut conduct)| {
            unfinished.performance.glimpse(&mut cell, &mut facing, &mut conduct);
            deserted.0 = conduct.is_gone();
        });
    }
}

pub fn arrive(mut underway: Single<&mut Underway>, mut marchers: Marchers) {
    run(&mut underway, |it| {
        marchers.iter_mut().for_each(|(mut cell, mut facing, mut deserted, mut conduct)| {
            it.arrive(&mut cell, &mut facing, &mut conduct);
            deserted.0 = conduct.is_gone();
        });
    });
}

pub fn scatter(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Cell, &mut Facing, &mut Conduct)>) {
    run(&mut underway, |it| {
        troopers.iter_mut().for_each(|(mut cell, mut way, mut conduct)| it.scatter(&mut cell, &mut way, &mut conduct));
    });
}

pub fn promote(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Rank, &mut Skills, &mut Conduct)>) {
    run(&mut underway, |it| {
        troopers
            .iter_mut()
            .for_each(|(mut rank, mut known, mut conduct)| it.promote(&mut rank, &mut known, &mut conduct));
    });
}

/// Between two orders of a long call is a good moment to show it.
pub fn end_order(mut underway: Single<&mut Underway>) {
    run(&mut underway, |_| {});
    if let Some(unfinished) = underway.unfinished.as_mut().filter(|it| it.performance.stage() != Stage::Finished) {
        unfinished.take_glimpse();
    }
}
