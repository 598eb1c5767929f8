//! The cursor on the selection grid.

use fall_in::internal::roster::{BuiltIn, Move, Roster, RosterError, Slot};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    grid: Vec<Vec<String>>,
    start: (usize, usize),
    moves: Vec<String>,
    hovered: Vec<String>,
}

#[test]
fn every_case_hovers_the_listed_names() {
    let cases = include_str!("../../cases/selection.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let cases: Vec<Case> = cases.collect();
    assert_eq!(cases.len(), 15);
    for case in cases {
        let moves: Vec<Move> = case.moves.iter().map(|word| Move::named(word).unwrap()).collect();
        let roster = Roster::new(case.grid).unwrap();
        assert_eq!(roster.hover(Slot::new(case.start.0, case.start.1), &moves).unwrap(), case.hovered, "{}", case.name);
    }
}

#[test]
fn a_fighter_alone_in_his_row_keeps_the_cursor_and_no_hole_is_jumped() {
    let roster = Roster::new([["", "A", " "], ["B", "", "C"], ["", "D", ""]]).unwrap();
    assert_eq!(roster.hover(Slot::new(0, 1), &Move::ALL), Ok(vec!["A"; 4]));
}

#[test]
fn a_bad_start_is_an_error_unless_it_is_a_hole_with_no_moves() {
    let (roster, hole) = (BuiltIn::Super.roster(), Slot::new(0, 0));
    assert_eq!(roster.default_start(), Slot::new(0, 1));
    assert_eq!(roster.hover(hole, &[]), Ok(vec![]));
    assert_eq!(roster.hover(hole, &[Move::Right]), Err(RosterError::StartEmpty(hole)));
    for outside in [Slot::new(3, 0), Slot::new(0, 6)] {
        assert!(matches!(roster.hover(outside, &[]), Err(RosterError::StartOutside { .. })));
    }
}
