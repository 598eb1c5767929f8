//! Rules out one score after another, first without a new routine and then with one.

use std::ops::ControlFlow::{Break, Continue};

use super::board::Board;
use super::crew::Crew;
use super::flow::{Flow, Solution, Stop};
use super::limits::{Budget, Meter};
use super::moves::{Moves, Vocabulary};
use super::plans::Plans;
use super::probe::Probe;
use super::search::Search;
use super::teaching::Teaching;
use super::troops::{PLAIN_TRAITS, TRAITS};
use super::{Limits, Progress, Solver, Task, Verdict};
use crate::drill::{Book, Call, Instruction, Name, Part, Rank, Routine};

pub fn prove(solver: Solver, task: Task, limits: &Limits, report: &mut dyn FnMut(Progress)) -> Verdict {
    let board = Board::new(task);
    let vocabulary = Vocabulary::new(task, &board, limits.without);
    let is_plain = !vocabulary.has_standing_orders && task.soldiers().all(|soldier| soldier.rank < Rank::Sergeant);
    // The fewer words a position has, the quicker is all that is done with it. Each case adds a copy of the search.
    let prove_on = match (board.len().div_ceil(64), is_plain) {
        (..=1, true) => prove_on::<1, PLAIN_TRAITS>,
        (..=1, false) => prove_on::<1, TRAITS>,
        (2, true) => prove_on::<2, PLAIN_TRAITS>,
        (2, false) => prove_on::<2, TRAITS>,
        (3..=4, _) => prove_on::<4, TRAITS>,
        _ => prove_on::<16, TRAITS>,
    };
    prove_on(&board, &vocabulary, solver, task, limits, report)
}

fn prove_on<const N: usize, const T: usize>(
    board: &Board,
    vocabulary: &Vocabulary,
    solver: Solver,
    task: Task,
    limits: &Limits,
    report: &mut dyn FnMut(Progress),
) -> Verdict {
    let budget = Budget::new(limits);
    let (moves, plans) = (Moves::<N, T>::new(board, vocabulary), Plans::new(board, vocabulary));
    let room = if limits.without.routines { 0 } else { task.room() };
    let teaches = room > 0 && task.searchable().room() > 0;
    let ranked = task.soldiers().filter(|soldier| soldier.rank >= Rank::Corporal).count();
    let mut proof = Proof {
        crew: Crew::new(Probe::new(&moves, &plans, Meter::new(&budget)), &budget, solver.threads, report),
        search: Search::new(&moves, if teaches { solver.memory / 2 } else { solver.memory }),
        teaching: teaches.then(|| Teaching::new(board, &moves, solver.memory)),
        highest_score: solver.highest_score,
        // Each routine costs at least 1, and so does a call.
        unsearched_from: (room > usize::from(teaches)).then_some(2 + u32::from(teaches)),
        routines_reach_further: room > 0 && (ranked > 1 || ranked == 1 && board.has_tents),
    };
    match proof.run() {
        Continue(()) => Verdict::Impossible,
        Break(Stop::Spent) => Verdict::GaveUp { at_least: proof.crew.at_least() },
        Break(Stop::Found(solution)) => Verdict::Solved(instructions(&solution, task.book())),
    }
}

/// A name for a routine that the solver or a hint teaches.
pub fn unused_name(book: &Book) -> Name {
    let mut names = (0..).filter_map(|tries| Name::new(&format!("drill{}", "x".repeat(tries))));
    names.find(|&name| book.get(name).is_none()).expect("a book holds only a few names")
}

fn instructions(solution: &Solution, book: &Book) -> Vec<Instruction> {
    let (mut names, mut lines) = (Vec::from_iter(book.names()), Vec::new());
    if !solution.routine.is_empty() {
        let (name, parts) = (unused_name(book), solution.routine.iter().copied().map(Part::Order).collect());
        names.push(name);
        lines.push(Routine { name, parts }.into());
    }
    for step in solution.steps.iter().rev() {
        let (routine, times) = step.called();
        let call = || Call { address: step.address.address(), name: names[routine], times }.into();
        lines.push(step.verb.order(step.address, step.count).map_or_else(call, Instruction::Order));
    }
    lines
}

struct Proof<'a, const N: usize, const T: usize> {
    crew: Crew<'a, N, T>,
    search: Search<'a, N, T>,
    teaching: Option<Teaching<'a, N, T>>,
    highest_score: u32,
    /// The lowest score of a solution that teaches more than the search handles, if the level allows such solutions.
    unsearched_from: Option<u32>,
    /// An addressed call can single out men whom no address names, so it may lead where no orders do.
    routines_reach_further: bool,
}

impl<const N: usize, const T: usize> Proof<'_, N, T> {
    /// `Continue` means that there is no solution.
    fn run(&mut self) -> Flow {
        let mut found_ahead = None::<Box<Solution>>;
        for score in 1.. {
            self.crew.prove(score);
            if score > self.highest_score {
                return Break(Stop::Spent);
            }
            while found_ahead.is_none()
                && !self.search.is_exhausted()
                && (self.search.orders() < score || self.may_run_ahead(score))
            {
                match self.search.advance(&mut self.crew) {
                    Break(Stop::Found(solution)) => {
                        self.crew.leader().forget_failures();
                        found_ahead = Some(solution);
                    }
                    unsolved => unsolved?,
                }
            }
            if let Some(solution) = found_ahead.take_if(|solution| solution.steps.len() == score as usize) {
                return Break(Stop::Found(solution));
            } else if found_ahead.is_none() && self.search.is_exhausted() && !self.routines_reach_further {
                break;
            } else if let Some(teaching) = &mut self.teaching {
                teaching.search(&mut self.crew, score)?;
            }
            if self.unsearched_from == Some(score) {
                return Break(Stop::Spent);
            }
        }
        Continue(())
    }

    /// Running ahead without a routine is what notices an impossible level while routines are far from exhausted. Its
    /// share grows with the score about as their cost does, and never depends on the clock or the threads.
    fn may_run_ahead(&self, score: u32) -> bool {
        let share = 5_usize.saturating_pow(score) / 1024;
        self.teaching.is_some()
            && !self.routines_reach_further
            && self.search.positions().is_some_and(|kept| kept < share)
    }
}
