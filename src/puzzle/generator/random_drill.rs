//! Random drills, whose ends are the candidates for a goal.

use super::rng::GeneratorRng;
use super::{Mechanic, SMALLEST_SQUAD};
use crate::drill::{
    Action, Address, Axis, Book, Call, Facing, Field, Order, Parity, Part, Rank, Routine, StandingOrder, Turn,
};
use crate::puzzle::solver::unused_name;

/// A drill is dropped after this many orders in a row that were of no use.
const MOST_REFUSALS: u32 = 12;

/// Where a random drill with a score of `length` leads.
pub fn random_drill(start: &Field, length: u32, mechanic: Option<Mechanic>, rng: &mut GeneratorRng) -> Option<Field> {
    let highest = start.soldiers().iter().map(|soldier| soldier.rank).max()?;
    let fewest = usize::from(SMALLEST_SQUAD).max(start.soldiers().len().div_ceil(2));
    let mut drill =
        RandomDrill { field: start.clone(), highest, fewest, marches: &[1, 1, 1, 2, 2, 2, 3, 3, 4, 5], rng };
    match mechanic {
        None | Some(Mechanic::Gates) => drill.give_orders(length)?,
        Some(Mechanic::StandingOrders) => {
            let before = drill.rng.between(0, length as u16 - 2).into();
            drill.give_orders(before)?;
            drill.give(|drill| Action::AtWall(drill.standing_order()))?;
            drill.marches = &[2, 3, 4, 5, 6, 7, 8];
            drill.give_orders(length - before - 1)?;
        }
        Some(Mechanic::Routines) => {
            let taught = drill.rng.between(if highest == Rank::Greenhorn { 3 } else { 2 }, length as u16 - 1).into();
            let before = drill.rng.between(0, (length - taught - 1) as u16).into();
            drill.give_orders(before)?;
            drill.call_new_routine(taught)?;
            drill.give_orders(length - taught - before - 1)?;
        }
    }
    Some(drill.field)
}

struct RandomDrill<'a> {
    field: Field,
    highest: Rank,
    /// No order may leave fewer soldiers.
    fewest: usize,
    /// The counts to draw from.
    marches: &'static [u32],
    rng: &'a mut GeneratorRng,
}

impl RandomDrill<'_> {
    /// They mostly turn and march by turns, and end in a march.
    fn give_orders(&mut self, count: u32) -> Option<()> {
        let mut marches = count.is_multiple_of(2);
        (0..count).rev().try_for_each(|left| {
            let breaks_rhythm = self.highest > Rank::Greenhorn && self.rng.percent(20);
            marches = left == 0 || marches == breaks_rhythm;
            self.give(|drill| drill.action(marches))
        })
    }

    fn give(&mut self, action: impl Fn(&mut Self) -> Action) -> Option<()> {
        self.field = (0..MOST_REFUSALS).find_map(|_| {
            let (order, mut next) = (Order::new(self.address(), action(self)), self.field.clone());
            (next.obey(order).is_step() && next.soldiers().len() >= self.fewest).then_some(next)
        })?;
        Some(())
    }

    /// Its orders turn and march by turns.
    fn call_new_routine(&mut self, length: u32) -> Option<()> {
        let (mut book, first_marches) = (Book::default(), self.rng.percent(50));
        let order = |place: u32| Order::new(self.address(), self.action(place.is_multiple_of(2) == first_marches));
        let routine = Routine { name: unused_name(&book), parts: (0..length).map(order).map(Part::Order).collect() };
        let call = Call { address: Address::Everybody, name: routine.name, times: self.rng.between(2, 6).into() };
        book.teach(routine.into()).ok()?;
        self.field.call(call, &book).ok()?;
        (self.field.soldiers().len() >= self.fewest).then_some(())
    }

    fn address(&mut self) -> Address {
        if self.highest == Rank::Greenhorn || self.rng.percent(35) {
            return Address::Everybody;
        }
        let axis = self.rng.pick(&Axis::ALL);
        if self.rng.percent(30) {
            Address::Alternate(axis, self.rng.pick(&[Parity::Odd, Parity::Even]))
        } else {
            Address::Nth(axis, self.rng.between(1, self.field.formation().count(axis)).into())
        }
    }

    fn action(&mut self, marches: bool) -> Action {
        if marches {
            Action::Steps(self.rng.pick(self.marches))
        } else if self.highest < Rank::Sergeant || self.rng.percent(35) {
            Action::Face(self.rng.pick(&Facing::ALL))
        } else if self.rng.percent(90) {
            Action::Turn(self.rng.pick(&[Turn::Left, Turn::Right, Turn::Backward]))
        } else {
            Action::Freeze
        }
    }

    fn standing_order(&mut self) -> StandingOrder {
        match self.action(false) {
            Action::Face(facing) => StandingOrder::Face(facing),
            Action::Turn(turn) => StandingOrder::Turn(turn),
            _ => StandingOrder::Halt,
        }
    }
}
