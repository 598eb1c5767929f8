//! Every solution works, every par is the least, and a level needs what it is about.

use fall_in::internal::drill::{Field, Ground, Terrain};
use fall_in::internal::puzzle::{Level, Limits, Solver, Verdict, Without};

use super::proved_levels;

/// In positions for each proof: counted, so that every machine agrees. A level that needs more would have slow hints.
const WORK: u64 = 20_000_000;

/// Their pars take seconds to prove, and are left to `scripts/prove-levels`.
const SLOW: [&str; 1] = ["Man the walls"];

const WITH_ALL: Without = Without { freeze: false, relative: false, parity: false, routines: false, standing: false };
const FREEZE: Without = Without { freeze: true, ..WITH_ALL };
const RELATIVE: Without = Without { relative: true, ..WITH_ALL };
const PARITY: Without = Without { parity: true, ..WITH_ALL };
const ROUTINES: Without = Without { routines: true, ..WITH_ALL };
const STANDING: Without = Without { standing: true, ..WITH_ALL };

const ABOUT: [(Without, &[&str]); 3] = [
    (PARITY, &["Chequers", "Form twos", "The runner", "Open order", "Told twice"]),
    (FREEZE, &["Battlements", "Chase your tail", "Short of sandbags", "Raise the roof"]),
    (
        RELATIVE,
        &[
            "Your other left",
            "Four corners",
            "Left out all night",
            "Told twice",
            "Windmill",
            "After you",
            "Break out",
            "Know your place",
            "Round the houses",
            "Musical chairs",
            "Full house",
            "Relieve the guard",
            "Change partners",
        ],
    ),
];

/// Proves that no solution has `orders` or fewer.
fn assert_takes_more_than(orders: u32, level: &Level, without: Without) {
    let limits = Limits { work: Some(WORK), without, ..Limits::default() };
    let verdict = Solver::within(orders).solve(level, &limits, &mut |_| ()).unwrap();
    let proved = match verdict {
        Verdict::Solved(_) => false,
        Verdict::Impossible => true,
        Verdict::GaveUp { at_least } => at_least > orders,
    };
    assert!(proved, "{} should take more than {orders} orders, {without:?}: {verdict:?}", level.title);
}

fn quick_levels() -> impl Iterator<Item = &'static Level> {
    proved_levels().filter(|level| !SLOW.contains(&&*level.title))
}

#[test]
fn every_solution_scores_par() {
    for level in proved_levels() {
        let written = level.solution.iter().map(|instruction| instruction.cost()).sum();
        assert_eq!((level.par, level.score(&level.solution)), (Some(written), Some(written)), "{}", level.title);
    }
}

#[test]
fn no_solution_is_shorter_than_par() {
    for level in quick_levels() {
        assert_takes_more_than(level.par.unwrap() - 1, level, WITH_ALL);
    }
}

#[test]
fn par_needs_the_orders_that_a_level_is_about() {
    for (without, titles) in ABOUT {
        for title in titles {
            let level = proved_levels().find(|level| level.title == *title).expect(title);
            assert_takes_more_than(level.par.unwrap(), level, without);
        }
    }
}

#[test]
fn par_needs_a_routine_wherever_one_is_allowed() {
    for level in quick_levels().filter(|level| level.allowed.routines > 0) {
        assert_takes_more_than(level.par.unwrap(), level, ROUTINES);
    }
}

#[test]
fn par_needs_a_standing_order_wherever_they_are_allowed() {
    // For the last level that means trying every routine of score 4 on sixteen sergeants, which is far past `WORK`.
    for level in quick_levels().filter(|level| level.allowed.standing_orders && level.title != "Guard of honour") {
        assert_takes_more_than(level.par.unwrap(), level, STANDING);
    }
}

#[test]
fn par_needs_the_gates_to_open() {
    for level in quick_levels().filter(|level| level.first().field.ground().has_plates_or_gates()) {
        let no_plates = level.first().field.ground().features().filter(|&(_, terrain)| terrain != Terrain::Plate);
        let ground = Ground::with_terrain(level.first().field.size(), no_plates);
        let field = Field::new(ground, level.first().field.soldiers().to_vec()).unwrap();
        assert_takes_more_than(
            level.par.unwrap(),
            &Level { allowed: level.allowed, ..Level::new(field, level.first().goal.clone()).unwrap() },
            WITH_ALL,
        );
    }
}
