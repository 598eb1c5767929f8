//! Random drills, whose ends are the candidates for a goal.

use super::SMALLEST_SQUAD;
use super::lots::Lots;
use crate::drill::{Action, Address, Axis, Facing, Field, Order, Parity, Rank, Turn};

/// A drill is dropped after this many orders in a row that were of no use.
const MOST_REFUSALS: u32 = 12;

/// Where `length` random orders lead. They mostly turn and march by turns, and end in a march.
pub fn wander(start: &Field, length: u32, lots: &mut Lots) -> Option<Field> {
    let highest = start.soldiers().iter().map(|soldier| soldier.rank).max()?;
    let fewest = usize::from(SMALLEST_SQUAD).max(start.soldiers().len().div_ceil(2));
    let (mut field, mut marched) = (start.clone(), length.is_multiple_of(2));
    for left in (0..length).rev() {
        let breaks_rhythm = highest > Rank::Greenhorn && lots.percent(20);
        marched = left == 0 || marched == breaks_rhythm;
        field = (0..MOST_REFUSALS).find_map(|_| {
            let order = Order::new(address(&field, highest, lots), action(marched, highest, lots));
            let mut next = field.clone();
            (next.obey(order).is_step() && next.soldiers().len() >= fewest).then_some(next)
        })?;
    }
    Some(field)
}

fn address(field: &Field, highest: Rank, lots: &mut Lots) -> Address {
    if highest == Rank::Greenhorn || lots.percent(35) {
        return Address::Everybody;
    }
    let axis = lots.pick(&Axis::ALL);
    if lots.percent(30) {
        Address::Alternate(axis, lots.pick(&[Parity::Odd, Parity::Even]))
    } else {
        Address::Nth(axis, lots.between(1, field.formation().count(axis)).into())
    }
}

fn action(marches: bool, highest: Rank, lots: &mut Lots) -> Action {
    if marches {
        Action::Steps(lots.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4, 5]))
    } else if highest < Rank::Sergeant || lots.percent(35) {
        Action::Face(lots.pick(&Facing::ALL))
    } else if lots.percent(90) {
        Action::Turn(lots.pick(&[Turn::Left, Turn::Right, Turn::Backward]))
    } else {
        Action::Freeze
    }
}
