//! Tries all the routines of a draft at once.
//!
//! It carries the draft out, and splits a slot only at the moment when its orders would do different things. So routines
//! that behave alike are followed once, and those that begin alike share their beginning.

use std::ops::ControlFlow::Continue;

use super::Layout;
use super::draft::{Draft, Slot};
use super::endings::Endings;
use super::range::Range;
use crate::drill::MOST_TIMES;
use crate::puzzle::solver::address::{AddressSet, Named, PackedAddress};
use crate::puzzle::solver::bits::Bits;
use crate::puzzle::solver::flow::Flow;
use crate::puzzle::solver::layers::Layers;
use crate::puzzle::solver::march::PackedMarch;
use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::probe::Probe;
use crate::puzzle::solver::step::{Move, Verb};
use crate::puzzle::solver::troops::Troops;

pub struct Trial<'t, 'a, const N: usize> {
    pub moves: &'t Moves<'t, N>,
    pub probe: &'t mut Probe<'a, N>,
    pub openings: &'t Layers<N>,
    pub endings: &'t Endings<N>,
    /// `None` where the ending is too long for it.
    pub range: Option<Range<'t, N>>,
    pub layout: Layout,
}

/// A call in progress.
#[derive(Clone, Copy)]
struct Call<const N: usize> {
    /// The troops at the start of this round, and at that of an earlier one: to meet either again is to go in circles.
    earlier: [Troops<N>; 2],
    address: PackedAddress,
    /// Those whom it does not hold. They stay where they are, so all the others are held wherever they go.
    left_out: Bits<N>,
    rounds: u32,
    /// How many lines of the layout's middle follow it.
    lines_left: usize,
}

impl<const N: usize> Trial<'_, '_, N> {
    /// `troops` are where the opening has led.
    pub fn begin(&mut self, troops: &Troops<N>, draft: &Draft) -> Flow {
        self.calls(troops, Move::START, draft, self.layout.middle - 1)
    }

    /// Two lines may be an order and a call, and so turn men any way.
    #[inline]
    fn is_out_of_range(&self, troops: &Troops<N>, lines_left: usize) -> bool {
        lines_left <= 1 && self.range.as_ref().is_some_and(|range| !range.allows(troops))
    }

    fn calls(&mut self, troops: &Troops<N>, last: Move<N>, draft: &Draft, lines_left: usize) -> Flow {
        self.probe.meter.tick()?;
        if self.is_out_of_range(troops, lines_left) {
            return Continue(());
        }
        let could_go_on = last.step.verb == Verb::Call && last.step.address == PackedAddress::EVERYBODY;
        let (named, everybody) = (Named::new(&self.moves.ground, troops), troops.everybody());
        for (address, held) in named.groups(named.worth_trying(self.moves.vocabulary.without), everybody) {
            let left_out = everybody & !held;
            let is_pointless = match address {
                PackedAddress::EVERYBODY => could_go_on && last.step.called().1 < MOST_TIMES,
                _ => lines_left == 0 && !self.probe.may_leave(troops, left_out, self.layout.ending),
            };
            if !is_pointless {
                self.run(&Call { earlier: [*troops; 2], address, left_out, rounds: 0, lines_left }, troops, draft, 0)?;
            }
        }
        Continue(())
    }

    /// Spends the rest of the middle, of which the last line is a call.
    fn go_on(&mut self, troops: &Troops<N>, last: Move<N>, draft: &Draft, lines: usize) -> Flow {
        self.calls(troops, last, draft, lines - 1)?;
        if lines == 1 {
            return Continue(());
        }
        self.moves.each(troops, last, &mut |next, order| {
            self.go_on(next, order, draft, lines - 1).map_break(|stop| stop.after(order.step))
        })
    }

    /// Carries the draft out from the slot at `place`, round after round, and tries the call with each count.
    fn run(&mut self, call: &Call<N>, troops: &Troops<N>, draft: &Draft, mut place: usize) -> Flow {
        let (mut call, mut troops, mut draft) = (*call, *troops, *draft);
        loop {
            if place == draft.len {
                if call.earlier.contains(&troops) {
                    return Continue(());
                }
                call.rounds += 1;
                self.after_round(&call, &troops, &draft)?;
                if call.rounds == MOST_TIMES {
                    return Continue(());
                } else if call.rounds.is_power_of_two() {
                    call.earlier[1] = troops;
                }
                call.earlier[0] = troops;
                place = 0;
            }
            self.probe.meter.tick()?;
            let obeying = self.split_addresses(&call, &troops, &mut draft, place)?;
            if !self.obey(&call, &mut troops, &mut draft, place, obeying)? {
                return Continue(());
            }
            place += 1;
        }
    }

