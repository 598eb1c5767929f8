//! Holds the search for routines to plain search, and to random drills.

use std::ops::Range;

use fall_in::internal::drill::Rank::{Corporal, Greenhorn, Sergeant};
use fall_in::internal::drill::{Address, Allowed, Call, Field, Order, Rank, Size};
use fall_in::internal::puzzle::{Level, Limits, Solver, Verdict, Without, solve};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::agreement::checked;
use super::oracle::{Rules, field_of, goal_met_by, random_without};
use super::routine_oracle::{Reached, book_of, call_addresses, name, parts, scores};
use super::{level, level_of};

const ONE_ROUTINE: Allowed = Allowed { routines: 1, standing_orders: false };

/// The ranks to draw from, the soldiers, the side of the field, and the highest score to try.
type Kind = (&'static [Rank], usize, u16, u32);

fn random_start(dice: &mut ChaCha8Rng, (ranks, men, side, _): Kind, rules: Rules) -> (Field, Allowed, Without) {
    let field = field_of(dice, Size::clamped(side, side), ranks, men..=men, rules.gates);
    (field, Allowed { routines: 1, ..rules.allowed }, random_without(dice))
}

/// Returns how many pars needed a routine.
fn compare_with_plain_search(kind: Kind, rules: Rules, seeds: Range<u64>) -> usize {
    let mut needed = 0;
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let (field, allowed, without) = random_start(dice, kind, rules);
        let all = scores(&field, allowed, without, kind.3);
        let taught: Vec<&Reached> = all.iter().filter(|reached| reached.needs_routine).collect();
        let chosen: Vec<&Reached> = taught.sample(dice, 12).copied().chain(all.sample(dice, 3)).collect();
        for reached in chosen {
            let level = level_of(&field, goal_met_by(dice, &reached.field), allowed);
            let met = all.iter().filter(|reached| level.first().goal.is_met(&reached.field));
            let (par, needs_routine) = met.map(|reached| (reached.score, reached.needs_routine)).min().unwrap();
            let verdict = checked(Solver::within(kind.3), &level, without);
            assert_eq!(verdict.par(), Some(par), "seed {seed}: {verdict:?}\n{level:?}");
            needed += usize::from(needs_routine);
        }
    }
    needed
}

/// Where a random routine, and random orders and calls, lead for a score of `score`.
fn random_drill(dice: &mut ChaCha8Rng, start: &Field, parts: &[Order], without: Without, score: u32) -> Field {
    let (mut field, mut marches) = (start.clone(), dice.random_bool(0.5));
    let mut order = |dice: &mut ChaCha8Rng| {
        marches ^= dice.random_bool(0.85);
        let longest = *[1, 2, 99].choose(dice).unwrap();
        let is_for_everybody = dice.random_bool(0.5);
        let fits = |order: &&Order| {
            order.action.beats().map_or(!marches, |beats| marches && beats <= longest)
                && (!is_for_everybody || order.address == Address::Everybody)
        };
        **parts.iter().filter(fits).collect::<Vec<_>>().choose(dice).unwrap()
    };
    let length = dice.random_range(score / 2..score);
    let book = book_of((0..length).map(|_| order(dice).into()).collect());
    for _ in length..score {
        let address = *call_addresses(&field, without)
            .choose(dice)
            .filter(|_| dice.random_bool(0.4))
            .unwrap_or(&Address::Everybody);
        if dice.random_bool(0.7) {
            field.call(Call { address, name: name(), times: dice.random_range(1..=6) }, &book).unwrap();
        } else {
            field.obey(order(dice));
        }
    }
    field
}

/// Plain search cannot list long routines, but wherever one leads, the solver must find a score that is no higher.
/// Returns how many drills no orders without a routine could match.
fn compare_with_random_drills(kind: Kind, seeds: Range<u64>) -> usize {
    let (mut needed, score) = (0, kind.3);
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let rules = Rules::random(dice);
        let (field, allowed, without) = random_start(dice, kind, rules);
        let parts = parts(&field, allowed, without);
        for _ in 0..20 {
            let reached = random_drill(dice, &field, &parts, without, score);
            let verdict =
                checked(Solver::within(score), &level_of(&field, goal_met_by(dice, &reached), allowed), without);
            let Verdict::Solved(solution) = verdict else { panic!("seed {seed}: {verdict:?}\n{field:?}\n{reached:?}") };
            needed += usize::from(solution.iter().any(|line| line.order().is_none()));
        }
    }
    needed
}

const BASIC: Rules = Rules { allowed: Allowed::NONE, gates: false };
const GATES: Rules = Rules { gates: true, ..BASIC };
const STANDING: Rules = Rules { allowed: Allowed { routines: 0, standing_orders: true }, ..BASIC };
const BOTH: Rules = Rules { gates: true, ..STANDING };

