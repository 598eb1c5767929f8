//! Rules out one score after another, first without a new routine and then with one.

use std::ops::ControlFlow::{Break, Continue};

use super::limits::Meter;
use super::moves::Moves;
use super::plans::Plans;
use super::probe::{Flow, Probe, Stop};
use super::search::Search;
use super::sketch::Sketch;
use super::squad::Squad;
use super::step::Step;
use super::teaching::Teaching;
use super::{Solver, Task, Verdict, Without};
use crate::drill::{Book, Call, Instruction, Name, Part, Rank, Routine};

/// The search without a routine may run ahead for as long as it has done less than this share of the work.
const SHARE_FOR_RUNNING_AHEAD: u64 = 8;

pub fn prove(solver: Solver, task: Task, without: Without, meter: Meter) -> Verdict {
    let (field, room) = (&task.position.field, if without.routines { 0 } else { task.room() });
    let moves = Moves::new(&task, without);
    let alphabets = Sketch::alphabets(field, task.target, &moves);
    let teaches = room > 0 && task.searchable().room() > 0;
    let mut proof = Proof {
        probe: Probe::new(&moves, Plans::new(&moves, field, task.target, &alphabets), meter),
        search: Search::new(&moves, &Squad::new(field), if teaches { solver.memory / 2 } else { solver.memory }),
        teaching: teaches.then(|| Teaching::new(&moves, field, task.target, solver.memory)),
        highest_score: solver.highest_score,
        // Each routine costs at least 1, and so does a call.
        unsearched_from: (room > usize::from(teaches)).then_some(2 + u32::from(teaches)),
        routines_reach_further: room > 0
            && field.soldiers().iter().filter(|man| man.rank >= Rank::Corporal).count() > 1,
    };
    match proof.run() {
        Continue(()) => Verdict::Impossible,
        Break(Stop::Spent) => Verdict::GaveUp { at_least: proof.probe.meter.at_least() },
        Break(Stop::Found(steps)) => {
            let taught = proof.teaching.and_then(|teaching| teaching.found).map(|draft| Routine {
                name: unused_name(&task.position.book),
                parts: draft.orders().map(Part::Order).collect(),
            });
            let names: Vec<Name> = task.position.book.names().chain(taught.iter().map(|new| new.name)).collect();
            let lines = steps.into_iter().rev().map(|step| instruction(step, &names));
            Verdict::Solved(taught.map(Instruction::from).into_iter().chain(lines).collect())
        }
    }
}

/// A name for a routine that the solver or a hint teaches.
pub fn unused_name(book: &Book) -> Name {
    let mut names = (0..).filter_map(|tries| Name::new(&format!("drill{}", "x".repeat(tries))));
    names.find(|&name| book.get(name).is_none()).expect("a book holds only a few names")
}

fn instruction(step: Step, names: &[Name]) -> Instruction {
    let (routine, times) = step.called();
    let call = || Call { address: step.address.address(), name: names[routine], times }.into();
    step.verb.order(step.address, step.count).map_or_else(call, Instruction::Order)
}

struct Proof<'a, 'm> {
    probe: Probe<'a, 'm>,
    search: Search<'a>,
    teaching: Option<Teaching<'a>>,
    highest_score: u32,
    /// The lowest score of a solution that teaches more than the search handles, if the level allows such solutions.
    unsearched_from: Option<u32>,
    /// An addressed call can single out men whom no address names, so it may lead where no orders do.
    routines_reach_further: bool,
}

impl Proof<'_, '_> {
    /// `Continue` means that there is no solution.
    fn run(&mut self) -> Flow {
        let (mut found_ahead, mut plain_work) = (None::<Vec<Step>>, 0);
        for score in 1.. {
            self.probe.meter.prove(score);
            if score > self.highest_score {
                return Break(Stop::Spent);
            }
            // Running ahead is what notices an impossible level while routines are still far from exhausted.
            let may_run_ahead = self.teaching.is_some() && !self.routines_reach_further;
            while found_ahead.is_none() && !self.search.is_exhausted() {
                let work = self.probe.meter.positions();
                if self.search.orders() >= score && !(may_run_ahead && plain_work * SHARE_FOR_RUNNING_AHEAD < work) {
                    break;
                }
                match self.search.advance(&mut self.probe) {
                    Break(Stop::Found(steps)) => found_ahead = Some(steps),
                    unsolved => unsolved?,
                }
                plain_work += self.probe.meter.positions() - work;
            }
            if let Some(steps) = found_ahead.take_if(|steps| steps.len() == score as usize) {
                return Break(Stop::Found(steps));
            } else if found_ahead.is_none() && self.search.is_exhausted() && !self.routines_reach_further {
                break;
            } else if let Some(teaching) = &mut self.teaching {
                teaching.search(&mut self.probe, score)?;
            }
            if self.unsearched_from == Some(score) {
                return Break(Stop::Spent);
            }
        }
        Continue(())
    }
}
