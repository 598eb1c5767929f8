//! The targets of all the squads, as sets of posts.

use super::bits::{Bits, each_way, union};
use super::board::Board;
use super::man::PackedTurn;
use super::troops::{FROZEN, RANKED, SERGEANT, STANDING, TRAITS, Troops};
use crate::drill::Rank;

pub struct PackedMarks<const N: usize> {
    pub posts: Bits<N>,
    /// By facing: the marks that a man who faces that way may stand on.
    allowing: [Bits<N>; 4],
    /// By trait: the marks that ask about it, and those that ask for it.
    asking: [(Bits<N>, Bits<N>); TRAITS],
}

impl<const N: usize> PackedMarks<N> {
    pub fn new(board: &Board) -> Self {
        let (mut posts, mut allowing) = (Bits::NONE, [Bits::NONE; 4]);
        let mut asking = [(Bits::NONE, Bits::NONE); TRAITS];
        for plot in &board.plots {
            for (mark, extras) in plot.target.marks() {
                let post = Bits::of([plot.post(mark.cell)]);
                posts |= post;
                for (way, allowing) in allowing.iter_mut().enumerate() {
                    *allowing |= post & Bits::all_if(mark.facing.is_none_or(|facing| facing as usize == way));
                }
                let mut ask = |place: usize, wanted: Option<bool>| {
                    asking[place].0 |= post & Bits::all_if(wanted.is_some());
                    asking[place].1 |= post & Bits::all_if(wanted == Some(true));
                };
                ask(RANKED, mark.rank.map(|rank| rank >= Rank::Corporal));
                ask(SERGEANT, mark.rank.map(|rank| rank == Rank::Sergeant));
                ask(FROZEN, extras.frozen);
                for bit in 0..3 {
                    ask(STANDING + bit, extras.standing.map(|standing| PackedTurn::new(standing).0 >> bit & 1 != 0));
                }
            }
        }
        Self { posts, allowing, asking }
    }

    /// Those who do not meet a mark.
    #[inline]
    pub fn astray<const T: usize>(&self, troops: &Troops<N, T>) -> Bits<N> {
        let mut astray = union(&each_way(|way| troops.facing[way] & !self.allowing[way]));
        for (place, &(asked, wanted)) in self.asking.iter().enumerate() {
            astray |= troops.with(place) & asked ^ wanted;
        }
        astray & troops.everybody()
    }

    #[inline]
    pub fn are_met<const T: usize>(&self, troops: &Troops<N, T>) -> bool {
        troops.everybody() == self.posts && self.astray(troops).is_empty()
    }
}
