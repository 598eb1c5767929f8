//! The campaign's chapters, read from the same kind of file as anybody's levels.

use std::sync::LazyLock;

use super::contents::CONTENTS;
use crate::drill::Allowed;
use crate::files::{BUILT_IN_FILES, built_in_levels};
use crate::language::count;
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: String,
    /// One short line.
    pub motto: String,
    /// The chapters, counted from 0, whose wins open this one.
    pub after: &'static [usize],
    /// What the commander says when all its levels are solved.
    pub closing_word: &'static str,
    /// In playing order.
    pub levels: Vec<Level>,
    /// By level: whether it lies off the main path.
    pub extra_duty: Vec<bool>,
    /// By level: what the commander says when it is won.
    pub closing_lines: Vec<&'static str>,
}

/// In playing order.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| (0..CONTENTS.len()).map(read_chapter).collect());
    &CHAPTERS
}

/// Each level's file name and text, in playing order, which is also the order of the names.
pub fn level_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN_FILES.iter().copied().flatten().copied()
}

fn read_chapter(chapter: usize) -> Chapter {
    let words = &CONTENTS[chapter];
    let levels = built_in_levels()[chapter].clone();
    let closing_line = |place: usize| {
        let number = format!("{}-{place} ", chapter + 1);
        let mut lines = include_str!("../../assets/closing-lines.txt").lines();
        lines.find_map(|line| line.strip_prefix(&number)).unwrap_or_default()
    };
    Chapter {
        title: words.title.to_owned(),
        motto: words.motto.to_owned(),
        after: words.after,
        closing_word: words.closing_word,
        extra_duty: (1..=levels.len()).map(|place| words.extra_duty.contains(&place)).collect(),
        closing_lines: (1..=levels.len()).map(closing_line).collect(),
        levels,
    }
}

/// What the commander says when this level is won, if its board is one of the campaign's.
pub fn closing_line(level: &Level) -> Option<&'static str> {
    chapters().iter().find_map(|chapter| {
        let place = chapter.levels.iter().position(|known| known.squads == level.squads)?;
        Some(chapter.closing_lines[place])
    })
}

/// A sentence on the orders that a level allows, where they are not those of the level before it in its chapter. Both
/// numbers count from 0.
pub fn allowance(chapter: usize, place: usize) -> Option<String> {
    let levels = &chapters().get(chapter)?.levels;
    let allowed = levels.get(place)?.allowed;
    let before = if place == 0 { Allowed::NONE } else { levels[place - 1].allowed };
    if allowed == before {
        return None;
    }
    let routines = count(allowed.routines.into(), "routine");
    Some(match (allowed.routines > 0, allowed.standing_orders) {
        (true, true) => format!("Here you may teach {routines} and give standing orders."),
        (true, false) if before.standing_orders => {
            format!("Here you may teach {routines}, but give no standing orders.")
        }
        (true, false) => format!("Here you may teach {routines}."),
        (false, true) if before.routines > 0 => "Here you may give standing orders, but teach no routine.".into(),
        (false, true) => "Here you may give standing orders.".into(),
        (false, false) => "Here there are no routines and no standing orders.".into(),
    })
}
