//! Hints that start from where the player has got to.

mod advice;
mod notebook;
mod rejoin;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

pub use advice::{Advice, HintDepth};

use self::notebook::{Fingerprint, Notebook, Route};
use self::rejoin::rejoin;
use super::{Level, Limits, Solver, Verdict, hopeless, solve};
use crate::drill::{Field, Order};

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
    /// Opened by the first hint, since replaying a large level's solution takes a while.
    notebook: Arc<OnceLock<Notebook>>,
}

impl Adviser {
    pub fn new(level: Arc<Level>) -> Self {
        Self { level, notebook: Arc::default() }
    }

    /// Blocks for as long as `limits` allow, but answers at once on a known solution. A hint may take several searches:
    /// `limits.time` holds for them all together, and `limits.work` for each. Hints use every order.
    pub fn advise(&self, orders_so_far: &[Order], limits: &Limits) -> Advice {
        let allowance = Allowance { limits, began: Instant::now() };
        let trail = Trail::new(&self.level.field, orders_so_far);
        if self.level.goal.is_met(&trail.present) {
            return Advice::Solved;
        }
        let lost = self.route_at(&trail, trail.steps.len()).is_none() && self.search(&trail, &allowance);
        if lost {
            self.look_back(&trail, &allowance);
        }
        match self.last_known(&trail) {
            Some((done, route)) if done == trail.steps.len() => {
                Advice::Route { orders: route.orders().to_vec(), shortest: route.shortest }
            }
            known => {
                let undo = known.map(|(done, _)| trail.steps.len() - done);
                if lost { Advice::OutOfReach { undo } } else { Advice::Unknown { undo } }
            }
        }
    }

    fn notebook(&self) -> &Notebook {
        self.notebook.get_or_init(|| {
            let (notebook, level) = (Notebook::default(), &self.level);
            let orders: Option<Vec<Order>> = level.solution.iter().map(|it| it.order()).collect();
            if let Some((score, orders)) = level.score(&level.solution).zip(orders) {
                notebook.note(&level.field, &orders, level.par == Some(score));
            }
            notebook
        })
    }

    fn route_at(&self, trail: &Trail, done: usize) -> Option<Route> {
        self.notebook().route_from(trail.positions[done])
    }

    fn last_known(&self, trail: &Trail) -> Option<(usize, Route)> {
        (0..=trail.steps.len()).rev().find_map(|done| Some((done, self.route_at(trail, done)?)))
    }

    /// Notes the best way on that it finds from the present, and tells whether it has proved that there is none.
    fn search(&self, trail: &Trail, allowance: &Allowance) -> bool {
        let (field, goal) = (&trail.present, &self.level.goal);
        let Ok(mut verdict) = solve(field, goal, &allowance.limits(Some(QUICK_WORK)), &mut |_| {}) else {
            return hopeless(field, goal).is_some();
        };
        if let Verdict::GaveUp { at_least } = verdict {
            let at_least = self.fewest_orders_left(trail).max(at_least as usize);
            let detour = self
                .last_known(trail)
                .and_then(|(done, route)| rejoin(field, goal, &trail.field_at(done), route.orders(), allowance));
            if detour.as_ref().is_none_or(|detour| detour.len() > at_least) {
                let solver = detour.as_ref().map_or_else(Solver::default, |way| Solver::within(way.len() as u32 - 1));
                verdict = solver.solve(field, goal, &allowance.limits(None), &mut |_| {}).unwrap_or(verdict);
            }
            if let (Some(detour), &Verdict::GaveUp { at_least: proved }) = (detour, &verdict) {
                let shortest = detour.len() <= at_least.max(proved as usize);
                // A search that was called off had no chance to do better, so the next hint starts afresh.
                if shortest || !allowance.limits.is_cancelled() {
                    self.notebook().note(field, &detour, shortest);
                }
            }
        }
        if let Verdict::Solved(orders) = &verdict {
            self.notebook().note(field, orders, true);
        }
        verdict == Verdict::Impossible
    }

    /// An order brings the goal at most one nearer, so every proved distance on the trail bounds the present one.
    fn fewest_orders_left(&self, trail: &Trail) -> usize {
        let bound = |done: usize| {
            let route = self.route_at(trail, done).filter(|route| route.shortest)?;
            (route.orders().len() + done).checked_sub(trail.steps.len())
        };
        (0..trail.steps.len()).filter_map(bound).max().unwrap_or(0)
    }

    /// Looks for a way on from just before the goal was lost, so that the player need not undo more than he must.
    fn look_back(&self, trail: &Trail, allowance: &Allowance) {
        let (goal, known) = (&self.level.goal, self.last_known(trail).map(|(done, _)| done));
        let solves = |done: usize, work| {
            let field = trail.field_at(done);
            let Ok(Verdict::Solved(orders)) = solve(&field, goal, &allowance.limits(work), &mut |_| {}) else {
                return false;
            };
            self.notebook().note(&field, &orders, true);
            true
        };
        // Whatever is hopeless stays so, which lets a bisection skip the orders given after the loss.
        let unknown: Vec<usize> = (known.map_or(0, |done| done + 1)..trail.steps.len()).collect();
        let hopeful = &unknown[..unknown.partition_point(|&done| hopeless(&trail.field_at(done), goal).is_none())];
        let found = hopeful.iter().rev().take(LOOK_BACK).any(|&done| solves(done, Some(QUICK_WORK)));
        if !found && known.is_none() && !hopeful.is_empty() {
            solves(0, None);
        }
    }
}

/// The positions that the player has been through.
struct Trail<'a> {
    start: &'a Field,
    /// The orders that changed something: those that undo takes back.
    steps: Vec<Order>,
    /// By the number of steps that lead to them.
    positions: Vec<Fingerprint>,
    present: Field,
}

impl<'a> Trail<'a> {
    fn new(start: &'a Field, orders: &[Order]) -> Self {
        let mut trail =
            Self { start, steps: Vec::new(), positions: vec![Fingerprint::of(start)], present: start.clone() };
        for &order in orders {
            if trail.present.obey(order).is_step() {
                trail.steps.push(order);
                trail.positions.push(Fingerprint::of(&trail.present));
            }
        }
        trail
    }

    fn field_at(&self, done: usize) -> Field {
        let mut field = self.start.clone();
        for &order in &self.steps[..done] {
            field.obey(order);
        }
        field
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
}
