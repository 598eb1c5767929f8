//! Drills to watch: those of Grand parade, and the campaign's endings.
//!
//! Each is a level file with no par, so that `fall-in check` and `fall-in gif` take it. Its goal is the last picture.

use std::sync::LazyLock;

use super::contents::SCHOOL;
use super::medals::Honour;
use crate::drill::{Field, Instruction};
use crate::files::{BUILT_IN_FILES, read_built_in};
use crate::puzzle::Level;

/// To be performed with promotion off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showpiece {
    pub title: &'static str,
    pub caption: &'static str,
    pub field: Field,
    pub orders: Vec<Instruction>,
}

impl Showpiece {
    fn of(level: &'static Level) -> Self {
        Self {
            title: &level.title,
            caption: &level.brief,
            field: level.first().field.clone(),
            orders: level.solution.clone(),
        }
    }
}

macro_rules! embed {
    ($($name:literal),*) => {{
        static LEVELS: LazyLock<Vec<Level>> =
            LazyLock::new(|| vec![$(read_built_in($name, include_str!(concat!("../../assets/showpieces/", $name)))),*]);
        static SHOWPIECES: LazyLock<Vec<Showpiece>> = LazyLock::new(|| LEVELS.iter().map(Showpiece::of).collect());
        SHOWPIECES.as_slice()
    }};
}

/// Those that Grand parade offers.
pub fn showpieces() -> &'static [Showpiece] {
    embed!("musical-ride.toml", "pendulums.toml", "fountain.toml", "breakers.toml")
}

/// The passing-out parade that the player has earned, if the last level before the school is solved. Takes the medals of
/// every level in playing order, with 0 for one that is unsolved.
pub fn ending(medals: impl IntoIterator<Item = u8>) -> Option<&'static Showpiece> {
    let levels = levels_before(SCHOOL.start);
    let medals: Vec<u8> = medals.into_iter().take(levels).collect();
    match (medals.get(levels - 1)?, Honour::of(medals.iter().copied())) {
        (0, _) => None,
        (_, Some(Honour::AllMedals)) => embed!("ending-all-medals.toml").first(),
        _ => embed!("ending.toml").first(),
    }
}

/// As [`ending`], for the last level of the school.
pub fn school_ending(medals: impl IntoIterator<Item = u8>) -> Option<&'static Showpiece> {
    let is_earned = medals.into_iter().nth(levels_before(SCHOOL.end) - 1)? > 0;
    embed!("ending-school.toml").first().filter(|_| is_earned)
}

fn levels_before(chapter: usize) -> usize {
    BUILT_IN_FILES[..chapter].iter().map(|files| files.len()).sum()
}
