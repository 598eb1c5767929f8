//! The two sides, their men, and the one order that makes a go.

use std::fmt;

use crate::drill::{Address, Axis, Cell, Facing, Formation, Parity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    West,
    East,
}

impl Side {
    /// In the order of their goes; `side as usize` indexes it.
    pub const ALL: [Self; 2] = [Self::West, Self::East];

    /// Whose go it is after so many goes.
    #[inline]
    pub fn after(goes: u32) -> Self {
        Self::ALL[goes as usize % 2]
    }

    #[inline]
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// Toward its far edge.
    #[inline]
    pub fn onward(self) -> Facing {
        [Facing::East, Facing::West][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["West", "East"][self as usize]
    }
}

/// Men sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Man {
    pub cell: Cell,
    pub side: Side,
    pub facing: Facing,
}

/// `Display` gives the canonical wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Go {
    pub address: Address,
    /// The way that they all turn first. With none, each marches the way he already faces.
    pub way: Option<Facing>,
}

impl Go {
    pub const WAYS: [Option<Facing>; 5] =
        [Some(Facing::North), Some(Facing::East), Some(Facing::South), Some(Facing::West), None];

    /// Every address that names somebody in this formation, with single lines first.
    pub fn addresses(formation: &Formation) -> Vec<Address> {
        let mut addresses = Vec::new();
        for axis in Axis::ALL {
            addresses.extend((1..=formation.count(axis)).map(|number| Address::Nth(axis, number.into())));
        }
        for axis in Axis::ALL {
            let parities = [Parity::Odd, Parity::Even].into_iter().take(formation.count(axis).into());
            addresses.extend(parities.map(|parity| Address::Alternate(axis, parity)));
        }
        addresses
    }

    /// Whether it names this man, when it is given by `side`, whose men make `formation`.
    pub fn names(self, side: Side, formation: &Formation, man: Man) -> bool {
        man.side == side && formation.names(self.address, man.cell)
    }

    /// How a named man faces when he marches.
    pub fn turns(self, facing: Facing) -> Facing {
        self.way.unwrap_or(facing)
    }

    /// The canonical wording of what follows the address.
    pub fn action(way: Option<Facing>) -> &'static str {
        match way {
            Some(way) => ["March to me!", "March East!", "March South!", "March West!"][way as usize],
            None => "Go forward!",
        }
    }
}

impl fmt::Display for Go {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {}", self.address, Self::action(self.way))
    }
}
