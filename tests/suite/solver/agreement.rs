//! Holds the solver to plain search and to the game's own rules, on seeded random levels of every kind.

use std::ops::Range;

use fall_in::internal::drill::{Action, Instruction, Order, Part};
use fall_in::internal::puzzle::{Level, Limits, Solver, Verdict, Without, dead_end};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::level_of;
use super::oracle::{Rules, Survey, goal_met_by, random_field, random_without, wild_goal};
use super::orders::{is_allowed, understood};

/// The solver's verdict, with any solution replayed by the rules.
pub fn checked(solver: Solver, level: &Level, without: Without) -> Verdict {
    let verdict = solver.solve(level, &Limits { without, ..Limits::default() }, &mut |_| {}).expect("small");
    if let Verdict::Solved(solution) = &verdict {
        assert_eq!(level.score(solution), verdict.par(), "{solution:?} on {level:?}");
        let is_left = |part: Part| match part {
            Part::Order(order) => is_allowed(order, without),
            Part::Call(call) => !without.routines && is_allowed(Order::new(call.address, Action::Forward), without),
        };
        assert!(solution.iter().flat_map(Instruction::parts).all(is_left), "{solution:?} {without:?}");
        assert_eq!(dead_end(level, level.squads.iter().map(|squad| &squad.field)), None);
    }
    verdict
}

type RandomRules = fn(&mut ChaCha8Rng) -> Rules;
const BASIC: RandomRules = |_| Rules::default();

/// Returns how many goals were solved, and how many were impossible.
fn compare_with_plain_search(
    rules: RandomRules,
    seeds: Range<u64>,
    side: u16,
    soldiers: usize,
    budget: usize,
    goals: usize,
) -> [usize; 2] {
    let (mut solved, mut impossible) = (0, 0);
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let Rules { allowed, gates } = rules(dice);
        let (field, without) = (random_field(dice, side, soldiers, gates), random_without(dice));
        let survey = Survey::new(&field, allowed, without, budget);
        let depth = survey.layers.len() - 1;
        for round in 0..goals {
            let layer = if round % 2 == 0 { survey.layers.last() } else { survey.layers.choose(dice) };
            let reached = layer.and_then(|layer| layer.choose(dice)).expect("no layer is empty");
            let goal = if round % 4 == 3 { wild_goal(dice, &field) } else { goal_met_by(dice, reached) };
            let par = survey.par(&goal);
            let mut solver = if survey.complete { Solver::default() } else { Solver::within(depth as u32) };
            if round % 3 == 2 && par.is_some_and(|par| par <= 7) {
                solver.memory = 20 * round;
            }
            let verdict = checked(solver, &level_of(&field, goal.clone(), allowed), without);
            let agrees = match &verdict {
                Verdict::Solved(orders) => par == Some(orders.len()),
                Verdict::Impossible => par.is_none(),
                Verdict::GaveUp { at_least } => par.is_none() && !survey.complete && *at_least as usize == depth + 1,
            };
            assert!(agrees, "seed {seed}, round {round}: {verdict:?}, but par is {par:?}\n{field:?}\n{goal:?}");
            solved += usize::from(par.is_some());
            impossible += usize::from(survey.complete && par.is_none());
        }
    }
    [solved, impossible]
}

/// Plain search cannot go far with many soldiers, but wherever some orders lead, the solver must need no more of them.
fn compare_with_random_walks(rules: RandomRules, seeds: Range<u64>, side: u16, soldiers: usize, longest: u32) {
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let Rules { allowed, gates } = rules(dice);
        let (field, without) = (random_field(dice, side, soldiers, gates), random_without(dice));
        let mut reached = field.clone();
        for length in 1..=longest {
            if let Some(&order) = understood(&reached, allowed, without).choose(dice) {
                reached.obey(order);
            }
            let verdict =
                checked(Solver::within(length), &level_of(&field, goal_met_by(dice, &reached), allowed), without);
            assert!(matches!(verdict, Verdict::Solved(_)), "seed {seed}: {verdict:?} after {length} orders");
        }
    }
}

#[test]
fn par_is_that_of_plain_search() {
    let [solved, impossible] = compare_with_plain_search(BASIC, 0..80, 4, 4, 15_000, 12);
    assert!(solved > 600 && impossible > 30, "{solved} solved, {impossible} impossible");
}

#[test]
fn par_is_that_of_plain_search_with_standing_orders_and_gates() {
    let [solved, impossible] = compare_with_plain_search(Rules::winding, 0..80, 4, 4, 15_000, 12);
    assert!(solved > 600 && impossible > 20, "{solved} solved, {impossible} impossible");
}

#[test]
fn no_walk_beats_the_solver_with_standing_orders_and_gates() {
    compare_with_random_walks(Rules::winding, 0..150, 6, 12, 3);
    compare_with_random_walks(Rules::winding, 200..215, 16, 16, 2);
}

#[test]
fn no_walk_beats_the_solver_on_fields_up_to_the_largest() {
    compare_with_random_walks(BASIC, 0..200, 6, 16, 4);
    compare_with_random_walks(BASIC, 200..240, 16, 16, 3);
}

#[test]
#[ignore = "takes minutes: run it on a release build after any change to the solver"]
fn at_length() {
    for (first_seed, fields, side, soldiers, budget) in
        [(1_000, 1_500, 3, 5, 100_000), (10_000, 500, 5, 4, 400_000), (20_000, 150, 9, 7, 1_000_000)]
    {
        let counts =
            compare_with_plain_search(Rules::random, first_seed..first_seed + fields, side, soldiers, budget, 60);
        println!("{fields} fields of up to {side} × {side}: {counts:?} goals solved and impossible");
    }
    compare_with_random_walks(Rules::random, 100_000..130_000, 6, 16, 4);
    compare_with_random_walks(Rules::random, 200_000..205_000, 7, 7, 5);
    compare_with_random_walks(Rules::random, 300_000..303_000, 16, 16, 4);
}
