//! The built-in levels, medals and what is open.

mod chapter;
mod contents;
mod medals;
mod opening;

pub use chapter::{Chapter, chapters, level_files};
pub use medals::medals;
pub use opening::{OPEN_AT_ONCE, WINS_TO_OPEN_CHAPTER, open_levels};
