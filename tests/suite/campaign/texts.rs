//! Titles, briefs and hints fit the panel, and whatever they tell the player to type is understood.

use std::collections::HashSet;

use fall_in::internal::campaign::{chapters, level_files};
use fall_in::internal::language::{parse_line, polite};

use super::levels;

#[test]
fn texts_are_short_and_all_different() {
    let mut seen = HashSet::new();
    for level in levels() {
        for (text, longest) in [(level.title.as_str(), 20), (&level.brief, 150), (level.first_hint(), 150)] {
            assert!((1..=longest).contains(&text.len()) && seen.insert(text), "{}: {text}", level.title);
        }
        assert_eq!(
            level.first_hint().find('.'),
            Some(level.first_hint().len() - 1),
            "the hint of {} is one sentence",
            level.title
        );
    }
    for chapter in chapters() {
        assert!((1..=60).contains(&chapter.motto.len()) && (1..=150).contains(&chapter.closing_word.len()));
    }
}

#[test]
fn files_are_ascii_and_polite() {
    for (name, text) in level_files() {
        assert!(text.is_ascii() && polite(text) == text, "{name}");
    }
}

/// What stands between single quotes. An apostrophe has no space before it, and so opens nothing.
fn quotations(brief: &str) -> Vec<String> {
    format!(" {brief}").split(" '").skip(1).map(|rest| rest.split('\'').next().unwrap().to_owned()).collect()
}

#[test]
fn quoted_orders_can_be_typed_and_a_chapter_with_new_orders_begins_with_some() {
    for level in levels() {
        for quoted in quotations(&level.brief) {
            assert!(parse_line(&quoted).is_ok(), "{}: {quoted}", level.title);
        }
    }
    let no_new_orders = ["Inspection", "Gates", "Passing-out parade"];
    for chapter in chapters().iter().filter(|chapter| !no_new_orders.contains(&&*chapter.title)) {
        assert!(chapter.levels[..3].iter().any(|level| !quotations(&level.brief).is_empty()), "{}", chapter.title);
    }
}
