//! The positions that one order, or one call of a routine that is known, leads to.

use std::ops::ControlFlow;

use super::address::{AddressGroups, PackedAddress};
use super::board::Board;
use super::book::PackedBook;
use super::march::PackedMarch;
use super::squad::{Group, Man, Squad};
use super::step::{Step, Verb};
use super::{Task, Without};
use crate::drill::{Rank, StandingOrder};

pub struct Moves {
    pub board: Board,
    pub without: Without,
    /// Those that are allowed, and that somebody on the field could ever obey.
    pub verbs: Vec<Verb>,
    /// A squad with fewer men is lost.
    pub fewest_men: usize,
    /// Somebody has a standing order, or may get one.
    pub has_standing_orders: bool,
    book: PackedBook,
}

impl Moves {
    pub fn new(task: &Task, without: Without) -> Self {
        let (soldiers, book) = (task.position.field.soldiers(), PackedBook::new(&task.position.book));
        let calls = !without.routines && !task.position.book.routines().is_empty();
        let sergeants = soldiers.iter().any(|soldier| soldier.rank == Rank::Sergeant);
        let frozen = soldiers.iter().any(|soldier| soldier.frozen) || book.has(|verb| verb == Verb::Freeze);
        let standing = task.allowed.standing_orders && !without.standing;
        let is_used = |&verb: &Verb| match verb {
            _ if verb.needs_sergeant() && !sergeants => false,
            Verb::Freeze => !without.freeze,
            Verb::Release => frozen || !without.freeze,
            Verb::Call => calls,
            _ if (verb.is_relative() || verb.is_relative_at_wall()) && without.relative => false,
            _ => standing || !verb.is_standing(),
        };
        Self {
            board: Board::new(task.position.field.ground()),
            without,
            verbs: Verb::ALL.into_iter().filter(is_used).collect(),
            fewest_men: task.target.goal().marks().len(),
            has_standing_orders: standing
                || book.has(Verb::is_standing)
                || soldiers.iter().any(|soldier| soldier.standing != StandingOrder::Halt),
            book,
        }
    }

    /// Whether a man who is stopped in a march may move again in it.
    pub fn is_winding(&self) -> bool {
        self.board.has_gates || self.has_standing_orders
    }

    /// Every man that the search meets has a lower index.
    pub fn kinds_of_men(&self) -> usize {
        if self.has_standing_orders { Man::KINDS } else { Man::KINDS / StandingOrder::ALL.len() }
    }

    /// Visits what every order that is worth trying after `last` leads to.
    #[inline]
    pub fn each<Stop>(
        &self,
        squad: &Squad,
        last: Step,
        mut visit: impl FnMut(&Squad, Step) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let groups = AddressGroups::new(squad, self.without);
        for &verb in &self.verbs {
            for (address, obeying) in groups.obeying(verb).iter() {
                if !last.rules_out(verb, address, obeying) {
                    self.give(squad, verb, address, obeying, &mut visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits what one order leads to, if it changes anything; for a march or a call, what each count leads to.
    #[inline]
    pub fn give<Stop>(
        &self,
        squad: &Squad,
        verb: Verb,
        address: PackedAddress,
        obeying: Group,
        mut visit: impl FnMut(&Squad, Step) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let mut step = Step { verb, address, group: obeying, count: 0 };
        if verb == Verb::Call {
            return self.book.each_call(self, squad, address, obeying, &mut visit);
        } else if verb != Verb::March {
            let mut next = *squad;
            next.change(obeying, verb.change());
            return if next == *squad { ControlFlow::Continue(()) } else { visit(&next, step) };
        }
        let mut march = PackedMarch::new(&self.board, squad, obeying);
        while march.beat() {
            let next = march.squad();
            if next.len() < self.fewest_men || march.is_limited() && next == *squad {
                break;
            }
            step.count += 1;
            step.group = if next.len() == squad.len() && !march.is_limited() { obeying } else { 0 };
            visit(&next, step)?;
        }
        ControlFlow::Continue(())
    }
}
