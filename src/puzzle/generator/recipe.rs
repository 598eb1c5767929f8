//! What kind of level to make.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::drill::{Allowed, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Company {
    Greenhorn,
    Corporal,
    Sergeant,
    Mixed,
}

impl Company {
    pub const ALL: [Self; 4] = [Self::Greenhorn, Self::Corporal, Self::Sergeant, Self::Mixed];

    pub fn name(self) -> &'static str {
        self.rank().map_or("mixed", Rank::name)
    }

    /// Everybody's rank, unless the company is mixed.
    pub fn rank(self) -> Option<Rank> {
        Rank::ALL.get(self as usize).copied()
    }

    /// Levels with no mechanic have pars from 1 to this. Higher ones are too rare or too slow to prove.
    pub fn highest_par(self) -> u32 {
        if self == Self::Greenhorn { 14 } else { 8 }
    }

    /// Whether random drills are too full of short cuts to end this far away, so that goals are placed instead.
    pub(super) fn is_long(self, par: u32) -> bool {
        self != Self::Greenhorn && par > 6
    }
}

/// A rule that a generated level has, and without which its par cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mechanic {
    Routines,
    StandingOrders,
    Gates,
}

impl Mechanic {
    pub const ALL: [Self; 3] = [Self::Routines, Self::StandingOrders, Self::Gates];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Routines => "routines",
            Self::StandingOrders => "standing",
            Self::Gates => "gates",
        }
    }
}

/// `Display` names the kind of level, without its par: `corporal levels with gates`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub company: Company,
    pub par: u32,
    pub mechanic: Option<Mechanic>,
}

impl Recipe {
    /// The pars that can be asked of this company and mechanic.
    pub fn pars(self) -> RangeInclusive<u32> {
        match (self.mechanic, self.company) {
            (None, company) => 1..=company.highest_par(),
            (Some(Mechanic::Routines), Company::Greenhorn) => 5..=7,
            (Some(Mechanic::Routines), _) => 3..=4,
            (Some(Mechanic::StandingOrders), Company::Greenhorn) => 2..=6,
            (Some(Mechanic::StandingOrders), _) => 2..=4,
            (Some(Mechanic::Gates), Company::Greenhorn) => 3..=8,
            (Some(Mechanic::Gates), _) => 3..=5,
        }
    }

    pub(super) fn allowed(self) -> Allowed {
        let has = |mechanic| self.mechanic == Some(mechanic);
        Allowed { routines: has(Mechanic::Routines).into(), standing_orders: has(Mechanic::StandingOrders) }
    }

    /// Tells recipes apart, so that one seed gives each of them different random numbers.
    pub(super) fn stream(self) -> u64 {
        let mechanic = self.mechanic.map_or(0, |mechanic| mechanic as u64 + 1);
        mechanic << 40 | u64::from(self.par) << 8 | self.company as u64
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with = match self.mechanic {
            None => "",
            Some(Mechanic::Routines) => " with routines",
            Some(Mechanic::StandingOrders) => " with standing orders",
            Some(Mechanic::Gates) => " with gates",
        };
        write!(out, "{} levels{with}", self.company.name())
    }
}
