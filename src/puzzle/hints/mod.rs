//! Hints that start from where the player has got to.

mod advice;
mod known;
mod rejoin;
mod trail;
mod translate;

use std::sync::Arc;
use std::time::Duration;

pub use advice::{Advice, HintDepth};
pub use known::Findings;
use web_time::Instant;

use self::known::{KnownRoutes, Route};
use self::rejoin::rejoin;
use self::trail::Trail;
use super::solver::{Target, Task, cost};
use super::{Level, Limits, Solver, Verdict, hopeless};
use crate::drill::{Instruction, Name, Part, Position};

/// How long a hint may search.
pub const HINT_TIME: Duration = Duration::from_secs(5);

/// In positions: a search that the player does not have to wait for.
const QUICK_WORK: u64 = 400_000;
/// From a lost position, this many earlier ones are searched for a way on.
const LOOK_BACK: usize = 4;

/// Gives the hints for one level. It remembers the solutions that it finds, and its clones share them.
#[derive(Clone)]
pub struct Adviser {
    level: Arc<Level>,
    /// Filled by the first hint, since replaying a large level's solution takes a while.
    known: Findings,
}

impl Adviser {
    pub fn new(level: Arc<Level>) -> Self {
        Self::knowing(level, Findings::default())
    }

    /// It adds to `known`, which earlier hints on the same level have filled.
    pub fn knowing(level: Arc<Level>, known: Findings) -> Self {
        Self { level, known }
    }

    /// Blocks for as long as `limits` allow, but answers at once on a known solution. A hint may take several searches:
    /// `limits.time` holds for them all together, and `limits.work` for each. Hints use all that the level allows.
    pub fn advise(&self, orders_so_far: &[Instruction], limits: &Limits) -> Advice {
        let (allowance, start) = (Allowance { limits, began: Instant::now() }, self.start());
        let trail = Trail::new(&start, orders_so_far);
        if self.level.first().goal.is_met(&trail.present.field) {
            return Advice::Solved;
        }
        let lost = self.route_at(&trail, trail.steps.len()).is_none() && self.search(&trail, &allowance);
        if lost {
            self.look_back(&trail, &allowance);
        }
        match self.last_known(&trail) {
            Some((done, route)) if done == trail.steps.len() => {
                let idle_routine = self.idle_routine(&trail, &route);
                Advice::Route { orders: route.orders().to_vec(), shortest: route.shortest, idle_routine }
            }
            known => {
                let undo = known.map(|(done, _)| trail.steps.len() - done);
                if lost { Advice::OutOfReach { undo } } else { Advice::Unknown { undo } }
            }
        }
    }

    fn start(&self) -> Position {
        Position::new(self.level.first().field.clone(), 0)
    }

    fn known(&self) -> &KnownRoutes {
        self.known.0.get_or_init(|| {
            let (known, level) = (KnownRoutes::default(), &self.level);
            if let Some(score) = level.score(&level.solution) {
                known.note(&self.start(), &level.solution, level.par == Some(score));
            }
            known
        })
    }

    fn route_at(&self, trail: &Trail, done: usize) -> Option<Route> {
        self.known().route_from(trail.positions[done])
    }

    fn last_known(&self, trail: &Trail) -> Option<(usize, Route)> {
        (0..=trail.steps.len()).rev().find_map(|done| Some((done, self.route_at(trail, done)?)))
    }

    fn idle_routine(&self, trail: &Trail, route: &Route) -> Option<Name> {
        let (book, level) = (&trail.present.book, &self.level);
        let is_full = book.routines().len() >= level.allowed.routines.into();
        let par_teaches = level.par.is_some() && level.solution.iter().any(|order| order.part().is_none());
        let is_called = |name: Name| {
            let mut parts = trail.steps.iter().chain(route.orders()).flat_map(Instruction::parts);
            parts.any(|part| matches!(part, Part::Call(call) if call.name == name))
        };
        book.names().find(|&name| is_full && par_teaches && !is_called(name))
    }

    /// Notes the best way on that it finds from the present, and tells whether it has proved that there is none.
    fn search(&self, trail: &Trail, allowance: &Allowance) -> bool {
        let (position, target) = (&trail.present, &Target::new(&self.level.first().goal));
        let task = Task { position, target, allowed: self.level.allowed };
        match allowance.solve(Solver::default(), task, Some(QUICK_WORK)) {
            Some(Verdict::Solved(orders)) => self.known().note(position, &orders, true),
            Some(Verdict::Impossible) => return true,
            Some(Verdict::GaveUp { at_least }) => return self.search_at_length(task, trail, at_least, allowance),
            None => return hopeless(&position.field, &self.level.first().goal, task.allowed).is_some(),
        }
        false
    }

