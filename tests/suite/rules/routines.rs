//! Teaching, calling and changing routines: their score, their undo and their limits.

use std::sync::Arc;

use fall_in::internal::drill::{Allowed, Field, Name, Promotion, Rank, Refusal, sergeants_checklist};
use fall_in::internal::language::reply_to;
use fall_in::internal::puzzle::{Controller, Goal, Level, Mark};

use super::{drawn, game, grid, say};
use fall_in::internal::language::Voice;

fn level(rows: &str, marks: &str, allowed: Allowed) -> Controller {
    let marks: Vec<Mark> =
        grid(marks).soldiers().iter().map(|man| Mark { cell: man.cell, facing: None, rank: None }).collect();
    Controller::of_level(Arc::new(Level { allowed, ..Level::new(grid(rows), Goal::new(marks)).unwrap() }))
}

fn refusal(session: &Controller, line: &str) -> Refusal {
    session.read(line).expect_err(line).refusal().expect(line)
}

fn name(word: &str) -> Name {
    Name::new(word).unwrap()
}

#[test]
fn a_teaching_costs_its_orders_and_a_call_one_unless_the_field_ends_as_it_was() {
    let mut session = game("s> . / . s<", &[]);
    let scores = ["x: f; r", "x 4", "x 2", "x", "undo", "undo", "redo", "restart", "undo"].map(|line| {
        say(&mut session, line);
        (session.score(), session.history().book().routines().len())
    });
    // After two rounds the two have changed places, which nobody could tell.
    assert_eq!(scores, [(2, 1), (2, 1), (2, 1), (3, 1), (2, 1), (0, 0), (2, 1), (0, 0), (2, 1)]);
}

#[test]
fn the_goal_is_tested_only_when_the_call_has_ended() {
    let mut session = level("c> . .", ". ^ .", Allowed::ALL);
    let solved = ["x: f", "x 2", "undo; x"].map(|line| (say(&mut session, line), session.is_solved()).1);
    assert_eq!(solved, [false, false, true]);
}

#[test]
fn neither_a_call_nor_a_standing_order_teaches_anything() {
    for (rank, line) in [(Rank::Greenhorn, "x; @e"), (Rank::Corporal, "r1 x; or @e")] {
        let mut session = Controller::of_field(Field::training(rank), 0, Promotion::On);
        ["x: e; f; c1 s", line].into_iter().for_each(|line| _ = say(&mut session, line));
        assert_eq!(session.score(), 5);
        assert!(session.field().soldiers().iter().all(|soldier| soldier.skills == Default::default()));
    }
}

#[test]
fn limits_are_refused_at_their_edges_and_for_the_whole_line() {
    let mut session = game("c^", &["a: e; s; w; n; e", "x: a 20", "y: x 5", "z: y 20; e"]);
    say(&mut session, "y 20");
    assert_eq!(refusal(&session, "w; z"), Refusal::LongCall(10_001));
    assert_eq!(refusal(&session, "big: z"), Refusal::LongCall(10_001));
    assert_eq!(refusal(&session, "w; do lap"), Refusal::NotTaught(name("lap")));
    assert_eq!(refusal(&session, "insert 1: Teach X: e"), Refusal::TaughtTwice(name("x")));
    assert_eq!(refusal(&session, "lap: do lap"), Refusal::CallsItself);
    assert_eq!(refusal(&session, "lap: scatter"), Refusal::ScatterInRoutine);
    assert_eq!(refusal(&session, "restart; do x"), Refusal::NotTaught(name("x")));
    assert_eq!(refusal(&session, "undo; undo; do z"), Refusal::NotTaught(name("z")));
    assert!(session.read("restart; undo; x; undo; undo; undo; redo; Teach lap: y").is_ok());
    ["h: e", "i: e", "j: e", "k: e;e;e;e;e;e;e;e;e;e;e;e"].into_iter().for_each(|line| _ = say(&mut session, line));
    assert_eq!(refusal(&session, "m: e"), Refusal::TooManyRoutines(8));
}

