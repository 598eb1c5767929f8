//! Three positions that teach the rules. The learner is West.

use super::{Game, Side, read_position};
use crate::files::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Flank,
    File,
    Breakthrough,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Flank, Self::File, Self::Breakthrough];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn title(self) -> &'static str {
        ["Take him from the side", "The longer file wins", "Break through"][self as usize]
    }

    pub fn task(self) -> &'static str {
        match self {
            Self::Flank => {
                "You are West, in blue. Each go, a row or a column of your men turns and takes one step. Step on a red \
                 man from his side or back to take him. Type r2 s, or click r2 and then South twice."
            }
            Self::File => {
                "Face to face, only a longer file takes a man. Count your men who march one behind another, and his \
                 who face them in line. Find the row that wins, and march it East."
            }
            Self::Breakthrough => {
                "March a man off the blue edge to win. East has a go after each of yours, so do not stop where he can \
                 step on you: a man in danger is marked with a !"
            }
        }
    }

    /// What is said when it is done.
    pub fn moral(self) -> &'static str {
        match self {
            Self::Flank => {
                "Taken! Each side counts only the lines that hold its own men, so read the numbers at every go."
            }
            Self::File => "Three beat two, and take the front man. To move more at once, send all the odd rows: or e.",
            Self::Breakthrough => "That wins. So does taking every enemy, or having more men after go 80.",
        }
    }

    /// What is said when it is missed.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Flank => "Nobody was taken. The blue man in the 2nd row has a red man just south of him.",
            Self::File => "Nobody was taken. Count the men in each row: yours must be more than his.",
            Self::Breakthrough => "Nobody is left on the last column. Send the man whom no red man can reach.",
        }
    }

    pub fn start(self) -> Game {
        let field = match self {
            Self::Flank => {
                "W> .  .  .  .  .
                 .  .  .  .  .  .
                 .  .  W> .  .  .
                 .  .  E< .  .  E<"
            }
            Self::File => {
                ".  .  W> E< .  .
                 .  W> W> E< E< .
                 .  .  .  .  .  .
                 W> W> W> E< E< ."
            }
            Self::Breakthrough => {
                ".  .  .  .  W> .
                 .  .  .  .  .  E<
                 .  .  .  E< .  .
                 .  .  .  .  W> ."
            }
        };
        let start = Source::from_text(self.title(), field).and_then(|source| read_position(&source, 0));
        Game::new(start.expect("the lessons are valid positions").value)
    }

    /// Whether it has been done or missed, once that is known.
    pub fn verdict(self, game: &Game) -> Option<bool> {
        let position = game.position();
        match self {
            Self::Flank | Self::File => {
                (position.goes() > 0).then(|| position.count(Side::East) < game.start().count(Side::East))
            }
            Self::Breakthrough => match position.outcome() {
                Some(outcome) => Some(outcome.winner == Some(Side::West)),
                None => {
                    let last_column = position.ground().size().columns() - 1;
                    let is_poised =
                        position.men().iter().any(|man| man.side == Side::West && man.cell.column == last_column);
                    (position.goes() > 0 && position.to_go() == Side::West && !is_poised).then_some(false)
                }
            },
        }
    }
}
