//! The rules of the drill.
//!
//! Each rule is a function or a small working type that owns no soldiers: [`Formation`] and [`Order::response`] say who
//! obeys, [`March`] moves, [`Scatter`] throws and [`Lesson`] teaches. [`perform`] applies them to a slice of soldiers,
//! and the window's systems apply the same ones to components.

mod field;
mod forecast;
mod formation;
mod ground;
mod history;
mod march;
mod order;
mod perform;
mod promotion;
mod reading_order;
mod report;
mod scatter;
mod soldier;

pub use field::{Field, FieldError};
pub use forecast::{Forecast, forecast};
pub use formation::Formation;
pub use ground::{Cell, Ground, MAX_SIDE, Size};
pub use history::{History, Position, Replay, Replayed, Step};
pub use march::{March, MarchProgress, Stride, Ticket};
pub use order::{Action, Address, Axis, MAX_STEPS, Order, Parity, Response};
pub use perform::{Fate, Reaction, perform};
pub use promotion::{Lesson, Lessons, Promotion};
pub use report::Report;
pub use scatter::{Dice, Scatter};
pub use soldier::{Facing, Rank, Soldier, Turn};
