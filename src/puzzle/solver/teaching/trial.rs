//! Tries all the routines of a draft at once.
//!
//! It carries the draft out, and splits a slot only at the moment when its orders would do different things. So routines
//! that behave alike are followed once, and those that begin alike share their beginning.

use std::ops::ControlFlow::Continue;

use super::Layout;
use super::draft::{AddressSet, Draft};
use super::endings::Endings;
use super::range::Range;
use crate::drill::MOST_TIMES;
use crate::puzzle::solver::address::{Groups, Named, PackedAddress};
use crate::puzzle::solver::book::{HOLDS_EVERYBODY, hold};
use crate::puzzle::solver::layers::Layers;
use crate::puzzle::solver::march::PackedMarch;
use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::probe::{Flow, Probe};
use crate::puzzle::solver::squad::{Group, Squad};
use crate::puzzle::solver::step::{Step, Verb};

pub struct Trial<'t, 'a, 'm> {
    pub moves: &'t Moves,
    pub probe: &'t mut Probe<'a, 'm>,
    pub openings: &'t Layers,
    pub endings: &'t mut Endings,
    /// `None` where the ending is too long for it.
    pub range: Option<Range<'t>>,
    pub layout: Layout,
    pub found: &'t mut Option<Draft>,
}

/// A call in progress.
#[derive(Clone, Copy)]
struct Run {
    squad: Squad,
    /// The squad at the start of this round, and at that of an earlier one: to meet either again is to go in circles.
    earlier: [Squad; 2],
    address: PackedAddress,
    held: Group,
    rounds: u32,
    slot: usize,
    /// How many lines of the layout's middle follow this call.
    lines_left: usize,
}

