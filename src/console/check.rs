//! `fall-in check`: do these files load, and do the levels keep their word?

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::arguments::TextOrJson;
use super::streams::GOOD;
use super::{Failure, Streams, open};
use crate::drill::{Field, Rank, Refusal};
use crate::files::{FieldOrLevel, Playable};
use crate::language::{count, plain};
use crate::puzzle::{Level, dead_end};

const EXAMPLES: &str = "\
A fault is a file that does not load, a level that is solved at the start, a tent with no mark, a limit below par or the \
target, or a solution that fails, is over the limit or the target, or whose score is not par. To prove a par, use `fall-in solve`.

Examples:
  fall-in check field.txt level.toml
  fall-in check lesson/";

/// Read fields and levels, and report their faults
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Fields, levels, folders of them, or codes
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// A line for each, or one JSON array that also holds the faults
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

/// One field or level, or a file that is neither.
#[derive(Default, Serialize)]
struct Row {
    file: String,
    ok: bool,
    kind: Option<&'static str>,
    title: Option<String>,
    /// The first squad's, like `columns` and `soldiers`.
    rows: Option<u16>,
    columns: Option<u16>,
    soldiers: Option<usize>,
    par: Option<u32>,
    /// That of the solution.
    score: Option<u32>,
    error: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    squads: Option<usize>,
    limit: Option<u32>,
    target: Option<u32>,
}

/// A row, and what a sound file holds or else its fault.
type Finding = (Row, Result<String, Failure>);

impl Check {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let (mut out, mut rows) = (streams.styled(), Vec::new());
        for (mut row, verdict) in open::files(&self.files).iter().flat_map(|file| examine(file, streams)) {
            row.ok = verdict.is_ok();
            match (self.format, verdict) {
                (TextOrJson::Json, _) => {}
                (TextOrJson::Text, Ok(summary)) => writeln!(out, "{}: {GOOD}ok{GOOD:#}, {summary}", plain(&row.file))?,
                (TextOrJson::Text, Err(fault)) => streams.report(&fault),
            }
            out.flush()?;
            rows.push(row);
        }
        if self.format == TextOrJson::Json {
            streams.print_json(&rows)?;
        }
        Ok(if rows.iter().all(|row| row.ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn examine(path: &Path, streams: Streams) -> Vec<Finding> {
    let file = path.to_string_lossy().into_owned();
    let read = open::source(path).and_then(|source| Ok(open::noted(source.playable(Rank::default())?, streams)));
    match read {
        Ok(Playable::Drill(FieldOrLevel::Field(field))) => {
            vec![(measured(file, "field", &field), Ok(format!("a field of {}", extent(&field))))]
        }
        Ok(Playable::Drill(FieldOrLevel::Level(level))) => vec![examine_level(file, &level, streams)],
        Ok(Playable::Lesson(lesson)) => {
            let examine = |(number, level)| examine_level(format!("{}, level {number}", lesson.title), level, streams);
            (1..).zip(&lesson.levels).map(examine).collect()
        }
        Err(failure) => {
            let (error, place) = match &failure {
                Failure::File(error) => (Some(error.message().to_owned()), error.position()),
                Failure::Said(cause) => (Some(cause.clone()), None),
                Failure::ClosedPipe => (None, None),
            };
            let ((line, column), error) = (place.unzip(), error.map(|error| streams.worded(&error).into_owned()));
            vec![(Row { file, error, line, column, ..Row::default() }, Err(failure))]
        }
    }
}

fn examine_level(file: String, level: &Level, streams: Streams) -> Finding {
    let played = level.play(&level.solution);
    let played = played.map(|(ends, score)| level.is_met(ends.iter().map(|end| &end.field)).then_some(score));
    let claim = check_keys(level).and_then(|()| claim(level, played));
    if let Some(reason) = dead_end(level, level.squads.iter().map(|squad| &squad.field)).filter(|_| claim.is_ok()) {
        streams.note(format_args!("note: {}: it cannot be solved: {reason}", plain(&file)));
    }
    let row = Row {
        title: Some(level.title.clone()),
        par: level.par,
        score: played.ok().flatten(),
        error: claim.clone().err(),
        squads: Some(level.squads.len()),
        limit: level.limit,
        target: level.target,
        ..measured(file, "level", &level.first().field)
    };
    let size = match &level.squads[..] {
        [only] => extent(&only.field),
        squads => count(squads.len(), "squad"),
    };
    let limit = level.limit.map(|limit| format!(", limit {limit}")).unwrap_or_default();
    let verdict = claim.map_err(|fault| Failure::because(format_args!("{}: {fault}", row.file)));
    (row, verdict.map(|claim| format!("a level of {size}, {claim}{limit}")))
}

fn measured(file: String, kind: &'static str, field: &Field) -> Row {
    let (rows, columns) = (Some(field.size().rows()), Some(field.size().columns()));
    Row { file, kind: Some(kind), rows, columns, soldiers: Some(field.soldiers().len()), ..Row::default() }
}

fn extent(field: &Field) -> String {
    format!("{} × {} with {}", field.size().rows(), field.size().columns(), count(field.soldiers().len(), "soldier"))
}

/// The faults that show without playing the solution.
fn check_keys(level: &Level) -> Result<(), String> {
    if level.is_met(level.squads.iter().map(|squad| &squad.field)) {
        return Err("the level is solved before any order is given".into());
    }
    for (number, squad) in (1..).zip(&level.squads) {
        if let Some(tent) = squad.unmarked_tent() {
            let place = format!("row {}, column {} of squad {number}", tent.row + 1, tent.column + 1);
            return Err(format!("the tent in {place} has no mark, and a tent is never empty"));
        }
    }
    match (level.par, level.target, level.limit) {
        (Some(par), Some(target), _) if target < par => {
            Err(format!("the target is {target}, which is below par {par}"))
        }
        (Some(par), _, Some(limit)) if limit < par => Err(format!("the limit is {limit}, which is below par {par}")),
        (_, Some(target), Some(limit)) if limit < target => {
            Err(format!("the limit is {limit}, which is below the target of {target}"))
        }
        _ => Ok(()),
    }
}

/// What the level says of its own difficulty, or the fault in it. `played` is the score of a solution that meets the goal.
fn claim(level: &Level, played: Result<Option<u32>, Refusal>) -> Result<String, String> {
    let stated = match (level.par, level.target) {
        (Some(par), _) => Some(format!("par {par}")),
        (None, Some(target)) => Some(format!("target {target}")),
        (None, None) => None,
    };
    if level.solution.is_empty() {
        return Ok(stated.map_or_else(|| "no par".into(), |stated| format!("{stated}, no solution given")));
    }
    let score = played.map_err(|refusal| format!("the solution is refused: {refusal}"))?;
    let score = score.ok_or("the solution does not end with the goal met")?;
    match (level.par, level.target, level.over_limit(score)) {
        (_, _, Some(over)) => Err(format!("the solution scores {score}, which is {over} over the limit")),
        (Some(par), ..) if score != par => Err(format!("par is {par}, but the solution scores {score}")),
        (None, Some(target), _) if score > target => {
            Err(format!("the target is {target}, but the solution scores {score}"))
        }
        _ => Ok(stated.unwrap_or_else(|| format!("best known {score}"))),
    }
}
