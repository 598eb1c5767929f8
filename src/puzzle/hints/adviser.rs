//! Searches for the way on from a position, and for the way back where that is better.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::known::{KnownRoutes, Route};
use super::rejoin::rejoin;
use super::trail::Trail;
use super::{Advice, BetterWay, Findings, Stuck, Way};
use crate::drill::{Instruction, Name, Part, Position};
use crate::puzzle::solver::{Target, Task, cost, start_of};
use crate::puzzle::{Level, Limits, Solver, Verdict, dead_end};

/// How long a hint may search.
pub const HINT_TIME: Duration = Duration::from_secs(5);

/// In positions: a search that the player does not have to wait for.
const QUICK_WORK: u64 = 400_000;
/// From a lost position, this many earlier ones are searched for a way on.
const LOOK_BACK: usize = 4;

/// Gives the advice for one level. It remembers the solutions that it finds, and its clones share them.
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
    pub fn advise(&self, lines: &[Instruction], limits: &Limits) -> Advice {
        let (level, start) = (&*self.level, start_of(&self.level));
        let (allowance, trail) = (Allowance { limits, began: Instant::now() }, Trail::new(&start, lines));
        let known = self.known.0.get_or_init(|| {
            let known = KnownRoutes::default();
            if let Some(score) = level.score(&level.solution) {
                known.note(&start, &level.solution, level.par == Some(score));
            }
            known
        });
        Inquiry { level, targets: Target::all_of(level), known, trail, allowance }.advice()
    }
}

/// The work of one hint. Positions on the trail go by how many steps lead to them.
struct Inquiry<'a> {
    level: &'a Level,
    targets: Vec<Target>,
    known: &'a KnownRoutes,
    trail: Trail<'a>,
    allowance: Allowance<'a>,
}

