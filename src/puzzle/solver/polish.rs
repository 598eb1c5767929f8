//! Rewords a solution, at the same length, the way a person would give it.

use crate::drill::{Action, Address, Axis, Facing, Field, Order};
use crate::puzzle::Goal;

/// Puts a plainer order in the place of each, for as long as the orders still solve the level.
pub fn polish(field: &Field, goal: &Goal, mut orders: Vec<Order>) -> Vec<Order> {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut before = field.clone();
        for place in 0..orders.len() {
            let works = |plainer: &Order| {
                let mut field = before.clone();
                field.obey(*plainer).is_step()
                    && orders[place + 1..].iter().all(|&order| field.obey(order).is_step())
                    && goal.is_met(&field)
            };
            if let Some(plainer) = plainer_than(orders[place], &before).into_iter().find(works) {
                (orders[place], changed) = (plainer, true);
            }
            before.obey(orders[place]);
        }
    }
    orders
}

/// The plainest first.
fn plainer_than(order: Order, field: &Field) -> Vec<Order> {
    let mut addresses = Vec::new();
    if order.address != Address::Everybody {
        addresses.push(Address::Everybody);
    }
    if let Address::Alternate(..) = order.address {
        let formation = field.formation();
        let lines = |axis| (1..=formation.count(axis).into()).map(move |number| Address::Nth(axis, number));
        addresses.extend(Axis::ALL.into_iter().flat_map(lines));
    }
    let actions = match order.action {
        Action::Steps(count) => [Action::Forward].into_iter().chain((2..count).map(Action::Steps)).collect(),
        Action::Turn(_) => Facing::ALL.map(Action::Face).to_vec(),
        _ => Vec::new(),
    };
    let readdressed = addresses.into_iter().map(|address| Order { address, ..order });
    readdressed.chain(actions.into_iter().map(|action| Order { action, ..order })).collect()
}
