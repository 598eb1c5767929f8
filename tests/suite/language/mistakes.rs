//! What is refused, and what is offered in its place.

use fall_in::internal::drill::Name;
use fall_in::internal::language::{parse_instruction_after, parse_line};

use super::wordings::table;
use fall_in::internal::language::Voice;

/// The line, the words at fault, part of the message, and the suggestion.
const MISTAKES: &[(&str, &str, &str, &str)] = &[
    ("é; trun east", "é", "\"help\"", ""),
    ("“e”; trun east; undo; f", "trun", "not a drill word", "Turn East! Turn East! undo; Go forward!"),
    ("go foward thre steps; turn wets", "foward", "not a drill word", "Go forward 3 steps! Turn West!"),
    ("3rd rwo", "rwo", "nearest is \"row\"", ""),
    ("now turn east", "now", "not a drill word", "Turn East!"),
    ("turn east?", "?", "another order", "Turn East!"),
    ("rows 1, 2 and 4 f2", "rows 1, 2 and 4", "renumber", ""),
    ("rows 1 and 3, 2 steps forward", "rows 1 and 3", "renumber", ""),
    ("row 3 2 stpes forward", "stpes", "not a drill word", "3rd row, Go forward 2 steps!"),
    ("1st and 3rd columns s", "1st and 3rd columns", "a list", "1st column, Turn South! 3rd column, Turn South!"),
    ("a. Turn East!", "a", "no list marker", ""),
    ("2. trun east # first", "trun", "not a drill word", "Turn East!"),
    ("-3 steps forward", "-3", "negative", "Go forward 3 steps!"),
    ("again", "again", "no order", ""),
    ("e; r2 again", "r2", "Only an order", ""),
    ("r2 if blocked l", "if blocked l", "never a wall", "2nd row, at a wall, Turn left!"),
    ("at a wall, stand still", "at a wall, stand still", "Halt", "At a wall, Halt!"),
    ("at a wall, forward", "forward", "does not belong", ""),
    ("teach", "teach", "needs a routine's name", ""),
    ("teach x:", "teach x", "at least 1 order", ""),
    ("teach f: e", "f", "drill word", ""),
    ("teach undo: e", "undo", "drill word", ""),
    ("teach turneast: e", "turneast", "drill word", ""),
    ("teach stair2: f", "stair2", "one word", ""),
    ("teach big stair: f", "big stair", "one word", ""),
    ("teach é€: f", "é€", "one word", ""),
    ("teach abcdefghijklmnopqrstuvwxy: f", "abcdefghijklmnopqrstuvwxy", "24 letters", ""),
    ("teach x: e;e;e;e;e;e;e;e;e;e;e;e;w", "w", "at most 12", ""),
    ("teach x: f; undo", "undo", "rest of the line", ""),
    ("teach x: f; teach y: e", "teach y: e", "cannot hold a teaching", ""),
    ("r2 teach x: f", "r2", "no address", ""),
    ("teach x: f trun east", "trun", "not a drill word", "Teach x: Go forward! Turn East!"),
    ("teech x: f", "teech", "Teach", "Teach x: Go forward!"),
    ("def x(): f; r", "def", "Teach", "Teach x: Go forward! Turn right!"),
    ("repeat 3 times: f; e", "repeat 3 times", "Do drill 3 times!", "Teach drill: Go forward! Turn East!"),
    ("repeat 4 [f r] e", "repeat 4", "Do drill 4 times!", ""),
    ("repeat(4){f;r}", "repeat(4)", "Do drill 4 times!", "Teach drill: Go forward! Turn right!"),
    ("4 times: f; r", "4 times", "Do drill 4 times!", "Teach drill: Go forward! Turn right!"),
    ("for i in range(4): f; r", "for i in range(4)", "Do drill 4 times!", "Teach drill: Go forward! Turn right!"),
    ("define x = f; e", "define", "Teach", "Teach x: Go forward! Turn East!"),
    ("x = f; e", "=", "Teach", "Teach x: Go forward! Turn East!"),
    ("to stair f e end", "to", "Teach", "Teach stair: Go forward! Turn East!"),
    ("do x 0 times", "0", "from 1 to 20", ""),
    ("do x 21 times", "21", "from 1 to 20", ""),
    ("restart as sargent", "sargent", "not a drill word", "restart as sergeants"),
    ("don't turn east", "don't", "not a drill word", ""),
    ("make me a sandwich", "make", "not a drill word", ""),
    ("e\u{1b}[2J", "\u{1b}", "\\u{1b}", ""),
    ("forward zero steps", "zero", "at least 1", "Go forward 1 step!"),
    ("f-2", "-2", "negative", "Go forward 2 steps!"),
    ("forward − 2", "− 2", "negative", "Go forward 2 steps!"),
    ("forward .4", ".4", "whole steps", "Go forward 1 step!"),
    ("forward 1.000", "1.000", "whole steps", "Go forward 1 step!"),
    ("forward 1,5", "5", "does not belong", ""),
    ("forward 3rd", "3rd", "does not belong", "Go forward 3 steps!"),
    ("f1000000001", "1000000001", "1,000,000,000", "Go forward 1000000000 steps!"),
    ("f18446744073709551617", "18446744073709551617", "1,000,000,000", "Go forward 1000000000 steps!"),
    ("forward thirty", "thirty", "digits", ""),
    ("c0 e", "0", "no column", "1st column, Turn East!"),
    ("r4294967297 e", "4294967297", "1,000,000,000", "1000000000th row, Turn East!"),
    ("rows 1-99 e", "1-99", "range", ""),
    ("forward 1-3", "1-3", "range", ""),
    ("3rd row", "3rd row", "not what to do", ""),
    ("3rd row! Turn East!", "3rd row", "not what to do", "3rd row, Turn East!"),
    ("row turn east", "turn", "does not belong", ""),
    ("row 1 column 2 e", "column 2", "one address", ""),
    ("2nd rows, turn east", "2nd rows", "not an address", "2nd row, Turn East!"),
    ("2 rows, turn east", "2 rows", "not an address", ""),
    ("corporals, turn east", "corporals", "never a rank", ""),
    ("r3 undo", "r3", "Only an order", ""),
    ("r3 e f2", "f2", "another order", "3rd row, Turn East! 3rd row, Go forward 2 steps!"),
    ("r3 e c1 f", "c1", "another order", "3rd row, Turn East! 1st column, Go forward!"),
    ("forward 2 row 3", "row 3", "before the action", "3rd row, Go forward 2 steps!"),
    ("r2 go back 3", "go back 3", "two orders", "2nd row, Turn backward! 2nd row, Go forward 3 steps!"),
    ("odd ranks e", "ranks", "not a drill word", "Odd rows, Turn East!"),
    ("take a step", "take a step", "not an order", "Go forward!"),
    ("forward 3 times", "forward 3 times", "not an order", "Go forward 3 steps!"),
    ("3rd rwo, forward", "rwo", "not a drill word", "3rd row, Go forward!"),
    ("forward 1.5", "1.5", "whole steps", "Go forward 2 steps!"),
    ("0th row, east", "0th", "no row", "1st row, Turn East!"),
    ("columns 1-2, south", "columns 1-2", "a list", "1st column, Turn South! 2nd column, Turn South!"),
    ("define x: f; e", "define", "Teach", "Teach x: Go forward! Turn East!"),
    ("turn east go forward", "go forward", "another order", "Turn East! Go forward!"),
    ("turn right about", "turn right about", "not an order", "Turn backward!"),
    ("right about fcae", "fcae", "not a drill word", "Turn backward!"),
    ("turn eat", "eat", "not a drill word", "Turn East!"),
    ("turn", "turn", "only the start", ""),
    ("turn up", "turn up", "not an order", "Turn to me!"),
];

