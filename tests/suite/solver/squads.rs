//! Holds the solver to plain search with several squads, tents and a limit, and to itself on any number of threads.

use std::collections::HashMap;
use std::ops::Range;

use fall_in::internal::drill::{Address, Allowed, Book, Call, Part, Rank};
use fall_in::internal::puzzle::{Hopeless, Level, Limits, Solver, TooLarge, Verdict, Without, dead_end};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::agreement::checked;
use super::oracle::Rules;
use super::routine_oracle::{book_of, name};
use super::squad_oracle::{
    Fields, Shape, after, after_calls, all_addresses, all_orders, layers, level_between, random_fields,
};
use super::starters::{school_starters, starters};
use super::{level, orders, squads, work};

const fn shape(squads: usize, longest_side: u16, most_soldiers: usize, tents: f64) -> Shape {
    Shape { squads, longest_side, most_soldiers, tents, is_crowded: false }
}

fn verdict(level: &Level) -> Verdict {
    checked(Solver::default(), level, Without::default())
}

/// Returns how many goals were solved, and how many were impossible.
fn compare_with_plain_search(shape: Shape, seeds: Range<u64>, budget: usize) -> [usize; 2] {
    let (mut solved, mut impossible) = (0, 0);
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let Rules { allowed, gates } = Rules::random(dice);
        let start = random_fields(dice, shape, gates);
        let layers = layers(&start, &Book::default(), allowed, usize::MAX, budget);
        let (all, depth): (Vec<&Fields>, _) = (layers.iter().flatten().collect(), layers.len() as u32 - 1);
        let is_complete = layers[depth as usize].is_empty();
        for round in 0..9 {
            // Goals that each squad could meet by itself are often out of reach together.
            let ends: Fields = match round % 3 {
                0 => (0..shape.squads).map(|squad| all.choose(dice).unwrap()[squad].clone()).collect(),
                _ => (*all.choose(dice).unwrap()).clone(),
            };
            let limit = (round % 4 == 3).then(|| dice.random_range(0..=depth));
            let level = Level { limit, ..level_between(dice, &start, &ends, allowed) };
            let nearest = layers.iter().position(|layer| layer.iter().any(|fields| level.is_met(fields)));
            let par = nearest.map(|par| par as u32).filter(|&par| level.over_limit(par).is_none());
            let verdict = checked(
                if is_complete { Solver::default() } else { Solver::within(depth) },
                &level,
                Without::default(),
            );
            let agrees = match verdict {
                Verdict::Solved(_) => verdict.par() == par,
                Verdict::Impossible => par.is_none(),
                Verdict::GaveUp { at_least } => {
                    par.is_none() && !is_complete && limit.is_none() && at_least == depth + 1
                }
            };
            assert!(agrees, "seed {seed}, round {round}: {verdict:?}, but par is {par:?}\n{level:?}");
            solved += usize::from(par.is_some());
            impossible += usize::from(verdict == Verdict::Impossible);
        }
    }
    [solved, impossible]
}

/// Lists every routine, for scores of up to `highest`. Returns how many pars needed one.
fn compare_routines_with_plain_search(shape: Shape, seeds: Range<u64>, highest: usize) -> usize {
    let mut needed = 0;
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let (gates, allowed) = (dice.random_bool(0.3), Allowed { routines: 1, standing_orders: false });
        let start = random_fields(dice, shape, gates);
        let scored = |layers: Vec<Vec<Fields>>, taught: usize| {
            let layers = layers.into_iter().zip(taught..);
            layers.flat_map(move |(layer, score)| layer.into_iter().map(move |fields| (score, taught > 0, fields)))
        };
        let mut all = Vec::from_iter(scored(layers(&start, &Book::default(), allowed, highest, usize::MAX), 0));
        let mut known = HashMap::<Fields, usize>::from_iter(all.iter().map(|all| (all.2.clone(), all.0)));
        let (parts, mut routines) = (all_orders(&start, allowed), vec![Vec::<Part>::new()]);
        for length in 1..highest {
            let longer = |routine: Vec<Part>| parts.iter().map(move |&part| [&routine[..], &[part.into()]].concat());
            routines = routines.into_iter().flat_map(longer).collect();
            for book in routines.iter().cloned().map(book_of) {
                let layers = match highest - length {
                    1 => vec![Vec::new(), after_calls(&start, &book)],
                    lines => layers(&start, &book, allowed, lines, usize::MAX),
                };
                for (score, taught, fields) in scored(layers, length) {
                    if known.get(&fields).is_none_or(|&lowest| score < lowest) {
                        known.insert(fields.clone(), score);
                        all.push((score, taught, fields));
                    }
                }
            }
        }
        let taught: Vec<_> = all.iter().filter(|(_, taught, _)| *taught).collect();
        let chosen: Vec<_> = taught.sample(dice, 8).copied().chain(all.sample(dice, 2)).collect();
        for (_, _, ends) in chosen {
            let level = level_between(dice, &start, ends, allowed);
            let met = all.iter().filter(|(_, _, fields)| level.is_met(fields));
            let (par, needs_routine) = met.map(|&(score, taught, _)| (score as u32, taught)).min().unwrap();
            assert_eq!(verdict(&level).par(), Some(par), "seed {seed}\n{level:?}");
            needed += usize::from(needs_routine);
        }
    }
    needed
}