impl Inquiry<'_> {
    fn advice(&self) -> Advice {
        let now = self.trail.steps.len();
        let why = if !self.task(&self.trail.present).is_met(&self.trail.present) {
            if self.route_within(now, self.limit()).is_some() { Stuck::Unknown } else { self.search() }
        } else if self.trail.score_at(now) > self.limit() {
            Stuck::OverLimit
        } else {
            return Advice::Solved;
        };
        if self.route_within(now, self.limit()).is_some() {
            self.look_for_aim();
        } else if why != Stuck::Unknown {
            self.look_back();
        }
        match self.route_within(now, self.limit()) {
            Some(route) => Advice::Route(Way {
                orders: route.orders().to_vec(),
                shortest: route.shortest,
                idle_routine: self.idle_routine(&route),
                better: self.better_way(&route),
            }),
            None => Advice::Stuck {
                why,
                back: self.last_within(self.limit()).map(|(done, _)| self.trail.way_back_to(done)),
            },
        }
    }

    fn limit(&self) -> u32 {
        self.level.limit.unwrap_or(u32::MAX)
    }

    fn task<'t>(&'t self, positions: &'t [Position]) -> Task<'t> {
        Task { positions, targets: &self.targets, allowed: self.level.allowed }
    }

    fn route_at(&self, done: usize) -> Option<Route> {
        self.known.route_from(self.trail.positions[done])
    }

    /// The known way on, if it brings the whole drill to no more than `score`.
    fn route_within(&self, done: usize, score: u32) -> Option<Route> {
        self.route_at(done).filter(|route| self.trail.score_at(done) + route.cost() <= score)
    }

    fn last_within(&self, score: u32) -> Option<(usize, Route)> {
        (0..=self.trail.steps.len()).rev().find_map(|done| Some((done, self.route_within(done, score)?)))
    }

    /// Searches from an earlier position for a drill of no more than `score` in all, and notes it if there is one.
    fn solves(&self, done: usize, score: u32, work: Option<u64>) -> bool {
        let Some(left) = score.checked_sub(self.trail.score_at(done)) else { return false };
        let positions = self.trail.positions_at(done);
        match self.allowance.solve(Solver::within(left), self.task(&positions), work) {
            Some(Verdict::Solved(orders)) if !orders.is_empty() => self.known.note(&positions, &orders, true),
            _ => return false,
        }
        true
    }

    /// The score that hints lead toward: par, or else the target, or else the best that is known.
    fn aim(&self) -> u32 {
        let total = |done: usize| Some(self.trail.score_at(done) + self.route_at(done)?.cost());
        let best_known = || (0..=self.trail.steps.len()).filter_map(total).min();
        self.level.to_beat().or_else(best_known).unwrap_or(u32::MAX)
    }

    /// Looks for the last position from which the aim can still be made. The player may have left the known solution for
    /// another that is as good.
    fn look_for_aim(&self) {
        let aim = self.aim();
        let mut done = self.last_within(aim).map_or(0, |(done, _)| done + 1);
        while done < self.trail.steps.len() && self.solves(done, aim, (done > 0).then_some(QUICK_WORK)) {
            done += 1;
        }
    }

    /// The way from an earlier line that makes the aim, if `route` from the present misses it.
    fn better_way(&self, route: &Route) -> Option<BetterWay> {
        let now = self.trail.steps.len();
        let (done, better) = self.last_within(self.aim()).filter(|&(done, _)| done < now)?;
        Some(BetterWay {
            back: self.trail.way_back_to(done),
            score_from_here: self.trail.score_at(now) + route.cost(),
            score: self.trail.score_at(done) + better.cost(),
            cost: better.cost(),
        })
    }

    fn idle_routine(&self, route: &Route) -> Option<Name> {
        let (book, level) = (&self.trail.present[0].book, self.level);
        let is_full = book.routines().len() >= level.allowed.routines.into();
        let par_teaches = level.par.is_some() && level.solution.iter().any(|order| order.part().is_none());
        let is_called = |name: Name| {
            let mut parts = self.trail.steps.iter().chain(route.orders()).flat_map(Instruction::parts);
            parts.any(|part| matches!(part, Part::Call(call) if call.name == name))
        };
        book.names().find(|&name| is_full && par_teaches && !is_called(name))
    }

    fn is_dead_end(&self, positions: &[Position]) -> bool {
        dead_end(self.level, positions.iter().map(|position| &position.field)).is_some()
    }

    /// Notes the best way on that it finds from the present, and tells what it has proved in case there is none.
    fn search(&self) -> Stuck {
        let task = self.task(&self.trail.present);
        let most = self.limit().saturating_sub(self.trail.score_at(self.trail.steps.len()));
        if self.is_dead_end(task.positions) {
            return Stuck::OutOfReach;
        }
        let at_least = match self.allowance.solve(Solver::within(most), task, Some(QUICK_WORK)) {
            Some(Verdict::Solved(orders)) => {
                self.known.note(task.positions, &orders, true);
                return Stuck::Unknown;
            }
            Some(Verdict::Impossible) => return Stuck::OutOfReach,
            Some(Verdict::GaveUp { at_least }) => at_least,
            None => 1,
        };
        match self.lowest_cost_left().max(at_least) {
            at_least if at_least > most => Stuck::OverLimit,
            at_least => self.search_at_length(task, at_least, most),
        }
    }

    /// As `search`, but it first makes sure of some way on, and spends the rest of the time on a better one.
    fn search_at_length(&self, task: Task, mut at_least: u32, most: u32) -> Stuck {
        let allowance = &self.allowance;
        let mut best = self
            .last_within(u32::MAX)
            .and_then(|(done, route)| rejoin(task, &self.trail.positions_at(done), route.orders(), allowance))
            .filter(|way| cost(way) <= most);
        if best.is_none()
            && task.room() > 0
            && let Some(Verdict::Solved(orders)) =
                allowance.solve(Solver::within(most), task.without_teaching(), Some(QUICK_WORK))
        {
            best = Some(orders);
        }
        if best.as_ref().is_none_or(|best| cost(best) > at_least) {
            let solver = Solver::within(best.as_ref().map_or(most, |best| cost(best) - 1));
            let is_proof = task.searchable().room() == task.room();
            match allowance.solve(solver, task.searchable(), None) {
                Some(Verdict::Solved(orders)) => {
                    at_least = if is_proof { cost(&orders) } else { at_least };
                    best = Some(orders);
                }
                Some(Verdict::GaveUp { at_least: proved }) if is_proof => at_least = at_least.max(proved),
                Some(Verdict::Impossible) if is_proof => return Stuck::OutOfReach,
                _ => {}
            }
        }
        // A search that was called off had no chance to do better, so the next hint starts afresh.
        if let Some(best) = best.filter(|best| cost(best) <= at_least || !allowance.limits.is_cancelled()) {
            self.known.note(task.positions, &best, cost(&best) <= at_least);
        }
        if at_least > most { Stuck::OverLimit } else { Stuck::Unknown }
    }

    /// A step brings the goal nearer by its cost at most, so every proved distance on the trail bounds the present one.
    fn lowest_cost_left(&self) -> u32 {
        let now = self.trail.steps.len();
        let bound = |done: usize| {
            let route = self.route_at(done).filter(|route| route.shortest)?;
            route.cost().checked_sub(self.trail.score_at(now) - self.trail.score_at(done))
        };
        (0..=now).filter_map(bound).max().unwrap_or(0)
    }

    /// Looks for a way on from just before the win was lost, so that the player need not go back further than he must.
    fn look_back(&self) {
        let known = self.last_within(self.limit()).map(|(done, _)| done);
        // Whatever is hopeless stays so, which lets a bisection skip the orders given after the loss.
        let unknown: Vec<usize> = (known.map_or(0, |done| done + 1)..self.trail.steps.len()).collect();
        let has_hope = |&done: &usize| {
            self.trail.score_at(done) < self.limit() && !self.is_dead_end(&self.trail.positions_at(done))
        };
        let hopeful = &unknown[..unknown.partition_point(has_hope)];
        let found = hopeful.iter().rev().take(LOOK_BACK).any(|&done| self.solves(done, self.limit(), Some(QUICK_WORK)));
        if !found && known.is_none() && !hopeful.is_empty() {
            self.solves(0, self.limit(), None);
        }
    }
}

/// One hint's limits, which its searches share.
pub struct Allowance<'a> {
    limits: &'a Limits,
    began: Instant,
}

impl Allowance<'_> {
    /// What is left, and no more than `work`.
    pub fn limits(&self, work: Option<u64>) -> Limits {
        Limits {
            time: self.limits.time.map(|time| time.saturating_sub(self.began.elapsed())),
            work: self.limits.work.into_iter().chain(work).min(),
            cancel: self.limits.cancel.clone(),
            ..Limits::default()
        }
    }

    pub fn is_spent(&self) -> bool {
        self.limits.is_cancelled() || self.limits.time.is_some_and(|time| self.began.elapsed() >= time)
    }

    /// `None` if the level is too large.
    fn solve(&self, solver: Solver, task: Task, work: Option<u64>) -> Option<Verdict> {
        solver.run(task, &self.limits(work), &mut |_| {}).ok()
    }
}
