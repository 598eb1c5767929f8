//! Hints from where the player has got to.

use std::sync::Arc;

use fall_in::internal::drill::{Field, Rank};
use fall_in::internal::puzzle::{Advice, Adviser, Goal, Level, Limits, Mark, Stuck, Way, WayBack, Without};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::oracle::{Rules, Survey, goal_met_by, random_field};
use super::orders::understood;
use super::{level, level_of, orders, work};

/// A level with `solution` as its proved one.
fn proved(level: Level, solution: &str) -> Level {
    let solution = orders(solution);
    Level { par: level.score(&solution), solution, ..level }
}

fn greenhorns() -> Level {
    proved(level(". . . .\n. g^ g^ .\n. . . .", ". . . .\n. . . .\no o . ."), "w; f; s; f")
}

pub fn route(text: &str, shortest: bool) -> Advice {
    Advice::Route(Way { orders: orders(text), shortest, idle_routine: None, better: None })
}

/// `back` is how many lines to keep, and how many undos that takes.
fn stuck(why: Stuck, back: Option<(usize, usize)>) -> Advice {
    Advice::Stuck { why, back: back.map(|(keep, undos)| WayBack { keep, undos }) }
}

#[test]
fn a_position_on_the_known_solution_needs_no_search() {
    let adviser = Adviser::new(Arc::new(greenhorns()));
    assert_eq!(adviser.advise(&[], &work(0)), route("w; f; s; f", true));
    assert_eq!(adviser.advise(&orders("n; w; w; f"), &work(0)), route("s; f", true));
    assert_eq!(adviser.advise(&orders("w; f; s; f"), &work(0)), Advice::Solved);
}

#[test]
fn clones_share_the_solutions_found() {
    let adviser = Adviser::new(Arc::new(Level { solution: Vec::new(), ..greenhorns() }));
    assert_eq!(adviser.advise(&orders("s; f"), &work(0)), stuck(Stuck::Unknown, None));
    assert_eq!(adviser.clone().advise(&orders("s"), &Limits::default()), route("f; w; f", true));
    assert_eq!(adviser.advise(&orders("s; f"), &work(0)), route("w; f", true));
}

#[test]
fn a_lost_position_is_undone_no_further_than_need_be() {
    let adviser = Adviser::new(Arc::new(greenhorns()));
    let played = orders("e; e; f; f; w; f; s");
    assert_eq!(adviser.advise(&played, &work(0)), stuck(Stuck::OutOfReach, Some((0, 6))));
    assert_eq!(adviser.advise(&played, &Limits::default()), stuck(Stuck::OutOfReach, Some((3, 4))));
}

#[test]
fn a_wrong_or_unproved_solution_is_not_called_shortest() {
    let advice = |level: Level, limits| Adviser::new(Arc::new(level)).advise(&[], &limits);
    assert_eq!(advice(Level { par: None, ..greenhorns() }, work(0)), route("w; f; s; f", false));
    assert_eq!(advice(Level { solution: orders("f"), ..greenhorns() }, work(0)), stuck(Stuck::Unknown, None));
}

#[test]
fn an_impossible_level_has_no_way_back() {
    let adviser = Adviser::new(Arc::new(level("g^ g^ . .", "o . . o")));
    assert_eq!(adviser.advise(&orders("e"), &Limits::default()), stuck(Stuck::OutOfReach, None));
}

fn ending_after(field: Field, solution: &str) -> Level {
    let mut end = field.clone();
    orders(solution).into_iter().for_each(|order| assert!(end.obey(order.order().unwrap()).is_step()));
    let goal = Goal::new(end.soldiers().iter().map(|soldier| Mark { cell: soldier.cell, facing: None, rank: None }));
    Level { solution: orders(solution), ..Level::new(field, goal).unwrap() }
}

#[test]
fn a_level_too_large_to_solve_is_advised_from_its_solution() {
    let adviser = Adviser::new(Arc::new(ending_after(Field::parade(400, Rank::Greenhorn), "e; f2")));
    assert_eq!(adviser.advise(&orders("e"), &Limits::default()), route("f2", true));
    assert_eq!(adviser.advise(&orders("e; f; s; f"), &Limits::default()), stuck(Stuck::Unknown, Some((1, 3))));
    assert_eq!(adviser.advise(&orders("f9"), &Limits::default()), stuck(Stuck::OutOfReach, Some((0, 1))));
}

#[test]
fn far_from_the_goal_it_leads_back_onto_the_known_solution() {
    let level = ending_after(Field::training(Rank::Sergeant), "r1 f2; c1 w; c3 e; f; or r; f; c2 s; ec f2; r2 l; f");
    for mistake in ["r1 f; r3 s; r3 f", "r1 freeze; c2 e"] {
        let (mistake, adviser) = (orders(mistake), Adviser::new(Arc::new(level.clone())));
        let Advice::Route(Way { orders: rest, shortest: false, .. }) = adviser.advise(&mistake, &work(20_000)) else {
            panic!("no way back from {mistake:?}");
        };
        assert_eq!(level.score(&[&mistake[..], &rest].concat()), Some((mistake.len() + rest.len()) as u32));
    }
}

#[test]
fn what_it_claims_agrees_with_plain_search() {
    let mut claims = [0; 2];
    for seed in 0..60 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let Rules { allowed, gates } = Rules::random(dice);
        let start = random_field(dice, 3, 3, gates);
        let survey = Survey::new(&start, allowed, Without::default(), 8_000);
        let far = survey.layers.last().and_then(|layer| layer.choose(dice)).unwrap();
        let level = level_of(&start, goal_met_by(dice, far), allowed);
        let (adviser, mut field, mut played) = (Adviser::new(Arc::new(level.clone())), start, Vec::new());
        for budget in [100_000, 3, 30, 300] {
            let truth = Survey::new(&field, allowed, Without::default(), 8_000);
            match adviser.advise(&played, &work(budget)) {
                Advice::Route(Way { orders, shortest, .. }) => {
                    assert!(level.score(&[&played[..], &orders].concat()).is_some(), "seed {seed}");
                    assert!(
                        !shortest || truth.par(&level.first().goal).is_none_or(|par| par == orders.len()),
                        "seed {seed}"
                    );
                    claims[0] += 1;
                }
                Advice::Stuck { why: Stuck::OutOfReach | Stuck::OverLimit, .. } => {
                    assert_eq!(truth.par(&level.first().goal), None, "seed {seed}");
                    claims[1] += 1;
                }
                Advice::Solved => assert!(level.first().goal.is_met(&field)),
                Advice::Stuck { why: Stuck::Unknown, .. } => {}
            }
            if let Some(&order) = understood(&field, allowed, Without::default()).choose(dice) {
                field.obey(order);
                played.push(order.into());
            }
        }
    }
    assert!(claims[0] > 60 && claims[1] > 5, "{claims:?}");
}
