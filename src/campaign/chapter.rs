//! The campaign's chapters, read from the same kind of file as anybody's levels.

use std::sync::LazyLock;

use super::contents::{CONTENTS, ChapterFiles};
use crate::files::Source;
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
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| CONTENTS.iter().map(read_chapter).collect());
    &CHAPTERS
}

/// Each level's file name and text, in playing order, which is also the order of the names.
pub fn level_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    CONTENTS.iter().flat_map(|chapter| chapter.files).copied()
}

fn read_chapter(chapter: &ChapterFiles) -> Chapter {
    let levels = chapter.files.iter().map(|&(name, text)| read_level(name, text)).collect();
    let &ChapterFiles { title, motto, after, closing_word, .. } = chapter;
    Chapter { title: title.to_owned(), motto: motto.to_owned(), after, closing_word, levels }
}

pub(super) fn read_level(name: &str, text: &str) -> Level {
    match Source::from_text(name, text).and_then(|source| source.level()) {
        Ok(loaded) => loaded.value,
        // The text is compiled in and the tests read all of it, so only a level's author can get here.
        Err(error) => panic!("a built-in level does not load: {error}"),
    }
}
