//! Undo, redo and restart.

use std::sync::Arc;

use fall_in::internal::drill::{Action, Facing, Field, History, Order, Position, Promotion, Rank, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use super::strategies::{field, order, runner};

/// A history beside its live position, used as the window and the console use it.
struct Game {
    history: History,
    now: Position,
    checkpoints: bool,
}

impl Game {
    fn new(field: Field, checkpoints: bool) -> Self {
        let now = Position::new(field.clone(), 9);
        Self { history: History::new(field, 9, Promotion::On), now, checkpoints }
    }

    fn give(&mut self, order: Order) -> bool {
        let report = self.now.field.carry_out(order, Promotion::On, &mut self.now.dice, &mut |_| {});
        if report.is_step() {
            self.history.record(report.order);
            if self.checkpoints {
                self.history.checkpoint(Arc::new(self.now.clone()));
            }
        }
        report.is_step()
    }

    fn seek(&mut self, done: usize) {
        if !self.checkpoints {
            // As after loading a save.
            self.history = self.history.clone().with_steps(self.history.steps().to_vec(), self.history.done());
        }
        let replayed = self.history.replay_to(done).run();
        self.now = Arc::unwrap_or_clone(self.history.arrive(replayed));
    }

    fn restart(&mut self, rank: Option<Rank>) -> bool {
        let restarted = self.history.restart(rank);
        self.seek(self.history.done());
        restarted
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Give(Order),
    /// Back or forth by so many steps.
    Seek(isize),
    Restart(Option<Rank>),
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        40 => order().prop_map(Deed::Give),
        6 => (-2..=2_isize).prop_map(Deed::Seek),
        1 => (-30..=30_isize).prop_map(Deed::Seek),
        1 => proptest::option::of(proptest::sample::select(&Rank::ALL)).prop_map(Deed::Restart),
    ]
}

/// The plain way to undo: after each step a copy of the position, of the field that a restart gives, and of the score.
#[derive(Clone)]
struct Snapshot {
    position: Position,
    origin: Field,
    score: usize,
}

fn agrees_with_full_copies(checkpoints: bool) {
    let check = |(start, deeds): (Field, Vec<Deed>)| {
        let mut game = Game::new(start.clone(), checkpoints);
        let (mut copies, mut done) =
            (vec![Snapshot { position: game.now.clone(), origin: start.clone(), score: 0 }], 0);
        for deed in deeds {
            let mut next = copies[done].clone();
            let is_step = match deed {
                Deed::Give(order) => {
                    next.position.field.carry_out(order, Promotion::On, &mut next.position.dice, &mut |_| {});
                    next.score += 1;
                    game.give(order)
                }
                Deed::Restart(rank) => {
                    let origin = rank.map_or(next.origin, |rank| start.recruited_as(rank));
                    next = Snapshot { position: Position::new(origin.clone(), 9), origin, score: 0 };
                    let restarted = game.restart(rank);
                    prop_assert_eq!(restarted, copies[done].score > 0 || next.origin != copies[done].origin);
                    restarted
                }
                Deed::Seek(by) => {
                    done = done.saturating_add_signed(by).min(copies.len() - 1);
                    game.seek(game.history.done().saturating_add_signed(by));
                    false
                }
            };
            if is_step {
                done += 1;
                copies.splice(done.., [next]);
            }
            prop_assert_eq!(&game.now, &copies[done].position);
            prop_assert_eq!(&game.history.origin(), &copies[done].origin);
            let counts = (game.history.done(), game.history.steps().len(), game.history.orders().len());
            prop_assert_eq!(counts, (done, copies.len() - 1, copies[done].score));
        }
        Ok(())
    };
    runner(120).run(&(field(), vec(deed(), 1..260)), check).unwrap();
}

#[test]
fn history_with_checkpoints_agrees_with_full_copies() {
    agrees_with_full_copies(true);
}

#[test]
fn history_without_checkpoints_agrees_with_full_copies() {
    agrees_with_full_copies(false);
}

#[test]
fn a_scatter_lands_the_same_way_after_undo_and_after_restart() {
    let (mut game, scatter) = (Game::new(Field::training(Rank::Sergeant), true), Order::everybody(Action::Scatter));
    let throw = |game: &mut Game| {
        game.give(scatter);
        game.now.field.clone()
    };
    let (first, second) = (throw(&mut game), throw(&mut game));
    assert_ne!(first, second);
    game.seek(1);
    assert_eq!(throw(&mut game), second);
    game.restart(None);
    assert_eq!(throw(&mut game), first);
}

#[test]
fn undo_brings_back_deserters_and_takes_back_skills() {
    let mut game = Game::new(Field::training(Rank::Greenhorn), true);
    game.give(Order::everybody(Action::Steps(4)));
    assert_eq!(game.now.field.soldiers().len(), 3);
    game.seek(0);
    assert_eq!(game.now.field, Field::training(Rank::Greenhorn));
}

#[test]
fn only_a_step_clears_redo() {
    let face = |facing| Order::everybody(Action::Face(facing));
    let mut game = Game::new(Field::training(Rank::Sergeant), true);
    game.give(face(Facing::East));
    game.seek(0);
    assert!(!game.give(face(Facing::North)) && !game.restart(None));
    assert_eq!(game.history.steps(), [Step::Give(face(Facing::East).into())]);
    game.give(face(Facing::West));
    assert_eq!(game.history.steps(), [Step::Give(face(Facing::West).into())]);
}

#[test]
fn a_long_history_keeps_few_positions() {
    let mut game = Game::new(Field::training(Rank::Sergeant), false);
    let mut offered = Vec::new();
    for _ in 0..500 {
        game.give(Order::everybody(Action::Scatter));
        let position = Arc::new(game.now.clone());
        offered.push(Arc::downgrade(&position));
        game.history.checkpoint(position);
    }
    let kept: Vec<usize> = (0..500).filter(|&place| offered[place].strong_count() > 0).collect();
    assert!(kept.len() <= 64 && kept.ends_with(&[497, 498, 499]) && kept[0] < 250, "{kept:?}");
}
