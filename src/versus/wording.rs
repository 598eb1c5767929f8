//! What players are told: the rules in brief, why a go is refused, what it does, and how a game ended.

use std::fmt;

use super::{Ending, Fate, Files, Forecast, Man, Obstacle, Outcome, Position, Refusal};
use crate::language::count;

pub const RULES: [&str; 5] = [
    "Take turns. A go sends a row or a column of your men, or all the odd or even ones, one step.",
    "Step on an enemy from his side or his back, and he is taken.",
    "Face to face you need a longer file: more men marching in line than he has facing them.",
    "The first to march a man off the far edge wins. So does taking every enemy, or leaving him no go.",
    "After go 80, more men wins, or it is a draw. Each side numbers only the lines that hold its own men.",
];

/// Examples, each with its shorthand.
pub const ORDERS: [(&str, &str); 5] = [
    ("2nd row, March East!", "r2 e"),
    ("1st column, March South!", "c1 s"),
    ("Odd rows, March West!", "or w"),
    ("Even columns, March to me!", "ec n"),
    ("3rd row, Go forward!", "r3 f"),
];

/// `1 man`, `2 men`.
pub fn men(number: usize) -> String {
    format!("{number} {}", if number == 1 { "man" } else { "men" })
}

impl Position {
    /// For a player who cannot see it. As in a drill, `x` and `y` count from 1 at the north-west corner.
    pub fn in_words(&self) -> String {
        let size = self.ground().size();
        let mut told = format!("The field is {} cells across and {} down.", size.columns(), size.rows());
        for side in [self.to_go(), self.to_go().other()] {
            told += &format!(" {} has {}.", side.name(), men(self.count(side)));
            let own: Vec<&Man> = self.men().iter().filter(|man| man.side == side).collect();
            for (number, row) in (1..).zip(own.chunk_by(|one, next| one.cell.row == next.cell.row)) {
                let alike = |men: &[&Man]| {
                    let places: Vec<String> = men.iter().map(|man| (man.cell.column + 1).to_string()).collect();
                    format!("x {} facing {}", places.join(", "), men[0].facing.name())
                };
                let groups: Vec<String> = row.chunk_by(|one, next| one.facing == next.facing).map(alike).collect();
                told += &format!(" Row {number} at y {}: {}.", row[0].cell.row + 1, groups.join("; "));
            }
        }
        for cell in self.ground().sandbags() {
            told += &format!(" A sandbag at x {}, y {}.", cell.column + 1, cell.row + 1);
        }
        told
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sandbag => out.write_str("a sandbag is in the way"),
            Self::Comrade => out.write_str("a man of the same squad is in the way"),
            Self::Rival => out.write_str("two men aim at one cell"),
            Self::Swap => out.write_str("two men aim at each other"),
            Self::Edge => out.write_str("only the far edge can be crossed"),
            Self::File(Files { marchers, enemies }) => {
                write!(out, "face to face, a file of {marchers} does not beat a file of {enemies}")
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended => out.write_str("The game is over."),
            Self::NoAddress => out.write_str("A go needs an address, such as \"2nd row,\" or \"Odd columns,\"."),
            Self::NobodyNamed(axis, lines) => {
                write!(out, "That names nobody: the squad stands in {}.", count((*lines).into(), axis.name()))
            }
            Self::NobodySteps(obstacle) => write!(out, "Nobody would step: {obstacle}."),
        }
    }
}

/// `3 men step and take 1: a file of 3 beats 2`
impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stepping, taken) = (self.count(Fate::steps), self.taken().count());
        let ending = if stepping == 1 { "s" } else { "" };
        write!(out, "{} step{ending}", men(stepping))?;
        if self.count(|fate| fate == Fate::BreaksThrough) > 0 {
            return write!(out, " and break{ending} through");
        } else if taken > 0 {
            write!(out, " and take{ending} {taken}")?;
            match self.men.iter().find_map(|(_, fate)| if let Fate::Takes(files) = fate { *files } else { None }) {
                Some(Files { marchers, enemies }) => write!(out, ": a file of {marchers} beats {enemies}")?,
                None => out.write_str(" from the side or back")?,
            }
        }
        match self.obstacle() {
            Some(obstacle) => {
                write!(out, "; {} stopped: {obstacle}", self.count(|fate| matches!(fate, Fate::Stopped(_))))
            }
            None => Ok(()),
        }
    }
}

impl Ending {
    pub fn name(self) -> &'static str {
        ["breakthrough", "rout", "time", "resignation"][self as usize]
    }
}

impl Outcome {
    /// A sentence, in which the winner, if there is one, goes by this name.
    pub fn told(self, winner: &str) -> String {
        match (self.winner, self.by) {
            (None, _) => "Time is up, and it is a draw.".into(),
            (Some(_), Ending::Time) => format!("{winner} wins on time, with more men."),
            (Some(_), by) => format!("{winner} wins by {}.", by.name()),
        }
    }
}
