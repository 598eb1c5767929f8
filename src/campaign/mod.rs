//! The built-in levels, medals, what is open, and the drills that are there to be watched.

mod chapter;
mod contents;
mod medals;
mod opening;
mod showpiece;

pub use chapter::{Chapter, allowance, chapters, closing_line, level_files};
pub use contents::SCHOOL;
pub use medals::{Honour, medals};
pub use opening::{OPEN_AT_ONCE, WINS_TO_OPEN_CHAPTER, newly_opened, open_levels, waits_for};
pub use showpiece::{Showpiece, ending, school_ending, showpieces};
