//! Standing orders, plates and gates, one clause of the rules at a time.

use fall_in::internal::drill::{Facing, Rank, StandingOrder, Terrain};
use fall_in::internal::language::reply_to;

use super::{drawn, game, say};

/// A field, a line, and the field after it.
const CLAUSES: [(&str, &str, &str, &str); 13] = [
    ("giving it turns nobody", "c> #", "@s", "c> #"),
    ("nobody turns after the last beat", "c> . / . .", "@s; f", ". c> / . ."),
    ("a file rounds a corner without gaps", "c> c> / . . / . .", "@s; f2", ". . / . cv / . cv"),
    ("the edge is no wall to a greenhorn", "g> / .", "@s; f", ". / ."),
    ("a soldier is never a wall", "c> s^* / . .", "@s; f", "c> s^* / . ."),
    ("he turns once in a beat", "# s^ # / . . .", "@r; f", "# s> # / . . ."),
    ("halt is the old rule", "c> / .", "@s; @halt; f", "c> / ."),
    ("it survives freezing", "s> / .", "@s; freeze; @n; release; f", ". / sv"),
    ("with no plate a gate never opens", "c> .+ .", "f9", "c> .+ ."),
    ("a frozen man presses a plate", "s^*_ c> .+ .", "f9", "s^*_ . .+ c>"),
    ("they are open as he steps off", "c>_ .+ .", "f", "._ c>+ ."),
    ("nobody follows a man into a shut gate", "c> c>+ .", "f9", "c> .+ c>"),
    ("a shut gate is a wall, even with a man in it", "c> s^*+ / . .", "@s; f", ". s^*+ / cv ."),
];

#[test]
fn each_clause_holds() {
    for (clause, before, line, after) in CLAUSES {
        assert_eq!(drawn(game(before, &[line]).field()), after, "{clause}");
    }
}

#[test]
fn replies_and_scores() {
    let cut_short =
        "1 marched 30 beats; 1 turned at a wall; the march was cut short at 30 beats, since it might go round for ever";
    let cases = [
        ("s> g>", "@l", "1 will turn left at a wall; 1 greenhorn did not understand (it takes a sergeant)", 1),
        ("s>", "@e; @e", "1 already had that standing order", 1),
        ("s> . . . .", "@b; f30", "1 marched 30 beats; 1 turned at a wall", 2),
        ("s> . . . .", "@b; f1000000000", cut_short, 2),
        (". s> .", "@b; f4", "1 marched 4 beats; 1 turned at a wall; the field is as it was, so it is not counted", 1),
        ("c> . / . .", "@s; f1000000000", "1 marched until blocked; 1 turned at a wall", 2),
    ];
    for (rows, line, reply, score) in cases {
        let mut session = game(rows, &[]);
        let account = say(&mut session, line).given().unwrap().first().clone();
        assert_eq!((reply_to(&account).as_str(), session.score()), (reply, score));
    }
}

#[test]
fn a_compass_turn_may_go_on_for_longer_than_the_field_is_wide() {
    let rows = format!("c> {0}{1}", ". ".repeat(39), format!("/ {}", ". ".repeat(40)).repeat(39));
    let session = game(&rows, &["@s; f1000"]);
    assert_eq!(session.field().soldiers()[0].cell.row, 39);
}

#[test]
fn stored_codes_never_change() {
    use fall_in::internal::drill::Turn::*;
    assert_eq!([Facing::North, Facing::East, Facing::South, Facing::West].map(Facing::code), [0, 1, 2, 3]);
    assert_eq!([Rank::Greenhorn, Rank::Corporal, Rank::Sergeant].map(Rank::code), [0, 1, 2]);
    assert_eq!([Terrain::Open, Terrain::Sandbag, Terrain::Plate, Terrain::Gate].map(Terrain::code), [0, 1, 2, 3]);
    assert_eq!(
        [StandingOrder::Halt, StandingOrder::Face(Facing::North), StandingOrder::Face(Facing::West)]
            .map(StandingOrder::code),
        [0, 1, 4]
    );
    assert_eq!(
        [5, 6, 7, 8].map(StandingOrder::from_code),
        [Some(Right), Some(Backward), Some(Left), None].map(|it| it.map(StandingOrder::Turn))
    );
}
