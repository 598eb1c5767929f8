//! Hints in levels with routines, standing orders and gates.

use std::sync::Arc;

use fall_in::internal::drill::{Allowed, Call, Instruction, Name, Part, Position, Promotion, Rank, Routine, Size};
use fall_in::internal::puzzle::{Advice, Adviser, Level, Limits, Stuck, Way, Without};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::hints::route;
use super::ladder::Pupil;
use super::oracle::{Rules, field_of, goal_met_by};
use super::orders::understood;
use super::routine_oracle::{call_addresses, layers, name, parts};
use super::routines::stairs;
use super::starters::starters;
use super::{level_of, orders, work};

fn proved_stairs() -> Level {
    Level { par: Some(5), solution: orders("Teach stair: f! e! f! n!; Do stair 3 times"), ..stairs(1) }
}

fn advice(level: &Level, played: &[Instruction], limits: &Limits) -> Advice {
    Adviser::new(Arc::new(level.clone())).advise(played, limits)
}

/// The score of the whole game, if the player follows the hint, and whether the hint says that its way is the shortest.
fn score_with_hint(level: &Level, played: &[Instruction], limits: &Limits) -> (u32, bool) {
    match advice(level, played, limits) {
        Advice::Route(Way { orders, shortest, .. }) => (level.score(&[played, &orders].concat()).unwrap(), shortest),
        other => panic!("{other:?} after {played:?} in {}", level.title),
    }
}

#[test]
fn a_teaching_counts_as_its_orders() {
    let mut pupil = Pupil::new(proved_stairs());
    assert!(
        pupil.hint().text.ends_with("It begins with the teaching of a routine of 4 orders, and then comes a call.")
    );
    let told = pupil.hint().text;
    let teaching = "Teach stair: Go forward! Turn East! Go forward! Turn to me!";
    assert_eq!(told, format!("The shortest way from here takes 5 orders. Next: {teaching}"));
}

#[test]
fn a_routine_of_the_players_own_is_used() {
    let played = orders("Teach climb: n! f! e! f!; Do climb 1 time");
    let Advice::Route(way) = advice(&proved_stairs(), &played, &Limits::default()) else { panic!("no way on") };
    assert_eq!(Advice::Route(Way { better: None, ..way }), route("Do climb 2 times", true));
}

#[test]
fn a_routine_of_no_use_is_named_and_the_way_goes_without_it() {
    let (level, played) = (proved_stairs(), orders("Teach dither: w! s!"));
    assert_eq!(score_with_hint(&level, &played, &Limits::default()), (2 + 11, true));
    let told = Pupil::new(level).gives(played).hint().text;
    assert!(told.contains("par is 5. Par needs another routine in the place of \"dither\". Go back"), "{told}");
}

#[test]
fn with_little_work_the_known_solution_is_renamed_or_written_out() {
    let level = proved_stairs();
    assert_eq!(score_with_hint(&level, &orders("Teach climb: f! e! f! n!"), &work(0)), (5, true));
    assert_eq!(score_with_hint(&level, &orders("Teach dither: w! s!"), &work(0)), (2 + 11, false));
}

#[test]
fn with_room_for_more_routines_than_are_searched_no_way_is_called_shortest() {
    assert_eq!(score_with_hint(&stairs(2), &[], &Limits::default()), (5, false));
    assert_eq!(score_with_hint(&stairs(2), &orders("Teach dither: w! s!"), &Limits::default()), (2 + 11, false));
}

#[test]
fn one_wrong_order_in_a_starter_gets_an_answer() {
    let dice = &mut ChaCha8Rng::seed_from_u64(0);
    for level in starters() {
        let mut played = level.solution[..dice.random_range(0..level.solution.len())].to_vec();
        let position = level.play(&played).unwrap().0.remove(0);
        played.push((*understood(&position.field, level.allowed, Without::default()).choose(dice).unwrap()).into());
        match advice(&level, &played, &work(400_000)) {
            Advice::Route(Way { orders, .. }) => assert!(level.score(&[played, orders].concat()) >= level.par),
            Advice::Stuck { why: Stuck::OutOfReach, back } => {
                assert_eq!(back.map(|back| back.undos), Some(1), "{}", level.title)
            }
            Advice::Solved => assert!(level.score(&played).is_some()),
            Advice::Stuck { .. } => panic!("no answer after {played:?} in {}", level.title),
        }
    }
}

/// The second routine calls the first, so holds inside holds are tried too.
#[test]
fn with_routines_taught_the_distance_is_that_of_plain_search() {
    let mut calls = 0;
    for seed in 0..60 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let (Rules { allowed, gates }, without) = (Rules::random(dice), Without::default());
        let field = field_of(dice, Size::clamped(4, 4), &Rank::ALL, 2..=3, gates);
        let choices = parts(&field, allowed, without);
        let mut orders = |count| Vec::from_iter(choices.sample(dice, count).copied().map(Part::Order));
        let (inner, mut outer) = (orders(3), orders(2));
        let address = *call_addresses(&field, without).choose(dice).unwrap();
        outer.insert(1, Call { address, name: name(), times: 2 }.into());
        let played = [(name(), inner), (Name::new("outer").unwrap(), outer)];
        let played = played.map(|(name, parts)| Instruction::from(Routine { name, parts }));
        let mut position = Position::new(field.clone(), 0);
        played.iter().for_each(|teaching| assert!(position.give(teaching, Promotion::Off).is_ok()));
        let layers = layers(&field, &position.book, allowed, without, 2);
        for reached in layers[2].sample(dice, 8).collect::<Vec<_>>() {
            let level = level_of(&field, goal_met_by(dice, reached), Allowed { routines: 2, ..allowed });
            let distance =
                layers.iter().position(|layer| layer.iter().any(|field| level.first().goal.is_met(field))).unwrap();
            if let Advice::Route(Way { orders, shortest, .. }) = advice(&level, &played, &Limits::default()) {
                assert_eq!((orders.len(), shortest), (distance, true), "seed {seed}");
                assert_eq!(level.score(&[&played[..], &orders].concat()), Some(6 + distance as u32), "seed {seed}");
                calls += orders.iter().filter(|order| order.order().is_none()).count();
            } else {
                assert_eq!(distance, 0, "seed {seed}");
            }
        }
    }
    assert!(calls > 10, "{calls}");
}
