//! A position, packed for the search.

use crate::drill::{Cell, Facing, Field, Rank, Soldier, StandingOrder, Turn};

/// The most rows, and the most columns, that the solver takes.
pub const MOST_LINES: usize = 16;
/// The most soldiers that the solver takes.
pub const MOST_SOLDIERS: usize = 16;

/// A cell as row × 16 + column.
pub type Post = u8;

pub fn post_of(cell: Cell) -> Post {
    (cell.row << 4 | cell.column) as Post
}

/// A soldier in fifteen bits: standing order, post, grade, facing. His grade is his rank, or 3 if he is frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Man(pub u16);

impl Man {
    /// How many different men there are.
    pub const KINDS: usize = 1 << 15;
    const FROZEN: u16 = 3 << 2;

    pub fn new(soldier: Soldier) -> Self {
        // Every field is named, so that a new part of a soldier cannot be left out of a proof. Levels teach no lessons.
        let Soldier { cell, facing, rank, frozen, standing, skills: _ } = soldier;
        let grade = if frozen { Self::FROZEN } else { (rank as u16) << 2 };
        Self(u16::from(standing.code()) << 12 | u16::from(post_of(cell)) << 4 | grade | facing as u16)
    }

    pub fn soldier(self) -> Soldier {
        let cell = Cell::new(self.0 >> 8 & 15, self.0 >> 4 & 15);
        Soldier {
            frozen: self.is_frozen(),
            standing: self.standing(),
            ..Soldier::new(cell, self.facing(), self.rank())
        }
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
        [Rank::Greenhorn, Rank::Corporal, Rank::Sergeant, Rank::Sergeant][self.grade()]
    }

    #[inline]
    pub fn grade(self) -> usize {
        usize::from(self.0 >> 2 & 3)
    }

    /// His row of the field for axis 0, and his column for axis 1.
    #[inline]
    pub fn line(self, axis: usize) -> usize {
        usize::from(self.0 >> (8 - 4 * axis) & 15)
    }

    pub fn standing(self) -> StandingOrder {
        StandingOrder::from_code(self.standing_code() as u8).unwrap_or_default()
    }

    /// 0 for `Halt`.
    #[inline]
    pub fn standing_code(self) -> usize {
        usize::from(self.0 >> 12 & 7)
    }

    #[inline]
    pub fn is_frozen(self) -> bool {
        self.0 & Self::FROZEN == Self::FROZEN
    }

    #[inline]
    pub fn at(self, post: Post) -> Self {
        Self(u16::from(post) << 4 | self.0 & !(255 << 4))
    }

    #[inline]
    pub fn faced(self, facing: Facing) -> Self {
        Self(self.0 & !3 | facing as u16)
    }
}

/// What an order that moves nobody does to a man who obeys it.
#[derive(Clone, Copy)]
pub struct Change {
    cleared: u16,
    set: u16,
    quarter_turns: u16,
}

impl Change {
    pub const NONE: Self = Self { cleared: 0, set: 0, quarter_turns: 0 };

    pub const fn face(facing: Facing) -> Self {
        Self { cleared: 3, set: facing as u16, ..Self::NONE }
    }

    pub const fn turn(turn: Turn) -> Self {
        Self { quarter_turns: turn as u16, ..Self::NONE }
    }

    /// For sergeants only.
    pub const fn freeze(frozen: bool) -> Self {
        Self { cleared: 1 << 2, set: (frozen as u16) << 2, ..Self::NONE }
    }

    #[inline]
    pub fn at_wall(standing: StandingOrder) -> Self {
        Self { cleared: 7 << 12, set: u16::from(standing.code()) << 12, ..Self::NONE }
    }

    #[inline]
    pub fn apply(self, man: Man) -> Man {
        let bits = man.0 & !self.cleared | self.set;
        Man(bits & !3 | (bits + self.quarter_turns) & 3)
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    #[inline]
    pub fn those(&self, test: impl Fn(Man) -> bool) -> Group {
        self.present().iter().enumerate().fold(0, |group, (place, &man)| group | Group::from(test(man)) << place)
    }

    #[inline]
    pub fn change(&mut self, group: Group, change: Change) {
        members(group).for_each(|place| self.men[place] = change.apply(self.men[place]));
    }

    pub fn without(&self, gone: Group) -> Self {
        members(self.everybody() & !gone).map(|place| self.men[place]).collect()
    }

    /// The squad with its men sorted, so that equal positions are equal values, and the places that `group` has in it.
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
