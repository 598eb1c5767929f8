//! The positions of a level from which a solution is known.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::drill::{Field, Order};

/// Stands for a position, which in a large level is megabytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(field: &Field) -> Self {
        let mut hasher = DefaultHasher::new();
        field.soldiers().hash(&mut hasher);
        let first_half = hasher.finish();
        hasher.write_u8(0);
        Self([first_half, hasher.finish()])
    }
}

/// The rest of a solution.
#[derive(Clone)]
pub struct Route {
    whole: Arc<[Order]>,
    done: usize,
    pub shortest: bool,
}

impl Route {
    pub fn orders(&self) -> &[Order] {
        &self.whole[self.done..]
    }
}

#[derive(Default)]
pub struct Notebook {
    routes: Mutex<HashMap<Fingerprint, Route>>,
}

impl Notebook {
    fn routes(&self) -> MutexGuard<'_, HashMap<Fingerprint, Route>> {
        self.routes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn route_from(&self, position: Fingerprint) -> Option<Route> {
        self.routes().get(&position).cloned()
    }

    /// Notes every position along a solution, unless a better way from it is known.
    pub fn note(&self, from: &Field, orders: &[Order], shortest: bool) {
        let (mut field, mut positions, mut steps) = (from.clone(), Vec::new(), Vec::new());
        for &order in orders {
            let position = Fingerprint::of(&field);
            if field.obey(order).is_step() {
                positions.push(position);
                steps.push(order);
            }
        }
        let (whole, mut routes) = (Arc::<[Order]>::from(steps), self.routes());
        let cost = |route: &Route| (route.orders().len(), !route.shortest);
        for (done, position) in positions.into_iter().enumerate() {
            let route = Route { whole: whole.clone(), done, shortest: shortest || done + 1 == whole.len() };
            if routes.get(&position).is_none_or(|known| cost(&route) < cost(known)) {
                routes.insert(position, route);
            }
        }
    }
}