impl Trial<'_, '_, '_> {
    /// `squad` is where the opening has led.
    pub fn begin(&mut self, squad: &Squad, draft: &Draft) -> Flow {
        self.calls(squad, Step::START, draft, self.layout.middle - 1)
    }

    /// Two lines may be an order and a call, and so turn men any way.
    #[inline]
    fn is_out_of_range(&self, squad: &Squad, lines_left: usize) -> bool {
        lines_left <= 1 && self.range.is_some_and(|range| !range.allows(squad))
    }

    fn calls(&mut self, squad: &Squad, last: Step, draft: &Draft, lines_left: usize) -> Flow {
        self.probe.tick()?;
        if self.is_out_of_range(squad, lines_left) {
            return Continue(());
        }
        let could_go_on = last.verb == Verb::Call && last.address == PackedAddress::EVERYBODY;
        for (address, named) in Groups::of(squad, self.moves.without).iter() {
            let held = hold(address, named);
            let is_pointless = match held {
                HOLDS_EVERYBODY => could_go_on && last.called().1 < MOST_TIMES,
                _ => lines_left == 0 && !self.probe.may_leave(squad, squad.everybody() & !held, self.layout.ending),
            };
            if !is_pointless {
                let run = Run { squad: *squad, earlier: [*squad; 2], address, held, rounds: 0, slot: 0, lines_left };
                self.run(run, *draft)?;
            }
        }
        Continue(())
    }

    /// Spends the rest of the middle, of which the last line is a call.
    fn go_on(&mut self, squad: &Squad, last: Step, draft: &Draft, lines: usize) -> Flow {
        self.calls(squad, last, draft, lines - 1)?;
        if lines == 1 {
            return Continue(());
        }
        self.moves
            .each(squad, last, |next, step| self.go_on(next, step, draft, lines - 1).map_break(|stop| stop.after(step)))
    }

    #[inline]
    fn after_round(&mut self, run: &Run, draft: &Draft) -> Flow {
        let (call, Layout { routine, opening, middle, ending }) = (Step::call(run.address, 0, run.rounds), self.layout);
        // A routine that is carried out once, by everybody, costs more than its orders.
        if middle == 1 && run.rounds == 1 && run.held == HOLDS_EVERYBODY {
            return Continue(());
        } else if run.lines_left > 0 {
            return self.go_on(&run.squad, call, draft, run.lines_left).map_break(|stop| stop.after(call));
        }
        let result = if ending < Endings::WORTH_REMEMBERING.min(self.probe.reach() + 1) {
            self.probe.run(&run.squad, Step::START, ending)
        } else {
            let squad = run.squad.sorted(0).0;
            if self.openings.reaches(&squad, routine + opening + middle) {
                return Continue(());
            }
            self.endings.search(self.moves, self.probe, &squad, ending)
        };
        result.map_break(|stop| {
            *self.found = Some(*draft);
            stop.after(call)
        })
    }

    fn run(&mut self, mut run: Run, mut draft: Draft) -> Flow {
        loop {
            if run.slot == draft.len {
                if run.earlier.contains(&run.squad) {
                    return Continue(());
                }
                (run.rounds, run.slot, run.earlier[0]) = (run.rounds + 1, 0, run.squad);
                self.after_round(&run, &draft)?;
                if run.rounds == MOST_TIMES {
                    return Continue(());
                } else if run.rounds.is_power_of_two() {
                    run.earlier[1] = run.squad;
                }
            }
            self.probe.tick()?;
            let obeying = self.split_addresses(&run, &mut draft)?;
            if obeying == 0 {
                run.slot += 1;
            } else if !self.obey(&mut run, &mut draft, obeying)? {
                return Continue(());
            }
        }
    }

    /// Narrows the slot to addresses that reach the same men, and returns those. The other addresses are tried first.
    #[inline]
    fn split_addresses(&mut self, run: &Run, draft: &mut Draft) -> Flow<Group> {
        let (slot, squad) = (draft.slots[run.slot], &run.squad);
        let affected = run.held
            & if slot.verb == Verb::March {
                squad.those(|man| Verb::March.is_heard_by(man) & !self.moves.board.is_stuck(man))
            } else {
                let change = slot.verb.change();
                squad.those(|man| slot.verb.is_heard_by(man) & (change.apply(man) != man))
            };
        if affected == 0 {
            return Continue(0);
        } else if slot.addresses.is_power_of_two() {
            return Continue(slot.first_address().names(squad) & affected);
        }
        let (named, mut left) = (Named::new(squad), slot.addresses);
        let reached = |addresses: AddressSet| named.by(PackedAddress(addresses.trailing_zeros() as u8)) & affected;
        loop {
            let (obeying, mut alike, mut unseen) = (reached(left), 0, left);
            while unseen != 0 {
                alike |= AddressSet::from(reached(unseen) == obeying) << unseen.trailing_zeros();
                unseen &= unseen - 1;
            }
            (draft.slots[run.slot].addresses, left) = (alike, left & !alike);
            if left == 0 {
                return Continue(obeying);
            }
            let (mut run, mut draft) = (*run, *draft);
            if obeying == 0 {
                run.slot += 1;
            } else if !self.obey(&mut run, &mut draft, obeying)? {
                continue;
            }
            self.run(run, draft)?;
        }
    }

    /// Carries the slot out, and tells whether the goal may still be reached. Of a march's counts that end differently,
    /// it keeps the highest and tries the others first.
    fn obey(&mut self, run: &mut Run, draft: &mut Draft, obeying: Group) -> Flow<bool> {
        let (place, slot) = (run.slot, draft.slots[run.slot]);
        run.slot += 1;
        if slot.verb != Verb::March {
            run.squad.change(obeying, slot.verb.change());
            return Continue(!self.is_out_of_range(&run.squad, run.lines_left));
        }
        let (mut march, mut beats) = (PackedMarch::new(&self.moves.board, &run.squad, obeying), 0);
        while beats < slot.most_beats && march.beat() {
            if beats >= slot.least_beats {
                // Nobody comes back into range by marching on.
                if self.is_out_of_range(&run.squad, run.lines_left) {
                    return Continue(false);
                }
                (draft.slots[place].least_beats, draft.slots[place].most_beats) = (beats, beats);
                self.run(*run, *draft)?;
            }
            (run.squad, beats) = (march.squad(), beats + 1);
            if run.squad.len() < self.moves.fewest_men {
                return Continue(false);
            }
        }
        (draft.slots[place].least_beats, draft.slots[place].most_beats) =
            (beats.max(slot.least_beats), slot.most_beats);
        Continue(!self.is_out_of_range(&run.squad, run.lines_left))
    }
}
