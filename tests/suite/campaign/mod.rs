//! Tests of the built-in levels, medals and what is open.

mod pars;
mod progress;
mod shape;
mod showpieces;
mod texts;

use fall_in::internal::campaign::chapters;
use fall_in::internal::puzzle::Level;

fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}