    /// As `search`, but it first makes sure of some way on, and spends the rest of the time on a better one.
    fn search_at_length(&self, task: Task, trail: &Trail, at_least: u32, allowance: &Allowance) -> bool {
        let mut at_least = self.lowest_cost_left(trail).max(at_least);
        let mut best = self
            .last_known(trail)
            .and_then(|(done, route)| rejoin(task, &trail.position_at(done), route.orders(), allowance));
        if best.is_none()
            && task.room() > 0
            && let Some(Verdict::Solved(orders)) =
                allowance.solve(Solver::default(), task.without_teaching(), Some(QUICK_WORK))
        {
            best = Some(orders);
        }
        if best.as_ref().is_none_or(|best| cost(best) > at_least) {
            let solver = Solver::within(best.as_ref().map_or(u32::MAX, |best| cost(best) - 1));
            let is_proof = task.searchable().room() == task.room();
            match allowance.solve(solver, task.searchable(), None) {
                Some(Verdict::Solved(orders)) if is_proof => (at_least, best) = (cost(&orders), Some(orders)),
                Some(Verdict::Solved(orders)) => best = Some(orders),
                Some(Verdict::GaveUp { at_least: proved }) if is_proof => at_least = at_least.max(proved),
                Some(Verdict::Impossible) if is_proof => return true,
                _ => {}
            }
        }
        // A search that was called off had no chance to do better, so the next hint starts afresh.
        if let Some(best) = best.filter(|best| cost(best) <= at_least || !allowance.limits.is_cancelled()) {
            self.known().note(task.position, &best, cost(&best) <= at_least);
        }
        false
    }

    /// A step brings the goal nearer by its cost at most, so every proved distance on the trail bounds the present one.
    fn lowest_cost_left(&self, trail: &Trail) -> u32 {
        let bound = |done: usize| {
            let route = self.route_at(trail, done).filter(|route| route.shortest)?;
            route.cost().checked_sub(cost(&trail.steps[done..]))
        };
        (0..trail.steps.len()).filter_map(bound).max().unwrap_or(0)
    }

    /// Looks for a way on from just before the goal was lost, so that the player need not undo more than he must.
    fn look_back(&self, trail: &Trail, allowance: &Allowance) {
        let (goal, known) = (&self.level.first().goal, self.last_known(trail).map(|(done, _)| done));
        let solves = |done: usize, work| {
            let (position, target) = (&trail.position_at(done), &Target::new(goal));
            let task = Task { position, target, allowed: self.level.allowed };
            let Some(Verdict::Solved(orders)) = allowance.solve(Solver::default(), task, work) else { return false };
            self.known().note(position, &orders, true);
            true
        };
        // Whatever is hopeless stays so, which lets a bisection skip the orders given after the loss.
        let unknown: Vec<usize> = (known.map_or(0, |done| done + 1)..trail.steps.len()).collect();
        let has_hope = |&done: &usize| hopeless(&trail.position_at(done).field, goal, self.level.allowed).is_none();
        let hopeful = &unknown[..unknown.partition_point(has_hope)];
        let found = hopeful.iter().rev().take(LOOK_BACK).any(|&done| solves(done, Some(QUICK_WORK)));
        if !found && known.is_none() && !hopeful.is_empty() {
            solves(0, None);
        }
    }
}

/// One hint's limits, which its searches share.
struct Allowance<'a> {
    limits: &'a Limits,
    began: Instant,
}

impl Allowance<'_> {
    /// What is left, and no more than `work`.
    fn limits(&self, work: Option<u64>) -> Limits {
        Limits {
            time: self.limits.time.map(|time| time.saturating_sub(self.began.elapsed())),
            work: self.limits.work.into_iter().chain(work).min(),
            cancel: self.limits.cancel.clone(),
            ..Limits::default()
        }
    }

    /// `None` if the level is too large.
    fn solve(&self, solver: Solver, task: Task, work: Option<u64>) -> Option<Verdict> {
        solver.run(task, &self.limits(work), &mut |_| {}).ok()
    }
}
