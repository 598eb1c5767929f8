//! The solver's limits, its proofs of impossibility and the wording of its solutions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fall_in::internal::drill::{Allowed, Field, Rank};
use fall_in::internal::puzzle::{Goal, Hopeless, Level, Limits, TooLarge, Verdict, Without, hopeless, solve};
use fall_in::internal::requests::{Prove, Request, SentLevel};

use super::{level, level_of, orders, work};

fn verdict(level: &Level, limits: &Limits) -> Verdict {
    solve(level, limits, &mut |_| {}).unwrap()
}

fn too_hard() -> Level {
    level(
        "s^ s^ s^ . . . .\ns^ s^ s^ . . . .\ns^ s^ s^ . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .",
        "v . . . . . <\n. . . > . . .\n. ^ . . . . .\n. . . . . v .\n. . < . . . .\n> . . . ^ . <",
    )
}

#[test]
fn a_met_goal_needs_no_orders() {
    assert_eq!(verdict(&level("c^ .", "o ."), &work(0)), Verdict::Solved(Vec::new()));
}

#[test]
fn solutions_have_no_needless_address_or_step() {
    let close_up = level(". c^ . . c^ . . .", "o o . . . . . .");
    assert_eq!(verdict(&close_up, &Limits::default()), Verdict::Solved(orders("w; f3")));
    let lone = level(". . .\n. s^ .\n. . .", ". . .\n. . o\n. . .");
    assert_eq!(verdict(&lone, &Limits::default()), Verdict::Solved(orders("e; f")));
}

#[test]
fn a_goal_with_no_marks_is_met_by_desertion() {
    assert_eq!(verdict(&level("g> g> .", ". . ."), &Limits::default()), Verdict::Solved(orders("f3")));
}

#[test]
fn without_freezing_the_frozen_can_still_be_released() {
    let limits = Limits { without: Without { freeze: true, ..Without::default() }, ..Limits::default() };
    assert_eq!(verdict(&level("s>* .", ". o"), &limits), Verdict::Solved(orders("release; f")));
}

#[test]
fn exhausting_the_positions_proves_a_level_impossible() {
    for level in [level("s^ c^ . s^ .", "co . so . so"), level("g^ g^ .\n. . .", "o . .\n. . o")] {
        assert_eq!(hopeless(&level.first().field, &level.first().goal, level.allowed), None);
        assert_eq!(verdict(&level, &Limits::default()), Verdict::Impossible);
    }
}

#[test]
fn counting_proves_a_level_impossible() {
    let cases = [
        ("c^ g^", "so .", Hopeless::TooFewOfRank(Rank::Sergeant)),
        ("c^ c^", "o .", Hopeless::TooManyOfRank),
        ("c^ g^", "go .", Hopeless::TooManyOfRank),
        ("c^ # .", ". # o", Hopeless::WalledOff),
        (". # c^\n# g^ #\n. # .", ". # o\n# . #\n. # .", Hopeless::WalledOff),
        ("g^ g^", "< >", Hopeless::GreenhornsTurnTogether),
    ];
    for (field, goal, reason) in cases {
        let level = level(field, goal);
        assert_eq!(hopeless(&level.first().field, &level.first().goal, level.allowed), Some(reason), "{field}");
        assert_eq!(verdict(&level, &work(0)), Verdict::Impossible);
    }
    let fall_in::internal::puzzle::Squad { mut field, goal } = level("g^ g>", "o o").first().clone();
    field.obey(orders("f")[0].order().unwrap());
    assert_eq!(hopeless(&field, &goal, Allowed::NONE), Some(Hopeless::TooFewSoldiers { left: 0, needed: 2 }));
}

#[test]
fn standing_orders_let_greenhorns_face_different_ways() {
    let level =
        Level { allowed: Allowed { routines: 0, standing_orders: true }, ..level("# . .\ng^ . g^", "# . ^\n. > .") };
    assert_eq!(
        hopeless(&level.first().field, &level.first().goal, Allowed::NONE),
        Some(Hopeless::GreenhornsTurnTogether)
    );
    assert_eq!(verdict(&level, &Limits::default()), Verdict::Solved(orders("@e; f")));
}

#[test]
fn a_man_in_a_gate_that_never_opens_can_stop_the_last_march() {
    let level = level("g> . g<+\ng> . .", "o . o\n. o .");
    assert_eq!(verdict(&level, &Limits::default()), Verdict::Solved(orders("f")));
}

#[test]
fn a_level_with_no_par_gets_one_unless_the_proof_is_cancelled() {
    let close_up = level(". c^ . . c^", "o o . . .");
    let prove = |is_cancelled| {
        Prove(SentLevel(close_up.clone().into())).answer(Arc::new(AtomicBool::new(is_cancelled)), &mut |_| {})
    };
    assert_eq!(prove(false), Ok(Verdict::Solved(orders("w; f3"))));
    assert!(matches!(prove(true), Ok(Verdict::GaveUp { .. })));
}

#[test]
fn it_gives_up_at_a_limit_with_the_bound_that_it_has_proved() {
    let no_time = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    assert_eq!(verdict(&too_hard(), &no_time), Verdict::GaveUp { at_least: 1 });
    assert!(matches!(verdict(&too_hard(), &work(20_000)), Verdict::GaveUp { at_least: 5.. }));
}

#[test]
fn it_reports_progress_and_stops_when_cancelled() {
    let (level, cancel, mut bounds) = (too_hard(), Arc::new(AtomicBool::new(false)), Vec::new());
    let limits = Limits { cancel: Some(cancel.clone()), ..Limits::default() };
    let verdict = solve(&level, &limits, &mut |progress| {
        bounds.push(progress.at_least);
        cancel.store(progress.at_least >= 6, Ordering::Relaxed);
    });
    assert_eq!(verdict, Ok(Verdict::GaveUp { at_least: 6 }));
    assert!(bounds.is_sorted() && bounds.len() > 1, "{bounds:?}");
}

#[test]
fn a_level_past_the_limits_is_refused() {
    let refusal = |field: &Field| {
        solve(&level_of(field, Goal::default(), Allowed::NONE), &Limits::default(), &mut |_| {}).unwrap_err()
    };
    assert_eq!(refusal(&Field::parade(17, Rank::Greenhorn)), TooLarge::Soldiers(17));
    let error = refusal(&Field::parade(169, Rank::Greenhorn));
    assert_eq!(error.to_string(), "the solver takes fields of up to 16 × 16, and this one is 17 × 17");
}
