//! `fall-in` and `fall-in play`: read the files, then open the window.

use std::path::PathBuf;
use std::process::ExitCode;

use super::arguments::RankFlag;
use super::{Failure, Streams, open};
use crate::files::{FieldOrLevel, Playable, is_versus_code, lesson_code};
use crate::launch::{Launch, Opening};
use crate::saves::{LessonSource, Profile, SavedLesson};
use crate::versus::Match;

#[derive(Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowFlags {
    /// The commanders to choose from: classic, super or a roster file
    #[arg(long, value_name = "NAME|FILE")]
    roster: Option<PathBuf>,
    /// The seed of "Go scatter!" [default: random, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Append a line of JSON to FILE for each thing that happens
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Keep separate saves under this name, on a shared computer
    #[arg(long, value_name = "NAME", value_parser = Profile::new)]
    profile: Option<Profile>,
    /// Switch hints off. The profile remembers it
    #[arg(long)]
    no_hints: bool,
    /// Switch hints on again
    #[arg(long, conflicts_with = "no_hints")]
    hints: bool,
    /// Open every level of the campaign
    #[arg(long)]
    unlock_all: bool,
}

impl WindowFlags {
    /// The flags may stand on either side of `play`.
    fn or(self, other: Self) -> Self {
        Self {
            roster: self.roster.or(other.roster),
            seed: self.seed.or(other.seed),
            trace: self.trace.or(other.trace),
            profile: self.profile.or(other.profile),
            no_hints: self.no_hints || other.no_hints,
            hints: self.hints || other.hints,
            unlock_all: self.unlock_all || other.unlock_all,
        }
    }

    fn launch(self, opening: Opening, streams: Streams) -> Result<ExitCode, Failure> {
        let Self { roster, seed, trace, profile, no_hints, hints, unlock_all } = self;
        let hints = (hints || no_hints).then_some(!no_hints);
        let roster = roster.map(|roster| open::roster(&roster, streams)).transpose()?;
        open_window(Launch {
            opening,
            roster,
            seed,
            trace,
            profile,
            polite: streams.voice.is_polite(),
            hints,
            unlock_all,
        })
    }
}

const EXAMPLES: &str = "\
Examples:
  fall-in play my-level.toml
  fall-in play field.txt --rank sergeant
  fall-in play lesson/ --profile Ada --no-hints --polite";

/// Open a field, a level, a folder of levels or the code of a level or a lesson in the window
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// What to play. The saved Training and campaign games are left as they are
    #[arg(value_name = "FILE|FOLDER|CODE")]
    target: PathBuf,
    #[command(flatten)]
    company: RankFlag,
    #[command(flatten)]
    window: WindowFlags,
}

impl Play {
    pub fn run(self, earlier_flags: WindowFlags, streams: Streams) -> Result<ExitCode, Failure> {
        let opening = self.opening(streams)?;
        self.window.or(earlier_flags).launch(opening, streams)
    }

    fn opening(&self, streams: Streams) -> Result<Opening, Failure> {
        if self.target.is_dir() {
            let lesson = open::lesson(&self.target, streams)?;
            let saved = SavedLesson { name: lesson.title.clone(), ..SavedLesson::in_folder(self.target.clone()) };
            return Ok(Opening::Lesson(saved, lesson));
        }
        let source = open::source(&self.target)?;
        if is_versus_code(source.text()) {
            Match::from_code(source.text()).map_err(Failure::because)?;
            return Ok(Opening::Versus(source.text().into()));
        }
        Ok(match open::noted(source.playable(self.company.rank)?, streams) {
            Playable::Drill(FieldOrLevel::Field(field)) => Opening::Field(open::short_name(&self.target), field),
            Playable::Drill(FieldOrLevel::Level(level)) => Opening::Level(level),
            Playable::Lesson(lesson) => {
                let source = LessonSource::Code(lesson_code(&lesson)?);
                Opening::Lesson(SavedLesson { name: lesson.title.clone(), source }, lesson)
            }
        })
    }
}

pub fn open_selection(flags: WindowFlags, streams: Streams) -> Result<ExitCode, Failure> {
    flags.launch(Opening::Selection, streams)
}

#[cfg(feature = "window")]
fn open_window(launch: Launch) -> Result<ExitCode, Failure> {
    Ok(crate::game::run(launch))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Launch) -> Result<ExitCode, Failure> {
    Err(Failure::because(
        "this build has no window (it was made with --no-default-features); `fall-in orders` plays in the terminal",
    ))
}
