//! Every solution works, every par is the least, and a level about a kind of order needs it.

use fall_in::internal::puzzle::{Level, Limits, Solver, Verdict, Without};

use super::levels;

/// In positions for each proof: counted, so that every machine agrees. A level that needs more would have slow hints.
const WORK: u64 = 20_000_000;

const FREEZE: Without = Without { freeze: true, relative: false, parity: false, routines: false, standing: false };
const RELATIVE: Without = Without { freeze: false, relative: true, parity: false, routines: false, standing: false };
const PARITY: Without = Without { freeze: false, relative: false, parity: true, routines: false, standing: false };

const ABOUT: [(Without, &[&str]); 3] = [
    (PARITY, &["Chequers", "Form twos", "The runner", "Open order", "Told twice"]),
    (FREEZE, &["Battlements", "Chase your tail", "Short of sandbags"]),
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

#[test]
fn every_solution_scores_par() {
    for level in levels() {
        let written = level.solution.iter().map(|instruction| instruction.cost()).sum();
        assert_eq!((level.par, level.score(&level.solution)), (Some(written), Some(written)), "{}", level.title);
    }
}

#[test]
fn no_solution_is_shorter_than_par() {
    for level in levels().filter(|level| level.format() == 1) {
        assert_takes_more_than(level.par.unwrap() - 1, level, Without::default());
    }
}

#[test]
fn par_needs_the_orders_that_a_level_is_about() {
    for (without, titles) in ABOUT {
        for title in titles {
            let level = levels().find(|level| level.title == *title).expect(title);
            assert_takes_more_than(level.par.unwrap(), level, without);
        }
    }
}
