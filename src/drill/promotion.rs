//! Skills, and the promotions that they earn.

use serde::{Deserialize, Serialize};

use super::{Action, Address, Axis, Facing, Order, Parity, Rank};

/// Whether soldiers learn: on for a bare field, off in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Promotion {
    On,
    Off,
}

const GREENHORN_SYLLABUS: [Order; 7] = [
    Order::everybody(Action::Face(Facing::East)),
    Order::everybody(Action::Face(Facing::South)),
    Order::everybody(Action::Face(Facing::West)),
    Order::everybody(Action::Face(Facing::North)),
    Order::everybody(Action::Forward),
    Order::everybody(Action::Steps(1)),
    Order::everybody(Action::Scatter),
];

const CORPORAL_SYLLABUS: [Order; 6] = [
    Order::new(Address::Nth(Axis::Row, 1), Action::Face(Facing::East)),
    Order::new(Address::Nth(Axis::Column, 1), Action::Face(Facing::South)),
    Order::new(Address::Alternate(Axis::Row, Parity::Odd), Action::Face(Facing::West)),
    Order::new(Address::Alternate(Axis::Row, Parity::Even), Action::Forward),
    Order::new(Address::Alternate(Axis::Column, Parity::Odd), Action::Face(Facing::North)),
    Order::new(Address::Alternate(Axis::Column, Parity::Even), Action::Forward),
];

/// One example order for each skill of a rank. Saves store a skill by its place here, so the lists are never reordered.
fn examples(rank: Rank) -> &'static [Order] {
    match rank {
        Rank::Greenhorn => &GREENHORN_SYLLABUS,
        Rank::Corporal => &CORPORAL_SYLLABUS,
        Rank::Sergeant => &[],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    rank: Rank,
    number: u8,
}

/// What a soldier has learnt in his present rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skills(u8);

impl Skills {
    pub fn has(self, skill: Skill) -> bool {
        self.0 >> skill.number & 1 == 1
    }

    /// What two soldiers of one rank both know.
    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Skill {
    /// The skills that earn a soldier of this rank the next one.
    pub fn syllabus(rank: Rank) -> impl Iterator<Item = Self> {
        (0..examples(rank).len() as u8).map(move |number| Self { rank, number })
    }

    /// The skill in an order. One whose address names nobody teaches nothing.
    pub fn taught_by(order: Order, names_anybody: bool, promotion: Promotion) -> Option<Self> {
        let teaches = match order.action {
            Action::Face(_) | Action::Forward | Action::Steps(_) | Action::Scatter => true,
            Action::Turn(_) | Action::Freeze | Action::Release | Action::AtWall(_) => false,
        };
        if promotion == Promotion::Off || !names_anybody || !teaches {
            return None;
        }
        Self::syllabus(order.address.lowest_rank()).find(|skill| {
            let example = skill.example();
            match (order.address, order.action) {
                (Address::Everybody, Action::Steps(_)) => matches!(example.action, Action::Steps(_)),
                (Address::Everybody, action) => example.action == action,
                (Address::Nth(axis, _) | Address::Last(axis), _) => example.address == Address::Nth(axis, 1),
                (alternate, _) => example.address == alternate,
            }
        })
    }

    /// An order that teaches it.
    pub fn example(self) -> Order {
        examples(self.rank)[usize::from(self.number)]
    }

    /// A soldier's rank and sheet after the skill, or `None` if it holds nothing new for him.
    #[inline]
    pub fn teach(self, rank: Rank, skills: Skills) -> Option<(Rank, Skills)> {
        if rank != self.rank || skills.has(self) {
            return None;
        }
        let sheet = Skills(skills.0 | 1 << self.number);
        let complete = sheet.0 == (1 << examples(rank).len()) - 1;
        Some(if complete { (rank.next()?, Skills::default()) } else { (rank, sheet) })
    }
}
