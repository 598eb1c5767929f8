//! The field and the number of goes made: which goes are accepted there, and when the game ends.

use super::beat::{Fate, Obstacle, Ready, fates};
use super::{Go, Man, Side};
use crate::drill::{Address, Axis, Cell, Formation, Ground};

/// The game ends after this many goes, half of them by each side.
pub const LAST_GO: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Breakthrough,
    Rout,
    Time,
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub by: Ending,
}

/// Why a go is not accepted. Nothing changes, and the same commander orders again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ended,
    NoAddress,
    /// His men make only this many rows or columns.
    NobodyNamed(Axis, u16),
    /// With what is most to blame.
    NobodySteps(Obstacle),
}

/// What a go would do to each man, whether or not it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// Those who are named have turned.
    pub men: Vec<(Man, Fate)>,
}

impl Forecast {
    pub fn count(&self, is_counted: impl Fn(Fate) -> bool) -> usize {
        self.men.iter().filter(|(_, fate)| is_counted(*fate)).count()
    }

    pub fn taken(&self) -> impl Iterator<Item = Cell> {
        self.men.iter().filter(|(_, fate)| *fate == Fate::Taken).map(|(man, _)| man.cell)
    }

    /// The most telling of the things that stop somebody: a file before a wall, and a wall before a comrade.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let obstacles = self.men.iter().filter_map(|(_, fate)| match fate {
            Fate::Stopped(obstacle) => Some(*obstacle),
            _ => None,
        });
        obstacles.min_by_key(|obstacle| match obstacle {
            Obstacle::File(_) => 0,
            Obstacle::Sandbag | Obstacle::Rival | Obstacle::Swap | Obstacle::Edge => 1,
            Obstacle::Comrade => 2,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    ground: Ground,
    men: Vec<Man>,
    goes: u32,
    outcome: Option<Outcome>,
}

impl Position {
    /// The start of a game, which has no outcome until a go is made.
    pub fn new(ground: Ground, mut men: Vec<Man>, goes: u32) -> Self {
        men.sort();
        Self { ground, men, goes, outcome: None }
    }

    /// The position that go number `goes` has left, with the outcome if that ended the game.
    pub fn judged(ground: Ground, men: Vec<Man>, goes: u32, broke_through: bool) -> Self {
        let mut position = Self::new(ground, men, goes);
        let mover = position.to_go().other();
        let won = |by| Some(Outcome { winner: Some(mover), by });
        position.outcome = if broke_through {
            won(Ending::Breakthrough)
        } else if position.count(mover.other()) == 0 {
            won(Ending::Rout)
        } else if goes >= LAST_GO {
            let winner = Side::ALL.into_iter().find(|side| position.count(*side) > position.count(side.other()));
            Some(Outcome { winner, by: Ending::Time })
        } else if position.accepted().next().is_none() {
            won(Ending::Rout)
        } else {
            None
        };
        position
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// In reading order.
    pub fn men(&self) -> &[Man] {
        &self.men
    }

    pub fn man_at(&self, cell: Cell) -> Option<Man> {
        self.men.iter().copied().find(|man| man.cell == cell)
    }

    pub fn goes(&self) -> u32 {
        self.goes
    }

    pub fn to_go(&self) -> Side {
        Side::after(self.goes)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn count(&self, side: Side) -> usize {
        self.men.iter().filter(|man| man.side == side).count()
    }

    /// The rows and columns of the side that is to go.
    pub fn formation(&self) -> Formation {
        let own = self.men.iter().filter(|man| man.side == self.to_go());
        Formation::survey(self.ground.size(), own.map(|man| man.cell))
    }

    pub fn forecast(&self, go: Go) -> Forecast {
        let formation = self.formation();
        let ready = |&man: &Man| match go.names(self.to_go(), &formation, man) {
            true => Ready { man: Man { facing: go.turns(man.facing), ..man }, marches: true },
            false => Ready { man, marches: false },
        };
        let ready: Vec<Ready> = self.men.iter().map(ready).collect();
        Forecast { men: ready.iter().map(|ready| ready.man).zip(fates(&self.ground, &ready)).collect() }
    }

    /// What the go will do, if it is accepted.
    pub fn check(&self, go: Go) -> Result<Forecast, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Ended);
        }
        let axis = go.address.axis().ok_or(Refusal::NoAddress)?;
        let forecast = self.forecast(go);
        if forecast.count(Fate::steps) > 0 {
            return Ok(forecast);
        }
        match forecast.obstacle() {
            Some(obstacle) => Err(Refusal::NobodySteps(obstacle)),
            None => Err(Refusal::NobodyNamed(axis, self.formation().count(axis))),
        }
    }

    pub fn after(&self, go: Go) -> Result<Self, Refusal> {
        let forecast = self.check(go)?;
        let moved = |&(man, fate): &(Man, Fate)| Some(Man { cell: fate.cell_after(&self.ground, man)?, ..man });
        let men = forecast.men.iter().filter_map(moved).collect();
        let broke_through = forecast.count(|fate| fate == Fate::BreaksThrough) > 0;
        Ok(Self::judged(self.ground.clone(), men, self.goes + 1, broke_through))
    }

    pub fn resigned(&self, side: Side) -> Self {
        Self { outcome: Some(Outcome { winner: Some(side.other()), by: Ending::Resignation }), ..self.clone() }
    }

    /// Every go that would be accepted. Some of them may do the same.
    pub fn accepted(&self) -> impl Iterator<Item = (Go, Forecast)> {
        let goes =
            Go::addresses(&self.formation()).into_iter().flat_map(|address| Go::WAYS.map(|way| Go { address, way }));
        goes.filter_map(|go| Some((go, self.check(go).ok()?)))
    }

    /// The men whom `side` could take with one go, if it were its go now.
    pub fn threatened_by(&self, side: Side) -> Vec<Cell> {
        let supposed = Self { goes: side as u32, ..self.clone() };
        let mut cells = Vec::new();
        for (_, forecast) in supposed.accepted() {
            cells.extend(forecast.taken());
        }
        cells.sort();
        cells.dedup();
        cells
    }

    /// The go that sends onward the row of the man on `cell`.
    pub fn charge(&self, cell: Cell) -> Option<Go> {
        let number = self.formation().number(Axis::Row, cell.row)?;
        Some(Go { address: Address::Nth(Axis::Row, number.into()), way: Some(self.to_go().onward()) })
    }
}
