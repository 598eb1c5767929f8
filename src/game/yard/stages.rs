//! The systems that carry out one order. Each applies a rule of `drill` to components.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::schedule::Deadline;
use super::{Conduct, Deserted, Drill, Frozen, Outcome, Present, Trooper};
use crate::drill::{
    Action, Cell, Dice, Facing, Lesson, Lessons, March, MarchProgress, Order, Rank, Reaction, Replayed, Report,
    Response, Scatter,
};
use crate::game::wake::Job;

/// A march that is worked out within this time is then acted out like any other. A longer one is shown as it goes, but
/// only this often: moving every entity and repainting costs as much as many beats.
const BETWEEN_GLIMPSES: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Address,
    Turn,
    Freeze,
    FormUp,
    March,
    Scatter,
    Promote,
    Record,
}

/// An order between its first stage and its last.
pub struct Unfinished {
    pub stage: Stage,
    pub report: Report,
    pub dice: Dice,
    pub march: Option<March>,
    /// It is the history's next step, given again.
    pub redo: bool,
    /// How often it has been shown part of the way.
    pub glimpses: u32,
    /// When it began, or was last shown.
    pub shown: Instant,
}

/// The task that is being resolved.
#[derive(Component, Default)]
pub struct Underway {
    pub(super) order: Option<Unfinished>,
    pub(super) replay: Option<(Job<Replayed>, Outcome)>,
}

impl Underway {
    pub fn is_idle(&self) -> bool {
        self.order.is_none() && !self.is_replaying()
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn order(&self) -> Option<Order> {
        self.order.as_ref().map(|order| order.report.order)
    }

    /// How far the march has got, once it is being shown as it goes.
    pub fn progress(&self) -> Option<MarchProgress> {
        self.order.as_ref().filter(|order| order.glimpses > 0)?.march.as_ref().map(March::progress)
    }

    /// Counts up whenever an unfinished march moves the entities.
    pub fn glimpses(&self) -> u32 {
        self.order.as_ref().map_or(0, |order| order.glimpses)
    }

    /// Whether the components hold an order's half-done work, so that `Conduct::before` is what to draw.
    pub fn is_half_done(&self) -> bool {
        self.order.as_ref().is_some_and(|order| order.stage != Stage::Address && order.glimpses == 0)
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.order.as_ref().map(|order| order.stage)
    }
}

/// Fixes who obeys, for all the order's beats.
pub fn address(drill: Single<(&mut Underway, &Present)>, mut troopers: Query<(Trooper, &mut Conduct)>) {
    let (mut underway, present) = drill.into_inner();
    let Some(Unfinished { stage, report, .. }) = &mut underway.order else { return };
    let order = report.order;
    troopers.iter_mut().for_each(|(trooper, mut conduct)| {
        let response =
            trooper.on_field().map_or(Response::NotNamed, |soldier| order.response(&present.formation, soldier));
        report.hear(response, *trooper.rank);
        *conduct = Conduct { before: trooper.soldier(), reaction: Reaction::new(response), ..default() };
    });
    *stage = match order.action {
        Action::Face(_) | Action::Turn(_) => Stage::Turn,
        Action::Freeze | Action::Release => Stage::Freeze,
        Action::Forward | Action::Steps(_) => Stage::FormUp,
        Action::Scatter => Stage::Scatter,
    };
}

pub fn turn(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Facing, &mut Conduct)>) {
    let Some(Unfinished { stage, report, .. }) = &mut underway.order else { return };
    troopers.iter_mut().filter(|(_, conduct)| conduct.reaction.obeys()).for_each(|(mut facing, mut conduct)| {
        conduct.reaction.affected = facing.set_if_neq(report.order.action.facing_after(*facing));
    });
    *stage = Stage::Promote;
}

pub fn freeze(mut underway: Single<&mut Underway>, mut troopers: Query<(&mut Frozen, &mut Conduct)>) {
    let Some(Unfinished { stage, report, .. }) = &mut underway.order else { return };
    troopers.iter_mut().filter(|(_, conduct)| conduct.reaction.obeys()).for_each(|(mut frozen, mut conduct)| {
        frozen.0 = report.order.action.freezes();
        conduct.reaction.affected = frozen.0 != conduct.before.frozen;
    });
    *stage = Stage::Promote;
}

