//! Calls of the routines that were taught before the search began.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::address::PackedAddress;
use super::bits::Bits;
use super::flow::Flow;
use super::march::PackedMarch;
use super::moves::Moves;
use super::step::{Move, Verb};
use super::troops::Troops;
use crate::drill::{Address, Book, Call, MOST_TIMES, Part, Routine};

struct PackedPart {
    verb: Verb,
    address: PackedAddress,
    /// Beats or times.
    count: u32,
    /// For a call, the routine's place in the book.
    routine: usize,
}

struct PackedRoutine {
    parts: Vec<PackedPart>,
    /// The highest count with which it may be called.
    most_times: u32,
}

pub struct PackedBook {
    routines: Vec<PackedRoutine>,
}

impl PackedBook {
    pub fn new(book: &Book) -> Self {
        // An order whose address can name nobody is left out.
        let pack_part = |part: &Part| {
            let (verb, count, routine) = match *part {
                Part::Order(order) => (Verb::of(order.action)?, order.action.beats().unwrap_or(0), 0),
                Part::Call(call) => (Verb::Call, call.times, book.names().position(|name| name == call.name)?),
            };
            Some(PackedPart { verb, address: PackedAddress::new(part.address())?, count, routine })
        };
        let pack = |routine: &Arc<Routine>| {
            let call = |times| Part::Call(Call { address: Address::Everybody, name: routine.name, times });
            let most_times = (1..=MOST_TIMES).rfind(|&times| book.length(call(times)).is_ok()).unwrap_or(0);
            PackedRoutine { parts: routine.parts.iter().filter_map(pack_part).collect(), most_times }
        };
        Self { routines: book.routines().iter().map(pack).collect() }
    }

    pub fn has(&self, test: impl Fn(Verb) -> bool) -> bool {
        self.routines.iter().flat_map(|routine| &routine.parts).any(|part| test(part.verb))
    }

    /// Visits what each routine leads to, with each count, when `call` holds its group.
    pub fn each_call<const N: usize, const T: usize>(
        &self,
        moves: &Moves<N, T>,
        troops: &Troops<N, T>,
        call: Move<N>,
        visit: &mut dyn FnMut(&Troops<N, T>, Move<N>) -> Flow,
    ) -> Flow {
        let left_out = troops.everybody() & !call.group;
        for (place, routine) in self.routines.iter().enumerate() {
            let mut next = *troops;
            for times in 1..=routine.most_times {
                if self.run(moves, &mut next, place, left_out) != Some(true) || next == *troops {
                    break;
                }
                visit(&next, Move::call(call.step.address, place, times))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Carries a routine out once, and tells whether the troops end up changed; `None` if the goal is lost.
    ///
    /// Those who are `left_out` of the call stay where they are, so all the others are held wherever they go.
    fn run<const N: usize, const T: usize>(
        &self,
        moves: &Moves<N, T>,
        troops: &mut Troops<N, T>,
        routine: usize,
        left_out: Bits<N>,
    ) -> Option<bool> {
        let before = *troops;
        for part in &self.routines[routine].parts {
            let obeying = part.address.names(&moves.ground, troops) & part.verb.hearers(troops) & !left_out;
            if obeying.is_empty() {
                continue;
            } else if let Some(change) = part.verb.change() {
                troops.change(obeying, change);
            } else if part.verb == Verb::Call {
                let (left_out, mut times) = (troops.everybody() & !obeying, 0);
                while times < part.count && self.run(moves, troops, part.routine, left_out)? {
                    times += 1;
                }
            } else {
                let (mut march, mut beats) = (PackedMarch::new(&moves.ground, troops, obeying), 0);
                while beats < part.count && march.beat() {
                    beats += 1;
                }
                if moves.is_lost(&march) {
                    return None;
                }
                *troops = march.troops();
            }
        }
        Some(*troops != before)
    }
}
