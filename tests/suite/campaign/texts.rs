//! Titles, briefs and hints fit the panel, and whatever they tell the player to type is understood.

use std::collections::HashSet;

use fall_in::internal::campaign::{allowance, chapters, closing_line, level_files};
use fall_in::internal::language::{parse_line, polite};

use super::levels;

#[test]
fn texts_are_short_and_all_different() {
    let mut seen = HashSet::new();
    for level in levels() {
        let hints = level.hints.iter().map(|hint| (hint.as_str(), 150));
        let others = [(level.title.as_str(), 20), (&level.brief, 150), (closing_line(level).unwrap(), 130)];
        for (text, longest) in hints.chain(others) {
            assert!((1..=longest).contains(&text.len()) && seen.insert(text), "{}: {text}", level.title);
        }
        assert!((2..=3).contains(&level.hints.len()), "{}", level.title);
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
    let no_new_orders = ["Inspection", "Gates", "Passing-out parade", "Tents", "Machines"];
    for chapter in chapters().iter().filter(|chapter| !no_new_orders.contains(&&*chapter.title)) {
        assert!(chapter.levels[..3].iter().any(|level| !quotations(&level.brief).is_empty()), "{}", chapter.title);
    }
}

#[test]
fn a_level_says_what_it_allows_where_that_changes() {
    assert_eq!(allowance(9, 3).unwrap(), "Here you may teach 1 routine, but give no standing orders.");
    assert_eq!(allowance(9, 5).unwrap(), "Here you may give standing orders, but teach no routine.");
    assert_eq!([allowance(0, 0), allowance(5, 1), allowance(13, 0)], [None, None, None]);
}
