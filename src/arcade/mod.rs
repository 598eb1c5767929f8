//! Play on generated levels: the Arcade run, and the record of the Daily drill.

mod calendar;
mod daily;
mod run;

pub use calendar::{CalendarDay, Month};
pub use daily::{DailyLog, DailyResult, day_of};
pub use run::{Arcade, Bout, BoutResult, FULL_PURSE, HINT_PRICE, MOST_BOUTS, Run, RunState};
