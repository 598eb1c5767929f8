//! The roll call: which groups of a squad an order can single out.

use super::Without;
use super::squad::{Group, MOST_LINES, Squad, members};
use crate::drill::{Address, Axis, Parity, Rank};

const MOST_CALLS: usize = 1 + 2 * (MOST_LINES + 2);

/// An address in one byte. They sort from the plainest: everybody, rows, columns, then odd and even lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call(pub u8);

impl Call {
    pub const EVERYBODY: Self = Self(0);
    const FIRST_ALTERNATE: usize = 1 + 2 * MOST_LINES;

    pub fn address(self) -> Address {
        match usize::from(self.0) {
            0 => Address::Everybody,
            call @ 1..Self::FIRST_ALTERNATE => {
                Address::Nth(Axis::ALL[(call - 1) / MOST_LINES], ((call - 1) % MOST_LINES + 1) as u32)
            }
            call => {
                let alternate = call - Self::FIRST_ALTERNATE;
                Address::Alternate(Axis::ALL[alternate / 2], [Parity::Odd, Parity::Even][alternate % 2])
            }
        }
    }
}

/// Calls in rising order, each with those who answer it. No two have the same group, and none has an empty one.
#[derive(Clone, Copy)]
pub struct Calls {
    calls: [Call; MOST_CALLS],
    groups: [Group; MOST_CALLS],
    len: usize,
}

impl Calls {
    const NONE: Self = Self { calls: [Call::EVERYBODY; MOST_CALLS], groups: [0; MOST_CALLS], len: 0 };

    #[inline]
    fn add(&mut self, call: Call, group: Group) {
        if group != 0 && !self.groups[..self.len].contains(&group) {
            (self.calls[self.len], self.groups[self.len]) = (call, group);
            self.len += 1;
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Call, Group)> {
        self.calls.iter().copied().zip(self.groups[..self.len].iter().copied())
    }

    /// The same calls, as only `hearers` answer them.
    #[inline]
    fn among(&self, hearers: Group) -> Self {
        if self.groups[0] & !hearers == 0 {
            return *self;
        }
        let mut calls = Self::NONE;
        if hearers != 0 {
            self.iter().for_each(|(call, group)| calls.add(call, group & hearers));
        }
        calls
    }
}

pub struct Roll {
    /// For marches and compass turns.
    pub awake: Calls,
    /// For relative turns and freezing.
    pub sergeants: Calls,
    /// For releasing.
    pub frozen: Calls,
}

impl Roll {
    pub fn new(squad: &Squad, without: Without) -> Self {
        let (mut ranked, mut sergeants, mut frozen) = (0, 0, 0);
        let (mut lines, mut manned) = ([[0; MOST_LINES]; 2], [0_u16; 2]);
        for (place, man) in squad.present().iter().enumerate() {
            ranked |= Group::from(man.rank() >= Rank::Corporal) << place;
            sergeants |= Group::from(man.rank() == Rank::Sergeant) << place;
            frozen |= Group::from(man.is_frozen()) << place;
            for (axis, line) in [man.post() >> 4, man.post() & 15].into_iter().enumerate() {
                lines[axis][usize::from(line)] |= 1 << place;
                manned[axis] |= 1 << line;
            }
        }
        let mut all = Calls::NONE;
        all.add(Call::EVERYBODY, squad.everybody());
        if ranked != 0 {
            let mut alternates = [0; 4];
            for axis in 0..2 {
                for (number, line) in members(manned[axis]).enumerate() {
                    let group = lines[axis][line] & ranked;
                    all.add(Call((1 + axis * MOST_LINES + number) as u8), group);
                    alternates[2 * axis + number % 2] |= group;
                }
            }
            if !without.parity {
                (Call::FIRST_ALTERNATE..).zip(alternates).for_each(|(call, group)| all.add(Call(call as u8), group));
            }
        }
        Self { awake: all.among(!frozen), sergeants: all.among(sergeants & !frozen), frozen: all.among(frozen) }
    }
}
