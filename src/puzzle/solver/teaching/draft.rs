//! Routines whose verbs are chosen, and whose addresses and counts are still open.

use crate::drill::{Address, Axis, MOST_PARTS, Order, Parity, Rank};
use crate::puzzle::solver::address::{AddressSet, PackedAddress};
use crate::puzzle::solver::board::Board;
use crate::puzzle::solver::moves::Vocabulary;
use crate::puzzle::solver::step::Verb;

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
    const UNUSED: Self = Self { addresses: AddressSet::NONE, least_beats: 1, most_beats: u16::MAX, verb: Verb::March };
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

    /// Whether it begins by turning everybody one way, so that no turn just before it matters.
    pub fn overwrites_turns(&self) -> bool {
        self.slots[0].verb.is_compass() && self.slots[0].addresses == AddressSet::EVERYBODY
    }

    /// Whether its last order matters only in a call's last round, and so could as well follow the call.
    pub fn ends_idly(&self) -> bool {
        self.overwrites_turns() && self.slots[self.len - 1].verb.is_turn()
    }

    /// The plainest of its routines.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.slots[..self.len].iter().filter_map(|slot| slot.verb.order(slot.addresses.first(), slot.least_beats))
    }
}

/// Lists the drafts that a level's routine can come from.
pub struct Drafts {
    verbs: Vec<Verb>,
    addresses: AddressSet,
    has_limited_marches: bool,
}

impl Drafts {
    pub fn new(board: &Board, vocabulary: &Vocabulary) -> Self {
        let mut addresses = vec![Address::Everybody];
        if (board.has_tents || board.men().count() > 1) && board.men().any(|man| man.rank() >= Rank::Corporal) {
            for plot in &board.plots {
                let men = if plot.has_tents { plot.size().area() } else { plot.field.soldiers().len() };
                for (axis, lines) in Axis::ALL.into_iter().zip([plot.size().rows(), plot.size().columns()]) {
                    addresses.extend((1..=u32::from(lines).min(men as u32)).map(|number| Address::Nth(axis, number)));
                    addresses.push(Address::Last(axis));
                    if !vocabulary.without.parity {
                        addresses.extend([Parity::Odd, Parity::Even].map(|parity| Address::Alternate(axis, parity)));
                    }
                }
            }
        }
        let packed = addresses.into_iter().filter_map(PackedAddress::new);
        Self {
            verbs: vocabulary.verbs.clone(),
            addresses: AddressSet(packed.fold(0, |set, address| set | 1 << address.0)),
            has_limited_marches: vocabulary.has_limited_marches,
        }
    }

    /// In the order of their verbs.
    pub fn of_length(&self, len: usize) -> impl Iterator<Item = Draft> + Send {
        let mut draft = Draft { slots: [Slot::UNUSED; MOST_PARTS], len };
        // For each slot up to the one being filled, the verbs that it has not had yet.
        let mut untried = vec![self.verbs.iter()];
        std::iter::from_fn(move || {
            loop {
                let place = untried.len().checked_sub(1)?;
                let Some(&verb) = untried[place].next() else {
                    untried.pop();
                    continue;
                };
                let addresses = match place.checked_sub(1) {
                    Some(before) => self.addresses_after(draft.slots[before].verb, verb),
                    // A routine of one order, said twice, is one order.
                    None if len == 1 && self.addresses == AddressSet::EVERYBODY => self.addresses_after(verb, verb),
                    None => self.addresses,
                };
                if addresses != AddressSet::NONE {
                    draft.slots[place] = Slot { addresses, verb, ..Slot::UNUSED };
                    if place + 1 == len {
                        return Some(draft);
                    }
                    untried.push(self.verbs.iter());
                }
            }
        })
    }

    /// Leaves out what a shorter routine does too, and what the two verbs do the other way round.
    fn addresses_after(&self, before: Verb, verb: Verb) -> AddressSet {
        let both = |test: fn(Verb) -> bool| test(before) && test(verb);
        let merges_for_one_group = both(Verb::is_turn)
            || both(Verb::is_standing)
            || both(|verb| matches!(verb, Verb::Freeze | Verb::Release))
            || both(|verb| verb == Verb::March) && !self.has_limited_marches;
        let commutes = before.is_standing() && verb.is_turn() || both(Verb::is_relative) && verb < before;
        let overwrites = before.is_turn() && verb.is_compass()
            || both(Verb::is_standing) && (before.needs_sergeant() || !verb.needs_sergeant());
        if commutes || merges_for_one_group && self.addresses == AddressSet::EVERYBODY {
            AddressSet::NONE
        } else if overwrites {
            self.addresses.without(AddressSet::EVERYBODY)
        } else {
            self.addresses
        }
    }
}
