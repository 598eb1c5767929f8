//! The positions that one order leads to.

use std::ops::ControlFlow;

use super::Without;
use super::board::{Board, Column};
use super::roll::{Call, Roll};
use super::squad::{Group, Squad, members};
use super::step::{Step, Verb};
use crate::drill::{Field, Rank};

pub struct Moves {
    pub board: Board,
    pub without: Without,
    /// Those that are allowed, and that somebody on the field could ever obey.
    pub verbs: Vec<Verb>,
    /// A squad with fewer men is lost.
    pub fewest_men: usize,
}

impl Moves {
    pub fn new(field: &Field, fewest_men: usize, without: Without) -> Self {
        let sergeants = field.soldiers().iter().any(|soldier| soldier.rank == Rank::Sergeant);
        let frozen = field.soldiers().iter().any(|soldier| soldier.frozen);
        let is_used = |verb: &Verb| match verb {
            Verb::Freeze => sergeants && !without.freeze,
            Verb::Release => sergeants && (frozen || !without.freeze),
            _ => !verb.is_relative() || (sergeants && !without.relative),
        };
        let verbs = Verb::ALL.into_iter().filter(is_used).collect();
        Self { board: Board::new(field.ground()), without, verbs, fewest_men }
    }

    /// Visits what every order that is worth trying after `last` leads to.
    #[inline]
    pub fn each<Stop>(
        &self,
        squad: &Squad,
        last: Step,
        mut visit: impl FnMut(&Squad, Step) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let roll = Roll::new(squad, self.without);
        for &verb in &self.verbs {
            for (call, obeying) in verb.calls(&roll).iter() {
                if !last.rules_out(verb, call, obeying) {
                    self.give(squad, verb, call, obeying, &mut visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits what one order leads to, if it changes anything; for a march, what each count leads to.
    #[inline]
    pub fn give<Stop>(
        &self,
        squad: &Squad,
        verb: Verb,
        call: Call,
        obeying: Group,
        mut visit: impl FnMut(&Squad, Step) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let mut step = Step { verb, call, group: obeying, beats: 0 };
        if verb != Verb::March {
            let (mut next, mut changed) = (*squad, false);
            for place in members(obeying) {
                next.men[place] = verb.apply(squad.men[place]);
                changed |= next.men[place] != squad.men[place];
            }
            return if changed { visit(&next, step) } else { ControlFlow::Continue(()) };
        }
        let mut column = Column::new(&self.board, squad, obeying);
        while column.beat() {
            let next = column.squad();
            if next.len() < self.fewest_men {
                break;
            }
            step.beats += 1;
            step.group = if next.len() == squad.len() { obeying } else { 0 };
            visit(&next, step)?;
        }
        ControlFlow::Continue(())
    }
}
