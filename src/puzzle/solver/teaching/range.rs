//! The bound inside a call: which marks a man can still reach, with the ways that the routine can turn him.

use super::draft::Draft;
use crate::drill::{Action, Facing, Rank, Size, StandingOrder};
use crate::puzzle::Goal;
use crate::puzzle::solver::board::{Ahead, Board, Gates};
use crate::puzzle::solver::squad::{MOST_SOLDIERS, Man, Squad, members, post_of};
use crate::puzzle::solver::step::Verb;

/// One bit for each mark, and [`OFF_THE_FIELD`].
type Places = u32;
const OFF_THE_FIELD: Places = 1 << MOST_SOLDIERS;

/// One bit for each facing.
type Ways = usize;
const EVERY_WAY: Ways = 15;

fn ways_of(standing: StandingOrder) -> Ways {
    match standing {
        StandingOrder::Halt => 0,
        StandingOrder::Face(facing) => 1 << facing as usize,
        StandingOrder::Turn(_) => EVERY_WAY,
    }
}

pub struct Ranges<'a> {
    board: &'a Board,
    /// By the ways that he can be turned, then post, then facing.
    places: Vec<[[Places; 4]; 256]>,
    mark_at: [Places; 256],
    /// By grade.
    fitting: [Places; 4],
    /// By the code of a standing order.
    own_ways: [Ways; 8],
    marks: usize,
}

impl<'a> Ranges<'a> {
    pub fn new(board: &'a Board, size: Size, goal: &Goal) -> Self {
        let (mut mark_at, mut fitting, mut own_ways) = ([0; 256], [OFF_THE_FIELD, 0, 0, 0], [0; 8]);
        for (number, mark) in goal.marks().iter().enumerate() {
            mark_at[usize::from(post_of(mark.cell))] = 1 << number;
            for (fitting, rank) in fitting.iter_mut().zip(Rank::ALL.into_iter().chain([Rank::Sergeant])) {
                *fitting |= Places::from(mark.rank.is_none_or(|asked| asked == rank)) << number;
            }
        }
        StandingOrder::ALL.into_iter().for_each(|standing| own_ways[usize::from(standing.code())] = ways_of(standing));
        let mut ranges = Self { board, places: Vec::new(), mark_at, fitting, own_ways, marks: goal.marks().len() };
        ranges.places = (0..=EVERY_WAY).map(|ways| ranges.survey(size, ways)).collect();
        ranges
    }

    fn survey(&self, size: Size, ways: Ways) -> [[Places; 4]; 256] {
        let (mut places, mut changed) = (self.mark_at.map(|mark| [mark; 4]), true);
        while std::mem::take(&mut changed) {
            for post in size.cells().map(post_of) {
                let here = places[usize::from(post)];
                let turning = members(ways as u16).fold(0, |all, way| all | here[way]);
                places[usize::from(post)] = Facing::ALL.map(|facing| {
                    let marching = match self.board.ahead(post, facing, Gates::Open) {
                        Ahead::Post(next) => places[usize::from(next)][facing as usize],
                        Ahead::Outside => OFF_THE_FIELD,
                        Ahead::Wall => 0,
                    };
                    here[facing as usize] | turning | marching
                });
                changed |= places[usize::from(post)] != here;
            }
        }
        places
    }

    /// It holds for as long as only this routine's orders are given, and then at most one more order.
    pub fn under(&self, draft: &Draft) -> Range<'_> {
        let ways = |verb: Verb| match verb.action() {
            Some(Action::Face(facing)) => 1 << facing as usize,
            Some(Action::AtWall(standing)) => ways_of(standing),
            Some(Action::Forward | Action::Steps(_) | Action::Freeze | Action::Release) => 0,
            Some(Action::Turn(_) | Action::Scatter) | None => EVERY_WAY,
        };
        let releases = draft.verbs().any(|verb| verb == Verb::Release);
        Range { ranges: self, ways: draft.verbs().fold(0, |all, verb| all | ways(verb)), releases }
    }
}

#[derive(Clone, Copy)]
pub struct Range<'a> {
    ranges: &'a Ranges<'a>,
    ways: Ways,
    releases: bool,
}

impl Range<'_> {
    #[inline]
    fn places(&self, man: Man) -> Places {
        let (ranges, post) = (self.ranges, usize::from(man.post()));
        let reached = if man.is_frozen() && !self.releases {
            ranges.mark_at[post]
        } else {
            ranges.places[self.ways | ranges.own_ways[man.standing_code()]][post][man.facing() as usize]
        };
        reached & ranges.fitting[man.grade()]
    }

    /// Whether every mark can still get a man of its own, and every other man can leave.
    #[inline]
    pub fn allows(&self, squad: &Squad) -> bool {
        let mut spare = squad.len() - self.ranges.marks;
        let mut pairing = Pairing { options: [0; MOST_SOLDIERS], holders: [0; MOST_SOLDIERS], taken: 0 };
        squad.present().iter().enumerate().all(|(place, &man)| {
            let places = self.places(man);
            pairing.options[place] = places as u16;
            pairing.seat(place, &mut 0) || places != 0 && spare.checked_sub(1).inspect(|&left| spare = left).is_some()
        })
    }
}

/// Gives men marks of their own, moving those already placed where that helps.
struct Pairing {
    /// By man.
    options: [u16; MOST_SOLDIERS],
    /// By mark.
    holders: [u8; MOST_SOLDIERS],
    taken: u16,
}

impl Pairing {
    #[inline]
    fn seat(&mut self, man: usize, tried: &mut u16) -> bool {
        let Some(mark) = members(self.options[man] & !self.taken).next() else { return self.unseat_for(man, tried) };
        (self.holders[mark], self.taken) = (man as u8, self.taken | 1 << mark);
        true
    }

    fn unseat_for(&mut self, man: usize, tried: &mut u16) -> bool {
        while let Some(mark) = members(self.options[man] & !*tried).next() {
            *tried |= 1 << mark;
            if self.seat(usize::from(self.holders[mark]) % MOST_SOLDIERS, tried) {
                self.holders[mark] = man as u8;
                return true;
            }
        }
        false
    }
}
