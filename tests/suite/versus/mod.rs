//! Versus: its rules, its reading of orders, the computer, and matches with their codes.

mod computer;
mod film;
mod matches;
mod reading;
mod rules;

use fall_in::internal::drill::{Facing, Ground, Size};
use fall_in::internal::files::Source;
use fall_in::internal::versus::{Entry, Go, Man, Position, Side, read_entry, read_position};
use proptest::collection::vec;
use proptest::prelude::*;

pub const CASES: &str = include_str!("../../cases/versus.jsonl");

/// Rows are parted by `/`.
pub fn position(rows: &str, goes: u32) -> Position {
    read_position(&Source::from_text("position", &rows.replace('/', "\n")).unwrap(), goes).unwrap().value
}

#[track_caller]
pub fn go(line: &str) -> Go {
    match read_entry(line) {
        Ok(Entry::Go(go)) => go,
        other => panic!("{line} reads as {other:?}"),
    }
}

/// From crowded to nearly empty, with sandbags and both sides, and often near the end of time.
pub fn any_position(most_lines: u16) -> impl Strategy<Value = Position> {
    let parts = (1..=most_lines, 2..=most_lines, 13..60_u8, vec(any::<u8>(), 64), prop_oneof![0..2_u32, 72..80_u32]);
    let built = parts.prop_map(|(rows, columns, kinds, lots, goes)| {
        let size = Size::clamped(rows, columns);
        let (mut men, mut sandbags) = (Vec::new(), Vec::new());
        for (cell, lot) in size.cells().zip(lots) {
            match usize::from(lot % kinds) {
                // A third of the men face the far edge in any case, so that files meet.
                kind @ 0..12 => {
                    let side = Side::ALL[kind % 2];
                    men.push(Man { cell, side, facing: Facing::ALL.get(kind / 2).copied().unwrap_or(side.onward()) });
                }
                12 => sandbags.push(cell),
                _ => {}
            }
        }
        Position::new(Ground::new(size, sandbags), men, goes)
    });
    built.prop_filter("each side has men", |it| Side::ALL.iter().all(|&side| it.count(side) > 0))
}
