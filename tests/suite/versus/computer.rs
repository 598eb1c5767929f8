//! The fast rules and the search, held to the plain rules.

use std::cell::Cell;

use fall_in::internal::versus::computer::bits::{Board, State};
use fall_in::internal::versus::computer::{Computer, Effort, PROVED, Runner, Strength, Style, march};
use fall_in::internal::versus::{Fate, Lineup, Position, Side, Stage};
use proptest::prelude::*;

use super::{any_position, position};
use crate::rules::strategies::runner;

#[test]
fn the_fast_rules_give_the_same_goes_as_the_plain_ones() {
    let check = |position: Position| {
        let (board, state) = (Board::of(&position).unwrap(), State::of(&position));
        let breaks_through = position.accepted().any(|(_, it)| it.count(|fate| fate == Fate::BreaksThrough) > 0);
        prop_assert_eq!(board.is_won(&state), breaks_through);
        let (mut plain, takers) = (Vec::new(), board.takers(&state));
        for (go, forecast) in position.accepted().filter(|_| !breaks_through) {
            let (after, march) = (State::of(&position.after(go).unwrap()), march(go, &forecast));
            prop_assert_eq!(board.after(&state, march), Some(after), "{}", go);
            prop_assert!(forecast.taken().count() == 0 || march.named & takers[usize::from(march.way)] != 0);
            plain.push(after);
        }
        let mut fast = Vec::new();
        state.marches(|march| fast.extend(board.after(&state, march).filter(|_| !breaks_through)));
        prop_assert!(fast.iter().all(|it| plain.contains(it)) && plain.iter().all(|it| fast.contains(it)));
        Ok(())
    };
    runner(600).run(&any_position(8), check).unwrap();
}

/// By the plain rules alone: whether `side` wins within so many goes, whatever the other does.
fn is_forced(position: &Position, side: Side, goes: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(side);
    }
    let mut results = position.accepted().map(|(go, _)| is_forced(&position.after(go).unwrap(), side, goes - 1));
    goes > 0 && if position.to_go() == side { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

#[test]
fn the_search_finds_every_short_win_and_proves_only_true_ones() {
    let proofs = Cell::new(0);
    let check = |position: Position| {
        let computer = Computer {
            effort: Effort { depth: 5, positions: 100_000, noise: 200, temper: 0 },
            style: Style::Steady,
            seed: 1,
        };
        let Some((go, finding)) = computer.choose(&position, &|| false) else {
            prop_assert_eq!(position.accepted().count(), 0);
            return Ok(());
        };
        let (side, after) = (position.to_go(), position.after(go).unwrap());
        prop_assert!(finding.value >= PROVED || !is_forced(&position, side, 2));
        // Longer proofs are too slow for the plain rules to follow.
        let last_go = 80 - (finding.value.abs() - PROVED) / 1_000;
        let length = (last_go as u32).saturating_sub(after.goes());
        if finding.value.abs() >= PROVED && length <= 3 {
            proofs.set(proofs.get() + 1);
            let winner = if finding.value > 0 { side } else { side.other() };
            prop_assert!(is_forced(&after, winner, length));
        }
        Ok(())
    };
    runner(200).run(&any_position(4), check).unwrap();
    assert!(proofs.get() > 50, "{}", proofs.get());
}

/// Whether the runner's side wins on time by only ever sending him on, whatever the other side does.
fn gets_home(position: &Position, runner: Runner) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(runner.man.side) && position.goes() <= runner.last_go;
    }
    if position.to_go() != runner.man.side {
        return position.accepted().all(|(go, _)| gets_home(&position.after(go).unwrap(), runner));
    }
    let go = Runner::of(position).and_then(|now| position.charge(now.man.cell));
    go.is_some_and(|go| position.after(go).is_ok_and(|after| gets_home(&after, runner)))
}

#[test]
fn a_man_who_is_said_to_be_past_catching_always_gets_home() {
    let runs = Cell::new(0);
    let check = |position: Position| {
        if let Some(runner) = Runner::of(&position).filter(|it| (2..=5).contains(&(it.last_go - position.goes()))) {
            runs.set(runs.get() + 1);
            prop_assert!(gets_home(&position, runner));
        }
        Ok(())
    };
    runner(1500).run(&any_position(6), check).unwrap();
    assert!(runs.get() > 30, "{}", runs.get());
}

#[test]
fn a_man_is_past_catching_only_outside_every_enemy_s_reach() {
    let last_go = |rows, goes| Runner::of(&position(rows, goes)).map(|runner| runner.last_go);
    assert_eq!(last_go(". . . W> . ./. . . E< . .", 0), Some(5));
    assert_eq!(last_go(". . . W> . ./. . . . E< .", 0), None);
    assert_eq!(last_go(". . . W> # ./. . . E< . .", 0), None);
    assert_eq!(last_go(". . . W> . ./. . . E< . .", 76), None);
}

#[test]
fn told_to_stop_it_still_gives_a_go() {
    let start = Stage::ParadeGround.start([Lineup::Line; 2]);
    let (go, finding) = Computer::new(Strength::Champion, Style::Rash, 1).choose(&start, &|| true).unwrap();
    assert!(start.after(go).is_ok() && finding.positions < 5_000);
}

#[test]
fn a_rash_commander_sends_more_men_forward_than_a_dogged_one() {
    let ground_gained = |style| {
        let mut position = Stage::OpenCountry.start([Lineup::Line; 2]);
        for _ in 0..8 {
            let style = if position.to_go() == Side::West { style } else { Style::Dogged };
            position = position
                .after(Computer::new(Strength::Regular, style, 3).choose(&position, &|| false).unwrap().0)
                .unwrap();
        }
        position.men().iter().filter(|man| man.side == Side::West).map(|man| man.cell.column).sum::<u16>()
    };
    assert!(ground_gained(Style::Rash) >= ground_gained(Style::Dogged) + 5);
}