/// Plain search cannot go far on large fields, but wherever a random drill leads, the solver must score no more. It
/// must also give the same solution on one thread and on several.
fn compare_with_random_drills(shape: Shape, seeds: Range<u64>, score: u32, teaches: bool) {
    for seed in seeds {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let Rules { allowed, gates } = Rules::random(dice);
        let allowed = Allowed { routines: teaches.into(), ..allowed };
        let start = random_fields(dice, shape, gates);
        let order = |dice: &mut ChaCha8Rng, fields: &Fields| {
            let (mut orders, marches) = (all_orders(fields, allowed), dice.random_bool(0.5));
            orders.retain(|order| order.action.beats().is_some() == marches);
            Part::Order(*orders.choose(dice).unwrap())
        };
        let length = if teaches { dice.random_range(1..score) } else { 0 };
        let parts: Vec<Part> = (0..length).map(|_| order(dice, &start)).collect();
        let (book, mut end) = (if teaches { book_of(parts) } else { Book::default() }, start.clone());
        for _ in length..score {
            let address = *all_addresses(&end).choose(dice).filter(|_| dice.random()).unwrap_or(&Address::Everybody);
            let call = Call { address, name: name(), times: dice.random_range(1..=6) };
            let line = if teaches && dice.random_bool(0.7) { call.into() } else { order(dice, &end) };
            end = after(&end, line, &book);
        }
        let level = level_between(dice, &start, &end, allowed);
        let on =
            |threads| checked(Solver { threads: Some(threads), ..Solver::within(score) }, &level, Without::default());
        let alone = on(1);
        assert!(matches!(alone, Verdict::Solved(_)), "seed {seed}: {alone:?}\n{level:?}");
        assert_eq!(on(3), alone, "seed {seed}");
    }
}

#[test]
fn par_is_that_of_plain_search_across_squads() {
    let [solved, impossible] = compare_with_plain_search(shape(2, 3, 3, 0.0), 0..30, 10_000);
    assert!(solved > 150 && impossible > 10, "{solved} solved, {impossible} impossible");
    assert!(compare_with_plain_search(shape(4, 3, 2, 0.1), 100..110, 10_000)[0] > 30);
}

#[test]
fn par_is_that_of_plain_search_with_tents() {
    let [solved, impossible] = compare_with_plain_search(shape(1, 4, 2, 0.6), 0..40, 15_000);
    assert!(solved > 200 && impossible > 10, "{solved} solved, {impossible} impossible");
    assert!(compare_with_plain_search(shape(2, 3, 2, 0.4), 100..115, 15_000)[0] > 50);
}

#[test]
fn par_with_a_routine_is_that_of_plain_search() {
    let needed = [shape(2, 4, 5, 0.0), shape(3, 3, 4, 0.0), shape(1, 4, 5, 0.2)]
        .map(|shape| compare_routines_with_plain_search(Shape { is_crowded: true, ..shape }, 0..2, 2));
    assert!(needed.iter().all(|&needed| needed > 0), "only {needed:?} pars needed a routine");
}

#[test]
fn no_drill_beats_the_solver_and_threads_change_nothing() {
    compare_with_random_drills(shape(2, 5, 4, 0.1), 0..40, 5, false);
    compare_with_random_drills(shape(3, 8, 8, 0.1), 100..130, 3, false);
    compare_with_random_drills(shape(4, 16, 16, 0.05), 200..210, 2, false);
    compare_with_random_drills(shape(2, 5, 3, 0.2), 300..340, 3, true);
    compare_with_random_drills(shape(4, 16, 6, 0.1), 400..410, 2, true);
}

#[test]
fn designed_levels_get_the_same_solution_on_any_number_of_threads() {
    for level in starters() {
        let on = |threads| checked(Solver { threads: Some(threads), ..Solver::default() }, &level, Without::default());
        assert_eq!(on(1), on(4), "{}", level.title);
    }
}

