//! What a pasted or dropped text is taken for.

use fall_in::internal::drill::{History, Permitted, Promotion};
use fall_in::internal::files::{Document, Lesson, lesson_code, read_script};
use fall_in::internal::language::Context;

use super::*;
use fall_in::internal::language::Voice;

fn kind(source: &Source) -> &'static str {
    match source.document(Rank::Greenhorn).map(|loaded| loaded.value) {
        Ok(Document::Field(_)) => "field",
        Ok(Document::Level(_)) => "level",
        Ok(Document::Lesson(_)) => "lesson",
        Ok(Document::Roster(_)) => "roster",
        Ok(Document::Script(_)) => "script",
        Err(_) => "fault",
    }
}

#[test]
fn every_sample_file_is_what_its_name_says() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/files")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let samples: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    assert!(samples.len() >= 10);
    for name in samples {
        assert!(name.starts_with(kind(&case(&name))), "{name}");
    }
    let padded = load_field(&case("field-with-a-padded-title.csv"), Rank::Greenhorn);
    assert!(padded.value == field(". ^ .\n. . #") && padded.notices[0].contains("title"));
    let spaced = load_field(&source("Monday drill;\n;\n;^"), Rank::Greenhorn);
    assert!(spaced.value == field(". .\n. ^") && spaced.notices[1].starts_with("sample:2: this empty row"));
}

#[test]
fn a_list_of_orders_is_never_a_roster() {
    for text in [
        "1.\tGo forward 2 steps!\n2.\tTurn East!\n3.\tGo forward 3 steps!",
        "1st row, Turn East!\n2nd row, Turn West!",
        "1.\tGo forwrd 2 steps!\n2.\tTrun East!",
        "# notes\ntrun east\nr1 f",
        "Teach stair: f; e; f; n\nstair 4\nstair twice",
        "1\tGo forward 2 steps!\n2\tTurn East!",
        "a.\tGo forward 2 steps!\nb.\tTurn East!\nc.\tGo forward 3 steps!",
        "No,Order\n1,Go forward 2 steps!\n2,Turn East!",
        "| 1 | Go forward 2 steps! |\n| 2 | Turn East! |",
        r#"["Turn East!", "Go forward!"]"#,
        "Parade, rest\nRight step, march\nForward, march",
        "3rd row, jump\n2nd row, dance",
        "My answer\nTurn East!\nGo forward!",
    ] {
        assert_eq!(kind(&source(text)), "script", "{text}");
        assert!(source(text).roster().unwrap_err().message().contains("a list of orders"), "{text}");
    }
}

#[test]
fn terse_orders_are_told_from_everything_else() {
    let lesson = lesson_code(&Lesson::from(level(CLOSE_UP))).unwrap();
    for (wanted, texts) in [
        ("field", &[".\n.\ns^", "s> .\n. s<"][..]),
        ("fault", &["", ". ^\n. ? .", ". s .\n. ^ .", "^;.\n.;e", ". . .\n. w ."]),
        (
            "roster",
            &[
                "Ryu\nKen",
                "| e | w |\n| n | s |",
                "Chun Li,Fei Long\nMae West,Oliver North",
                "West\nKen\nBo",
                "Team: West\nKen\nBo",
            ],
        ),
        (
            "script",
            &[
                "e.\ns.",
                "s\nx",
                "a.\tf2\nb.\te\nc.\tf3",
                "stair: f; e\nstair 4\nstair x3",
                "# Pupil: Ada\nLevel 1\nw; f3\nLevel 2\ne; f2",
            ],
        ),
        ("level", &["field = '^'\ngoal = 'o'"]),
        ("lesson", &[&format!("For Monday:\nhttps://example.org/#{lesson}")]),
    ] {
        texts.iter().for_each(|text| assert_eq!(kind(&source(text)), wanted, "{text}"));
    }
}

#[test]
fn a_script_is_read_for_the_game_in_play_and_a_bad_line_is_named() {
    let history = History::new(field("^"), 0, Promotion::Off);
    let read = |text, permitted| {
        read_script(&source(text), Context { history: &history, permitted, last: None }, Voice::Gruff)
    };
    let taught = "stair: e\nundo\nstair: f; e\n\nstair 4\nagain\nrestart\nstair: w";
    assert_eq!(read(taught, Permitted::BareField).unwrap().len(), 7);
    assert_fault(read("# mine\n1.\te\n2.\tf2; trun east", Permitted::BareField).unwrap_err(), (3, 8), "Turn East!");
    assert!(read("e\nscatter", level(CLOSE_UP).permitted()).unwrap_err().summary().starts_with("sample:2:1: "));
}