    #[inline]
    fn after_round(&mut self, call: &Call<N>, troops: &Troops<N>, draft: &Draft) -> Flow {
        let (line, Layout { routine, opening, middle, ending }) =
            (Move::call(call.address, 0, call.rounds), self.layout);
        // A routine that is carried out once, by everybody, costs more than its orders.
        if middle == 1 && call.rounds == 1 && call.address == PackedAddress::EVERYBODY {
            return Continue(());
        } else if call.lines_left > 0 {
            return self.go_on(troops, line, draft, call.lines_left).map_break(|stop| stop.after(line.step));
        }
        let result = if ending < Endings::<N>::WORTH_REMEMBERING {
            self.probe.run(troops, Move::START, ending)
        } else if self.openings.reaches(troops, routine + opening + middle) {
            Continue(())
        } else {
            self.endings.search(self.moves, self.probe, troops, ending)
        };
        result.map_break(|stop| stop.after(line.step).amended(|solution| solution.routine = draft.orders().collect()))
    }

    /// Narrows the slot to addresses that reach the same men, and returns those. The other addresses are tried first.
    #[inline]
    fn split_addresses(
        &mut self,
        call: &Call<N>,
        troops: &Troops<N>,
        draft: &mut Draft,
        place: usize,
    ) -> Flow<Bits<N>> {
        let (slot, ground) = (draft.slots[place], &self.moves.ground);
        let affected = self.moves.affected(troops, slot.verb) & !call.left_out;
        if affected.is_empty() {
            return Continue(affected);
        } else if slot.addresses.0.is_power_of_two() {
            return Continue(slot.addresses.first().names(ground, troops) & affected);
        }
        let (named, mut left) = (Named::new(ground, troops), slot.addresses);
        loop {
            let (alike, obeying) = named.like_first(left, affected);
            draft.slots[place] = Slot { addresses: alike, ..slot };
            left = left.without(alike);
            if left == AddressSet::NONE {
                return Continue(obeying);
            }
            let mut next = *troops;
            if self.obey(call, &mut next, draft, place, obeying)? {
                self.run(call, &next, draft, place + 1)?;
            }
        }
    }

    /// Carries the slot out, and tells whether the goal may still be reached.
    #[inline]
    fn obey(
        &mut self,
        call: &Call<N>,
        troops: &mut Troops<N>,
        draft: &mut Draft,
        place: usize,
        obeying: Bits<N>,
    ) -> Flow<bool> {
        if obeying.is_empty() {
            return Continue(true);
        }
        let Some(change) = draft.slots[place].verb.change() else {
            return self.split_counts(call, troops, draft, place, obeying);
        };
        troops.change(obeying, change);
        // Once a man has been turned one of the routine's ways, its turns take nothing from his range.
        Continue(call.rounds > 0 || !self.is_out_of_range(troops, call.lines_left))
    }

    /// [`Self::obey`] for a march. Of its counts that end differently, it keeps the highest and tries the others first.
    fn split_counts(
        &mut self,
        call: &Call<N>,
        troops: &mut Troops<N>,
        draft: &mut Draft,
        place: usize,
        marchers: Bits<N>,
    ) -> Flow<bool> {
        let slot = draft.slots[place];
        let (mut march, mut beats) = (PackedMarch::new(&self.moves.ground, troops, marchers), 0);
        while beats < slot.most_beats && march.beat() {
            if beats >= slot.least_beats {
                // Nobody comes back into range by marching on.
                if self.is_out_of_range(troops, call.lines_left) {
                    return Continue(false);
                }
                draft.slots[place] = Slot { least_beats: beats, most_beats: beats, ..slot };
                self.run(call, troops, draft, place + 1)?;
            }
            if self.moves.is_lost(&march) {
                return Continue(false);
            }
            beats += 1;
            if beats >= slot.least_beats {
                *troops = march.troops();
            }
        }
        if beats < slot.least_beats {
            *troops = march.troops();
        }
        draft.slots[place] = Slot { least_beats: beats.max(slot.least_beats), ..slot };
        Continue(beats == 0 || !self.is_out_of_range(troops, call.lines_left))
    }
}
