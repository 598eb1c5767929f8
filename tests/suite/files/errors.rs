//! How a refusal is shown.

use super::*;

#[test]
fn an_error_shows_the_file_the_place_and_the_cure() {
    let error = drill_error("↑ . .\n↑ x .\n");
    let shown = "\
error: `x` is not a cell of a field
 --> sample:2:3
  |
2 | ↑ x .
  |   ^
  |
  = help: write . for an empty place, # for a sandbag and ^ > v < for a soldier, as in c^ or s>*";
    assert_eq!(error.to_string(), shown);
    assert_eq!(error.summary(), "sample:2:3: `x` is not a cell of a field");
    assert!(error.styled().contains("\u{1B}["));
}

#[test]
fn a_long_line_is_clipped_around_the_fault_and_keeps_its_true_column() {
    let error = drill_error(&format!("{0}x{0}", "↑ ".repeat(1000)));
    let shown = error.to_string();
    assert!(shown.contains("sample:1:2001") && shown.lines().all(|line| line.chars().count() < 100), "{shown}");
    let column = |mark: char| shown.lines().skip(2).find_map(|line| line.chars().position(|found| found == mark));
    assert_eq!(column('x'), column('^'), "{shown}");
}

#[test]
fn no_terminal_escape_gets_through_from_a_file_or_its_name() {
    let escape = "\u{1B}]0;x\u{7}\u{9B}2J\u{202E}";
    let is_safe = |text: &str| !text.contains(['\u{1B}', '\u{7}', '\u{9B}', '\u{202E}']);
    let escaped_key = "par = 1\n\"\\u001B[2J\" = 1".to_owned();
    for text in [format!(". {escape}"), format!(",\n,{escape}"), format!("rank = '{escape}'"), escaped_key] {
        let error = Source::from_text(escape, &text).unwrap().drill(Rank::Greenhorn).unwrap_err();
        assert!(
            [&error.to_string(), &error.summary(), error.message(), error.help()].into_iter().all(is_safe),
            "{error:?}"
        );
    }
    let titled = Source::from_text(escape, &format!("Monday {escape}\n. ^ .")).unwrap();
    assert!(is_safe(&load_field(&titled, Rank::Greenhorn).notices[0]));
    assert!(is_safe(&Source::from_path(escape.as_ref()).unwrap_err().to_string()));
}

#[test]
fn a_missing_file_and_a_folder_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let missing = Source::from_path(&folder.path().join("gone.txt")).unwrap_err().to_string();
    assert!(missing.contains("gone.txt") && missing.contains("no such file"), "{missing}");
    assert!(Source::from_path(folder.path()).unwrap_err().message().contains("a folder"));
}
