//! Ways back onto a known solution, for positions too far from the goal to be solved outright.

use super::adviser::Allowance;
use super::translate::translate;
use crate::drill::{Facing, Field, Instruction, Position, Soldier, StandingOrder};
use crate::puzzle::solver::{Extras, Target, Task, check_size, cost, takes_step};
use crate::puzzle::{Goal, Mark, Solver, Verdict};

/// How many positions along the known solution are tried.
const WAYPOINTS: usize = 8;
const WORK_FOR_EACH: u64 = 600_000;

/// The cheapest solution of the task that it finds by joining `route`, which solves the level from `known`.
pub fn rejoin(
    task: Task,
    known: &[Position],
    route: &[Instruction],
    allowance: &Allowance,
) -> Option<Vec<Instruction>> {
    let (mut waypoint, mut best) = (known.to_vec(), None::<Vec<Instruction>>);
    for (done, order) in route.iter().enumerate().take(WAYPOINTS).take_while(|_| !allowance.is_spent()) {
        // A teaching moves nobody, so the waypoint after it is the same one.
        let rest = order.part().and_then(|_| translate(&route[done..], &waypoint[0].book, task.book(), task.allowed));
        if let Some(rest) = rest {
            let with_our_book = |theirs: &Position| Position { book: task.book().clone(), ..theirs.clone() };
            let meeting: Vec<Position> = waypoint.iter().map(with_our_book).collect();
            let solver = Solver::within(best.as_ref().map_or(u32::MAX, |best| cost(best).saturating_sub(cost(&rest))));
            best = best.into_iter().chain(join(task, &meeting, &rest, solver, allowance)).min_by_key(|way| cost(way));
        }
        takes_step(&mut waypoint, order);
    }
    best
}

/// A solution that goes to `meeting`, or to a position that is as good, and then gives `rest`.
fn join(
    task: Task,
    meeting: &[Position],
    rest: &[Instruction],
    solver: Solver,
    allowance: &Allowance,
) -> Option<Vec<Instruction>> {
    // This needs no search, so it also serves levels that are too large for one.
    let at_once = solution_in(task, rest);
    if at_once.is_some() || meeting.iter().any(|position| check_size(&position.field).is_err()) {
        return at_once;
    }
    let spoils = |squad: usize, place: usize, soldier: Soldier| {
        let field = &meeting[squad].field;
        let mut soldiers = field.soldiers().to_vec();
        soldiers[place] = soldier;
        let positions =
            &[Position { field: Field::from_drilled(field.ground().clone(), soldiers), ..meeting[squad].clone() }];
        solution_in(Task { positions, targets: &task.targets[squad..=squad], ..task }, rest).is_none()
    };
    // Changes that each do no harm may do some together, and then the position must be met exactly.
    for matters in [&spoils as &dyn Fn(usize, usize, Soldier) -> bool, &|_, _, _| true] {
        let target_of = |(squad, position): (usize, &Position)| {
            target(&position.field, task.allowed.standing_orders, &|place, soldier| matters(squad, place, soldier))
        };
        let targets: &Vec<Target> = &meeting.iter().enumerate().map(target_of).collect();
        let mut limits = allowance.limits(Some(WORK_FOR_EACH));
        limits.without.routines = true;
        let Ok(Verdict::Solved(way)) = solver.run(Task { targets, ..task }, &limits, &mut |_| {}) else { return None };
        if let Some(solution) = solution_in(task, &[&way, rest].concat()) {
            return Some(solution);
        }
    }
    None
}

/// The field as a target, which asks of each man only what it `matters` to change.
fn target(field: &Field, standing_orders: bool, matters: &dyn Fn(usize, Soldier) -> bool) -> Target {
    let ask = |(place, &man): (usize, &Soldier)| {
        let facing = Facing::ALL.into_iter().any(|facing| matters(place, Soldier { facing, ..man }));
        let frozen = man.rank.freezes() && matters(place, Soldier { frozen: !man.frozen, ..man });
        let mut understood = StandingOrder::ALL.into_iter().filter(|standing| standing.lowest_rank() <= man.rank);
        let standing = standing_orders && understood.any(|standing| matters(place, Soldier { standing, ..man }));
        let mark = Mark { cell: man.cell, facing: facing.then_some(man.facing), rank: Some(man.rank) };
        (mark, Extras { frozen: frozen.then_some(man.frozen), standing: standing.then_some(man.standing) })
    };
    let (marks, extras): (Vec<Mark>, Vec<Extras>) = field.soldiers().iter().enumerate().map(ask).unzip();
    Target::with_extras(Goal::new(marks), extras)
}

/// Those of the orders that change anything, up to where the task is first done, if it ever is.
fn solution_in(task: Task, orders: &[Instruction]) -> Option<Vec<Instruction>> {
    let (mut positions, mut steps) = (task.positions.to_vec(), Vec::new());
    for order in orders {
        steps.extend(takes_step(&mut positions, order).then(|| order.clone()));
        if task.is_met(&positions) {
            return Some(steps);
        }
    }
    None
}
