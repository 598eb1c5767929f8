//! The computer as a commander: a search of some strength, and a style that colours its choice.

pub mod bits;
mod race;
mod search;
mod value;

use std::time::Duration;

pub use bits::MOST_LINES;
use bits::{Board, FORWARD, March, State, bit, each};
use search::{Candidate, Search};
pub use search::{Finding, mix};
use serde::{Deserialize, Serialize};
pub use value::{PROVED, win_on};
use web_time::Instant;

use super::{Fate, Forecast, Go, Man, Position, Side};
use crate::drill::{Cell, Facing};

/// A little under a second, which leaves time to stop and to deliver the answer.
pub const MOST_THOUGHT: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    #[default]
    Recruit,
    Regular,
    Veteran,
    Champion,
}

/// What sets one strength apart from another.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: i32,
    pub positions: u32,
    /// The most by which it misjudges a go, where a man is worth 100.
    pub noise: u32,
    /// How far it gives way to its style, in percent.
    pub temper: i32,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Recruit, Self::Regular, Self::Veteran, Self::Champion];

    pub fn name(self) -> &'static str {
        ["Recruit", "Regular", "Veteran", "Champion"][self as usize]
    }

    /// From 1 to 4.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.number() == number)
    }

    pub fn effort(self) -> Effort {
        match self {
            Self::Recruit => Effort { depth: 2, positions: 4_000, noise: 200, temper: 300 },
            Self::Regular => Effort { depth: 2, positions: 4_000, noise: 30, temper: 100 },
            Self::Veteran => Effort { depth: 4, positions: 10_000, noise: 8, temper: 60 },
            Self::Champion => Effort { depth: 40, positions: 500_000, noise: 3, temper: 30 },
        }
    }
}

/// What a commander likes to do, among goes that are about as good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Steady,
    Rash,
    Dogged,
    Sly,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Rash, Self::Dogged, Self::Sly];

    pub fn name(self) -> &'static str {
        ["Steady", "Rash", "Dogged", "Sly"][self as usize]
    }

    pub fn habit(self) -> &'static str {
        ["plays it straight", "throws men forward", "holds his ground", "slips sideways"][self as usize]
    }

    /// What he adds to a go's value.
    fn liking(self, side: Side, forecast: &Forecast) -> i32 {
        let stepping = |ways: &[Facing]| {
            forecast.men.iter().filter(|(man, fate)| fate.steps() && ways.contains(&man.facing)).count() as i32
        };
        match self {
            Self::Steady => 0,
            Self::Rash => 30 * stepping(&[side.onward()]) - 60 * stepping(&[side.other().onward()]),
            Self::Dogged => -10 * stepping(&[side.onward()]) - 3 * forecast.count(Fate::steps) as i32,
            Self::Sly => 40 * stepping(&[Facing::North, Facing::South]).min(1),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Computer {
    pub effort: Effort,
    pub style: Style,
    pub seed: u64,
}

impl Computer {
    pub fn new(strength: Strength, style: Style, seed: u64) -> Self {
        Self { effort: strength.effort(), style, seed }
    }

    /// Its go, within [`MOST_THOUGHT`] even on a machine too slow for all of its search.
    pub fn think(self, position: &Position, is_cancelled: &dyn Fn() -> bool) -> Option<Go> {
        let began = Instant::now();
        let (go, _) = self.choose(position, &|| is_cancelled() || began.elapsed() >= MOST_THOUGHT)?;
        Some(go)
    }

    /// Its go, unless none would be accepted or the field is too large. Told to stop, it gives the best found so far.
    pub fn choose(self, position: &Position, must_stop: &dyn Fn() -> bool) -> Option<(Go, Finding)> {
        let (board, state) = (Board::of(position)?, State::of(position));
        if let Some(Runner { man, last_go }) = Runner::of(position).filter(|it| it.man.side == position.to_go()) {
            return Some((position.charge(man.cell)?, Finding { value: win_on(last_go), ..Finding::default() }));
        }
        let (mut goes, mut candidates) = (Vec::new(), Vec::<Candidate>::new());
        for (go, forecast) in position.accepted() {
            let after = board.after(&state, march(go, &forecast))?;
            if candidates.iter().all(|known| known.after != after) {
                let dice = mix(mix(self.seed) ^ u64::from(state.goes) << 8 ^ goes.len() as u64);
                let whim = (dice % u64::from(2 * self.effort.noise + 1)) as i32 - self.effort.noise as i32;
                let habit = self.style.liking(position.to_go(), &forecast) * self.effort.temper / 100;
                candidates.push(Candidate { after, liking: whim + habit });
                goes.push(go);
            }
        }
        if goes.is_empty() {
            return None;
        }
        let finding = Search::new(&board, self.effort.positions, must_stop).choose(&candidates, self.effort.depth);
        Some((goes[finding.best], finding))
    }
}

/// The fast rules' form of a go.
pub fn march(go: Go, forecast: &Forecast) -> March {
    let named = forecast.men.iter().filter(|(_, fate)| !matches!(fate, Fate::Stays | Fate::Taken));
    March { named: named.map(|(man, _)| bit(man.cell)).sum(), way: go.way.map_or(FORWARD, |way| way as u8), id: 0 }
}

/// A man who can neither be caught nor outrun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runner {
    pub man: Man,
    /// The number of the go on which he breaks through.
    pub last_go: u32,
}

impl Runner {
    /// The foremost, if a game that goes on has any. Only one side can.
    pub fn of(position: &Position) -> Option<Self> {
        let (board, state) = (Board::of(position).filter(|_| position.outcome().is_none())?, State::of(position));
        Side::ALL.into_iter().find_map(|side| {
            let runners = race::runners(&board, &state, side);
            let last_go = race::finish(&board, &state, runners, side)?;
            let foremost = each(runners).min_by_key(|&cell| board.distance[side as usize][cell])? as u16;
            Some(Self { man: position.man_at(Cell::new(foremost / MOST_LINES, foremost % MOST_LINES))?, last_go })
        })
    }
}
