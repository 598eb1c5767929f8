//! What is read at each limit, and refused just past it.

use std::io;

use fall_in::internal::files::MAX_FILE_BYTES;

use super::*;

#[test]
fn a_field_may_be_as_long_as_the_limit_each_way_in_every_notation() {
    for (cell, open, between, close) in [("^", "", " ", ""), ("^", "", ";", ""), ("\"^\"", "[", ",", "]")] {
        let text = |rows, columns| format!("{open}{}{close}\n", vec![cell; columns].join(between)).repeat(rows);
        assert_eq!([text(2, 2048), text(2048, 2)].map(|text| field(&text).soldiers().len()), [4096; 2]);
        assert!(drill_error(&text(2, 2049)).message().contains("limit of 2,048 columns"));
        assert_fault(drill_error(&text(2049, 2)), (2049, 1 + open.len()), "limit of 2,048 rows");
    }
}

#[test]
fn a_roster_may_be_as_long_as_the_limit_each_way_in_every_notation() {
    for (open, between, close) in [("|", "|", "|"), ("", ",", ""), ("['", "','", "'],")] {
        let text =
            |name: &str, rows, columns| format!("{open}{}{close}\n", vec![name; columns].join(between)).repeat(rows);
        let refusal = |text: String| source(&text).roster().unwrap_err().message().to_owned();
        assert_eq!(roster(&text("Bo", 256, 256)).fighters().count(), 256 * 256);
        assert_eq!(names(&roster(&text(&"ë".repeat(100), 1, 2)))[0][1], "ë".repeat(100));
        assert!(refusal(text("Bo", 257, 2)).contains("limit of 256 rows"));
        assert!(refusal(text("Bo", 2, 257)).contains("limit of 256 columns"));
        assert!(refusal(text(&"ë".repeat(101), 1, 2)).contains("limit of 100 characters"));
    }
}

#[test]
fn endless_input_and_huge_files_are_refused_by_the_limit() {
    for byte in [0, b'.'] {
        let error = Source::from_reader("pipe", io::repeat(byte)).unwrap_err();
        assert_eq!(error.summary(), "pipe: this is larger than the limit of 64 MiB for a file");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    assert!(Source::from_path(file.path()).unwrap_err().message().contains("64 MiB"));
}

#[test]
fn deep_nesting_is_refused_by_every_reader() {
    for brackets in ["[".repeat(200_000), "[\n".repeat(200_000)] {
        assert!(drill_error(&brackets).message().contains("nested deeper than the limit"));
        assert!(source(&brackets).roster().unwrap_err().message().contains("nested deeper than the limit"));
        assert!(drill_error(&format!("solution = {brackets}")).message().contains("nested deeper than the limit"));
    }
    assert!(drill_error(&format!("par = {}", "{a=".repeat(50_000))).message().contains("nested deeper"));
    assert!(drill_error(&format!("par = 1\n{}a = 1", "a.".repeat(50_000))).help().contains("no dots"));
    assert!(drill_error(&format!("solution = [{}]", "1,".repeat(200_000))).message().contains("limit of 200,000"));
}
