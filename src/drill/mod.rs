//! The rules of the drill.
//!
//! No rule owns any soldiers. [`Execution`] says which stage of an order comes next and what that stage does to one
//! soldier; [`Field`] takes a slice of soldiers through those stages, and the window's systems take components.

mod allowed;
mod book;
mod checklist;
mod edit;
mod execution;
mod field;
mod forecast;
mod formation;
mod ground;
mod hindrance;
mod history;
mod instruction;
mod itinerary;
mod march;
mod order;
mod outlook;
mod position;
mod promotion;
mod reading_order;
mod rehearsal;
mod replay;
mod report;
mod roll;
mod scatter;
mod sheet;
mod soldier;
pub mod stored;
mod timeline;

pub use allowed::{Allowed, Permitted, Refusal};
pub use book::{Book, MOST_CALLED_ORDERS, MOST_PARTS, MOST_ROUTINES, MOST_TIMES};
pub use checklist::sergeants_checklist;
pub use edit::{Edit, Refused, Revision};
pub use execution::{Execution, Progress, Reaction, Response, Stage};
pub use field::{Field, FieldError};
pub use forecast::{Forecast, forecast};
pub use formation::Formation;
pub use ground::{Cell, Ground, MAX_SIDE, Size, Terrain};
pub use hindrance::{Hindrance, Occupant};
pub use history::{History, Step};
pub use instruction::{Call, Instruction, LONGEST_NAME, NAME_BYTES, Name, Part, Routine};
pub use itinerary::Bookmark;
pub use march::{MOST_CIRCLING_BEATS, March, MarchProgress, Stride, Ticket};
pub use order::{Action, Address, Axis, MAX_STEPS, Obedience, Order, Parity};
pub use outlook::{Fault, Mishap, Outlook};
pub use position::{Position, Positions, Watch};
pub use promotion::{Promotion, Skill, Skills};
pub use rehearsal::{Beat, Fate, Footstep, Rehearsal, Scene};
pub use replay::{Replay, Replayed};
pub use report::{Account, CallReport, Report};
pub use scatter::{Dice, Scatter};
pub use sheet::{Line, Sheet};
pub use soldier::{Facing, Rank, Soldier, StandingOrder, Turn};
pub use timeline::{Grain, Look, Point, Sight, Timeline};
