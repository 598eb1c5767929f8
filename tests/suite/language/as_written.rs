//! Text as people write it: lists with commas, other alphabets, emoji and labels.

use fall_in::internal::drill::Name;
use fall_in::internal::language::{parse_instruction_after, parse_line};

use super::{meaning, meaning_after};

#[test]
fn commas_and_and_part_orders() {
    for line in [
        "forward 2, turn east, forward 3",
        "go forward 2 and turn east and go forward 3",
        "f2,e,f3",
        "Go forward, 2 steps, turn east, and go forward 3 squares.",
        "f2, please turn east, then forward three cells",
        "\"f2\", \"e\", \"f3\"",
        "ｆ２、ｅ，ｆ３。",
    ] {
        assert_eq!(meaning(line), "Go forward 2 steps! Turn East! Go forward 3 steps!", "{line:?}");
    }
    for (line, expected) in [
        ("Forward, march", "Go forward!"),
        ("Left, face, forward, march, right, face", "Turn left! Go forward! Turn right!"),
        ("turn east, 3rd row, forward", "Turn East! 3rd row, Go forward!"),
        ("r3 e, f2", "3rd row, Turn East! Go forward 2 steps!"),
        ("r1 r, r2 l", "1st row, Turn right! 2nd row, Turn left!"),
        ("left, column 2, at a wall, turn east", "Turn left! 2nd column, at a wall, Turn East!"),
        ("f, again and undo", "Go forward! Go forward! undo"),
        ("stair: f, e and f", "Teach stair: Go forward! Turn East! Go forward!"),
        ("e, stair: f, w", "Turn East! Teach stair: Go forward! Turn West!"),
        ("do x 2, r2 do x", "Do x 2 times! 2nd row, Do x!"),
    ] {
        assert_eq!(meaning(line), expected, "{line:?}");
    }
    assert_eq!(meaning_after("step", "f2, step, r2, step 3"), "Go forward 2 steps! Do step! 2nd row, Do step 3 times!");
    assert_eq!(parse_line(&"f,e,".repeat(1024)).unwrap().len(), 2048);
}

#[test]
fn a_list_with_two_readings_or_a_fault_is_not_carried_out() {
    for (line, culprit, words) in [
        ("forward, 2 steps, forward", "forward, 2 steps, forward", "two ways"),
        ("left and right column, east", "left and right column", "a list"),
        ("east, forward 0, west", "0", "at least 1"),
        ("f2, trun east, f3", "trun", "not a drill word"),
        ("forward 1,5 steps", "5 steps", "another order"),
        ("east and", "and", "does not belong"),
        ("east, row 3", "row 3", "before the action"),
    ] {
        let error = parse_line(line).expect_err(line);
        assert_eq!(&line[error.span.clone()], culprit, "{line:?}");
        assert!(error.to_string().contains(words), "{line:?}: {error}");
    }
    let long = format!("{}trun east", "go forward 2 steps, ".repeat(6));
    let offer = parse_line(&long).unwrap_err().suggestion(Default::default()).unwrap();
    assert_eq!(offer, format!("{}Turn East!", "Go forward 2 steps! ".repeat(6)));
}

#[test]
fn other_forms_of_letters_and_signs_are_read_as_the_plain_ones() {
    for line in [
        "３ｒｄ　ｒｏｗ，Ｔｕｒｎ　Ｅａｓｔ！",
        "１．「ｒ３ ｅ」",
        "3rd row, Turn East…",
        "3rd row, Turn East! 😀",
        "3rd row, Turn East 👍🏽👩‍🚀 ❤️ # done",
        "3rd row, Turn East‼️",
        "1\\. 3rd row, Turn East\\!  ",
        "command:\"3rd row, Turn East!\"",
        "Order: “3rd row, Turn East!”",
        "\"command\": 'r3 e',",
    ] {
        assert_eq!(meaning(line), "3rd row, Turn East!", "{line:?}");
    }
    assert_eq!(meaning("Turn East! 😀 Go forward! 🎉"), "Turn East! Go forward!");
    assert_eq!(meaning("command:\"e\" command:\"f\""), "Turn East! Go forward!");
    assert_eq!(meaning("command: f"), "Teach command: Go forward!");
    assert_eq!(meaning("Teach order: \"f\""), "Teach order: Go forward!");
    assert_eq!(meaning("Right about face! Left, about, turn!"), "Turn backward! Turn backward!");
}

#[test]
fn a_sign_that_may_be_meant_is_pointed_at_where_it_was_typed() {
    let lines = [
        ("f2²", "²"),
        ("ｆ１½", "½"),
        ("forward ⬅️", "⬅️"),
        ("🚫 e", "🚫"),
        ("😀", "😀"),
        ("ｅ； ｔｒｕｎ ｅ", "ｔｒｕｎ"),
    ];
    for (line, culprit) in lines {
        assert_eq!(&line[parse_line(line).expect_err(line).span], culprit);
    }
}

#[test]
fn a_name_may_be_in_any_alphabet() {
    let names = [
        ("Лестница", "ЛЕСТНИЦА"),
        ("escalie\u{301}r", "ESCALIÉR"),
        ("ΟΔΟΣ", "οδος"),
        ("階段", "階段"),
        ("ｶﾞｰﾄﾞ", "ガード"),
        ("सीढ़ी", "सीढ़ी"),
        ("नृत्य", "नृत्य"),
        ("درج", "درج"),
        ("บันได", "บันได"),
    ];
    for (taught, called) in names {
        let name = Name::new(taught).unwrap();
        assert_eq!(meaning(&format!("{taught}: f")), format!("Teach {name}: Go forward!"));
        let call = parse_instruction_after(&format!("r2 {called} 4"), &[name]).unwrap();
        assert_eq!(call.to_string(), format!("2nd row, Do {name} 4 times!"));
    }
    assert_eq!(meaning(&format!("do {}", "ж".repeat(24))), format!("Do {}!", "ж".repeat(24)));
    for (name, limit) in [("ж".repeat(25), "24 letters"), ("階".repeat(17), "16 letters")] {
        assert!(parse_line(&format!("teach {name}: f")).unwrap_err().to_string().contains(limit));
    }
}