/// Each case is a kind of level and a number of seeds.
fn assert_agreement(rules: Rules, cases: &[(Kind, u64)]) {
    let needed: Vec<_> = cases.iter().map(|&(kind, seeds)| compare_with_plain_search(kind, rules, 0..seeds)).collect();
    assert!(needed.iter().sum::<usize>() >= 5, "only {needed:?} pars needed a routine");
}

#[test]
fn par_is_that_of_plain_search() {
    assert_agreement(BASIC, &[((&[Sergeant], 1, 5, 3), 8), ((&[Corporal], 3, 4, 3), 1), ((&[Greenhorn], 2, 4, 5), 1)]);
}

#[test]
fn par_is_that_of_plain_search_with_standing_orders() {
    assert_agreement(STANDING, &[((&[Corporal], 5, 4, 2), 8), ((&[Sergeant], 1, 5, 3), 4)]);
}

#[test]
fn par_is_that_of_plain_search_with_gates() {
    assert_agreement(GATES, &[((&Rank::ALL, 6, 4, 2), 8), ((&[Sergeant], 1, 5, 3), 4)]);
}

#[test]
fn par_is_that_of_plain_search_with_standing_orders_and_gates() {
    assert_agreement(
        BOTH,
        &[((&[Corporal, Sergeant], 5, 4, 2), 4), ((&[Sergeant], 1, 5, 3), 4), ((&[Greenhorn], 3, 4, 4), 2)],
    );
}

#[test]
fn no_drill_beats_the_solver() {
    let kinds: [Kind; 5] = [
        (&[Greenhorn], 3, 9, 6),
        (&[Corporal], 4, 6, 4),
        (&[Sergeant], 3, 6, 3),
        (&[Sergeant], 1, 12, 4),
        (&Rank::ALL, 5, 7, 3),
    ];
    let needed = kinds.map(|kind| compare_with_random_drills(kind, 0..50));
    assert!(needed.iter().sum::<usize>() > 20, "only {needed:?} drills needed a routine");
}

#[test]
#[ignore = "takes minutes: run it on a release build after any change to the solver"]
fn at_length() {
    let cases: [(Kind, Rules, u64); 6] = [
        ((&[Sergeant], 1, 6, 4), BASIC, 20),
        ((&[Sergeant], 1, 5, 3), BOTH, 20),
        ((&Rank::ALL, 5, 4, 2), BOTH, 40),
        ((&Rank::ALL, 3, 4, 3), BASIC, 6),
        ((&[Corporal], 2, 4, 3), GATES, 3),
        ((&[Greenhorn], 3, 6, 5), BASIC, 10),
    ];
    let needed = cases.map(|(kind, rules, seeds)| compare_with_plain_search(kind, rules, 100..100 + seeds));
    println!("{needed:?} pars needed a routine");
    let kinds: [Kind; 5] = [
        (&[Greenhorn], 3, 10, 7),
        (&[Corporal], 4, 6, 4),
        (&[Sergeant], 2, 7, 4),
        (&Rank::ALL, 8, 8, 3),
        (&[Sergeant], 1, 12, 5),
    ];
    println!("{:?} drills needed a routine", kinds.map(|kind| compare_with_random_drills(kind, 100..150)));
}

pub fn stairs(routines: u8) -> Level {
    let level = level("# # . .\n# . . #\n. . # #\ng^ # # #", "# # . o\n# . . #\n. . # #\n. # # #");
    Level { allowed: Allowed { routines, ..ONE_ROUTINE }, ..level }
}

#[test]
fn with_more_routines_than_it_searches_only_a_low_par_is_proved() {
    let verdict = |level: &Level, without| solve(level, &Limits { without, ..Limits::default() }, &mut |_| {}).unwrap();
    assert_eq!(verdict(&stairs(1), Without::default()).par(), Some(5));
    assert_eq!(verdict(&stairs(2), Without::default()), Verdict::GaveUp { at_least: 3 });
    assert_eq!(verdict(&stairs(2), Without { routines: true, ..Without::default() }).par(), Some(11));
    let short = Level { allowed: Allowed::ALL, ..level(". .\ng^ .", ". o\n. .") };
    assert_eq!(verdict(&short, Without::default()).par(), Some(3));
}

#[test]
fn an_addressed_call_names_men_whom_no_address_does() {
    // Nobody can move, and every row and column holds two men.
    let crossing = Level { allowed: ONE_ROUTINE, ..level("c^ cv\nc< c^", "^ v\n< >") };
    let plain = checked(Solver::default(), &crossing, Without { routines: true, ..Without::default() });
    assert_eq!(plain, Verdict::Impossible);
    assert_eq!(checked(Solver::default(), &crossing, Without::default()).par(), Some(2));
}

#[test]
fn greenhorns_gain_no_new_position_from_a_routine() {
    let apart = Level { allowed: ONE_ROUTINE, ..level("g^ g^ .\n. . .", "o . .\n. . o") };
    assert_eq!(checked(Solver::default(), &apart, Without::default()), Verdict::Impossible);
}
