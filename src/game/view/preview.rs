//! What the line would do if it were entered now.

use bevy::prelude::*;

use crate::drill::{Address, Forecast, Obedience, Part, Soldier};
use crate::game::soldiers::Snapshot;

#[derive(Component, Default, PartialEq)]
pub struct Preview {
    pub first: Option<Part>,
    /// Empty where a full preview would be slow.
    pub forecasts: Vec<Forecast>,
}

impl Preview {
    pub fn first_address(&self) -> Option<Address> {
        self.first.map(Part::address)
    }

    /// Whether he would take part in the line's first order or call.
    #[inline]
    pub fn addresses(&self, present: &Snapshot, soldier: Soldier) -> bool {
        self.first.is_some_and(|part| match part {
            Part::Order(order) => order.obedience(&present.formation, soldier) == Obedience::Obeys,
            Part::Call(call) => {
                soldier.rank >= call.address.lowest_rank() && present.formation.names(call.address, soldier.cell)
            }
        })
    }
}
