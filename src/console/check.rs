//! `fall-in check`: do these files load, and do the levels keep their word?

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::streams::GOOD;
use super::{Failure, Streams, open};
use crate::drill::{Field, Rank};
use crate::files::Drill;
use crate::language::{count, plain};
use crate::puzzle::{Level, hopeless};

const EXAMPLES: &str = "\
A fault is a file that does not load, a level that is solved at the start, or a solution that fails or whose score \
is not par. To prove a par, use `fall-in solve`.

Examples:
  fall-in check field.txt level.toml
  fall-in check lesson/";

/// Read fields and levels, and report their faults
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Field and level files, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let (mut out, mut status) = (streams.styled(), ExitCode::SUCCESS);
        for file in open::files(&self.files) {
            match examine(&file, streams) {
                Ok(summary) => {
                    writeln!(out, "{}: {GOOD}ok{GOOD:#}, {summary}", plain(&file.to_string_lossy()))?;
                    out.flush()?;
                }
                Err(fault) => {
                    streams.report(&fault);
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}

/// What a sound file holds.
fn examine(file: &Path, streams: Streams) -> Result<String, Failure> {
    let level = match open::drill(file, Rank::default(), streams)? {
        Drill::Field(field) => return Ok(format!("a field of {}", extent(&field))),
        Drill::Level(level) => level,
    };
    let claim = claim(&level).map_err(|fault| Failure::at(file, fault))?;
    if let Some(reason) = hopeless(&level.field, &level.goal) {
        streams.note(format_args!("note: {}: it cannot be solved: {reason}", plain(&file.to_string_lossy())));
    }
    Ok(format!("a level of {}, {claim}", extent(&level.field)))
}

fn extent(field: &Field) -> String {
    format!("{} × {} with {}", field.size().rows(), field.size().columns(), count(field.soldiers().len(), "soldier"))
}

/// What the level says of its own difficulty, or the fault in it.
fn claim(level: &Level) -> Result<String, String> {
    if level.goal.is_met(&level.field) {
        return Err("the level is solved before any order is given".into());
    } else if level.solution.is_empty() {
        return Ok(level.par.map_or_else(|| "no par".into(), |par| format!("par {par}, no solution given")));
    }
    level.play(&level.solution).map_err(|refusal| refusal.to_string())?;
    match (level.score(&level.solution), level.par) {
        (None, _) => Err("the solution does not end with the goal met".into()),
        (Some(score), Some(par)) if score != par => Err(format!("par is {par}, but the solution scores {score}")),
        (Some(_), Some(par)) => Ok(format!("par {par}")),
        (Some(score), None) => Ok(format!("best known {score}")),
    }
}
