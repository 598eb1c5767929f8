//! How orders, calls and teachings are written: in canonical wording, which `Display` gives, and in shorthand.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::drill::{
    Action, Address, Axis, Call, Facing, Instruction, Order, Parity, Part, Rank, Routine, StandingOrder, Turn,
};

/// How the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// As on the parade ground.
    #[default]
    Gruff,
    /// For classrooms.
    Polite,
}

impl Voice {
    pub fn polite_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Polite } else { Self::Gruff }
    }

    pub fn is_polite(self) -> bool {
        self == Self::Polite
    }
}

impl Axis {
    pub fn name(self) -> &'static str {
        ["row", "column"][self as usize]
    }
}

impl Facing {
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl Rank {
    pub fn name(self) -> &'static str {
        ["greenhorn", "corporal", "sergeant"][self as usize]
    }
}

impl Instruction {
    pub fn wording(&self, voice: Voice) -> String {
        match self {
            Self::Order(order) => order.wording(voice),
            Self::Call(call) => Part::Call(*call).wording(voice),
            Self::Teach(routine) => format!("Teach {}", routine.wording(voice)),
        }
    }
}

impl Routine {
    /// `stair: Go forward! Turn East!`
    pub fn wording(&self, voice: Voice) -> String {
        self.parts.iter().fold(format!("{}:", self.name), |line, part| line + " " + &part.wording(voice))
    }
}

impl Part {
    pub fn wording(self, voice: Voice) -> String {
        match self {
            Self::Order(order) => order.wording(voice),
            Self::Call(Call { address, name, times: 1 }) => addressed(address, format!("Do {name}!")),
            Self::Call(Call { address, name, times }) => addressed(address, format!("Do {name} {times} times!")),
        }
    }
}

impl Order {
    pub fn wording(self, voice: Voice) -> String {
        let action = match self.action {
            Action::Release if voice.is_polite() => "Carry on!".to_owned(),
            action => action.to_string(),
        };
        addressed(self.address, action)
    }
}

/// The wording of an action or a call, with the address before it.
fn addressed(address: Address, deed: String) -> String {
    match (address, deed.strip_prefix("At ")) {
        (Address::Everybody, _) => deed,
        (_, Some(rest)) => format!("{address}, at {rest}"),
        (_, None) => format!("{address}, {deed}"),
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.wording(Voice::Gruff))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.wording(Voice::Gruff))
    }
}

/// Without the comma; empty for everybody.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Everybody => Ok(()),
            Self::Nth(axis, number) => {
                let ending = match (number % 10, number % 100) {
                    (_, 11..=13) => "th",
                    (1, _) => "st",
                    (2, _) => "nd",
                    (3, _) => "rd",
                    _ => "th",
                };
                write!(out, "{number}{ending} {}", axis.name())
            }
            Self::Last(axis) => write!(out, "Last {}", axis.name()),
            Self::Alternate(axis, Parity::Odd) => write!(out, "Odd {}s", axis.name()),
            Self::Alternate(axis, Parity::Even) => write!(out, "Even {}s", axis.name()),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Face(Facing::North) => "Turn to me!",
            Self::Face(Facing::East) => "Turn East!",
            Self::Face(Facing::South) => "Turn South!",
            Self::Face(Facing::West) => "Turn West!",
            Self::Forward => "Go forward!",
            Self::Steps(1) => "Go forward 1 step!",
            Self::Steps(count) => return write!(out, "Go forward {count} steps!"),
            Self::Scatter => "Go scatter!",
            Self::Turn(Turn::Left) => "Turn left!",
            Self::Turn(Turn::Right) => "Turn right!",
            Self::Turn(Turn::Backward) => "Turn backward!",
            Self::Freeze => "Stand still!",
            Self::Release => "Move your asses!",
            Self::AtWall(standing) => return write!(out, "At a wall, {standing}"),
        })
    }
}

/// What follows `At a wall,`.
impl fmt::Display for StandingOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.turn() {
            Some(turn) => turn.fmt(out),
            None => out.write_str("Halt!"),
        }
    }
}

/// The quickest way to type it: `r3 f2`, `stair 4` or `stair: f; e`.
pub fn shorthand(instruction: &Instruction) -> String {
    let parts: Vec<String> = instruction.parts().map(short_part).collect();
    match instruction {
        // `step: f` would be read as a march.
        Instruction::Teach(routine) if routine.name.as_str() == "step" => format!("teach step: {}", parts.join("; ")),
        Instruction::Teach(routine) => format!("{}: {}", routine.name, parts.join("; ")),
        Instruction::Order(_) | Instruction::Call(_) => parts.concat(),
    }
}

fn short_part(part: Part) -> String {
    let deed = match part {
        Part::Order(order) => short_action(order.action),
        Part::Call(Call { name, times: 1, .. }) => name.to_string(),
        Part::Call(Call { name, times, .. }) => format!("{name} {times}"),
    };
    let letter = |axis: Axis| &axis.name()[..1];
    match part.address() {
        Address::Everybody => deed,
        Address::Nth(axis, number) => format!("{}{number} {deed}", letter(axis)),
        Address::Last(axis) => format!("last {} {deed}", axis.name()),
        Address::Alternate(axis, Parity::Odd) => format!("o{} {deed}", letter(axis)),
        Address::Alternate(axis, Parity::Even) => format!("e{} {deed}", letter(axis)),
    }
}

fn short_action(action: Action) -> String {
    match action {
        Action::Face(way) => way.name()[..1].into(),
        Action::Turn(Turn::Left) => "l".into(),
        Action::Turn(Turn::Right) => "r".into(),
        Action::Turn(Turn::Backward) => "b".into(),
        Action::Forward => "f".into(),
        Action::Steps(count) => format!("f{count}"),
        Action::Scatter => "scatter".into(),
        Action::Freeze => "freeze".into(),
        Action::Release => "release".into(),
        Action::AtWall(standing) => format!("@{}", standing.turn().map_or("halt".into(), short_action)),
    }
}
