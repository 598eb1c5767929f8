//! What is understood.

use fall_in::internal::drill::{Lesson, Rank};
use fall_in::internal::language::{Command, MAX_LINE_BYTES, lesson_name, manual, parse_line, parse_order};

use super::meaning;

const PAGE: &str = include_str!("../../../docs/orders.md");

/// The body rows of the page's tables with this first heading: for each cell, its pieces of code.
pub fn table(heading: &str) -> Vec<Vec<Vec<&'static str>>> {
    let (mut rows, mut lines) = (Vec::new(), PAGE.lines());
    while lines.any(|line| line.starts_with(&format!("| {heading} |"))) {
        let cells = |line: &'static str| {
            line.split('|').skip(1).map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect()
        };
        rows.extend(lines.by_ref().skip(1).take_while(|line| line.starts_with('|')).map(cells));
    }
    assert!(!rows.is_empty(), "no table is headed {heading}");
    rows
}

#[test]
fn every_form_in_the_page_means_what_its_row_says() {
    for (heading, action) in [("Action", ""), ("Command", ""), ("Address", " Turn East!")] {
        for row in table(heading) {
            let canonical = format!("{}{action}", row[0][0]);
            for form in row[..3].iter().flatten().map(|form| format!("{form}{action}")) {
                let padded = format!("\t“{}”.  ", form.replace(' ', " \u{a0}"));
                for typed in [form.to_uppercase(), form.to_lowercase(), form.replace([',', '!'], ""), padded, form] {
                    assert_eq!(meaning(&typed), canonical, "{typed:?}");
                }
            }
        }
    }
    for row in table("Line") {
        assert_eq!(meaning(row[0][0]), row[1].join(" "));
    }
}

#[test]
fn spacing_and_punctuation_are_free() {
    let lines = [
        "r3f2",
        "- 3rd row, forward 2",
        "3rdrow,goforward2steps",
        "'Row 3: forward 2'",
        "\u{feff}„3rd row - two steps forward“\r\n",
        ";; r 3 f 02 !!",
        "«third row», «go forward two steps»",
    ];
    for line in lines {
        assert_eq!(meaning(line), "3rd row, Go forward 2 steps!", "{line:?}");
    }
    for blank in ["", " \t", ";", "\"\""] {
        assert_eq!(parse_line(blank), Ok(Vec::new()));
    }
}

#[test]
fn numbers_are_never_split_between_address_and_count() {
    assert_eq!(meaning("row 3 2 steps forward"), "3rd row, Go forward 2 steps!");
    assert_eq!(meaning("row twenty, one step forward"), "20th row, Go forward 1 step!");
    assert_eq!(meaning("row twenty-one step forward"), "21st row, Go forward!");
    assert_eq!(meaning("r1stand fast"), "1st row, Stand still!");
    assert_eq!(meaning("r; r3 r"), "Turn right! 3rd row, Turn right!");
    assert_eq!(meaning("c1,024 f1,000,000,000"), "1024th column, Go forward 1000000000 steps!");
    for (word, number) in [("one", "1 step"), ("twelve", "12 steps"), ("nineteen", "19 steps"), ("twenty", "20 steps")]
    {
        assert_eq!(meaning(&format!("forward {word}")), format!("Go forward {number}!"));
    }
}

#[test]
fn a_line_may_be_as_long_as_the_limit() {
    let full = "e;".repeat(MAX_LINE_BYTES / 2);
    assert_eq!(parse_line(&full).unwrap().len(), 2048);
    let over = format!("{}é", &full[1..]);
    let error = parse_line(&over).unwrap_err();
    assert!(error.to_string().contains("4,096 bytes") && error.suggestion(false).is_none());
    assert_eq!(&over[error.span], "é");
}

#[test]
fn a_solution_line_holds_exactly_one_order() {
    assert_eq!(parse_order("r3 e!").unwrap().to_string(), "3rd row, Turn East!");
    for (line, culprit) in [("", ""), ("undo", "undo"), ("e; f2", "f2"), ("go east", "go east"), ("udno", "udno")] {
        let error = parse_order(line).unwrap_err();
        assert_eq!((&line[error.span.clone()], error.suggestion(false)), (culprit, None));
    }
    assert_eq!(parse_order("trun east").unwrap_err().suggestion(false).unwrap(), "Turn East!");
}

#[test]
fn the_manual_has_working_examples_that_the_page_has_too() {
    for entry in manual(false).into_iter().chain(manual(true)) {
        let commands = parse_line(&entry.example).unwrap();
        assert_eq!(commands[0].order().map(|order| order.lowest_rank()), entry.rank);
        assert!(entry.shorthand.is_empty() || parse_line(entry.shorthand).unwrap() == commands, "{entry:?}");
        assert!(PAGE.contains(entry.example.split_inclusive(',').next().unwrap()), "{entry:?}");
    }
    assert!(manual(true).iter().all(|entry| !format!("{entry:?}").contains("asses")));
    assert_eq!(parse_line("Restart as Corporals!"), Ok(vec![Command::Restart(Some(Rank::Corporal))]));
}

#[test]
fn every_lesson_has_its_own_name() {
    let names: std::collections::HashSet<_> =
        Rank::ALL.into_iter().flat_map(Lesson::syllabus).map(lesson_name).collect();
    assert_eq!(names.len(), 13);
}
