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
    /// The heading of an entry that has no rank.
    heading: &'static str,
}

impl ManualEntry {
    /// The heading of the entries that it belongs with.
    pub fn section(&self) -> String {
        self.rank.map_or(self.heading.into(), |rank| format!("Orders for a {}", rank.name()))
    }
}

const ROUTINES: [(&str, &str, &str); 4] = [
    ("Teach stair: f; e; f; n", "stair: f; e; f; n", "name some orders; each costs 1"),
    ("Do stair 4 times!", "stair 4", "carry them out, for a cost of 1"),
    ("2nd row, Do stair!", "r2 stair", "only the men now in that row do it"),
    ("Teach stair: f; w", "stair: f; w", "teaching it again changes it"),
];

const SHEET: [(&str, &str, &str); 6] = [
    ("sheet", "", "list the lines of the drill"),
    ("change 3: r2 e", "", "replace line 3"),
    ("insert 3: r2 e", "", "put a line before line 3"),
    ("delete 3", "", "remove line 3"),
    ("move 3 to 1", "", "make line 3 the first"),
    ("cut", "", "end the drill where the goal was met"),
];

/// Every kind of order by rank, then routines, the sheet and the other commands.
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
        (some(Address::Last(Axis::Row), south), "last row s", "the bottom row, whatever its number"),
        (some(Address::Last(Axis::Column), west), "last col w", "the rightmost column"),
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
        (Command::Undo, "", "take back one order or edit"),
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
        heading: "Not orders",
    };
    let mut others = Vec::new();
    for (heading, rows) in [("Routines", &ROUTINES[..]), ("The sheet", &SHEET[..])] {
        for &(example, shorthand, meaning) in rows {
            others.push(ManualEntry { rank: None, example: example.into(), shorthand, meaning, heading });
        }
    }
    let mut entries: Vec<ManualEntry> = entries.map(entry).into();
    let orders = entries.iter().take_while(|entry| entry.rank.is_some()).count();
    entries.splice(orders..orders, others);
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
