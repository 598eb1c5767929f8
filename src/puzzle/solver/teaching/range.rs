//! The bound inside a call: which marks a man can still reach, with the ways that the routine can turn him.

use std::sync::OnceLock;

use super::draft::Draft;
use crate::drill::Rank;
use crate::puzzle::solver::MOST_SOLDIERS;
use crate::puzzle::solver::bits::{Bits, each_way, union};
use crate::puzzle::solver::board::{Ahead, Board, Gates};
use crate::puzzle::solver::ground::{PackedField, PackedGround};
use crate::puzzle::solver::man::{Change, Man, PackedTurn};
use crate::puzzle::solver::step::Verb;
use crate::puzzle::solver::troops::{FROZEN, Troops};

/// One bit for each mark of a man's field.
type Marks = u16;

/// One bit for each facing.
type Ways = usize;
const EVERY_WAY: Ways = 15;

#[inline]
fn ways_of(turn: PackedTurn) -> Ways {
    match turn {
        PackedTurn(0) => 0,
        _ if turn.is_compass() => 1 << turn.facing_after(0),
        _ => EVERY_WAY,
    }
}

/// Where men can go who can be turned certain ways.
struct Survey<const N: usize> {
    /// By post, then facing.
    marks: Vec<[Marks; 4]>,
    /// By facing: the posts from which a man of any rank can have any mark, and so need not be looked at.
    free: [Bits<N>; 4],
}

/// It says nothing of fields with tents.
pub struct Ranges<'a, const N: usize> {
    board: &'a Board<'a>,
    ground: &'a PackedGround<N>,
    /// By the ways that men can be turned.
    surveys: [OnceLock<Survey<N>>; EVERY_WAY + 1],
    /// By post.
    mark_at: Vec<Marks>,
    /// By field, then rank: the marks that take such a man.
    fitting: Vec<[Marks; 3]>,
}

impl<'a, const N: usize> Ranges<'a, N> {
    pub fn new(board: &'a Board, ground: &'a PackedGround<N>) -> Self {
        let (mut mark_at, mut fitting) = (vec![0; board.len()], vec![[0; 3]; board.plots.len()]);
        for (plot, fitting) in board.plots.iter().zip(&mut fitting).filter(|(plot, _)| !plot.has_tents) {
            for (number, mark) in plot.target.goal().marks().iter().enumerate() {
                mark_at[plot.post(mark.cell)] = 1 << number;
                for (fitting, rank) in fitting.iter_mut().zip(Rank::ALL) {
                    *fitting |= Marks::from(mark.rank.is_none_or(|asked| asked == rank)) << number;
                }
            }
        }
        Self { board, ground, surveys: Default::default(), mark_at, fitting }
    }

    #[inline]
    fn survey(&self, ways: Ways) -> &Survey<N> {
        self.surveys[ways].get_or_init(|| self.make_survey(ways))
    }

    fn make_survey(&self, ways: Ways) -> Survey<N> {
        let (mut marks, mut changed) = (Vec::from_iter(self.mark_at.iter().map(|&mark| [mark; 4])), true);
        while std::mem::take(&mut changed) {
            for post in 0..self.board.len() {
                let here = marks[post];
                let turning = (0..4).filter(|way| ways >> way & 1 != 0).fold(0, |all, way| all | here[way]);
                marks[post] = each_way(|way| match self.board.ahead(post, way, Gates::Open) {
                    Ahead::Post(next) => here[way] | turning | marks[next][way],
                    Ahead::Outside | Ahead::Wall => here[way] | turning,
                });
                changed |= marks[post] != here;
            }
        }
        let mut free = [Bits::NONE; 4];
        for (plot, fitting) in self.board.plots.iter().zip(&self.fitting) {
            let for_any_rank = fitting[0] & fitting[1] & fitting[2];
            for post in plot.posts() {
                for (free, marks) in free.iter_mut().zip(marks[post]) {
                    free.set_if(post, plot.has_tents || (marks & for_any_rank).count_ones() as usize == plot.marks());
                }
            }
        }
        Survey { marks, free }
    }

    /// It holds for as long as only this routine's orders are given, and then at most one more order.
    pub fn under(&self, draft: &Draft) -> Range<'_, N> {
        let ways = |verb: Verb| match verb.change() {
            Some(Change::Turn(turn) | Change::AtWall(turn)) => ways_of(turn),
            Some(Change::Freeze(_)) | None => 0,
        };
        let ways = draft.verbs().fold(0, |all, verb| all | ways(verb));
        let releases = draft.verbs().any(|verb| verb == Verb::Release);
        Range { ranges: self, survey: self.survey(ways), ways, releases }
    }
}

#[derive(Clone, Copy)]
pub struct Range<'a, const N: usize> {
    ranges: &'a Ranges<'a, N>,
    survey: &'a Survey<N>,
    ways: Ways,
    releases: bool,
}

impl<const N: usize> Range<'_, N> {
    /// Whether every mark can still get a man of its own.
    #[inline]
    pub fn allows<const T: usize>(&self, troops: &Troops<N, T>) -> bool {
        let frozen_for_good = troops.with(FROZEN) & Bits::all_if(!self.releases);
        let confined = union(&each_way(|way| troops.facing[way] & !self.survey.free[way])) | frozen_for_good;
        let mut fields = self.ranges.ground.fields.iter().zip(&self.ranges.fitting);
        confined.is_empty()
            || fields.all(|(field, fitting)| field.has_tents || self.seats(troops, confined, field, fitting))
    }

    fn seats<const T: usize>(
        &self,
        troops: &Troops<N, T>,
        confined: Bits<N>,
        field: &PackedField<N>,
        fitting: &[Marks; 3],
    ) -> bool {
        let mut pairing = Pairing { options: [0; MOST_SOLDIERS], holders: [0; MOST_SOLDIERS], taken: 0 };
        let mut unseated = 0;
        for (place, man) in troops.men(confined & field.posts).enumerate() {
            pairing.options[place] = self.marks_in_reach(man) & fitting[man.rank() as usize];
            if !pairing.seat(place, &mut 0) {
                unseated += 1;
                if field.marks + unseated > (troops.everybody() & field.posts).len() {
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn marks_in_reach(&self, man: Man) -> Marks {
        if man.is_frozen() && !self.releases {
            self.ranges.mark_at[man.post()]
        } else if man.standing() == PackedTurn(0) {
            self.survey.marks[man.post()][man.facing()]
        } else {
            self.ranges.survey(self.ways | ways_of(man.standing())).marks[man.post()][man.facing()]
        }
    }
}

/// Gives men marks of their own, moving those already placed where that helps.
struct Pairing {
    /// By man.
    options: [Marks; MOST_SOLDIERS],
    /// By mark.
    holders: [u8; MOST_SOLDIERS],
    taken: Marks,
}

impl Pairing {
    #[inline]
    fn seat(&mut self, man: usize, tried: &mut Marks) -> bool {
        let Some(mark) = first(self.options[man] & !self.taken) else { return self.unseat_for(man, tried) };
        self.holders[mark] = man as u8;
        self.taken |= 1 << mark;
        true
    }

    fn unseat_for(&mut self, man: usize, tried: &mut Marks) -> bool {
        while let Some(mark) = first(self.options[man] & !*tried) {
            *tried |= 1 << mark;
            if self.seat(usize::from(self.holders[mark]) % MOST_SOLDIERS, tried) {
                self.holders[mark] = man as u8;
                return true;
            }
        }
        false
    }
}

#[inline]
fn first(marks: Marks) -> Option<usize> {
    (marks != 0).then(|| marks.trailing_zeros() as usize)
}