/// Enters everybody in the march's index of the field.
pub fn form_up(
    drill: Single<(&mut Underway, &Present)>,
    mut troopers: Query<(&Cell, &Facing, &Rank, &Deserted, &mut Conduct)>,
) {
    let (mut underway, present) = drill.into_inner();
    let Some(Unfinished { stage, report, march, .. }) = &mut underway.order else { return };
    let march = march.insert(March::new(present.field().ground(), report.order.action.beats().unwrap_or_default()));
    march.reserve(report.obeyed);
    troopers.iter_mut().for_each(|(&cell, &facing, &rank, deserted, mut conduct)| {
        if conduct.reaction.obeys() {
            conduct.ticket = march.enlist(cell, facing, rank);
        } else if !deserted.0 {
            march.stand(cell);
        }
    });
    *stage = Stage::March;
}

/// Runs as many beats as the frame has time for, then moves the marchers to where they have got.
pub fn march(
    drill: Single<(&mut Underway, &Present)>,
    deadline: Res<Deadline>,
    mut troopers: Query<(&mut Cell, &mut Deserted, &mut Conduct)>,
) {
    let (mut underway, present) = drill.into_inner();
    let Some(Unfinished { stage, march: Some(march), glimpses, shown, .. }) = &mut underway.order else { return };
    march.beat();
    while !march.is_over() && !deadline.has_passed() {
        march.beat();
    }
    if !march.is_over() && shown.elapsed() < BETWEEN_GLIMPSES {
        return;
    }
    let ground = present.field().ground();
    troopers.iter_mut().filter(|(.., conduct)| conduct.reaction.obeys()).for_each(
        |(mut cell, mut deserted, mut conduct)| {
            let Conduct { before, reaction, ticket } = &mut *conduct;
            *cell = reaction.take_stride(march.stride(*ticket), ground, before.cell, before.facing);
            deserted.0 = reaction.deserted;
        },
    );
    if march.is_over() {
        *stage = Stage::Promote;
    } else {
        (*glimpses, *shown) = (*glimpses + 1, Instant::now());
    }
}

pub fn scatter(
    drill: Single<(&mut Underway, &Present)>,
    mut troopers: Query<(&mut Cell, &mut Facing, &Deserted, &mut Conduct)>,
) {
    let (mut underway, present) = drill.into_inner();
    let Some(Unfinished { stage, dice, .. }) = &mut underway.order else { return };
    let cells = |obeying: bool| {
        let on_field = troopers.iter().filter(|(_, _, deserted, _)| !deserted.0);
        on_field.filter(move |(.., conduct)| conduct.reaction.obeys() == obeying).map(|(&cell, ..)| cell)
    };
    let scatter = Scatter::throw(present.field().ground(), cells(true), cells(false), dice);
    troopers.iter_mut().filter(|(.., conduct)| conduct.reaction.obeys()).for_each(
        |(mut cell, mut facing, _, mut conduct)| {
            (*cell, *facing) = scatter.landing(*cell);
            conduct.reaction.affected = true;
        },
    );
    *stage = Stage::Promote;
}

/// Teaches the order's lesson to those still on the field, and counts how everybody took it.
pub fn promote(
    drill: Single<(&mut Underway, &Drill)>,
    mut troopers: Query<(&mut Rank, &mut Lessons, &Deserted, &mut Conduct)>,
) {
    let (mut underway, drill) = drill.into_inner();
    let Some(Unfinished { stage, report, .. }) = &mut underway.order else { return };
    let lesson = Lesson::taught_by(report.order, report.named > 0, drill.history.promotion());
    troopers.iter_mut().for_each(|(mut rank, mut lessons, deserted, mut conduct)| {
        if !deserted.0
            && let Some(taught) = lesson.and_then(|lesson| lesson.teach(*rank, *lessons))
        {
            (conduct.reaction.learned, conduct.reaction.promoted) = (true, taught.0 != *rank);
            (*rank, *lessons) = taught;
        }
        report.tally(conduct.reaction, *rank);
    });
    *stage = Stage::Record;
}
