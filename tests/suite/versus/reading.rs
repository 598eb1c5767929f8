use fall_in::internal::files::Source;
use fall_in::internal::versus::{Entry, read_entry, read_position, write_rows};

use super::go;

#[test]
fn every_wording_of_a_turn_or_a_march_is_a_go() {
    let wordings: [(&str, &[&str]); 4] = [
        (
            "2nd row, March East!",
            &["r2 e", "row 2 go east", "second row, Turn East", "R2 face east", "r2 march east 1 step"],
        ),
        (
            "Odd columns, March to me!",
            &["oc n", "odd columns go north", "oc turn to me", "oc march toward me", "oc go up"],
        ),
        ("1st column, Go forward!", &["c1 f", "left column, forward, march", "c1 Go forward 1 step!", "1. c1 f # on"]),
        ("Last row, March West!", &["bottom row w", "“last row, move west”"]),
    ];
    for (canonical, others) in wordings {
        for line in others.iter().chain([&canonical]) {
            assert_eq!(go(line).to_string(), canonical, "{line}");
        }
    }
    assert_eq!(["Resign!", "as you were", " "].map(read_entry), [Entry::Resign, Entry::Undo, Entry::Blank].map(Ok));
}

#[test]
fn what_only_the_drill_allows_is_refused_with_the_reason() {
    let refusals = [
        ("r1 f2", "one step", None),
        ("r1 march east 3 steps", "one step", None),
        ("r1 scatter", "Nobody scatters", None),
        ("r1 left", "sergeant's order", Some("r1 w")),
        ("r1 freeze", "sergeant's order", None),
        ("r1 @e", "no standing orders", None),
        ("Teach a: r1 e", "", None),
        ("Do stair!", "no routines", None),
        ("r1 e; r2 e", "one order", None),
        ("r1 march east! r2 march east!", "one order", None),
        ("r1", "not which way", None),
        ("r1 march eats", "", Some("r1 e")),
        ("restart", "takes only", None),
    ];
    for (line, cause, offer) in refusals {
        let fault = read_entry(line).unwrap_err();
        assert!(fault.message.contains(cause), "{line}: {}", fault.message);
        assert_eq!(fault.suggestion, offer.map(go), "{line}");
    }
}

fn read(text: &str) -> Result<Vec<String>, String> {
    let loaded = read_position(&Source::from_text("p.txt", text).unwrap(), 0);
    loaded.map(|loaded| write_rows(&loaded.value)).map_err(|error| error.summary())
}

#[test]
fn a_position_reads_however_it_was_saved() {
    let forms = [
        "W> . #\nWv Ev E<",
        "\u{feff}Level five: the West\r\n```\r\n  w→ . #\r\n  W↓ E↓ e←\r\n```\r\n",
        "W>.#\nWVEVE<\n",
        "W>,,#\nWv,Ev,E<\n",
        "[\"W>\", \" \", \"#\"]\n[\"Wv\", \"Ev\", \"E<\"]",
    ];
    for form in forms {
        assert_eq!(read(form).unwrap(), ["W> . #", "Wv Ev E<"], "{form}");
    }
}

#[test]
fn a_faulty_position_is_refused_with_the_cause() {
    let faults = [
        ("W> . E<\n. x .", "p.txt:2:3: `x` is not a cell"),
        ("W> . E<\n. .", "p.txt:2:4: this row has 2 cells"),
        ("W> > E<", "row 1, column 2 has no side"),
        ("c> . s<", "no ranks"),
        ("W> ._ E<", "plates"),
        ("W> . .", "East has no men"),
        ("W> . . . . . . . . . . . . . . . E<", "at most 16"),
    ];
    for (text, cause) in faults {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
}
