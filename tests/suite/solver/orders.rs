//! The orders that a player can choose from, listed without any of the solver's short cuts.

use fall_in::internal::drill::{Action, Address, Axis, Facing, Field, Order, Parity, Turn};
use fall_in::internal::puzzle::Without;

pub fn is_allowed(order: Order, without: Without) -> bool {
    let banned_action = match order.action {
        Action::Freeze => without.freeze,
        Action::Turn(_) => without.relative,
        action => action == Action::Scatter,
    };
    !(banned_action || without.parity && matches!(order.address, Address::Alternate(..)))
}

/// Every order that somebody on the field understands.
pub fn understood(field: &Field, without: Without) -> Vec<Order> {
    let (size, formation) = (field.size(), field.formation());
    let mut addresses = vec![Address::Everybody];
    for axis in Axis::ALL {
        addresses.extend((1..=formation.count(axis).into()).map(|number| Address::Nth(axis, number)));
        addresses.extend([Parity::Odd, Parity::Even].map(|parity| Address::Alternate(axis, parity)));
    }
    let mut actions = vec![Action::Freeze, Action::Release];
    actions.extend(Facing::ALL.map(Action::Face));
    actions.extend([Turn::Left, Turn::Right, Turn::Backward].map(Action::Turn));
    actions.extend((1..=size.rows().max(size.columns()).into()).map(Action::Steps));
    let highest = field.soldiers().iter().map(|soldier| soldier.rank).max();
    let all = addresses.iter().flat_map(|&address| actions.iter().map(move |&action| Order::new(address, action)));
    all.filter(|&order| is_allowed(order, without) && Some(order.lowest_rank()) <= highest).collect()
}
