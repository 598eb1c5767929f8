//! The search for solutions that teach one routine.
//!
//! Teaching moves nobody, so such a solution is a teaching, some orders, a stretch that begins and ends with a call,
//! and some more orders. A [`Layout`] says how long each is. For each layout the search takes every draft of the
//! routine and every position that the first orders lead to, and a [`Trial`] does the rest.

mod draft;
mod endings;
mod range;
mod trial;

use std::ops::ControlFlow::{Break, Continue};

use self::draft::{Draft, Drafts};
use self::endings::Endings;
use self::range::Ranges;
use self::trial::Trial;
use super::board::Board;
use super::crew::Crew;
use super::flow::{Flow, Stop};
use super::layers::Layers;
use super::moves::Moves;
use crate::drill::MOST_PARTS;

/// A thread tries a draft from this many openings at a time.
const OPENINGS_AT_A_TIME: usize = 16;

/// How a score is spent, in lines or in orders of the routine.
#[derive(Clone, Copy)]
struct Layout {
    routine: usize,
    opening: usize,
    /// From the first call to the last, both included.
    middle: usize,
    ending: usize,
}

impl Layout {
    /// The cheapest to search come first: an ending is bounded, where every other part is tried in full.
    fn all(score: usize) -> impl Iterator<Item = Self> {
        (2..=score).flat_map(move |tried| {
            (1..tried).flat_map(move |middle| {
                (1..=MOST_PARTS.min(tried - middle)).map(move |routine| Self {
                    routine,
                    opening: tried - middle - routine,
                    middle,
                    ending: score - tried,
                })
            })
        })
    }
}

pub struct Teaching<'a, const N: usize, const T: usize> {
    moves: &'a Moves<'a, N, T>,
    drafts: Drafts,
    openings: Layers<N, T>,
    endings: Endings<N, T>,
    ranges: Ranges<'a, N>,
    /// The last call must march if nothing follows it, unless a target asks for more than places.
    ends_marching: bool,
}

impl<'a, const N: usize, const T: usize> Teaching<'a, N, T> {
    pub fn new(board: &'a Board, moves: &'a Moves<N, T>, memory: usize) -> Self {
        Self {
            moves,
            drafts: Drafts::new(board, moves.vocabulary),
            openings: Layers::new(moves, memory / 4),
            endings: Endings::new(memory / 4),
            ranges: Ranges::new(board, &moves.ground),
            ends_marching: !board.plots.iter().any(|plot| plot.target.asks_more_than_places()),
        }
    }

    /// Looks for a solution of exactly this score, given that there is no lower one and none without a routine.
    pub fn search(&mut self, crew: &mut Crew<N, T>, score: u32) -> Flow {
        Layout::all(score as usize).try_for_each(|layout| self.try_layout(crew, layout))
    }

    fn try_layout(&mut self, crew: &mut Crew<N, T>, layout: Layout) -> Flow {
        let Self { moves, drafts, openings, endings, ranges, ends_marching } = self;
        let must_march = layout.ending == 0 && *ends_marching;
        let is_needed = |draft: &Draft| (!must_march || draft.marches()) && !(layout.middle == 1 && draft.ends_idly());
        let mut drafts = drafts.of_length(layout.routine).filter(is_needed).peekable();
        if drafts.peek().is_none() {
            return Continue(());
        }
        while openings.depth() < layout.opening {
            if openings.store().is_full() {
                return Break(Stop::Spent);
            }
            for parent in openings.layer(openings.depth()) {
                crew.leader().meter.tick()?;
                openings.expand(moves, parent, |_| {});
            }
            openings.close_layer();
        }
        let (openings, layer) = (&*openings, openings.layer(layout.opening));
        let items = drafts.flat_map(|draft| layer.clone().step_by(OPENINGS_AT_A_TIME).map(move |first| (draft, first)));
        let result = crew.find_first(items, |probe, notes, (draft, first)| {
            let range = (layout.ending <= 1).then(|| ranges.under(&draft));
            let mut trial = Trial { moves, probe, notes, openings, endings, range, layout, draft };
            (first..layer.end.min(first + OPENINGS_AT_A_TIME))
                .try_for_each(|number| trial.begin(number).map_break(|stop| stop.starting_at(number)))
        });
        result.map_break(|stop| openings.trace_back(stop))
    }
}
