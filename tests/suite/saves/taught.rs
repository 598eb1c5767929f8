//! Routines, standing orders, plates and gates.

use std::collections::HashSet;

use fall_in::internal::drill::{StandingOrder, Turn};

use super::*;

const GATED: &str = r#"
format = 2
title = "Gated"
routines = 2
standing_orders = true
solution = ["Teach stair: Go forward! Carry on!", "Do stair 2 times!"]
field = """
s>*_ .+ .   #
g^+  cv s<_ ._
"""
goal = """
.  . s> #
o  v so .
"""
"#;

fn read(text: &str) -> Level {
    Source::from_text("level", text).unwrap().level().unwrap().value
}

pub fn gated_level() -> Level {
    read(GATED)
}

pub fn taught_steps() -> Vec<Step> {
    let lines = [
        "Teach stair: Go forward! Last row, At a wall, Turn left! Carry on!",
        "Teach twin: 2nd row, Do stair 2 times! Odd columns, At a wall, Halt!",
        "Even rows, Do twin 20 times!",
        "At a wall, Turn backward!",
        "Do stair!",
    ];
    lines.map(step).into()
}

#[test]
fn a_taught_game_comes_back_whole_whether_it_was_written_at_once_or_step_by_step() {
    let (store, start) = (window_on(&Arc::default()), fresh(gated_level()));
    let played = SavedGame { history: start.history.clone().with_steps(taught_steps(), 4), ..start.clone() };
    let slot = SaveSlot::of(&start);
    let mut journal = store.begin(slot, &start);
    taught_steps().into_iter().for_each(|step| journal.step(step));
    journal.seek(4);
    drop(journal);
    assert_same(&store.resume(slot).unwrap().0, &played);

    let history = store.peek(slot).unwrap().history;
    let position = history.positions_of(history.sheet()).remove(0);
    assert_eq!((position.book.routines().len(), history.score()), (2, 7));
    assert!(position.field.soldiers().iter().any(|soldier| soldier.standing == StandingOrder::Turn(Turn::Backward)));
    assert_eq!(position, played.history.positions_of(played.history.sheet())[0]);
}

#[test]
fn a_long_teaching_that_is_torn_is_no_damage() {
    let home = Home::new();
    let teaching = step(&format!("Teach far: {}", "Even columns, Go forward 1000000000 steps! ".repeat(12)));
    home.window().begin(SaveSlot::Training, &training_game()).step(teaching);
    let whole = home.read("training.game");
    home.write("training.game", &whole[..whole.len() - 1]);
    let store = home.window();
    assert!(store.resume(SaveSlot::Training).unwrap().0.history.steps().is_empty());
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn ground_and_what_is_allowed_make_another_level() {
    let changes = [
        ("", ""),
        ("routines = 2", "routines = 1"),
        ("standing_orders = true", ""),
        (".+", "._"),
        (".+", ". "),
        ("g^+", "g^_"),
        ("g^+", "g^"),
        ("routines = 2\nstanding_orders = true", ""),
    ];
    let (store, mut slots) = (window_on(&Arc::default()), HashSet::new());
    for (from, to) in changes {
        let level = read(&GATED.replace("solution", "# solution").replace(from, to));
        assert!(store.records().best(&level).is_none(), "{from} to {to}");
        store.record(&level, best("e", false)).unwrap();
        assert!(slots.insert(SaveSlot::of(&fresh(level))));
    }
}

#[test]
fn the_best_solution_is_the_cheapest_and_not_the_shortest() {
    let store = window_on(&Arc::default());
    let offers = [
        (best("Teach stair: Go forward! Turn East! Go forward! Turn South!; Do stair 4 times!", false), 5),
        (best("e; f; s; f", false), 4),
        (best("Teach stair: Go forward! Turn East! Go forward! Turn West!; Do stair!", false), 4),
        (best("Teach stair: Go forward! Turn East!; Do stair 3 times!", false), 3),
    ];
    for (offer, kept) in offers {
        store.record(&gated_level(), offer).unwrap();
        assert_eq!(store.records().best(&gated_level()).map(Best::score), Some(kept));
    }
}
