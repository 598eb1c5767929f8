//! Every example in `docs/files.md` loads as what its fence says. The console's tests run its `console` blocks.

use fall_in::internal::files::{Document, script_lines, write_level};
use fall_in::internal::language::parse_line;

use super::*;

fn examples(kind: &str) -> Vec<&'static str> {
    let blocks = include_str!("../../../docs/files.md").split("```").skip(1).step_by(2);
    let examples = blocks.filter_map(|block| block.split_once('\n')).filter(|(fence, _)| fence.trim_end() == kind);
    let examples: Vec<_> = examples.map(|(_, text)| text).collect();
    assert!(!examples.is_empty(), "the page has no {kind} block");
    examples
}

fn document(text: &str) -> Document {
    source(text).document(Rank::Greenhorn).unwrap_or_else(|error| panic!("{error}")).value
}

#[test]
fn the_field_examples_are_all_one_field() {
    for text in examples("text field") {
        assert_eq!(document(text), Document::Field(field("...#\n.c^s>*.")), "{text}");
    }
}

#[test]
fn the_roster_examples_are_all_one_roster() {
    let wanted = Roster::new([["", "Ryu", "Chun Li"], ["Vega", "O'Neil, Jr.", ""]]).unwrap();
    for text in examples("text roster") {
        assert_eq!(document(text), Document::Roster(wanted.clone()), "{text}");
    }
}

#[test]
fn the_level_example_is_as_the_game_writes_it() {
    for text in examples("toml") {
        let level = level(text);
        assert_eq!(
            (write_level(&level), level.score(&level.solution)),
            (source(text).text().to_owned(), level.to_beat())
        );
    }
}

#[test]
fn the_script_example_is_understood() {
    for text in examples("text script") {
        let commands = script_lines(text.as_bytes()).flat_map(|line| parse_line(&line.unwrap().1).unwrap());
        assert_eq!(commands.count(), 3);
    }
}
