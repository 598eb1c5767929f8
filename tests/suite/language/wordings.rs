//! What is understood.

use fall_in::internal::drill::{Name, Rank, Skill};
use fall_in::internal::language::{
    Command, MAX_LINE_BYTES, manual, parse_instruction_after, parse_line, parse_order, reading, routine_name,
    skill_name,
};

use super::meaning;
use fall_in::internal::language::Voice;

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
fn a_marker_and_a_comment_are_passed_over() {
    let markers =
        "1.|12.\t|1)|(1)|2:|2\t|2 - |a)|E)|ii)|Step 1:|STEP 10)|Step 3 – |- |– |*|+ |> |•|o\t|\u{f0b7}\t|  3.";
    for marker in markers.split('|') {
        for comment in ["", " # go", "#3", " # row #2; undo"] {
            let line = format!("{marker}Go forward 2 steps!{comment}");
            assert_eq!(meaning(&line), "Go forward 2 steps!", "{line:?}");
        }
    }
    assert_eq!(meaning("r # 2nd time"), "Turn right!");
    assert_eq!(meaning("3. # nothing yet"), "");
}

#[test]
fn what_reads_as_orders_is_never_taken_for_a_marker_a_comment_or_a_teaching() {
    assert_eq!(meaning("row #3 e; c # two f # done"), "3rd row, Turn East! 2nd column, Go forward!");
    assert_eq!(meaning("e. f"), "Turn East! Go forward!");
    assert_eq!(meaning("step 2: forward"), "Go forward 2 steps!");
    assert_eq!(meaning("step: forward"), "Go forward!");
}

#[test]
fn a_name_is_any_word_but_the_drills_own() {
    for name in ["stair", "X", "a", "step", "shuffle", "goto", "Sidestep", "wait", "abcdefghijklmnopqrstuvwx"] {
        let lower = name.to_lowercase();
        assert_eq!(meaning(&format!("teach {name} do {name} twice")), format!("Teach {lower}: Do {lower} 2 times!"));
    }
    for word in [
        "f",
        "east",
        "row",
        "or",
        "undo",
        "teach",
        "do",
        "then",
        "two",
        "halt",
        "again",
        "goforward",
        "oddrows",
        "x1",
        "",
    ] {
        assert_eq!(routine_name(word), None, "{word}");
    }
}

#[test]
fn the_reading_says_everybody_after_an_address() {
    let read = |line| reading(&parse_line(line).unwrap(), Voice::Gruff);
    assert_eq!(read("e; r2 w; f; undo"), "Turn East! 2nd row, Turn West! Everybody, Go forward! undo");
    assert_eq!(read("insert 2: r1 e, f"), "insert 2: 1st row, Turn East! Everybody, Go forward!");
    assert_eq!(read("x: or f; @e"), "Teach x: Odd rows, Go forward! Everybody, at a wall, Turn East!");
    assert_eq!(parse_line(&read("r1 do x; do x 3; @halt")), parse_line("r1 do x; do x 3; @halt"));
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
    assert!(error.to_string().contains("4,096 bytes") && error.suggestion(Voice::Gruff).is_none());
    assert_eq!(&over[error.span], "é");
}

#[test]
fn a_solution_line_holds_exactly_one_order() {
    assert_eq!(parse_order("r3 e!").unwrap().to_string(), "3rd row, Turn East!");
    for (line, culprit) in [("", ""), ("undo", "undo"), ("e; f2", "f2"), ("go east", "go east"), ("udno", "udno")] {
        let error = parse_order(line).unwrap_err();
        assert_eq!((&line[error.span.clone()], error.suggestion(Voice::Gruff)), (culprit, None));
    }
    assert_eq!(parse_order("trun east").unwrap_err().suggestion(Voice::Gruff).unwrap(), "Turn East!");
}

#[test]
fn the_manual_has_working_examples_that_the_page_has_too() {
    for entry in manual(Voice::Gruff).into_iter().chain(manual(Voice::Polite)) {
        let commands = parse_line(&entry.example).unwrap();
        assert_eq!(commands[0].order().map(|order| order.lowest_rank()), entry.rank);
        let short = parse_instruction_after(entry.shorthand, &[Name::new("stair").unwrap()]).map(Command::Give);
        let short = short.map(|command| vec![command]).or_else(|_| parse_line(entry.shorthand));
        assert!(entry.shorthand.is_empty() || short.unwrap() == commands, "{entry:?}");
        assert!(PAGE.contains(entry.example.split_inclusive(',').next().unwrap()), "{entry:?}");
    }
    assert!(manual(Voice::Polite).iter().all(|entry| !format!("{entry:?}").contains("asses")));
    assert_eq!(parse_line("Restart as Corporals!"), Ok(vec![Command::Restart(Some(Rank::Corporal))]));
}

#[test]
fn every_skill_has_its_own_name() {
    let names: std::collections::HashSet<_> = Rank::ALL.into_iter().flat_map(Skill::syllabus).map(skill_name).collect();
    assert_eq!(names.len(), 13);
}
