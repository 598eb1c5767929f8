//! The positions of a level from which a solution is known.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use super::trail::Trail;
use crate::drill::{Instruction, Position};
use crate::puzzle::solver::cost;

/// Stands for the position of every squad, which in a large level is megabytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(positions: &[Position]) -> Self {
        let mut hasher = DefaultHasher::new();
        for position in positions {
            (position.field.soldiers(), &position.book).hash(&mut hasher);
        }
        let first_half = hasher.finish();
        hasher.write_u8(0);
        Self([first_half, hasher.finish()])
    }
}

/// The rest of a solution.
#[derive(Clone)]
pub struct Route {
    whole: Arc<[Instruction]>,
    done: usize,
    pub shortest: bool,
}

impl Route {
    pub fn orders(&self) -> &[Instruction] {
        &self.whole[self.done..]
    }

    pub fn cost(&self) -> u32 {
        cost(self.orders())
    }
}

/// What the hints on one level have found so far. Clones share it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "Option<Vec<Solution>>", from = "Option<Vec<Solution>>")]
pub struct Findings(pub(super) Arc<OnceLock<KnownRoutes>>);

/// The routes that are parts of one solution, which is written only once.
#[derive(Serialize, Deserialize)]
struct Solution {
    orders: Vec<Instruction>,
    /// Each position, with the `done` and `shortest` of its route.
    routes: Vec<(Fingerprint, usize, bool)>,
}

impl From<Findings> for Option<Vec<Solution>> {
    fn from(findings: Findings) -> Self {
        let mut solutions = HashMap::new();
        for (&position, Route { whole, done, shortest }) in findings.0.get()?.routes().iter() {
            let new = || Solution { orders: whole.to_vec(), routes: Vec::new() };
            solutions.entry(whole.as_ptr()).or_insert_with(new).routes.push((position, *done, *shortest));
        }
        Some(solutions.into_values().collect())
    }
}

impl From<Option<Vec<Solution>>> for Findings {
    fn from(solutions: Option<Vec<Solution>>) -> Self {
        let routes = |Solution { orders, routes }| {
            let whole = Arc::<[Instruction]>::from(orders);
            routes.into_iter().map(move |(at, done, shortest)| (at, Route { whole: whole.clone(), done, shortest }))
        };
        let known = |all: Vec<Solution>| KnownRoutes { routes: Mutex::new(all.into_iter().flat_map(routes).collect()) };
        Self(Arc::new(solutions.map(known).map(OnceLock::from).unwrap_or_default()))
    }
}

#[derive(Default)]
pub struct KnownRoutes {
    routes: Mutex<HashMap<Fingerprint, Route>>,
}

impl KnownRoutes {
    fn routes(&self) -> MutexGuard<'_, HashMap<Fingerprint, Route>> {
        self.routes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn route_from(&self, position: Fingerprint) -> Option<Route> {
        self.routes().get(&position).cloned()
    }

    /// Notes every position along a solution, unless a better way from it is known.
    pub fn note(&self, from: &[Position], orders: &[Instruction], shortest: bool) {
        let Trail { steps, positions, .. } = Trail::new(from, orders);
        let (whole, mut routes) = (Arc::<[Instruction]>::from(steps), self.routes());
        let rank = |route: &Route| (route.cost(), !route.shortest);
        for (done, position) in positions.into_iter().enumerate().take(whole.len()) {
            let route = Route { whole: whole.clone(), done, shortest: shortest || done + 1 == whole.len() };
            if routes.get(&position).is_none_or(|known| rank(&route) < rank(known)) {
                routes.insert(position, route);
            }
        }
    }
}
