//! Tests of the built-in levels, medals and what is open.

mod pars;
mod progress;
mod school;
mod shape;
mod showpieces;
mod texts;

use fall_in::internal::campaign::{SCHOOL, chapters};
use fall_in::internal::puzzle::Level;

fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

/// Those of the ten chapters before the school, whose pars are all proved.
fn proved_levels() -> impl Iterator<Item = &'static Level> {
    chapters()[..SCHOOL.start].iter().flat_map(|chapter| &chapter.levels)
}
