//! Addresses, and the men whom they name. Each field counts its own lines.

use super::MOST_LINES;
use super::bits::Bits;
use super::ground::PackedGround;
use super::troops::{RANKED, Troops};
use crate::drill::{Address, Axis, Parity};

const FIRST_ALTERNATE: usize = 1 + 2 * MOST_LINES;
const FIRST_LAST: usize = FIRST_ALTERNATE + 4;
pub const ADDRESSES: usize = FIRST_LAST + 2;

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
    pub fn names<const N: usize, const T: usize>(self, ground: &PackedGround<N>, troops: &Troops<N, T>) -> Bits<N> {
        let (code, everybody) = (usize::from(self.0), troops.everybody());
        // One bit for each line of the formation that it names.
        let (axis, numbers) = match code {
            0 => return everybody,
            1..FIRST_ALTERNATE => ((code - 1) / MOST_LINES, 1 << ((code - 1) % MOST_LINES)),
            FIRST_ALTERNATE..FIRST_LAST => ((code - FIRST_ALTERNATE) / 2, 0x5555 << ((code - FIRST_ALTERNATE) % 2)),
            _ => (code - FIRST_LAST, 0),
        };
        let mut named = Bits::NONE;
        for field in &ground.fields {
            let lines = &field.lines[axis % 2];
            if numbers == 0 {
                named |= lines.iter().copied().rfind(|line| line.meets(everybody)).unwrap_or(Bits::NONE);
                continue;
            }
            let mut numbers: u32 = numbers;
            for &line in lines {
                named |= line & Bits::all_if(numbers & 1 != 0);
                numbers >>= u32::from(line.meets(everybody));
            }
        }
        named & troops.with(RANKED)
    }
}

/// Addresses in rising order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AddressSet(pub u64);

impl AddressSet {
    pub const NONE: Self = Self(0);
    pub const EVERYBODY: Self = Self(1 << PackedAddress::EVERYBODY.0);
    pub const ALTERNATE: Self = Self(0b1111 << FIRST_ALTERNATE);
    pub const LAST: Self = Self(0b11 << FIRST_LAST);
    pub const ALL: Self = Self((1 << ADDRESSES) - 1);

    #[inline]
    pub fn first(self) -> PackedAddress {
        PackedAddress(self.0.trailing_zeros() as u8)
    }

    #[inline]
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = PackedAddress> {
        std::iter::from_fn(move || {
            let first = (self != Self::NONE).then(|| self.first());
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }

    #[inline]
    pub fn those(self, test: impl Fn(PackedAddress) -> bool) -> Self {
        Self(self.iter().fold(0, |passed, address| passed | u64::from(test(address)) << address.0))
    }
}

/// For every address, those whom it names and who understand it.
pub struct Named<const N: usize> {
    groups: [Bits<N>; ADDRESSES],
    ranked: Bits<N>,
    /// How many rows and columns the largest formation has.
    lines: [usize; 2],
}

impl<const N: usize> Named<N> {
    const NOBODY: Self = Self { groups: [Bits::NONE; ADDRESSES], ranked: Bits::NONE, lines: [0; 2] };

    #[inline(always)]
    pub fn new<const T: usize>(ground: &PackedGround<N>, troops: &Troops<N, T>) -> Self {
        let mut named = Self::NOBODY;
        named.fill(ground, troops);
        named
    }

    /// It must be [`Self::NOBODY`] so far.
    fn fill<const T: usize>(&mut self, ground: &PackedGround<N>, troops: &Troops<N, T>) {
        let (everybody, ranked, groups) = (troops.everybody(), troops.with(RANKED), &mut self.groups);
        groups[0] = everybody;
        self.ranked = ranked;
        if ranked.is_empty() {
            return;
        }
        for axis in 0..2 {
            let numbered = 1 + axis * MOST_LINES;
            for field in &ground.fields {
                let (mut number, mut last) = (0, Bits::NONE);
                for &line in &field.lines[axis] {
                    let is_manned = line.meets(everybody);
                    groups[numbered + number % MOST_LINES] |= line & ranked;
                    last = if is_manned { line } else { last };
                    number += usize::from(is_manned);
                }
                groups[FIRST_LAST + axis] |= last & ranked;
                self.lines[axis] = self.lines[axis].max(number);
            }
            let odd = (0..MOST_LINES / 2).fold(Bits::NONE, |odd, pair| odd | groups[numbered + 2 * pair]);
            groups[FIRST_ALTERNATE + 2 * axis] = odd;
            groups[FIRST_ALTERNATE + 2 * axis + 1] = ranked & !odd;
        }
    }

    #[inline]
    pub fn by(&self, address: PackedAddress) -> Bits<N> {
        self.groups[usize::from(address.0)]
    }

    /// Those of `addresses` that may name anybody.
    #[inline]
    pub fn in_use(&self, addresses: AddressSet) -> AddressSet {
        let [rows, columns] = self.lines.map(|count| (1 << count) - 1);
        let unnumbered = if rows == 0 { 0 } else { u64::MAX << FIRST_ALTERNATE };
        addresses.among(AddressSet(AddressSet::EVERYBODY.0 | rows << 1 | columns << (1 + MOST_LINES) | unnumbered))
    }

    /// Those of `addresses` that name the same men of `affected` as the first does, and those men.
    #[inline]
    pub fn like_first(&self, addresses: AddressSet, affected: Bits<N>) -> (AddressSet, Bits<N>) {
        let reached = self.by(addresses.first()) & affected;
        let in_use = self.in_use(addresses);
        let unused = if reached.is_empty() { addresses.without(in_use) } else { AddressSet::NONE };
        (AddressSet(unused.0 | in_use.those(|address| self.by(address) & affected == reached).0), reached)
    }

    /// For each different group of `affected` that `addresses` name, the first that names it, and that group.
    #[inline]
    pub fn groups(
        &self,
        mut addresses: AddressSet,
        affected: Bits<N>,
    ) -> impl Iterator<Item = (PackedAddress, Bits<N>)> {
        std::iter::from_fn(move || {
            while addresses != AddressSet::NONE {
                let (alike, reached) = self.like_first(addresses, affected);
                addresses = addresses.without(alike);
                if !reached.is_empty() {
                    return Some((alike.first(), reached));
                }
            }
            None
        })
    }
}

/// The [`Named`] of formations lately met. Routines bring the men to the same posts again and again.
pub struct RecentNames<const N: usize>(Vec<Option<Box<Named<N>>>>);

impl<const N: usize> Default for RecentNames<N> {
    fn default() -> Self {
        Self((0..Self::SLOTS).map(|_| None).collect())
    }
}

impl<const N: usize> RecentNames<N> {
    const SLOTS: usize = 256;

    #[inline]
    pub fn get<const T: usize>(&mut self, ground: &PackedGround<N>, troops: &Troops<N, T>) -> &Named<N> {
        let (everybody, ranked) = (troops.everybody(), troops.with(RANKED));
        let named = self.0[everybody.scrambled() % Self::SLOTS].get_or_insert_with(|| Box::new(Named::NOBODY));
        if named.groups[0] != everybody || named.ranked != ranked {
            **named = Named::NOBODY;
            named.fill(ground, troops);
        }
        named
    }
}