#[test]
fn a_level_has_only_what_it_allows_and_offers_nothing_else() {
    let old = level("c> .", ". ^", Allowed::NONE);
    assert_eq!(
        ["x: f", "do x", "e; @e"].map(|line| refusal(&old, line)),
        [Refusal::NoRoutines, Refusal::NoRoutines, Refusal::NoStandingOrders]
    );
    for line in ["repeat 2 [f]", "when blocked, east", "scater"] {
        assert_eq!(old.read(line).unwrap_err().suggestion(Voice::Gruff), None, "{line}");
    }
    let mut one = level("c> .", ". ^", Allowed { routines: 1, standing_orders: false });
    assert_eq!(refusal(&one, "x: f; @halt"), Refusal::NoStandingOrders);
    say(&mut one, "x: f");
    assert_eq!(refusal(&one, "y: f"), Refusal::TooManyRoutines(1));
}

#[test]
fn a_call_is_read_in_every_form_and_its_slips_are_mended() {
    let session = game("c^", &["stair: f"]);
    for line in ["stair 2", "STAIR x2", "stair 2x", "stair twice", "do stair two times", "stair × 2", "please stair2"]
    {
        assert_eq!(session.read(line).unwrap()[0].wording(Voice::Gruff), "Do stair 2 times!", "{line}");
    }
    let offers = [
        ("r2 stiar 4", "2nd row, Do stair 4 times!"),
        ("e; do stiar", "Turn East! Do stair!"),
        ("stair 21", "Do stair 20 times!"),
        ("repeat 4 [stair]", "Do stair 4 times!"),
        ("do stair 3 tims", "Do stair 3 times!"),
        ("x: do stairs", "Teach x: Do stair!"),
        ("r0 stair", ""),
        ("do lap", ""),
    ];
    for (line, offer) in offers {
        assert_eq!(session.read(line).unwrap_err().suggestion(Voice::Gruff).unwrap_or_default(), offer, "{line}");
    }
}

#[test]
fn again_gives_the_last_order_or_call_as_it_was_typed() {
    let session = game("c> . . . . . / c> . . . . .", &["last row f", "x: f", "again", "r1 x 2; undo", "again"]);
    assert_eq!(drawn(session.field()), ". . c> . . . / . . c> . . .");
}

#[test]
fn changing_a_routine_gives_the_later_orders_again() {
    let mut session = game("c^ . . . . . .", &["e", "x: f", "x 2", "y: x", "y", "s"]);
    say(&mut session, "Reteach x: f; f");
    let same = game("c^ . . . . . .", &["e", "x: f; f", "x 2", "y: x", "y", "s"]);
    assert_eq!((session.positions(), session.sheet()), (same.positions(), same.sheet()));
    assert_eq!((drawn(session.field()).as_str(), session.score()), (". . . . . . cv", 7));
    assert_eq!(refusal(&session, "Reteach x: y"), Refusal::NotTaught(name("y")));
    assert_eq!(refusal(&session, "Reteach z: f"), Refusal::NotTaught(name("z")));
}

#[test]
fn a_change_that_a_later_call_could_not_bear_is_refused() {
    let session = game("c^", &["a: e", "x: a 20", "y: x 20", "y 20"]);
    assert_eq!(refusal(&session, "Reteach a: e; w"), Refusal::LongCall(16_000));
}

#[test]
fn the_sergeants_checklist_is_done_by_its_own_examples_in_turn() {
    let mut session = Controller::of_field(Field::training(Rank::Sergeant), 0, Promotion::On);
    let done = |session: &Controller| sergeants_checklist(session.history()).iter().filter(|(_, done)| *done).count();
    for place in 0..8 {
        assert_eq!(done(&session), place);
        let example = sergeants_checklist(session.history()).remove(place).0;
        say(&mut session, &example.to_string());
    }
    assert_eq!((done(&session), sergeants_checklist(session.history()).len()), (8, 8));
}

#[test]
fn the_reply_to_a_call_tells_who_took_part_and_what_came_of_it() {
    let replies = [
        ("x", "3 went through 2 orders; 1 order changed nothing"),
        ("x 2", "3 went through 4 orders; 2 orders changed nothing; 1 deserted over the edge"),
        (
            "n; c1 x",
            "1 went through 2 orders; 1 order changed nothing; 1 greenhorn did not understand (it takes a corporal)",
        ),
        ("r3 x", "the formation has only 2 rows"),
        ("y", "3 went through 2 orders; the field is as it was, so it is not counted"),
        ("z: l", "taught, at a cost of 1; \"Do z!\" carries it out"),
    ];
    for (line, expected) in replies {
        let account = say(&mut game("g> . / c> c>", &["x: f; e", "y: n; e"]), line).given().unwrap().first().clone();
        assert_eq!(reply_to(&account), expected);
    }
}
