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
use crate::puzzle::solver::address::{AddressSet, PackedAddress, RecentNames};
use crate::puzzle::solver::bits::Bits;
use crate::puzzle::solver::flow::Flow;
use crate::puzzle::solver::layers::Layers;
use crate::puzzle::solver::march::PackedMarch;
use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::probe::Probe;
use crate::puzzle::solver::step::{Move, Step, Verb};
use crate::puzzle::solver::troops::Troops;

pub struct Trial<'t, 'a, const N: usize, const T: usize> {
    pub moves: &'t Moves<'t, N, T>,
    pub probe: &'t mut Probe<'a, N, T>,
    pub notes: &'t mut Notes<N, T>,
    pub openings: &'t Layers<N, T>,
    pub endings: &'t Endings<N, T>,
    /// `None` where the ending is too long for it.
    pub range: Option<Range<'t, N>>,
    pub layout: Layout,
    /// As far as it has been narrowed on the way to the present position.
    pub draft: Draft,
}

/// What a thread keeps from one trial to the next, so that a trial need not allocate.
#[derive(Default)]
pub struct Notes<const N: usize, const T: usize> {
    names: RecentNames<N>,
    /// The troops at the start of each round of each call on the way to the present position.
    rounds: Vec<Troops<N, T>>,
    /// Each slot that has been narrowed on that way, as it was before.
    widenings: Vec<(usize, Slot)>,
}

/// A call in progress.
#[derive(Clone, Copy)]
struct Call<const N: usize> {
    /// Those whom it does not hold. They stay where they are, so all the others are held wherever they go.
    left_out: Bits<N>,
    /// The place in [`Notes::rounds`] of its first round.
    first_round: usize,
    /// How many lines of the layout's middle follow it.
    lines_left: usize,
    address: PackedAddress,
    /// One bit for each slot that nobody has obeyed yet, in this call or an earlier one.
    unused: u16,
}

impl<const N: usize, const T: usize> Trial<'_, '_, N, T> {
    /// `opening` is the number in the store of the position before the first call.
    pub fn begin(&mut self, opening: usize) -> Flow {
        let store = self.openings.store();
        self.calls(&store.troops(opening), store.step(opening), (1 << self.draft.len) - 1, self.layout.middle - 1)
    }

    /// Two lines may be an order and a call, and so turn men any way.
    #[inline]
    fn is_out_of_range(&self, troops: &Troops<N, T>, lines_left: usize) -> bool {
        lines_left <= 1 && self.range.as_ref().is_some_and(|range| !range.allows(troops))
    }

    fn calls(&mut self, troops: &Troops<N, T>, last: Step, unused: u16, lines_left: usize) -> Flow {
        self.probe.meter.tick()?;
        let could_go_on = last.verb == Verb::Call && last.address == PackedAddress::EVERYBODY;
        let is_pointless_for_everybody =
            could_go_on && last.called().1 < MOST_TIMES || last.verb.is_turn() && self.draft.overwrites_turns();
        let mut addresses = if troops.has_ranks() { self.moves.vocabulary.addresses } else { AddressSet::EVERYBODY };
        if is_pointless_for_everybody && addresses == AddressSet::EVERYBODY || self.is_out_of_range(troops, lines_left)
        {
            return Continue(());
        }
        let (everybody, first_round) = (troops.everybody(), self.notes.rounds.len());
        self.notes.rounds.push(*troops);
        while addresses != AddressSet::NONE {
            let (alike, held) = self.like_first(troops, addresses, everybody);
            addresses = addresses.without(alike);
            let (address, left_out) = (alike.first(), everybody & !held);
            let is_pointless = match address {
                PackedAddress::EVERYBODY => is_pointless_for_everybody,
                _ if held.is_empty() => true,
                _ => lines_left == 0 && !self.probe.may_leave(troops, left_out, self.layout.ending),
            };
            if !is_pointless {
                self.branch(Call { left_out, first_round, lines_left, address, unused }, troops, 0)?;
            }
        }
        self.notes.rounds.pop();
        Continue(())
    }

    /// Spends the rest of the middle, of which the last line is a call.
    fn go_on(&mut self, troops: &Troops<N, T>, last: Move<N>, unused: u16, lines: usize) -> Flow {
        // If orders alone come here as soon, a layout with a longer opening has tried the rest.
        if self.openings.reaches(troops, self.layout.opening + self.layout.middle - lines) {
            return Continue(());
        }
        self.calls(troops, last.step, unused, lines - 1)?;
        if lines == 1 {
            return Continue(());
        }
        self.moves.each(troops, last, &mut |next, order| {
            self.go_on(next, order, unused, lines - 1).map_break(|stop| stop.after(order.step))
        })
    }

    /// Tries all that can follow from the slot at `place`, and leaves the draft and the notes as it found them.
    fn branch(&mut self, call: Call<N>, troops: &Troops<N, T>, place: usize) -> Flow {
        let (rounds, widenings) = (self.notes.rounds.len(), self.notes.widenings.len());
        self.run(call, *troops, place)?;
        self.notes.rounds.truncate(rounds);
        for &(place, slot) in self.notes.widenings[widenings..].iter().rev() {
            self.draft.slots[place] = slot;
        }
        self.notes.widenings.truncate(widenings);
        Continue(())
    }

