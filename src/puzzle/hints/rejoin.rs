//! Ways back onto a known solution, for positions too far from the goal to be solved outright.

use super::Allowance;
use crate::drill::{Action, Facing, Field, Order, Soldier};
use crate::puzzle::{Goal, Mark, Solver, Verdict};

/// How many positions along the known solution are tried.
const WAYPOINTS: usize = 8;
const WORK_FOR_EACH: u64 = 600_000;

/// The shortest solution from `field` that it finds by joining `route`, which solves the level from `known`.
pub fn rejoin(field: &Field, goal: &Goal, known: &Field, route: &[Order], allowance: &Allowance) -> Option<Vec<Order>> {
    let (mut waypoint, mut best) = (known.clone(), None::<Vec<Order>>);
    for (done, &order) in route.iter().enumerate().take(WAYPOINTS) {
        let rest = &route[done..];
        let solver =
            best.as_ref().map_or_else(Solver::default, |best| Solver::within((best.len() - rest.len()) as u32));
        let mut limits = allowance.limits(Some(WORK_FOR_EACH));
        // A goal cannot say who is to be frozen, so the way back freezes nobody.
        limits.without.freeze = true;
        if let Verdict::Solved(way) = solver.solve(field, &aim(&waypoint, rest, goal), &limits, &mut |_| {}).ok()? {
            let joints = [&[][..], &[Order::everybody(Action::Release)]];
            let joined = joints.into_iter().find_map(|joint| solution_in(field, &[&way, joint, rest].concat(), goal));
            best = best.into_iter().chain(joined).min_by_key(Vec::len);
        }
        waypoint.obey(order);
        if best.as_ref().is_some_and(|best| best.len() < rest.len()) {
            break;
        }
    }
    best
}

/// The waypoint as a goal, which asks only for the facings that `rest` relies on.
fn aim(waypoint: &Field, rest: &[Order], goal: &Goal) -> Goal {
    let mark = |(place, soldier): (usize, &Soldier)| {
        let spoils = |facing| {
            let mut soldiers = waypoint.soldiers().to_vec();
            soldiers[place].facing = facing;
            solution_in(&Field::from_drilled(waypoint.ground().clone(), soldiers), rest, goal).is_none()
        };
        let facing = Facing::ALL.into_iter().any(spoils).then_some(soldier.facing);
        Mark { cell: soldier.cell, facing, rank: Some(soldier.rank) }
    };
    Goal::new(waypoint.soldiers().iter().enumerate().map(mark))
}

/// Those of the orders that change anything, up to where the goal is first met, if it ever is.
fn solution_in(field: &Field, orders: &[Order], goal: &Goal) -> Option<Vec<Order>> {
    let (mut field, mut steps) = (field.clone(), Vec::new());
    for &order in orders {
        steps.extend(field.obey(order).is_step().then_some(order));
        if goal.is_met(&field) {
            return Some(steps);
        }
    }
    None
}
