//! The ground, and marching on it, for packed squads. A property test holds this to the drill's own march.

use super::squad::{Group, MOST_SOLDIERS, Man, Post, Squad, members, post_of};
use crate::drill::{Facing, Ground};

/// A post, or one of the two values below.
type Spot = u16;
const SANDBAG: Spot = 256;
const OUTSIDE: Spot = 257;
const SPOTS: usize = 258;

/// What lies before a soldier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    Post(Post),
    Sandbag,
    Outside,
}

pub struct Board {
    /// By post, then facing.
    ahead: [[Spot; 4]; 256],
    /// No march has more beats in which somebody steps.
    pub longest_march: u8,
}

impl Board {
    pub fn new(ground: &Ground) -> Self {
        let (size, mut ahead) = (ground.size(), [[OUTSIDE; 4]; 256]);
        for cell in size.cells() {
            ahead[usize::from(post_of(cell))] = Facing::ALL.map(|facing| match size.ahead(cell, facing, 1) {
                Some(next) if ground.has_sandbag(next) => SANDBAG,
                Some(next) => post_of(next).into(),
                None => OUTSIDE,
            });
        }
        Self { ahead, longest_march: size.rows().max(size.columns()) as u8 }
    }

    pub fn ahead(&self, post: Post, facing: Facing) -> Ahead {
        match self.ahead[usize::from(post)][facing as usize] {
            SANDBAG => Ahead::Sandbag,
            OUTSIDE => Ahead::Outside,
            next => Ahead::Post(next as Post),
        }
    }

    #[inline]
    fn aim(&self, man: Man) -> usize {
        usize::from(self.ahead[usize::from(man.post())][man.facing() as usize]).min(SPOTS - 1)
    }
}

/// One bit for each facing with which somebody aims at a spot.
const AIMS: u8 = 0b1111;
/// Whoever or whatever is on the spot stays there.
const TAKEN: u8 = 1 << 4;

/// A march in progress.
pub struct Column<'a> {
    board: &'a Board,
    squad: Squad,
    spots: [u8; SPOTS],
    aims: [Spot; MOST_SOLDIERS],
    moving: Group,
    gone: Group,
}

impl<'a> Column<'a> {
    #[inline]
    pub fn new(board: &'a Board, squad: &Squad, marchers: Group) -> Self {
        let mut column =
            Self { board, squad: *squad, spots: [0; SPOTS], aims: [0; MOST_SOLDIERS], moving: marchers, gone: 0 };
        column.spots[usize::from(SANDBAG)] = TAKEN;
        members(squad.everybody() & !marchers).for_each(|place| column.halt(place));
        members(marchers).for_each(|place| column.take_aim(place));
        column
    }

    #[inline]
    fn halt(&mut self, place: usize) {
        self.spots[usize::from(self.squad.men[place].post())] |= TAKEN;
        self.moving &= !(1 << place);
    }

    #[inline]
    fn take_aim(&mut self, place: usize) {
        let man = self.squad.men[place];
        let aim = self.board.aim(man);
        self.aims[place] = aim as Spot;
        // Toggled, so that it does not matter whether a man or his follower steps first.
        self.spots[aim] ^= 1 << man.facing() as u8;
    }

    #[inline]
    fn is_stopped(&self, place: usize) -> bool {
        let (man, aim) = (self.squad.men[place], self.aims[place]);
        if aim == OUTSIDE {
            return !man.rank().deserts();
        }
        let facing = man.facing() as u8;
        let head_on = self.spots[usize::from(man.post())] & 1 << (facing ^ 2);
        head_on | self.spots[usize::from(aim)] & (TAKEN | AIMS ^ 1 << facing) != 0
    }

    /// Runs a beat, and tells whether anybody stepped.
    #[inline]
    pub fn beat(&mut self) -> bool {
        let mut unsettled = true;
        while std::mem::take(&mut unsettled) {
            for place in members(self.moving) {
                if self.is_stopped(place) {
                    self.halt(place);
                    unsettled |= self.spots[usize::from(self.squad.men[place].post())] & AIMS != 0;
                }
            }
        }
        let stepping = self.moving;
        for place in members(stepping) {
            let (man, aim) = (self.squad.men[place], self.aims[place]);
            if aim == OUTSIDE {
                self.gone |= 1 << place;
            } else {
                self.spots[usize::from(aim)] ^= 1 << man.facing() as u8;
                self.squad.men[place] = man.at(aim as Post);
                self.take_aim(place);
            }
        }
        self.moving &= !self.gone;
        stepping != 0
    }

    #[inline]
    pub fn squad(&self) -> Squad {
        if self.gone == 0 { self.squad } else { self.squad.without(self.gone) }
    }
}
