//! The positions of a level from which a solution is known.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::trail::Trail;
use crate::drill::{Instruction, Position};
use crate::puzzle::solver::cost;

/// Stands for a position, which in a large level is megabytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(position: &Position) -> Self {
        let mut hasher = DefaultHasher::new();
        (position.field.soldiers(), &position.book).hash(&mut hasher);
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
    pub fn note(&self, from: &Position, orders: &[Instruction], shortest: bool) {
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
