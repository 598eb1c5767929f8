//! The one syntax in which instructions are stored.
//!
//! It is frozen: saves depend on every word here, and on no word of the parser, which may learn more. It looks like
//! the polite wording because formats 1 and 2 stored that. Nothing else is read, not even another case or spacing.
//!
//! ```text
//! line    = part | "Teach " name ":" { " " part }
//! part    = [ address ", " ] deed "!"
//! ```

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Action, Address, Axis, Call, Facing, Instruction, MAX_STEPS, MOST_PARTS, MOST_TIMES, Name, Order, Parity, Part,
    Rank, Routine, StandingOrder, Turn,
};

/// No stored line has more bytes.
pub const LONGEST_LINE: usize = 1100;

/// The deeds that hold neither a number nor a name. The first wording of each is the one that is written.
const DEEDS: [(&str, Action); 12] = [
    ("Turn to me", Action::Face(Facing::North)),
    ("Turn East", Action::Face(Facing::East)),
    ("Turn South", Action::Face(Facing::South)),
    ("Turn West", Action::Face(Facing::West)),
    ("Turn left", Action::Turn(Turn::Left)),
    ("Turn right", Action::Turn(Turn::Right)),
    ("Turn backward", Action::Turn(Turn::Backward)),
    ("Go forward", Action::Forward),
    ("Go scatter", Action::Scatter),
    ("Stand still", Action::Freeze),
    ("Carry on", Action::Release),
    ("Move your asses", Action::Release),
];

const RESTARTS: [(&str, Option<Rank>); 4] = [
    ("restart", None),
    ("restart as greenhorns", Some(Rank::Greenhorn)),
    ("restart as corporals", Some(Rank::Corporal)),
    ("restart as sergeants", Some(Rank::Sergeant)),
];

pub fn write(instruction: &Instruction) -> String {
    let parts: Vec<String> = instruction.parts().map(write_part).collect();
    match instruction {
        Instruction::Teach(routine) => format!("Teach {}: {}", routine.name.as_str(), parts.join(" ")),
        Instruction::Order(_) | Instruction::Call(_) => parts.concat(),
    }
}

/// `None` unless the line is one that [`write()`] gives, with either wording of a release.
pub fn read(line: &str) -> Option<Instruction> {
    let instruction = match line.strip_prefix("Teach ") {
        Some(teaching) => read_routine(teaching)?.into(),
        None => read_part(line)?.into(),
    };
    // Writing it again settles every detail, such as `1st` against `1th` and `01`.
    (write(&instruction) == line.replace("Move your asses", "Carry on")).then_some(instruction)
}

/// A restart, at the rank if one is given. No instruction is written like it.
pub fn write_restart(rank: Option<Rank>) -> &'static str {
    RESTARTS.iter().find(|restart| restart.1 == rank).map_or("", |restart| restart.0)
}

/// `None` unless the line is a restart. The inner value is its rank.
pub fn read_restart(line: &str) -> Option<Option<Rank>> {
    RESTARTS.iter().find(|restart| restart.0 == line).map(|restart| restart.1)
}

fn write_part(part: Part) -> String {
    let deed = match part {
        Part::Call(Call { name, times: 1, .. }) => format!("Do {}", name.as_str()),
        Part::Call(Call { name, times, .. }) => format!("Do {} {times} times", name.as_str()),
        Part::Order(order) => write_action(order.action),
    };
    match write_address(part.address()) {
        None => format!("{deed}!"),
        Some(address) => format!("{address}, {}!", deed.replace("At a wall", "at a wall")),
    }
}

fn write_action(action: Action) -> String {
    match action {
        Action::Steps(1) => "Go forward 1 step".into(),
        Action::Steps(count) => format!("Go forward {count} steps"),
        Action::AtWall(standing) => format!("At a wall, {}", standing.turn().map_or("Halt".into(), write_action)),
        Action::Face(_) | Action::Turn(_) | Action::Forward | Action::Scatter | Action::Freeze | Action::Release => {
            DEEDS.iter().find(|deed| deed.1 == action).map_or("", |deed| deed.0).into()
        }
    }
}

fn write_address(address: Address) -> Option<String> {
    let line = match address.axis()? {
        Axis::Row => "row",
        Axis::Column => "column",
    };
    match address {
        Address::Everybody => None,
        Address::Nth(_, number) => {
            let ending = match (number % 10, number % 100) {
                (_, 11..=13) => "th",
                (1, _) => "st",
                (2, _) => "nd",
                (3, _) => "rd",
                _ => "th",
            };
            Some(format!("{number}{ending} {line}"))
        }
        Address::Last(_) => Some(format!("Last {line}")),
        Address::Alternate(_, Parity::Odd) => Some(format!("Odd {line}s")),
        Address::Alternate(_, Parity::Even) => Some(format!("Even {line}s")),
    }
}

fn read_routine(teaching: &str) -> Option<Routine> {
    let (name, list) = teaching.split_once(": ")?;
    let parts: Vec<Part> = list.split_inclusive('!').map(|part| read_part(part.trim_start())).collect::<Option<_>>()?;
    (1..=MOST_PARTS).contains(&parts.len()).then_some(Routine { name: Name::new(name)?, parts })
}

fn read_part(text: &str) -> Option<Part> {
    let text = text.strip_suffix('!')?;
    let addressed = text.split_once(", ").and_then(|(lead, deed)| Some((read_address(lead)?, deed)));
    let (address, deed) = addressed.unwrap_or((Address::Everybody, text));
    let Some(call) = deed.strip_prefix("Do ") else { return Some(Order::new(address, read_action(deed)?).into()) };
    let (name, times) = match call.split_once(' ') {
        Some((name, count)) => (name, read_number(count, MOST_TIMES)?),
        None => (call, 1),
    };
    Some(Call { address, name: Name::new(name)?, times }.into())
}

fn read_action(deed: &str) -> Option<Action> {
    let fixed = |text: &str| DEEDS.iter().find(|deed| deed.0 == text).map(|deed| deed.1);
    if let Some(count) = deed.strip_prefix("Go forward ") {
        return read_number(count, MAX_STEPS).map(Action::Steps);
    }
    match deed.split_once(" a wall, ") {
        Some((_, turn)) => StandingOrder::ALL.into_iter().find(|it| it.turn() == fixed(turn)).map(Action::AtWall),
        None => fixed(deed),
    }
}

fn read_address(text: &str) -> Option<Address> {
    let (which, line) = text.split_once(' ')?;
    let axis = match line {
        "row" | "rows" => Axis::Row,
        "column" | "columns" => Axis::Column,
        _ => return None,
    };
    Some(match which {
        "Last" => Address::Last(axis),
        "Odd" => Address::Alternate(axis, Parity::Odd),
        "Even" => Address::Alternate(axis, Parity::Even),
        _ => Address::Nth(axis, read_number(which, MAX_STEPS)?),
    })
}

/// The digits that the text starts with, if they are a number from 1 to `most`.
fn read_number(text: &str, most: u32) -> Option<u32> {
    let digits = text.split(|sign: char| !sign.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|number| (1..=most).contains(number))
}

impl Serialize for Instruction {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&write(self))
    }
}

impl<'de> Deserialize<'de> for Instruction {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        read(&String::deserialize(source)?).ok_or_else(|| Error::custom("this is no stored order, call or teaching"))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(source)?).ok_or_else(|| Error::custom("this is no name for a routine"))
    }
}
