//! The positions that one order, or one call of a routine that is known, leads to.

use std::ops::ControlFlow::Continue;

use super::address::{AddressSet, Named, PackedAddress};
use super::bits::Bits;
use super::board::Board;
use super::book::PackedBook;
use super::flow::Flow;
use super::ground::PackedGround;
use super::march::PackedMarch;
use super::marks::PackedMarks;
use super::step::{Move, Step, Verb};
use super::troops::{RANKED, Troops};
use super::{Task, Without};
use crate::drill::{Rank, StandingOrder};

/// The kinds of order that a search gives.
pub struct Vocabulary {
    pub without: Without,
    /// Between them they name every group that an order can. The last line of a single squad also has a number.
    pub addresses: AddressSet,
    /// Those that are allowed, and that somebody could ever obey.
    pub verbs: Vec<Verb>,
    /// Somebody has a standing order, or may get one.
    pub has_standing_orders: bool,
    /// A march may be cut short at its limit, so that two in a row are not one.
    pub has_limited_marches: bool,
    book: PackedBook,
}

impl Vocabulary {
    pub fn new(task: Task, board: &Board, without: Without) -> Self {
        let book = PackedBook::new(task.book());
        let calls = !without.routines && !task.book().routines().is_empty();
        let sergeants = task.soldiers().any(|soldier| soldier.rank == Rank::Sergeant);
        let frozen = task.soldiers().any(|soldier| soldier.frozen) || book.has(|verb| verb == Verb::Freeze);
        let standing = task.allowed.standing_orders && !without.standing;
        let is_used = |&verb: &Verb| match verb {
            _ if verb.needs_sergeant() && !sergeants => false,
            Verb::Freeze => !without.freeze,
            Verb::Release => frozen || !without.freeze,
            Verb::Call => calls,
            _ if (verb.is_relative() || verb.is_relative_at_wall()) && without.relative => false,
            _ => standing || !verb.is_standing(),
        };
        let verbs: Vec<Verb> = Verb::ALL.into_iter().filter(is_used).collect();
        let alternate = if without.parity { AddressSet::ALTERNATE } else { AddressSet::NONE };
        let last = if board.plots.len() == 1 { AddressSet::LAST } else { AddressSet::NONE };
        Self {
            without,
            addresses: AddressSet::ALL.without(alternate).without(last),
            has_standing_orders: standing
                || book.has(Verb::is_standing)
                || task.soldiers().any(|soldier| soldier.standing != StandingOrder::Halt),
            has_limited_marches: board.has_tents
                || verbs.iter().any(|verb| verb.is_relative_at_wall())
                || book.has(Verb::is_relative_at_wall)
                || task.soldiers().any(|soldier| soldier.standing.circles()),
            verbs,
            book,
        }
    }
}

pub struct Moves<'a, const N: usize, const T: usize> {
    pub vocabulary: &'a Vocabulary,
    pub ground: PackedGround<N>,
    pub marks: PackedMarks<N>,
    pub start: Troops<N, T>,
    /// Some squad has more men than marks, or may come to have.
    has_spare_men: bool,
}

impl<'a, const N: usize, const T: usize> Moves<'a, N, T> {
    pub fn new(board: &Board, vocabulary: &'a Vocabulary) -> Self {
        Self {
            vocabulary,
            ground: PackedGround::new(board),
            marks: PackedMarks::new(board),
            start: Troops::new(board.men()),
            has_spare_men: board.plots.iter().any(|plot| plot.has_tents || plot.field.soldiers().len() > plot.marks()),
        }
    }

    /// The fields that a man may desert from, and leave enough for the marks.
    #[inline]
    pub fn fields_with_spare_men(&self, troops: &Troops<N, T>) -> Bits<N> {
        let mut posts = Bits::NONE;
        if self.has_spare_men {
            for field in &self.ground.fields {
                let has_spare = field.has_tents || (troops.everybody() & field.posts).len() > field.marks;
                posts |= field.posts & Bits::all_if(has_spare);
            }
        }
        posts
    }

