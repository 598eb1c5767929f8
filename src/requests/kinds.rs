//! The requests, and how each is answered.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Request, SentBytes, SentLevel};
use crate::arcade::{CalendarDay, DailyLog, Run};
use crate::art::Film;
use crate::drill::Instruction;
use crate::puzzle::{
    Findings, Found, GenerateError, HINT_TIME, HintSearch, Limits, PROOF_TIME, Recipe, TooLarge, Verdict, daily,
    generate_with, solve,
};
use crate::saves::OldDailies;

/// A [`HintSearch`], in the form in which it travels.
#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub level: SentLevel,
    pub lines: Vec<Instruction>,
    pub findings: Findings,
}

impl From<HintSearch> for Hint {
    fn from(HintSearch { level, lines, findings }: HintSearch) -> Self {
        Self { level: SentLevel(level), lines, findings }
    }
}

impl Request for Hint {
    const NAME: &str = "hint";
    type Answer = Found;

    fn answer(self, cancel: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> Self::Answer {
        let limits = Limits { time: Some(HINT_TIME), cancel: Some(cancel), ..Limits::default() };
        HintSearch { level: self.level.0, lines: self.lines, findings: self.findings }.run(&limits)
    }
}

/// A level's par. It reports each score that it has proved no solution to be below.
#[derive(Serialize, Deserialize)]
pub struct Prove(pub SentLevel);

impl Request for Prove {
    const NAME: &str = "prove";
    type Answer = Result<Verdict, TooLarge>;

    fn answer(self, cancel: Arc<AtomicBool>, report: &mut dyn FnMut(u32)) -> Self::Answer {
        let limits = Limits { time: Some(PROOF_TIME), cancel: Some(cancel), ..Limits::default() };
        solve(&self.0.0, &limits, &mut |progress| report(progress.at_least))
    }
}

#[derive(Serialize, Deserialize)]
pub enum Generate {
    Single {
        recipe: Recipe,
        seed: u64,
    },
    Daily(CalendarDay),
    /// The level that is due in an Arcade run.
    Bout(Run),
}

impl Request for Generate {
    const NAME: &str = "generate";
    type Answer = Result<SentLevel, GenerateError>;

    fn answer(self, cancel: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> Self::Answer {
        let level = match self {
            Self::Single { recipe, seed } => generate_with(recipe, seed, Some(cancel)),
            Self::Daily(day) => daily(day.day(), Some(cancel)),
            Self::Bout(run) => run.level(Some(cancel)),
        };
        level.map(|level| SentLevel(level.into()))
    }
}

impl Request for OldDailies {
    const NAME: &str = "old dailies";
    type Answer = DailyLog;

    fn answer(self, cancel: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> DailyLog {
        self.find(Some(cancel))
    }
}

/// The answer is the file or why there is none, unless it has been cancelled.
pub struct Gif(pub Film);

impl Request for Gif {
    const NAME: &str = "gif";
    type Answer = Option<Result<SentBytes, String>>;

    fn answer(self, cancel: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> Self::Answer {
        let mut gif = Vec::new();
        let written = self.0.write_gif(&mut gif).map_err(|error| error.to_string());
        (!cancel.load(Ordering::Relaxed)).then(|| written.map(|_| SentBytes(gif)))
    }
}
