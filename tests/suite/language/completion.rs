//! Tab, ghost text and clicks on the edge numbers.

use fall_in::internal::drill::{Address, Allowed, Axis, Book, Field, Permitted, Rank};
use fall_in::internal::language::{Situation, complete, parse_instruction, with_address};

use super::field;
use fall_in::internal::language::Voice;

fn offers(line: &str, field: &Field, in_level: bool, voice: Voice) -> Vec<String> {
    let highest_rank = field.soldiers().iter().map(|soldier| soldier.rank).max().unwrap();
    let permitted = if in_level { Permitted::Level(Allowed::NONE) } else { Permitted::BareField };
    complete(line, &Situation { formation: &field.formation(), highest_rank, permitted, book: &Book::default(), voice })
}

fn in_training(line: &str, rank: Rank) -> Vec<String> {
    offers(line, &Field::training(rank), false, Voice::Gruff)
}

#[test]
fn the_first_candidate_carries_on_from_what_is_typed() {
    let cases = [
        ("tu", "Turn East!"),
        ("TURN  w", "Turn West!"),
        ("go f", "Go forward!"),
        ("go forward 12", "Go forward 12 steps!"),
        ("3", "3rd row, "),
        ("2nd c", "2nd column, "),
        ("thi", "third row, "),
        ("col", "column 1, "),
        ("od", "Odd rows, "),
        ("3rd row", "3rd row, Turn East!"),
        ("r3 st", "r3 Stand still!"),
        ("e; f then sta", "e; f then Stand still!"),
        ("e;", "e; Turn East!"),
        ("face w", "Turn West!"),
        ("about f", "About face!"),
        ("restart as c", "restart as corporals"),
        ("trun west", "Turn West!"),
        ("e, f2 and tu", "e, f2 and Turn East!"),
        ("forward, ma", "Forward, march!"),
        ("ｔｕ", "Turn East!"),
        ("sh", "sheet"),
        ("ch", "change "),
        ("change 3: ", "change 3: Turn East!"),
        ("insert 3: r2 go f", "insert 3: r2 Go forward!"),
    ];
    for (line, first) in cases {
        assert_eq!(in_training(line, Rank::Sergeant)[0], first, "{line:?}");
    }
}

#[test]
fn ghost_text_never_contradicts_a_finished_order() {
    assert_eq!(in_training("e", Rank::Sergeant)[..2], ["Turn East!", "Even rows, "]);
    assert_eq!(in_training("r2 f3", Rank::Sergeant), ["r2 Go forward 3 steps!"]);
    assert!(in_training("Turn East!", Rank::Sergeant).is_empty());
    for (line, rank) in [("restart", Rank::Sergeant), ("r", Rank::Greenhorn), ("l", Rank::Corporal)] {
        let first = in_training(line, rank).into_iter().next().unwrap_or_default();
        assert!(first == line || !first.to_lowercase().starts_with(line), "{line:?} shows {first:?}");
    }
}

#[test]
fn only_lines_that_exist_are_offered() {
    let pair = field("c^ . c^ / . . .");
    let addresses: Vec<String> =
        offers("", &pair, false, Voice::Gruff).into_iter().filter(|it| it.ends_with(", ")).collect();
    assert_eq!(
        addresses.concat(),
        "1st row, 1st column, 2nd column, Odd rows, Last row, Odd columns, Even columns, Last column, "
    );
    for line in ["3", "2nd r", "r2 t", "er ", "r2 trun east"] {
        assert_eq!(offers(line, &pair, false, Voice::Gruff), [""; 0], "{line:?}");
    }
    let army = Field::parade(1_000_000, Rank::Corporal);
    assert_eq!(offers("row 100", &army, false, Voice::Gruff).last().unwrap(), "row 1000, ");
    assert!(offers("", &army, false, Voice::Gruff).len() < 50);
}

#[test]
fn only_what_somebody_understands_is_offered() {
    let offered = |rank, text: &str| in_training("", rank).iter().any(|offer| offer == text);
    assert_eq!(Rank::ALL.map(|rank| offered(rank, "Go scatter!")), [true; 3]);
    assert_eq!(Rank::ALL.map(|rank| offered(rank, "Odd rows, ")), [false, true, true]);
    assert_eq!(Rank::ALL.map(|rank| offered(rank, "Turn left!")), [false, false, true]);
}

#[test]
fn a_level_has_no_scatter_and_a_classroom_no_rudeness() {
    for line in
        ["", "s", "go ", "go s", "r1 sc", "scatter", "scater", "m", "move your asses", "release", "mvoe your ases"]
    {
        let offers = offers(line, &Field::training(Rank::Sergeant), true, Voice::Polite).concat().to_lowercase();
        assert!(!offers.contains("scatter") && !offers.contains("asses"), "{line:?}: {offers}");
    }
    assert_eq!(offers("release", &Field::training(Rank::Sergeant), true, Voice::Polite)[0], "Carry on!");
}

#[test]
fn routines_and_standing_orders_are_offered_where_they_are_allowed() {
    let (formation, mut book) = (Field::training(Rank::Corporal).formation(), Book::default());
    book = book.after(&parse_instruction("zigzag: f; e").unwrap()).unwrap();
    let first = |line, permitted| {
        let situation = Situation {
            formation: &formation,
            highest_rank: Rank::Corporal,
            permitted,
            book: &book,
            voice: Voice::Gruff,
        };
        complete(line, &situation).into_iter().next().unwrap_or_default()
    };
    let cases = [
        ("d", "Do zigzag!"),
        ("zi", "zigzag!"),
        ("r2 zigzag 4", "r2 Do zigzag 4 times!"),
        ("do zigzga", "Do zigzag!"),
        ("tea", "Teach "),
        ("ret", "Reteach zigzag: Go forward! Turn East!"),
        ("Teach x: f; tu", "Teach x: f; Turn East!"),
        ("x: go sc", ""),
        ("x: un", ""),
        ("at a wall, turn w", "At a wall, Turn West!"),
        ("at a wall, turn l", ""),
    ];
    for (line, expected) in cases {
        assert_eq!(first(line, Permitted::BareField), expected, "{line:?}");
    }
    let one_routine = Permitted::Level(Allowed { routines: 1, standing_orders: false });
    assert_eq!(["tea", "at a", "do"].map(|line| first(line, one_routine)), ["", "", "Do zigzag!"]);
}

#[test]
fn a_click_sets_the_address_of_the_last_order() {
    let cases = [
        ("", "2nd row, "),
        ("turn ea", "2nd row, turn ea"),
        ("Odd columns, Turn East!", "2nd row, Turn East!"),
        ("“c1 f2”", "“2nd row, f2”"),
        ("c1 e; c1 f", "c1 e; 2nd row, f"),
        ("c1 e;", "c1 e; 2nd row, "),
        ("Turn East! ", "Turn East! 2nd row, "),
        ("3rd column, ", "2nd row, "),
        ("odd", "2nd row, "),
        ("r", "2nd row, r"),
        ("undo", "undo; 2nd row, "),
        ("c1 do x 3", "2nd row, do x 3"),
        ("Teach x: ", "Teach x: 2nd row, "),
        ("c1 e, tu", "c1 e, 2nd row, tu"),
        ("change 3: ", "change 3: 2nd row, "),
        ("change 3: c1 f", "change 3: 2nd row, f"),
        ("Teach x: c1 f", "Teach x: 2nd row, f"),
    ];
    for (line, changed) in cases {
        assert_eq!(with_address(line, Address::Nth(Axis::Row, 2)), changed);
    }
    assert_eq!(with_address("e; r1 f", Address::Everybody), "e; f");
}
