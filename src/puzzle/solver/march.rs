//! Marching, for packed squads. Property tests hold this to the drill's own march.

use super::board::{Board, Gates, OUTSIDE, SPOTS, Spot, WALL};
use super::squad::{Group, MOST_SOLDIERS, Post, Squad, members};
use crate::drill::MOST_CIRCLING_BEATS;

/// One bit for each facing with which somebody aims at a spot.
const AIMS: u8 = 0b1111;
/// Whoever or whatever is on the spot stays there.
const TAKEN: u8 = 1 << 4;

/// A march in progress.
pub struct PackedMarch<'a> {
    board: &'a Board,
    squad: Squad,
    spots: [u8; SPOTS],
    aims: [Spot; MOST_SOLDIERS],
    marchers: Group,
    /// The marchers who have not been stopped.
    moving: Group,
    gone: Group,
    /// With gates or standing orders a stopped man may move again, so every beat starts afresh.
    winding: bool,
    /// Only a march that might go round for ever has a limit.
    beats_left: Option<u32>,
}

impl<'a> PackedMarch<'a> {
    #[inline]
    pub fn new(board: &'a Board, squad: &Squad, marchers: Group) -> Self {
        let has_standing_orders = members(marchers).any(|place| squad.men[place].standing_code() != 0);
        let may_circle = has_standing_orders && members(marchers).any(|place| board.may_circle(squad.men[place]));
        let mut march = Self {
            board,
            squad: *squad,
            spots: [0; SPOTS],
            aims: [OUTSIDE; MOST_SOLDIERS],
            marchers,
            moving: marchers,
            gone: 0,
            winding: board.has_gates || has_standing_orders,
            beats_left: may_circle.then_some(MOST_CIRCLING_BEATS),
        };
        march.spots[usize::from(WALL)] = TAKEN;
        members(squad.everybody() & !marchers).for_each(|place| march.halt(place));
        if !march.winding {
            members(marchers).for_each(|place| march.take_aim(place, Gates::Shut));
        }
        march
    }

    /// Whether it stops after [`MOST_CIRCLING_BEATS`], so that two such marches can do what one cannot.
    #[inline]
    pub fn is_limited(&self) -> bool {
        self.beats_left.is_some()
    }

    #[inline]
    fn halt(&mut self, place: usize) {
        self.spots[usize::from(self.squad.men[place].post())] |= TAKEN;
        self.moving &= !(1 << place);
    }

    #[inline]
    fn take_aim(&mut self, place: usize, gates: Gates) {
        let man = self.squad.men[place];
        let aim = self.board.aim(man, gates);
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

    /// Forgets who was stopped, reads the gates and follows the standing orders. Tells whether anybody turned.
    #[inline]
    fn start_afresh(&mut self) -> bool {
        self.moving = self.marchers & !self.gone;
        for place in members(self.moving) {
            self.spots[usize::from(self.aims[place])] &= TAKEN;
            self.spots[usize::from(self.squad.men[place].post())] = 0;
        }
        let (gates, mut turned) = (self.board.gates(&self.squad, self.gone), false);
        for place in members(self.moving) {
            let man = self.board.after_standing_order(self.squad.men[place], gates);
            turned |= man != self.squad.men[place];
            self.squad.men[place] = man;
            self.take_aim(place, gates);
        }
        turned
    }

    /// Runs a beat, and tells whether anybody stepped or turned. If not, the march is over.
    #[inline]
    pub fn beat(&mut self) -> bool {
        if self.beats_left == Some(0) {
            return false;
        }
        self.beats_left = self.beats_left.map(|beats| beats - 1);
        let (turned, mut unsettled) = (self.winding && self.start_afresh(), true);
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
                continue;
            }
            self.squad.men[place] = man.at(aim as Post);
            if !self.winding {
                self.spots[usize::from(aim)] ^= 1 << man.facing() as u8;
                self.take_aim(place, Gates::Shut);
            }
        }
        self.moving &= !self.gone;
        turned || stepping != 0
    }

    #[inline]
    pub fn squad(&self) -> Squad {
        if self.gone == 0 { self.squad } else { self.squad.without(self.gone) }
    }
}
