//! Calls of the routines that were taught before the search began.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::address::PackedAddress;
use super::board::Board;
use super::march::PackedMarch;
use super::moves::Moves;
use super::squad::{Group, Squad};
use super::step::{Step, Verb};
use crate::drill::{Address, Book, Call, MOST_TIMES, Part, Routine};

/// Whom a call with no address holds. It stays true when men desert, and nobody deserts in any other call.
pub const HOLDS_EVERYBODY: Group = Group::MAX;

/// Those whom a call holds, given those whom its address names.
#[inline]
pub fn hold(address: PackedAddress, named: Group) -> Group {
    if address == PackedAddress::EVERYBODY { HOLDS_EVERYBODY } else { named }
}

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

    /// Visits what each routine leads to, with each count.
    pub fn each_call<Stop>(
        &self,
        moves: &Moves,
        squad: &Squad,
        address: PackedAddress,
        named: Group,
        visit: &mut dyn FnMut(&Squad, Step) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        for (place, routine) in self.routines.iter().enumerate() {
            let mut next = *squad;
            for times in 1..=routine.most_times {
                let changed = self.run(&moves.board, &mut next, place, hold(address, named));
                if !changed || next == *squad || next.len() < moves.fewest_men {
                    break;
                }
                visit(&next, Step::call(address, place, times))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Carries a routine out once, and tells whether the squad ends up changed.
    fn run(&self, board: &Board, squad: &mut Squad, routine: usize, held: Group) -> bool {
        let before = *squad;
        for part in &self.routines[routine].parts {
            let obeying = part.address.names(squad) & part.verb.hearers(squad) & held;
            match part.verb {
                _ if obeying == 0 => {}
                Verb::Call => {
                    let held = hold(part.address, obeying) & held;
                    let _ = (0..part.count).all(|_| self.run(board, squad, part.routine, held));
                }
                Verb::March => {
                    let mut march = PackedMarch::new(board, squad, obeying);
                    let _ = (0..part.count).all(|_| march.beat());
                    *squad = march.squad();
                }
                verb => squad.change(obeying, verb.change()),
            }
        }
        *squad != before
    }
}
