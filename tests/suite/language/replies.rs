//! What the player is told.

use fall_in::internal::drill::{Dice, Promotion};
use fall_in::internal::language::{count, parse_order, plain, polite, reply};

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
