//! A position, packed for the search.

use crate::drill::{Cell, Facing, Field, Rank, Soldier};

/// The most rows, and the most columns, that the solver takes.
pub const MOST_LINES: usize = 16;
/// The most soldiers that the solver takes.
pub const MOST_SOLDIERS: usize = 16;

/// A cell as row × 16 + column.
pub type Post = u8;

pub fn post_of(cell: Cell) -> Post {
    (cell.row << 4 | cell.column) as Post
}

/// A soldier in twelve bits: post, then rank (or 3 for a frozen sergeant), then facing. Men sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Man(pub u16);

impl Man {
    /// How many different men there are.
    pub const KINDS: usize = 1 << 12;
    const FROZEN: u16 = 3 << 2;

    pub fn new(soldier: Soldier) -> Self {
        let standing = if soldier.frozen { Self::FROZEN } else { (soldier.rank as u16) << 2 };
        Self(u16::from(post_of(soldier.cell)) << 4 | standing | soldier.facing as u16)
    }

    pub fn soldier(self) -> Soldier {
        let cell = Cell::new(self.0 >> 8, self.0 >> 4 & 15);
        Soldier { frozen: self.is_frozen(), ..Soldier::new(cell, self.facing(), self.rank()) }
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::KINDS
    }

    #[inline]
    pub fn post(self) -> Post {
        (self.0 >> 4) as Post
    }

    #[inline]
    pub fn facing(self) -> Facing {
        Facing::ALL[usize::from(self.0 & 3)]
    }

    #[inline]
    pub fn rank(self) -> Rank {
        [Rank::Greenhorn, Rank::Corporal, Rank::Sergeant, Rank::Sergeant][usize::from(self.0 >> 2 & 3)]
    }

    #[inline]
    pub fn is_frozen(self) -> bool {
        self.0 & Self::FROZEN == Self::FROZEN
    }

    #[inline]
    pub fn at(self, post: Post) -> Self {
        Self(u16::from(post) << 4 | self.0 & 15)
    }

    #[inline]
    pub fn faced(self, facing: Facing) -> Self {
        Self(self.0 & !3 | facing as u16)
    }

    /// For sergeants only.
    #[inline]
    pub fn frozen(self, frozen: bool) -> Self {
        Self(self.0 & !(1 << 2) | u16::from(frozen) << 2)
    }
}

/// Some of a squad's men: one bit for each place in it.
pub type Group = u16;

/// The places of a group's members.
#[inline]
pub fn members(mut group: Group) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (group != 0).then(|| group.trailing_zeros() as usize % MOST_SOLDIERS);
        group &= group.wrapping_sub(1);
        place
    })
}

/// The soldiers on the field. Orders keep each in his place, unless somebody deserts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squad {
    pub men: [Man; MOST_SOLDIERS],
    len: u8,
}

impl FromIterator<Man> for Squad {
    fn from_iter<Men: IntoIterator<Item = Man>>(men: Men) -> Self {
        let mut squad = Self::default();
        for (place, man) in squad.men.iter_mut().zip(men) {
            *place = man;
            squad.len += 1;
        }
        squad
    }
}

impl Squad {
    pub fn new(field: &Field) -> Self {
        field.soldiers().iter().copied().map(Man::new).collect()
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.len).min(MOST_SOLDIERS)
    }

    #[inline]
    pub fn present(&self) -> &[Man] {
        &self.men[..self.len()]
    }

    #[inline]
    pub fn everybody(&self) -> Group {
        ((1_u32 << self.len()) - 1) as Group
    }

    pub fn without(&self, gone: Group) -> Self {
        members(self.everybody() & !gone).map(|place| self.men[place]).collect()
    }

    /// The squad in reading order, and the places that `group` has in it.
    #[inline]
    pub fn sorted(mut self, group: Group) -> (Self, Group) {
        let len = self.len();
        let men = &mut self.men[..len];
        if men.is_sorted() {
            return (self, group);
        }
        men.iter_mut().enumerate().for_each(|(place, man)| man.0 = man.0 << 1 | group >> place & 1);
        men.sort_unstable();
        let mut moved = 0;
        for (place, man) in men.iter_mut().enumerate() {
            moved |= (man.0 & 1) << place;
            man.0 >>= 1;
        }
        (self, moved)
    }
}
