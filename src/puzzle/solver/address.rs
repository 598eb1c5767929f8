//! Addresses, and the groups of a squad that they single out.

use super::Without;
use super::squad::{Group, MOST_LINES, Squad, members};
use super::step::Verb;
use crate::drill::{Address, Axis, Parity, Rank};

const FIRST_ALTERNATE: usize = 1 + 2 * MOST_LINES;
const FIRST_LAST: usize = FIRST_ALTERNATE + 4;
const ADDRESSES: usize = FIRST_LAST + 2;

/// An address in one byte. They sort from the plainest: everybody, rows, columns, odd and even lines, last lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedAddress(pub u8);

impl PackedAddress {
    pub const EVERYBODY: Self = Self(0);

    /// `None` for a line that no squad of the solver's has.
    pub fn new(address: Address) -> Option<Self> {
        (0..ADDRESSES as u8).map(Self).find(|packed| packed.address() == address)
    }

    pub fn address(self) -> Address {
        match usize::from(self.0) {
            0 => Address::Everybody,
            code @ 1..FIRST_ALTERNATE => {
                Address::Nth(Axis::ALL[(code - 1) / MOST_LINES], ((code - 1) % MOST_LINES + 1) as u32)
            }
            code @ FIRST_ALTERNATE..FIRST_LAST => {
                let alternate = code - FIRST_ALTERNATE;
                Address::Alternate(Axis::ALL[alternate / 2], [Parity::Odd, Parity::Even][alternate % 2])
            }
            code => Address::Last(Axis::ALL[(code - FIRST_LAST) % 2]),
        }
    }

    /// Those whom it names and who understand it. It is quicker than [`Named`] for a single address.
    #[inline]
    pub fn names(self, squad: &Squad) -> Group {
        let code = usize::from(self.0);
        let axis = match code {
            0 => return squad.everybody(),
            1..FIRST_ALTERNATE => (code - 1) / MOST_LINES,
            FIRST_ALTERNATE..FIRST_LAST => (code - FIRST_ALTERNATE) / 2,
            _ => code - FIRST_LAST,
        };
        let manned = squad.present().iter().fold(0_u32, |lines, man| lines | 1 << man.line(axis));
        let lines = match code {
            ..FIRST_ALTERNATE => {
                let from_nth = (0..(code - 1) % MOST_LINES).fold(manned, |lines, _| lines & lines.wrapping_sub(1));
                from_nth & from_nth.wrapping_neg()
            }
            FIRST_ALTERNATE..FIRST_LAST => {
                let odd = [1, 2, 4, 8].into_iter().fold(manned, |parities, shift| parities ^ parities << shift);
                if (code - FIRST_ALTERNATE).is_multiple_of(2) { odd } else { !odd }
            }
            _ => 1 << (manned | 1).ilog2(),
        };
        squad.those(|man| (lines >> man.line(axis) & 1 != 0) & (man.grade() != Rank::Greenhorn as usize))
    }
}

/// For every address, those whom it names and who understand it.
pub struct Named {
    groups: [Group; ADDRESSES],
    /// How many rows and columns the formation has.
    lines: [usize; 2],
}

impl Named {
    #[inline]
    pub fn new(squad: &Squad) -> Self {
        let mut named = Self { groups: [0; ADDRESSES], lines: [0; 2] };
        named.groups[0] = squad.everybody();
        let ranked = squad.those(|man| man.grade() != Rank::Greenhorn as usize);
        if ranked == 0 {
            return named;
        }
        let (mut lines, mut manned) = ([[0; MOST_LINES]; 2], [0_u16; 2]);
        for (place, man) in squad.present().iter().enumerate() {
            for axis in 0..2 {
                lines[axis][man.line(axis)] |= 1 << place;
                manned[axis] |= 1 << man.line(axis);
            }
        }
        for axis in 0..2 {
            for (number, line) in members(manned[axis]).enumerate() {
                let group = lines[axis][line] & ranked;
                named.groups[1 + axis * MOST_LINES + number % MOST_LINES] = group;
                named.groups[FIRST_ALTERNATE + 2 * axis + number % 2] |= group;
                (named.groups[FIRST_LAST + axis], named.lines[axis]) = (group, number + 1);
            }
        }
        named
    }

    #[inline]
    pub fn by(&self, address: PackedAddress) -> Group {
        self.groups[usize::from(address.0)]
    }
}

/// Addresses in rising order, each with those who answer it. No two have the same group, and none has an empty one.
#[derive(Clone, Copy)]
pub struct Groups {
    addresses: [PackedAddress; FIRST_LAST],
    groups: [Group; FIRST_LAST],
    len: usize,
}

impl Groups {
    const NONE: Self = Self { addresses: [PackedAddress::EVERYBODY; FIRST_LAST], groups: [0; FIRST_LAST], len: 0 };

    /// Frozen or not. A last line is left out, since it also has a number.
    #[inline]
    pub fn of(squad: &Squad, without: Without) -> Self {
        let (named, mut all) = (Named::new(squad), Self::NONE);
        let mut add = |code: usize| all.add(PackedAddress(code as u8), named.groups[code]);
        add(0);
        (0..2).for_each(|axis| (0..named.lines[axis]).for_each(|number| add(1 + axis * MOST_LINES + number)));
        if !without.parity && named.lines[0] > 0 {
            (FIRST_ALTERNATE..FIRST_LAST).for_each(add);
        }
        all
    }

    #[inline]
    fn add(&mut self, address: PackedAddress, group: Group) {
        if group != 0 && !self.groups[..self.len].contains(&group) {
            (self.addresses[self.len], self.groups[self.len]) = (address, group);
            self.len += 1;
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (PackedAddress, Group)> {
        self.addresses.iter().copied().zip(self.groups[..self.len].iter().copied())
    }

    /// The same addresses, as only `hearers` answer them.
    #[inline]
    fn among(&self, hearers: Group) -> Self {
        if self.groups[0] & !hearers == 0 {
            return *self;
        }
        let mut groups = Self::NONE;
        if hearers != 0 {
            self.iter().for_each(|(address, group)| groups.add(address, group & hearers));
        }
        groups
    }
}

/// The different groups that can be made to obey each verb.
pub struct AddressGroups {
    all: Groups,
    awake: Groups,
    sergeants: Groups,
    frozen: Groups,
}

impl AddressGroups {
    pub fn new(squad: &Squad, without: Without) -> Self {
        let all = Groups::of(squad, without);
        let hearing = |verb: Verb| all.among(verb.hearers(squad));
        Self { awake: hearing(Verb::March), sergeants: hearing(Verb::Freeze), frozen: hearing(Verb::Release), all }
    }

    #[inline]
    pub fn obeying(&self, verb: Verb) -> &Groups {
        match verb {
            Verb::Call => &self.all,
            Verb::Release => &self.frozen,
            _ if verb.needs_sergeant() => &self.sergeants,
            _ => &self.awake,
        }
    }
}