    /// Carries the draft out round after round, and tries the call with each count.
    #[inline]
    fn run(&mut self, mut call: Call<N>, mut troops: Troops<N, T>, mut place: usize) -> Flow {
        loop {
            if place == self.draft.len {
                // To meet the start of this round again, or that of a chosen earlier one, is to go in circles.
                let starts = &self.notes.rounds[call.first_round..];
                let rounds = starts.len();
                if troops == starts[rounds - 1] || troops == starts[rounds.next_power_of_two() / 2] {
                    return Continue(());
                }
                self.after_round(&call, &troops, rounds as u32)?;
                if rounds == MOST_TIMES as usize {
                    return Continue(());
                }
                self.notes.rounds.push(troops);
                place = 0;
            }
            self.probe.meter.tick()?;
            let obeying = self.split_addresses(call, &troops, place)?;
            if !self.obey(&mut call, &mut troops, place, obeying)? {
                return Continue(());
            }
            place += 1;
        }
    }

    #[inline]
    fn after_round(&mut self, call: &Call<N>, troops: &Troops<N, T>, rounds: u32) -> Flow {
        let (line, Layout { routine, opening, middle, ending }) = (Move::call(call.address, 0, rounds), self.layout);
        // A routine costs too much if it is carried out once and by everybody, or has an order that nobody obeys.
        if call.lines_left > 0 {
            return self.go_on(troops, line, call.unused, call.lines_left).map_break(|stop| stop.after(line.step));
        } else if call.unused != 0 || middle == 1 && rounds == 1 && call.address == PackedAddress::EVERYBODY {
            return Continue(());
        }
        let result = if ending < Endings::<N, T>::WORTH_REMEMBERING {
            self.probe.run(troops, Move::START, ending)
        } else if self.openings.reaches(troops, routine + opening + middle) {
            Continue(())
        } else {
            self.endings.search(self.moves, self.probe, troops, ending)
        };
        result.map_break(|stop| stop.after(line.step).amended(|found| found.routine = self.draft.orders().collect()))
    }

    /// Those of `addresses` that name the same men of `affected` as the first does, and those men.
    #[inline]
    fn like_first(&mut self, troops: &Troops<N, T>, addresses: AddressSet, affected: Bits<N>) -> (AddressSet, Bits<N>) {
        if addresses.0.is_power_of_two() {
            (addresses, addresses.first().names(&self.moves.ground, troops) & affected)
        } else {
            self.notes.names.get(&self.moves.ground, troops).like_first(addresses, affected)
        }
    }

    /// Narrows the slot to addresses that reach the same men, and returns those. The other addresses are tried first.
    #[inline]
    fn split_addresses(&mut self, call: Call<N>, troops: &Troops<N, T>, place: usize) -> Flow<Bits<N>> {
        let slot = self.draft.slots[place];
        let affected = self.moves.affected(troops, slot.verb) & !call.left_out;
        if affected.is_empty() {
            return Continue(affected);
        }
        let (mut alike, mut obeying) = self.like_first(troops, slot.addresses, affected);
        if alike == slot.addresses {
            return Continue(obeying);
        }
        self.notes.widenings.push((place, slot));
        let mut left = slot.addresses;
        loop {
            self.draft.slots[place] = Slot { addresses: alike, ..slot };
            left = left.without(alike);
            if left == AddressSet::NONE {
                return Continue(obeying);
            }
            let (mut call, mut next, widenings) = (call, *troops, self.notes.widenings.len());
            if self.obey(&mut call, &mut next, place, obeying)? {
                self.branch(call, &next, place + 1)?;
            }
            // Only this slot's counts can have been narrowed, and the slot is about to be written afresh.
            self.notes.widenings.truncate(widenings);
            (alike, obeying) = self.like_first(troops, left, affected);
        }
    }

    /// Carries the slot out, and tells whether the goal may still be reached.
    #[inline]
    fn obey(&mut self, call: &mut Call<N>, troops: &mut Troops<N, T>, place: usize, obeying: Bits<N>) -> Flow<bool> {
        if obeying.is_empty() {
            return Continue(true);
        }
        let was_unused = call.unused >> place & 1 != 0;
        call.unused &= !(1 << place);
        let Some(change) = self.draft.slots[place].verb.change() else {
            return self.split_counts(call, troops, place, obeying);
        };
        troops.change(obeying, change);
        // Once a man has been turned one of the routine's ways, its turns take nothing from his range.
        Continue(!was_unused || !self.is_out_of_range(troops, call.lines_left))
    }

    /// [`Self::obey`] for a march. Of its counts that end differently, it keeps the highest and tries the others first.
    fn split_counts(
        &mut self,
        call: &Call<N>,
        troops: &mut Troops<N, T>,
        place: usize,
        marchers: Bits<N>,
    ) -> Flow<bool> {
        let slot = self.draft.slots[place];
        let (mut march, mut beats) = (PackedMarch::new(&self.moves.ground, troops, marchers), 0);
        while beats < slot.most_beats && march.beat() {
            if beats >= slot.least_beats {
                if beats == slot.least_beats {
                    self.notes.widenings.push((place, slot));
                }
                // Nobody comes back into range by marching on.
                if self.is_out_of_range(troops, call.lines_left) {
                    return Continue(false);
                }
                self.draft.slots[place] = Slot { least_beats: beats, most_beats: beats, ..slot };
                self.branch(*call, troops, place + 1)?;
                self.draft.slots[place] = Slot { least_beats: beats + 1, ..slot };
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
        Continue(beats == 0 || !self.is_out_of_range(troops, call.lines_left))
    }
}
