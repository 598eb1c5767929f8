//! Undo, redo and restart.

use std::sync::Arc;

use fall_in::internal::drill::{Field, Promotion, Rank};
use fall_in::internal::puzzle::{Controller, Event};

use super::say;
use super::sheet::written;

fn training(rank: Rank) -> Controller {
    Controller::of_field(Field::training(rank), 9, Promotion::On)
}

#[test]
fn a_scatter_lands_the_same_way_after_undo_and_after_restart() {
    let mut game = training(Rank::Sergeant);
    let mut after = |line: &str| {
        say(&mut game, line);
        game.field().clone()
    };
    let (first, second) = (after("scatter"), after("scatter"));
    assert_ne!(first, second);
    assert_eq!(after("undo; scatter"), second);
    assert_eq!(after("restart; scatter"), first);
}

#[test]
fn undo_brings_back_deserters_and_takes_back_skills() {
    let mut game = training(Rank::Greenhorn);
    say(&mut game, "f4");
    assert_eq!(game.field().soldiers().len(), 3);
    say(&mut game, "undo");
    assert_eq!(*game.field(), Field::training(Rank::Greenhorn));
}

#[test]
fn only_a_step_clears_redo() {
    let mut game = training(Rank::Sergeant);
    assert_eq!(say(&mut game, "e; undo; restart"), Event::Restart(false));
    say(&mut game, "n; redo");
    assert_eq!(written(&game), "Turn East!");
    assert_eq!(say(&mut game, "undo; w; redo"), Event::Redo { moved: false, given: None });
}

#[test]
fn a_long_history_keeps_few_positions() {
    let (mut game, mut offered) = (training(Rank::Sergeant), Vec::new());
    for _ in 0..500 {
        say(&mut game, "scatter");
        offered.push(Arc::downgrade(&game.positions()[0]));
    }
    let kept: Vec<usize> = (0..500).filter(|&place| offered[place].strong_count() > 0).collect();
    assert!(kept.len() <= 64 && kept.ends_with(&[497, 498, 499]) && kept[0] < 250, "{kept:?}");
}
