//! The ground, as tables for packed squads.

use super::squad::{Man, Post, Squad, post_of};
use crate::drill::{Facing, Ground, StandingOrder, Terrain};

/// A post, or one of the two values below.
pub type Spot = u16;
/// A sandbag or a shut gate.
pub const WALL: Spot = 256;
pub const OUTSIDE: Spot = 257;
pub const SPOTS: usize = 258;

/// What lies before a soldier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    Post(Post),
    Wall,
    Outside,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gates {
    Shut,
    Open,
}

pub struct Board {
    /// By the state of the gates, then post, then facing.
    ahead: [[[Spot; 4]; 256]; 2],
    plates: [bool; 256],
    /// By the code of a standing order, then facing.
    facing_at_wall: [[Facing; 4]; 8],
    /// By the code of a standing order: whether it can keep a man marching for ever.
    circles: [bool; 8],
    /// It has gates, and a plate to open them.
    pub has_gates: bool,
    /// The most beats in which somebody steps, in a march that meets neither gates nor standing orders.
    pub longest_march: u8,
}

impl Board {
    pub fn new(ground: &Ground) -> Self {
        let (size, mut ahead, mut plates) = (ground.size(), [[[OUTSIDE; 4]; 256]; 2], [false; 256]);
        for cell in size.cells() {
            let post = usize::from(post_of(cell));
            plates[post] = ground.terrain(cell) == Terrain::Plate;
            for facing in Facing::ALL {
                let Some(next) = size.ahead(cell, facing, 1) else { continue };
                let spot = post_of(next).into();
                [ahead[0][post][facing as usize], ahead[1][post][facing as usize]] = match ground.terrain(next) {
                    Terrain::Open | Terrain::Plate | Terrain::Tent => [spot, spot],
                    Terrain::Gate if !ground.plates().is_empty() => [WALL, spot],
                    Terrain::Gate | Terrain::Sandbag => [WALL, WALL],
                };
            }
        }
        let (mut facing_at_wall, mut circles) = ([Facing::ALL; 8], [false; 8]);
        for standing in StandingOrder::ALL {
            facing_at_wall[usize::from(standing.code())] = Facing::ALL.map(|facing| standing.facing_after(facing));
            circles[usize::from(standing.code())] = matches!(standing, StandingOrder::Turn(_));
        }
        let (has_gates, longest_march) = (ahead[0] != ahead[1], size.rows().max(size.columns()) as u8);
        Self { ahead, plates, facing_at_wall, circles, has_gates, longest_march }
    }

    /// The states that the gates can be in.
    pub fn gate_states(&self) -> &'static [Gates] {
        if self.has_gates { &[Gates::Shut, Gates::Open] } else { &[Gates::Shut] }
    }

    #[inline]
    pub fn gates(&self, squad: &Squad, absent: u16) -> Gates {
        let is_pressed = self.has_gates && squad.those(|man| self.plates[usize::from(man.post())]) & !absent != 0;
        if is_pressed { Gates::Open } else { Gates::Shut }
    }

    pub fn ahead(&self, post: Post, facing: Facing, gates: Gates) -> Ahead {
        match self.ahead[gates as usize][usize::from(post)][facing as usize] {
            WALL => Ahead::Wall,
            OUTSIDE => Ahead::Outside,
            next => Ahead::Post(next as Post),
        }
    }

    #[inline]
    pub fn aim(&self, man: Man, gates: Gates) -> usize {
        usize::from(self.ahead[gates as usize][usize::from(man.post())][man.facing() as usize]).min(SPOTS - 1)
    }

    #[inline]
    fn faces_wall(&self, man: Man, gates: Gates) -> bool {
        let aim = self.aim(man, gates) as Spot;
        aim == WALL || aim == OUTSIDE && !man.rank().deserts()
    }

    /// A marcher, once he has followed his standing order at the start of a beat.
    #[inline]
    pub fn after_standing_order(&self, man: Man, gates: Gates) -> Man {
        if man.standing_code() != 0 && self.faces_wall(man, gates) {
            man.faced(self.facing_at_wall[man.standing_code()][man.facing() as usize])
        } else {
            man
        }
    }

    #[inline]
    pub fn may_circle(&self, man: Man) -> bool {
        self.circles[man.standing_code()]
    }

    /// Whether it makes no difference to anybody if he is told to march.
    #[inline]
    pub fn is_stuck(&self, man: Man) -> bool {
        man.standing_code() == 0 && self.faces_wall(man, Gates::Open)
    }
}