#[test]
fn a_mistake_is_pointed_at_explained_and_mended() {
    for &(line, culprit, words, suggestion) in MISTAKES {
        let error = parse_line(line).expect_err(line);
        assert_eq!(&line[error.span.clone()], culprit, "{line:?}");
        assert!(error.to_string().contains(words), "{line:?}: {error}");
        assert_eq!(error.suggestion(Voice::Gruff).unwrap_or_default(), suggestion, "{line:?}");
    }
}

#[test]
fn the_mistakes_in_the_page_are_met_as_it_says() {
    for row in table("Mistake") {
        let (line, error) = (row[0][0], parse_line(row[0][0]).unwrap_err());
        assert_eq!(&line[error.span.clone()], row[1][0]);
        assert_eq!(error.suggestion(Voice::Gruff).as_deref(), row[2].first().copied(), "{line:?}");
    }
}

#[test]
fn no_order_is_offered_for_words_that_mean_something_else() {
    let lines = "at ease|Parade, rest|Right step, march|left step march|eyes right|half left|left wheel|mark time|dress right|\
        f2 go|forward for|go there|best|night|light|mouth|worth|black|sergeants, left|not east|half|real row e|turn left twice|\
        rescue|breeze|car|god|dawn|skater|eat|marcher|ergo|roundabout|north east|southwest|march to me|turn back to me|\
        undo all|right 90|Step 3 turn east|forward eighty|thirtieth row e|forward treaty|r3 f2 e|r1 go east w|\
        rows 2 and 3 f|rows 1 and 2 scatter|row 1 and column 2 e|left and right rows e|\
        last two rows e|first three columns s|forward 2 rows|2 men forward|first soldiers forward|go around|def x(n): f";
    for line in lines.split('|') {
        assert_eq!(parse_line(line).expect_err(line).suggestion(Voice::Gruff), None, "{line:?}");
    }
}

