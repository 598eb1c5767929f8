//! The search for solutions that teach one routine.
//!
//! Teaching moves nobody, so such a solution is a teaching, some orders, a stretch that begins and ends with a call,
//! and some more orders. A [`Layout`] says how long each is. For each layout the search takes every [`Draft`] of the
//! routine and every position that the first orders lead to, and a [`Trial`] does the rest.

mod draft;
mod endings;
mod range;
mod trial;

use std::ops::ControlFlow::{Break, Continue};

pub use self::draft::Draft;
use self::draft::Drafts;
use self::endings::Endings;
use self::range::Ranges;
use self::trial::Trial;
use super::layers::Layers;
use super::moves::Moves;
use super::probe::{Flow, Probe, Stop};
use super::squad::Squad;
use super::target::Target;
use crate::drill::{Field, MOST_PARTS};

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

pub struct Teaching<'a> {
    moves: &'a Moves,
    drafts: Drafts,
    openings: Layers,
    endings: Endings,
    ranges: Ranges<'a>,
    /// The last call must march if nothing follows it, unless the target asks for more than places.
    ends_marching: bool,
    /// The routine of the solution, once there is one.
    pub found: Option<Draft>,
}

impl<'a> Teaching<'a> {
    pub fn new(moves: &'a Moves, field: &Field, target: &'a Target, memory: usize) -> Self {
        Self {
            moves,
            drafts: Drafts::new(moves, field),
            openings: Layers::new(&Squad::new(field), memory / 4),
            endings: Endings::new(memory / 4),
            ranges: Ranges::new(&moves.board, field.size(), target.goal()),
            ends_marching: !target.asks_more_than_places(),
            found: None,
        }
    }

    /// Looks for a solution of exactly this score, given that there is no lower one and none without a routine.
    pub fn search(&mut self, probe: &mut Probe, score: u32) -> Flow {
        Layout::all(score as usize).try_for_each(|layout| self.try_layout(probe, layout))
    }

    fn try_layout(&mut self, probe: &mut Probe, layout: Layout) -> Flow {
        let Self { moves, drafts, openings, endings, ranges, ends_marching, found } = self;
        drafts.each(layout.routine, &mut |draft| {
            probe.tick()?;
            if layout.ending == 0 && *ends_marching && !draft.marches() {
                return Continue(());
            }
            while openings.depth() < layout.opening {
                if openings.store().is_full() {
                    return Break(Stop::Spent);
                }
                openings.grow(moves, |_, _, _| probe.tick())?;
            }
            let range = (layout.ending <= 1).then(|| ranges.under(draft));
            let mut trial = Trial { moves, probe, openings, endings, range, layout, found };
            openings.layer(layout.opening).try_for_each(|number| {
                trial.begin(&openings.store().squad(number), draft).map_break(|stop| openings.trace_back(number, stop))
            })
        })
    }
}
