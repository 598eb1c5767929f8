//! The worked cases: a field, orders, and the field that results.

use fall_in::internal::drill::Allowed;
use fall_in::internal::drill::Promotion;
use fall_in::internal::language::parse_instruction;
use fall_in::internal::puzzle::Controller;
use fall_in::internal::puzzle::{Goal, Level, Squad};
use serde::Deserialize;

use super::{drawn, grid, say};

#[derive(Debug, Deserialize)]
struct Case {
    #[serde(default)]
    promotion: bool,
    field: Vec<String>,
    orders: Vec<String>,
    result: Vec<String>,
    score: Option<u32>,
}

fn check(lines: &str, count: usize) {
    let cases: Vec<Case> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), count);
    for case in cases {
        let promotion = if case.promotion { Promotion::On } else { Promotion::Off };
        let mut session = Controller::of_field(grid(&case.field.join("/")), 0, promotion);
        case.orders.iter().for_each(|line| _ = say(&mut session, line));
        let expected = case.result.join(" / ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(drawn(session.field()), expected, "{case:?}");
        assert!(case.score.is_none_or(|score| score == session.score()), "{} in {case:?}", session.score());
    }
}

#[test]
fn every_case_ends_in_the_listed_field() {
    check(include_str!("../../cases/drill.jsonl"), 161);
}

#[test]
fn every_case_of_routines_standing_orders_and_gates_ends_in_the_listed_field_and_score() {
    check(include_str!("../../cases/taught.jsonl"), 150);
}

#[derive(Debug, Deserialize)]
struct SquadsCase {
    fields: Vec<Vec<String>>,
    orders: Vec<String>,
    results: Vec<Vec<String>>,
    score: u32,
}

#[test]
fn every_case_of_squads_and_tents_ends_in_the_listed_fields_and_score() {
    let lines = include_str!("../../cases/squads.jsonl").lines();
    let cases: Vec<SquadsCase> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 120);
    for case in cases {
        let squads = case.fields.iter().map(|rows| Squad { field: grid(&rows.join("/")), goal: Goal::default() });
        let level = Level { allowed: Allowed::ALL, ..Level::of_squads(squads.collect()).unwrap() };
        let orders: Vec<_> = case.orders.iter().map(|order| parse_instruction(order).unwrap()).collect();
        let (ends, score) = level.play(&orders).unwrap();
        let expected: Vec<String> = case.results.iter().map(|rows| drawn(&grid(&rows.join("/")))).collect();
        assert_eq!(ends.iter().map(|end| drawn(&end.field)).collect::<Vec<_>>(), expected, "{case:?}");
        assert_eq!(score, case.score, "{case:?}");
    }
}
