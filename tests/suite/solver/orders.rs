//! The orders that a player can choose from, listed without any of the solver's short cuts.

use fall_in::internal::drill::{
    Action, Address, Allowed, Axis, Facing, Field, MOST_CIRCLING_BEATS, Order, Parity, StandingOrder, Turn,
};
use fall_in::internal::puzzle::Without;

pub fn is_allowed(order: Order, without: Without) -> bool {
    let banned_action = match order.action {
        Action::Freeze => without.freeze,
        Action::Turn(_) => without.relative,
        Action::AtWall(standing) => without.standing || without.relative && matches!(standing, StandingOrder::Turn(_)),
        action => action == Action::Scatter,
    };
    !(banned_action || without.parity && matches!(order.address, Address::Alternate(..)))
}

/// Every order that somebody on the field understands.
pub fn understood(field: &Field, allowed: Allowed, without: Without) -> Vec<Order> {
    let formation = field.formation();
    let circles = field.soldiers().iter().any(|soldier| matches!(soldier.standing, StandingOrder::Turn(_)));
    let beats = if circles { MOST_CIRCLING_BEATS } else { longest_march(field, allowed) };
    orders_for(field, &addresses(|axis| formation.count(axis)), beats, allowed, without)
}

/// Enough beats for any march that does not go in circles, on the fields of these tests.
pub fn longest_march(field: &Field, allowed: Allowed) -> u32 {
    let side = u32::from(field.size().rows().max(field.size().columns()));
    if allowed.standing_orders || field.ground().has_plates_or_gates() { 3 * side } else { side }
}

/// Those for a formation with so many lines, but for the last lines.
pub fn addresses(lines: impl Fn(Axis) -> u16) -> Vec<Address> {
    let mut addresses = vec![Address::Everybody];
    for axis in Axis::ALL {
        addresses.extend((1..=lines(axis).into()).map(|number| Address::Nth(axis, number)));
        addresses.extend([Parity::Odd, Parity::Even].map(|parity| Address::Alternate(axis, parity)));
    }
    addresses
}

/// Each action with each of the addresses, where somebody on the field understands both.
pub fn orders_for(field: &Field, addresses: &[Address], beats: u32, allowed: Allowed, without: Without) -> Vec<Order> {
    let mut actions = vec![Action::Freeze, Action::Release];
    actions.extend(Facing::ALL.map(Action::Face));
    actions.extend([Turn::Left, Turn::Right, Turn::Backward].map(Action::Turn));
    actions.extend(StandingOrder::ALL.map(Action::AtWall).into_iter().filter(|_| allowed.standing_orders));
    actions.extend((1..=beats).map(Action::Steps));
    let highest = field.soldiers().iter().map(|soldier| soldier.rank).max();
    let all = addresses.iter().flat_map(|&address| actions.iter().map(move |&action| Order::new(address, action)));
    all.filter(|&order| is_allowed(order, without) && Some(order.lowest_rank()) <= highest).collect()
}
