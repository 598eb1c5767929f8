//! A typed line, as Versus takes it. The drill's parser reads it, and what the drill alone allows is refused here.

use super::{Go, Refusal};
use crate::drill::{Action, Address, Facing, Order, Turn};
use crate::language::{Command, Marching, Voice, parse_marching};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Blank,
    Go(Go),
    Undo,
    Resign,
    Help,
    Quit,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Misreading {
    pub message: String,
    pub suggestion: Option<Go>,
    /// The line is so far only this address.
    pub address: Option<Address>,
}

impl Misreading {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }
}

impl From<Refusal> for Misreading {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}

pub fn read_entry(line: &str) -> Result<Entry, Misreading> {
    if line.trim().trim_end_matches(['!', '.']).eq_ignore_ascii_case("resign") {
        return Ok(Entry::Resign);
    }
    let commands = match parse_marching(line) {
        Ok(Marching::Commands(commands)) => commands,
        Ok(Marching::Address(address)) => {
            let message = format!("\"{address}\" says who, but not which way: add n, e, s, w or f, or \"March East!\"");
            return Err(Misreading { address: Some(address), ..Misreading::new(message) });
        }
        Err(error) => {
            let suggestion = error.suggestion(Voice::default()).and_then(|mended| offered(&mended));
            return Err(Misreading { suggestion, ..Misreading::new(error) });
        }
    };
    match &commands[..] {
        [] => Ok(Entry::Blank),
        [Command::Undo] => Ok(Entry::Undo),
        [Command::Help] => Ok(Entry::Help),
        [Command::Quit] => Ok(Entry::Quit),
        [command] => match command.order() {
            Some(order) => go_of(order).map(Entry::Go),
            None if command.instruction().is_some() => Err(Misreading::new("Versus has no routines.")),
            None => Err(Misreading::new("Besides orders, Versus takes only undo, resign, help and quit.")),
        },
        _ => Err(Misreading::new("A go is one order, and this line has several.")),
    }
}

fn go_of(Order { address, action }: Order) -> Result<Go, Misreading> {
    let go = |way| Go { address, way };
    let (message, nearest) = match action {
        Action::Face(way) => return Ok(go(Some(way))),
        Action::Forward | Action::Steps(1) => return Ok(go(None)),
        Action::Steps(_) => ("A go is one step.", None),
        Action::Scatter => ("Nobody scatters in Versus.", None),
        Action::AtWall(_) => ("Versus has no standing orders.", None),
        Action::Turn(Turn::Left) => (SERGEANTS, Some(Facing::West)),
        Action::Turn(Turn::Right) => (SERGEANTS, Some(Facing::East)),
        Action::Turn(Turn::Backward) | Action::Freeze | Action::Release => (SERGEANTS, None),
    };
    let suggestion = nearest.filter(|_| address != Address::Everybody).map(|way| go(Some(way)));
    Err(Misreading { suggestion, ..Misreading::new(message) })
}

const SERGEANTS: &str =
    "That is a sergeant's order, and these men are corporals: march them north, east, south or west.";

/// The go that the drill's offer comes to. There, a march to the east is a turn and then a step.
fn offered(mended: &str) -> Option<Go> {
    let Ok(Marching::Commands(commands)) = parse_marching(mended) else { return None };
    let goes: Vec<Go> = commands.iter().map(|command| go_of(command.order()?).ok()).collect::<Option<_>>()?;
    let go = match goes[..] {
        [go] => go,
        [turn, step] if turn.way.is_some() && step == (Go { way: None, ..turn }) => turn,
        _ => return None,
    };
    (go.address != Address::Everybody).then_some(go)
}