#[test]
#[ignore = "takes minutes: run it on a release build after any change to the solver"]
fn at_length() {
    for shape in [shape(2, 3, 3, 0.0), shape(3, 4, 3, 0.1), shape(1, 4, 3, 0.5), shape(2, 3, 2, 0.4)] {
        println!("{:?} goals solved and impossible", compare_with_plain_search(shape, 1_000..1_100, 50_000));
        println!(
            "{} pars needed a routine",
            compare_routines_with_plain_search(Shape { is_crowded: true, ..shape }, 1_000..1_010, 2)
        );
    }
    for shape in [shape(2, 3, 2, 0.0), shape(1, 3, 2, 0.5)] {
        println!("{} pars needed a routine", compare_routines_with_plain_search(shape, 2_000..2_004, 3));
    }
    compare_with_random_drills(shape(2, 5, 4, 0.1), 3_000..3_500, 5, false);
    compare_with_random_drills(shape(4, 12, 10, 0.05), 4_000..4_200, 3, false);
    compare_with_random_drills(shape(2, 5, 3, 0.2), 5_000..5_500, 3, true);
    compare_with_random_drills(shape(2, 4, 3, 0.1), 6_000..6_100, 4, true);
}

#[test]
fn the_last_row_differs_between_squads() {
    let level = squads(&[("c> .\nc> .", "o .\n. o"), ("c> .\nc> .\nc> .", "o .\no .\n. o")]);
    assert_eq!(verdict(&level), Verdict::Solved(orders("last row f")));
}

#[test]
fn squads_that_could_each_win_alone_may_be_impossible_together() {
    let (east, west) = ((". g^ .", ". . o"), (". g^ .", "o . ."));
    assert_eq!([east, west].map(|alone| verdict(&squads(&[alone])).par()), [Some(2); 2]);
    assert_eq!(verdict(&squads(&[east, west])), Verdict::Impossible);
}

#[test]
fn a_level_whose_par_is_over_its_limit_is_impossible() {
    let limited = |limit| Level { limit: Some(limit), ..level(". c^ . . c^", "o o . . .") };
    assert_eq!(verdict(&limited(2)).par(), Some(2));
    assert_eq!(verdict(&limited(1)), Verdict::Impossible);
    assert_eq!(Solver::default().solve(&limited(2), &work(0), &mut |_| {}), Ok(Verdict::GaveUp { at_least: 1 }));
}

#[test]
fn a_tent_fills_more_marks_than_there_are_men_and_more_than_a_squad_may_start_with() {
    let (field, goal) = ("g>= . . . . . . . . .\n".repeat(3), "o o o o o o o o o .\n".repeat(3));
    assert_eq!(verdict(&level(&field, &goal)), Verdict::Solved(orders("f8")));
}

#[test]
fn counting_knows_of_tents_and_names_the_squad() {
    let start = |level: &Level| dead_end(level, level.squads.iter().map(|squad| &squad.field));
    let cases = [
        ("g>= . .", "o o o", None),
        ("g^= c> .", "o co co", None),
        ("g>= . .", "o o co", Some(Hopeless::TooFewOfRank(Rank::Corporal))),
        ("c>= # .", "o # o", Some(Hopeless::WalledOff)),
        ("c>= .", ". o", Some(Hopeless::UnmarkedTent)),
        ("g>= . .", "> > <", Some(Hopeless::GreenhornsTurnTogether)),
        ("g>= . . . g<", "> > . < .", None),
    ];
    for (field, goal, reason) in cases {
        assert_eq!(start(&level(field, goal)).map(|found| found.reason), reason, "{field}");
    }
    let second = start(&squads(&[("g^ .", ". o"), ("c^ # .", ". # o")])).unwrap();
    assert_eq!(second.to_string(), "in squad 2, sandbags part the soldiers from the marks that they would need");
}

#[test]
fn a_starter_gets_its_par_and_none_gets_a_false_verdict() {
    let mut proved = 0;
    for level in school_starters() {
        let known = level.score(&level.solution).unwrap();
        let limits = if level.par.is_some() { Limits::default() } else { work(50_000) };
        match Solver::default().solve(&level, &limits, &mut |_| {}) {
            Ok(Verdict::Solved(orders)) => {
                let score = level.score(&orders).unwrap();
                assert!(score <= known && level.par.is_none_or(|par| par == score), "{}", level.title);
                proved += usize::from(level.par.is_some());
            }
            Ok(Verdict::GaveUp { at_least }) => assert!(level.par.is_none() && at_least <= known, "{}", level.title),
            Ok(Verdict::Impossible) => panic!("{} is called impossible", level.title),
            Err(TooLarge::Field { .. } | TooLarge::Soldiers(_)) => assert_eq!(level.par, None),
        }
    }
    assert_eq!(proved, 6);
}
