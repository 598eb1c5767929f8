//! The commands for the sheet, and routines that have their words as names.

use fall_in::internal::drill::Edit;
use fall_in::internal::language::{Command, Voice, parse_instruction, parse_line};

use super::{meaning, meaning_after};

#[test]
fn lines_are_counted_from_one() {
    let order = || vec![parse_instruction("r2 e").unwrap()];
    for (line, edit) in [
        ("change 3: r2 e", Edit::Change(2, order())),
        ("INSERT line one : “2nd row, Turn East!”", Edit::Insert(0, order())),
        ("delete 3", Edit::Delete(2)),
        ("Move line 3 to line 1.", Edit::Move { from: 2, to: 0 }),
    ] {
        let command = Command::Edit(edit);
        assert_eq!(parse_line(&command.wording(Voice::Gruff)).unwrap(), parse_line(line).unwrap());
        assert_eq!(parse_line(line).unwrap(), [command]);
    }
}

#[test]
fn an_edit_takes_the_orders_up_to_the_next_other_command() {
    for (line, commands, expected) in [
        ("change 2: e, f3", 1, "change 2: Turn East! Go forward 3 steps!"),
        ("e; insert 1: w; sheet; f", 4, "Turn East! insert 1: Turn West! sheet Go forward!"),
        ("change 1: e; change 2: w", 2, "change 1: Turn East! change 2: Turn West!"),
        ("change 1: stair: f; e", 1, "change 1: Teach stair: Go forward! Turn East!"),
        ("delete 2, cut", 2, "delete 2 cut"),
        ("move 3", 1, "Go forward 3 steps!"),
    ] {
        assert_eq!((parse_line(line).unwrap().len(), meaning(line).as_str()), (commands, expected));
    }
}

#[test]
fn a_routines_name_wins_over_a_later_word() {
    for name in ["sheet", "change", "insert", "delete", "cut", "line", "squares", "cells", "cutback", "command"] {
        assert_eq!(meaning(&format!("{name}: f")), format!("Teach {name}: Go forward!"));
        assert_eq!(meaning(&format!("teach {name}: f")), format!("Teach {name}: Go forward!"));
        let calls = meaning_after(name, &format!("{name}; {name} 3; r2 {name}"));
        assert_eq!(calls, format!("Do {name}! Do {name} 3 times! 2nd row, Do {name}!"));
    }
    assert_eq!(meaning_after("delete", "e; delete line 1"), "Turn East! delete 1");
    assert_eq!(meaning_after("change", "change 1: change 2"), "change 1: Do change 2 times!");
}

#[test]
fn a_faulty_edit_is_explained() {
    for (line, culprit, words, offer) in [
        ("change 3 to r2 e", "change 3 to r2 e", "change 3: Turn East!", "change 3: 2nd row, Turn East!"),
        ("insert 2 f", "insert 2 f", "insert 3: Turn East!", "insert 2: Go forward!"),
        ("change 3: trun east", "trun", "not a drill word", "change 3: Turn East!"),
        ("chnage 3: e; f", "chnage", "not a drill word", "change 3: Turn East! Go forward!"),
        ("remove 2", "remove", "not a drill word", "delete 2"),
        ("shet", "shet", "not a drill word", "sheet"),
        ("change 3:", "change 3", "needs an order", ""),
        ("insert 3: undo", "insert 3", "needs an order", ""),
        ("delete", "delete", "delete 3", ""),
        ("delete 2-4", "delete 2-4", "delete 3", ""),
        ("delete 1 and 2", "delete 1 and 2", "delete 3", ""),
        ("move 3 to top", "move 3 to top", "move 3 to 1", ""),
        ("delete 0", "0", "names no line", ""),
        ("move 0 to 1", "0", "names no line", ""),
        ("change 1.5: e", "1.5", "names no line", ""),
        ("r2 delete 3", "r2", "Only an order", ""),
        ("x: f; delete 3", "delete 3", "rest of the line", ""),
        ("cut 3", "3", "does not belong", ""),
    ] {
        let error = parse_line(line).expect_err(line);
        assert_eq!(&line[error.span.clone()], culprit, "{line:?}");
        assert!(error.to_string().contains(words), "{line:?}: {error}");
        assert_eq!(error.suggestion(Voice::Gruff).unwrap_or_default(), offer, "{line:?}");
    }
}
