//! What the player is told.

use fall_in::internal::drill::{Account, Dice, Position, Promotion};
use fall_in::internal::language::{count, parse_order, plain, polite, reply};

use fall_in::internal::language::{parse_instruction, replies_by_squad};

use super::field;

#[test]
fn a_reply_says_why_anybody_did_not_move() {
    let cases = [
        ("^ > >", "e", "1 turned east; 2 already faced east"),
        ("c^ g^ g^", "r1 e", "1 turned east; 2 greenhorns did not understand (it takes a corporal)"),
        (
            "g^ c^ s^ s^*",
            "b",
            "1 turned about; 1 greenhorn and 1 corporal did not understand (it takes a sergeant); 1 was frozen",
        ),
        (
            "> . . / > . # / > > # / . . >",
            "f2",
            "1 marched 2 steps; 1 marched until blocked; 2 were blocked; 1 deserted over the edge",
        ),
        ("c> .", "f9", "1 marched until blocked"),
        ("> .", "f", "1 marched 1 step"),
        ("c>= . .", "f2", "1 marched 2 beats; 2 recruits joined"),
        ("^= ^ .", "scatter", "1 scattered; 1 stayed in his tent"),
        (
            ">= .",
            "f99",
            "30 recruits joined; 29 deserted over the edge; the march was cut short at 30 beats, the most on a field with a tent",
        ),
        ("s^ s^*", "freeze", "1 froze; 1 was already frozen"),
        ("s^ s^* s^*", "release", "2 were released; 1 was not frozen"),
        ("^ ^", "scatter", "2 scattered"),
        ("c^ / . / c^ / c^", "r5 e", "the formation has only 3 rows"),
        ("c^ .", "ec e", "the formation has only 1 column"),
        ("^", "f; e", "nobody is left on the field"),
        ("^", "f; last column e", "nobody is left on the field"),
        ("> . . . . / . # . . .", "n; s; w; e; f; f1; scatter", "1 scattered; 1 was promoted to corporal"),
    ];
    for (grid, line, expected) in cases {
        let mut field = field(grid);
        let give = |order| field.carry_out(parse_order(order).unwrap(), Promotion::On, &mut Dice::new(1), &mut |_| {});
        let reports: Vec<_> = line.split(';').map(give).collect();
        assert_eq!(reply(reports.last().unwrap()), expected);
    }
}

#[test]
fn squads_that_answer_alike_share_a_line() {
    let replies = |grids: &[&str], lines: &[&str]| {
        let mut positions: Vec<Position> = grids.iter().map(|grid| Position::new(field(grid), 0)).collect();
        let mut accounts: Vec<Account> = Vec::new();
        for line in lines {
            let instruction = parse_instruction(line).unwrap();
            accounts = positions.iter_mut().map(|it| it.give(&instruction, Promotion::Off).unwrap()).collect();
        }
        replies_by_squad(&accounts)
    };
    assert_eq!(replies(&["^"], &["e"]), ["1 turned east"]);
    assert_eq!(replies(&["^", "v"], &["e"]), ["each squad: 1 turned east"]);
    let mixed = replies(&["^", ">", "v", "<"], &["e"]);
    assert_eq!(mixed, ["squads 1, 3 and 4: 1 turned east", "squad 2: 1 already faced east"]);
    assert_eq!(replies(&["^", "^ ^"], &["x: e"]), ["taught, at a cost of 1; \"Do x!\" carries it out"]);
    // The call is counted, since it changes the other field.
    assert_eq!(
        replies(&["^", "v"], &["x: e; n", "do x"])[0],
        "squad 1: 1 went through 2 orders; the field is as it was"
    );
}

#[test]
fn counts_are_grouped_and_agree_with_their_noun() {
    let counted = [0, 1, 999, 1000, 1_002_030].map(|number| count(number, "row"));
    assert_eq!(counted, ["0 rows", "1 row", "999 rows", "1,000 rows", "1,002,030 rows"]);
}

#[test]
fn plain_text_has_no_controls_and_keeps_every_script() {
    assert_eq!(plain("a\u{1b}[31m\u{9b}\0\u{202e}\u{2067}b\r\nc\td"), "a[31mb c d");
    for text in ["春麗", "می\u{200c}روم", "👩\u{200d}🚀", "E.Honda"] {
        assert_eq!(plain(text), text);
    }
}

#[test]
fn polite_prose_changes_nothing_else() {
    assert_eq!(polite("É: \"Move your asses!\" or MOVE YOUR ASSES."), "É: \"Carry on!\" or Carry on.");
    assert_eq!(polite("Move your feet."), "Move your feet.");
}
