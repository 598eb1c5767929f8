//! Routines whose verbs are chosen, and whose addresses and counts are still open.

use std::ops::ControlFlow::{self, Continue};

use crate::drill::{Address, Axis, Field, MOST_PARTS, Order, Parity, Rank, StandingOrder};
use crate::puzzle::solver::address::PackedAddress;
use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::step::Verb;

/// One bit for each [`PackedAddress`].
pub type AddressSet = u64;
const EVERYBODY: AddressSet = 1 << PackedAddress::EVERYBODY.0;

/// Every order with this verb, one of these addresses and, for a march, one of these counts.
#[derive(Clone, Copy)]
pub struct Slot {
    pub addresses: AddressSet,
    pub least_beats: u16,
    /// `u16::MAX` is more than any march lasts on the solver's fields.
    pub most_beats: u16,
    pub verb: Verb,
}

impl Slot {
    const UNUSED: Self = Self { addresses: 0, least_beats: 1, most_beats: u16::MAX, verb: Verb::March };

    #[inline]
    pub fn first_address(self) -> PackedAddress {
        PackedAddress(self.addresses.trailing_zeros() as u8)
    }
}

/// Stands for every routine that takes an order from each slot.
#[derive(Clone, Copy)]
pub struct Draft {
    pub slots: [Slot; MOST_PARTS],
    pub len: usize,
}

impl Draft {
    pub fn verbs(&self) -> impl Iterator<Item = Verb> {
        self.slots[..self.len].iter().map(|slot| slot.verb)
    }

    pub fn marches(&self) -> bool {
        self.verbs().any(|verb| verb == Verb::March)
    }

    /// The plainest of its routines.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.slots[..self.len].iter().filter_map(|slot| slot.verb.order(slot.first_address(), slot.least_beats))
    }
}

/// Lists the drafts that a level's routine can come from.
pub struct Drafts {
    verbs: Vec<Verb>,
    addresses: AddressSet,
    /// A march may be cut short at its limit, so that two in a row are not one.
    may_circle: bool,
}

impl Drafts {
    pub fn new(moves: &Moves, field: &Field) -> Self {
        let (soldiers, mut addresses) = (field.soldiers(), vec![Address::Everybody]);
        if soldiers.len() > 1 && soldiers.iter().any(|soldier| soldier.rank >= Rank::Corporal) {
            for (axis, lines) in Axis::ALL.into_iter().zip([field.size().rows(), field.size().columns()]) {
                let most_lines = u32::from(lines).min(soldiers.len() as u32);
                addresses.extend((1..=most_lines).map(|number| Address::Nth(axis, number)));
                addresses.push(Address::Last(axis));
                if !moves.without.parity {
                    addresses.extend([Parity::Odd, Parity::Even].map(|parity| Address::Alternate(axis, parity)));
                }
            }
        }
        Self {
            verbs: moves.verbs.clone(),
            addresses: addresses.into_iter().filter_map(PackedAddress::new).fold(0, |set, packed| set | 1 << packed.0),
            may_circle: moves.verbs.iter().any(|verb| verb.is_relative_at_wall())
                || soldiers.iter().any(|soldier| matches!(soldier.standing, StandingOrder::Turn(_))),
        }
    }

    pub fn each<Stop>(&self, len: usize, visit: &mut dyn FnMut(&Draft) -> ControlFlow<Stop>) -> ControlFlow<Stop> {
        self.extend(&mut Draft { slots: [Slot::UNUSED; MOST_PARTS], len }, 0, visit)
    }

    fn extend<Stop>(
        &self,
        draft: &mut Draft,
        place: usize,
        visit: &mut dyn FnMut(&Draft) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        if place == draft.len {
            return visit(draft);
        }
        for &verb in &self.verbs {
            let addresses = match place.checked_sub(1) {
                Some(before) => self.addresses_after(draft.slots[before].verb, verb),
                // A routine of one order, said twice, is one order.
                None if draft.len == 1 && self.addresses == EVERYBODY => self.addresses_after(verb, verb),
                None => self.addresses,
            };
            if addresses != 0 {
                draft.slots[place] = Slot { addresses, verb, ..Slot::UNUSED };
                self.extend(draft, place + 1, visit)?;
            }
        }
        Continue(())
    }

    /// Leaves out what a shorter routine does too, and what the two verbs do the other way round.
    fn addresses_after(&self, before: Verb, verb: Verb) -> AddressSet {
        let both = |test: fn(Verb) -> bool| test(before) && test(verb);
        let merges_for_one_group = both(Verb::is_turn)
            || both(Verb::is_standing)
            || both(|verb| matches!(verb, Verb::Freeze | Verb::Release))
            || both(|verb| verb == Verb::March) && !self.may_circle;
        let commutes = before.is_standing() && verb.is_turn() || both(Verb::is_relative) && verb < before;
        let overwrites = before.is_turn() && verb.is_compass()
            || both(Verb::is_standing) && (before.needs_sergeant() || !verb.needs_sergeant());
        if commutes || merges_for_one_group && self.addresses == EVERYBODY {
            0
        } else if overwrites {
            self.addresses & !EVERYBODY
        } else {
            self.addresses
        }
    }
}