    /// Whether a march has left some squad with too few men for its marks, or too many who can never leave.
    #[inline(always)]
    pub fn is_lost(&self, march: &PackedMarch<N, T>) -> bool {
        march.has_changed_numbers && (!self.has_spare_men || self.has_wrong_numbers(&march.troops()))
    }

    fn has_wrong_numbers(&self, troops: &Troops<N, T>) -> bool {
        self.ground.fields.iter().any(|field| match field.has_tents {
            true => (troops.with(RANKED) & field.posts).len() > field.marks,
            false => (troops.everybody() & field.posts).len() < field.marks,
        })
    }

    /// Those for whom it matters whether an order with this verb names them.
    #[inline]
    pub fn affected(&self, troops: &Troops<N, T>, verb: Verb) -> Bits<N> {
        let hearers = verb.hearers(troops);
        match verb.change() {
            Some(change) => hearers & !troops.unchanged_by(change),
            None if verb == Verb::March => hearers & !self.ground.stuck(troops),
            None => hearers,
        }
    }

    /// Visits what every order that is worth trying after `last` leads to.
    pub fn each(
        &self,
        troops: &Troops<N, T>,
        last: Move<N>,
        visit: &mut dyn FnMut(&Troops<N, T>, Move<N>) -> Flow,
    ) -> Flow {
        let named = Named::new(&self.ground, troops);
        let addresses = named.in_use(self.vocabulary.addresses);
        // Where no address is understood, a turn can only overwrite the one before it.
        let skips_turns = last.step.verb.is_turn() && !troops.has_ranks();
        for &verb in &self.vocabulary.verbs {
            if last.rules_out_all(verb) || skips_turns && verb.is_turn() {
                continue;
            }
            let (hearers, affected) = (verb.hearers(troops), self.affected(troops, verb));
            for (address, _) in named.groups(addresses, affected) {
                let next = Move::new(verb, address, named.by(address) & hearers);
                if !last.rules_out(next, affected) {
                    self.give(troops, next, &mut *visit)?;
                }
            }
        }
        Continue(())
    }

    /// Visits what one order leads to; for a march or a call, what each count leads to.
    #[inline]
    pub fn give(
        &self,
        troops: &Troops<N, T>,
        mut order: Move<N>,
        mut visit: impl FnMut(&Troops<N, T>, Move<N>) -> Flow,
    ) -> Flow {
        let mut next = *troops;
        if let Some(change) = order.step.verb.change() {
            next.change(order.group, change);
            return visit(&next, order);
        } else if order.step.verb == Verb::Call {
            return self.vocabulary.book.each_call(self, troops, order, &mut visit);
        }
        let standers = troops.everybody() & !order.group;
        let mut march = PackedMarch::new(&self.ground, troops, order.group);
        while march.beat() && !self.is_lost(&march) {
            let before = std::mem::replace(&mut next, march.troops());
            // A ring may come round to where it began, and a file from a tent may be all that it will ever be.
            if march.is_limited() && (next == *troops || self.ground.has_tents && next == before) {
                break;
            }
            order.step.count += 1;
            order.group = if march.is_limited() { Bits::NONE } else { next.everybody() & !standers };
            visit(&next, order)?;
        }
        Continue(())
    }

    /// The move that `step` was, as far as the troops after it can tell.
    pub fn recall(&self, troops: &Troops<N, T>, step: Step) -> Move<N> {
        let is_known = match step.verb {
            Verb::March => {
                step.count > 0 && step.address == PackedAddress::EVERYBODY && !self.vocabulary.has_limited_marches
            }
            verb => verb != Verb::Call,
        };
        let group = step.address.names(&self.ground, troops) & step.verb.hearers(troops) & Bits::all_if(is_known);
        Move { step, group }
    }
}
