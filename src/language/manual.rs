//! The orders in brief, for `help` and the checklist of skills.

use super::Command;
use super::Voice;
use crate::drill::{Action, Address, Axis, Facing, Order, Parity, Rank, Skill, StandingOrder, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManualEntry {
    /// The lowest rank that understands it; `None` if it is not a plain order.
    pub rank: Option<Rank>,
    /// A whole line that works.
    pub example: String,
    /// Another way to type the example, or empty.
    pub shorthand: &'static str,
    pub meaning: &'static str,
}

impl ManualEntry {
    /// The heading of the entries that it belongs with.
    pub fn section(&self) -> String {
        match self.rank {
            Some(rank) => format!("Orders for a {}", rank.name()),
            None if ROUTINES.iter().any(|(example, ..)| *example == self.example) => "Routines".into(),
            None => "Not orders".into(),
        }
    }
}

const ROUTINES: [(&str, &str, &str); 3] = [
    ("Teach stair: f; e; f; n", "stair: f; e; f; n", "name some orders; each costs 1"),
    ("Do stair 4 times!", "stair 4", "carry them out, for a cost of 1"),
    ("Reteach stair: f; w; f; n", "", "change it, and give the later orders again"),
];

/// Every kind of order by rank, then routines, then the other commands.
pub fn manual(voice: Voice) -> Vec<ManualEntry> {
    let all = |action| Command::from(Order::everybody(action));
    let some = |address, action| Command::from(Order::new(address, action));
    let [north, east, south, west] = Facing::ALL.map(Action::Face);
    let entries = [
        (all(north), "n", "face north, toward the commander"),
        (all(east), "e", "face east"),
        (all(south), "s", "face south"),
        (all(west), "w", "face west"),
        (all(Action::Forward), "f", "march one step"),
        (all(Action::Steps(3)), "f3", "march that many steps"),
        (all(Action::Scatter), "scatter", "run to random places (not in a level)"),
        (all(Action::AtWall(StandingOrder::Face(Facing::East))), "@e", "from now on, turn at a wall and march on"),
        (all(Action::AtWall(StandingOrder::Halt)), "@halt", "stop at a wall again"),
        (some(Address::Nth(Axis::Row, 3), east), "r3 e", "one row, counted from the top"),
        (some(Address::Nth(Axis::Column, 2), Action::Forward), "c2 f", "one column, counted from the left"),
        (some(Address::Alternate(Axis::Row, Parity::Odd), west), "or w", "rows 1, 3, 5 and on"),
        (some(Address::Alternate(Axis::Row, Parity::Even), east), "er e", "rows 2, 4, 6 and on"),
        (some(Address::Alternate(Axis::Column, Parity::Odd), south), "oc s", "columns 1, 3, 5 and on"),
        (some(Address::Alternate(Axis::Column, Parity::Even), north), "ec n", "columns 2, 4, 6 and on"),
        (all(Action::Turn(Turn::Left)), "l", "each turns to his own left"),
        (all(Action::Turn(Turn::Right)), "r", "each turns to his own right"),
        (all(Action::Turn(Turn::Backward)), "b", "each turns about"),
        (all(Action::AtWall(StandingOrder::Turn(Turn::Right))), "@r", "at a wall, each turns to his own right"),
        (all(Action::Freeze), "freeze", "ignore orders until released"),
        (all(Action::Release), "release", "take orders again"),
        (Command::Undo, "", "take back one order"),
        (Command::Redo, "", "give it again"),
        (Command::Restart(None), "", "back to the start (it can be undone)"),
        (Command::Restart(Some(Rank::Sergeant)), "", "the same, at any rank (not in a level)"),
        (Command::Hint, "", "help with a level; ask again for more"),
        (Command::Help, "?", "this list"),
        (Command::Quit, "", "leave"),
    ];
    let entry = |(command, shorthand, meaning): (Command, _, _)| ManualEntry {
        rank: command.order().map(Order::lowest_rank),
        example: command.wording(voice),
        shorthand,
        meaning,
    };
    let routines = ROUTINES.map(|(example, shorthand, meaning)| ManualEntry {
        rank: None,
        example: example.into(),
        shorthand,
        meaning,
    });
    let mut entries: Vec<ManualEntry> = entries.map(entry).into();
    let orders = entries.iter().take_while(|entry| entry.rank.is_some()).count();
    entries.splice(orders..orders, routines);
    entries
}

/// Short, for the checklist.
pub fn skill_name(skill: Skill) -> &'static str {
    let Order { address, action } = skill.example();
    match (address, action) {
        (Address::Everybody, Action::Face(way)) => ["Turn to me", "Turn East", "Turn South", "Turn West"][way as usize],
        (Address::Everybody, Action::Forward) => "Go forward",
        (Address::Everybody, Action::Steps(_)) => "Go forward n steps",
        (Address::Everybody, _) => "Go scatter",
        (Address::Nth(axis, _) | Address::Last(axis), _) => ["nth row", "nth column"][axis as usize],
        (Address::Alternate(axis, Parity::Odd), _) => ["Odd rows", "Odd columns"][axis as usize],
        (Address::Alternate(axis, Parity::Even), _) => ["Even rows", "Even columns"][axis as usize],
    }
}
