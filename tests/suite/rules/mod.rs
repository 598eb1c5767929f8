//! The rules of the drill and of the selection grid.

mod cases;
mod forecast;
mod history;
mod oracle;
mod promotion;
mod properties;
mod scatter;
mod selection;
pub mod strategies;

use fall_in::internal::drill::{Cell, Facing, Field, Ground, Rank, Size, Soldier};

/// An open field with soldiers at (row, column).
fn field_of(rows: usize, columns: usize, soldiers: &[(u16, u16, Facing, Rank)]) -> Field {
    let soldiers =
        soldiers.iter().map(|&(row, column, facing, rank)| Soldier::new(Cell::new(row, column), facing, rank));
    Field::new(Ground::new(Size::new(rows, columns).unwrap(), []), soldiers.collect()).unwrap()
}