#[test]
fn a_list_of_lines_is_offered_as_an_order_for_each() {
    for (lists, lines) in [
        ("rows 1 and 3|rows 1, 3|rows 1,3|r1 r3|r1, r3|row 1 & row 3|the first and third rows", "1st row|3rd row"),
        ("cols 2-4|columns 2 to 4|columns 2, 3 and 4|2nd to 4th columns", "2nd column|3rd column|4th column"),
        ("top and bottom rows|first and last row|row 1 and the last row", "1st row|Last row"),
    ] {
        for (typed, action) in [(", east", "Turn East!"), (" r", "Turn right!"), (" back", "Turn backward!")] {
            let wanted: Vec<String> = lines.split('|').map(|line| format!("{line}, {action}")).collect();
            for list in lists.split('|') {
                let offer = parse_line(&format!("{list}{typed}")).unwrap_err().suggestion(Voice::Gruff);
                assert_eq!(offer, Some(wanted.join(" ")), "{list}{typed}");
            }
        }
    }
}

#[test]
fn a_routines_name_in_the_wrong_place_is_not_called_unknown() {
    let error = parse_instruction_after("4 stair", &[Name::new("stair").unwrap()]).unwrap_err();
    assert_eq!(error.to_string(), "\"stair\" does not belong here.");
    assert_eq!(error.suggestion(Voice::Gruff).unwrap(), "Do stair 4 times!");
}

#[test]
fn no_rude_word_is_ever_the_nearest() {
    for line in ["dress", "asess", "arsse", "assess", "ases", "arsed", "asss"] {
        let message = parse_line(line).unwrap_err().to_string().replacen(line, "", 1);
        assert!(!message.contains("ass") && !message.contains("arse"), "{message}");
    }
}

#[test]
fn a_polite_suggestion_is_polite_throughout() {
    let error = parse_line("move your asses; r1 relase").unwrap_err();
    assert_eq!(error.suggestion(Voice::Polite).unwrap(), "Carry on! 1st row, Carry on!");
}

#[test]
fn long_rubbish_gets_a_short_message_and_no_overlong_suggestion() {
    for line in
        ["x".repeat(4096), "9".repeat(4096), "trun e;".repeat(500), "e ".repeat(2000), "e;".repeat(2000) + "esat"]
    {
        let error = parse_line(&line).unwrap_err();
        assert!(error.to_string().len() < 120 && error.suggestion(Voice::Gruff).is_none(), "{error}");
    }
}
