//! The campaign's chapters, read from the same kind of file as anybody's levels.

use std::sync::LazyLock;

use super::contents::{CONTENTS, ChapterWords};
use crate::files::{BUILT_IN_FILES, built_in_levels};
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
}

/// In playing order.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> =
        LazyLock::new(|| CONTENTS.iter().zip(built_in_levels()).map(chapter).collect());
    &CHAPTERS
}

/// Each level's file name and text, in playing order, which is also the order of the names.
pub fn level_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN_FILES.iter().copied().flatten().copied()
}

fn chapter((words, levels): (&ChapterWords, &Vec<Level>)) -> Chapter {
    let &ChapterWords { title, motto, after, closing_word } = words;
    Chapter { title: title.to_owned(), motto: motto.to_owned(), after, closing_word, levels: levels.clone() }
}
