//! `fall-in mark`: a row of results for each pupil's script.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::arguments::TableFormat;
use super::streams::{BAD, GOOD, STRONG};
use super::{Failure, Streams, open};
use crate::classroom::{ScriptPlayer, spreadsheet_text};
use crate::files::{Source, read_file};
use crate::language::plain;
use crate::puzzle::Level;

const EXAMPLES: &str = "\
A script is played to its end or its first bad line, and judged there. The exit status is 1 only if the level or a \
script's file cannot be opened.

Examples:
  fall-in mark level.toml ada.txt grace.txt
  fall-in mark level.toml handed-in/ --format csv > marks.csv";

/// Replay scripts of orders on a level and print a row of results for each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Mark {
    /// A level's file, code or number
    level: PathBuf,
    /// Files of orders, or folders of them
    #[arg(value_name = "SCRIPT", required = true)]
    scripts: Vec<PathBuf>,
    /// A table, one JSON array, or CSV for a spreadsheet
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TableFormat,
}

#[derive(Clone, Default, Serialize)]
struct Row {
    script: String,
    solved: bool,
    /// `None` if the script could not be opened.
    score: Option<u32>,
    par: Option<u32>,
    bad_line: Option<usize>,
    error: Option<String>,
    /// These three are written only if the level [`needs_reasons`].
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Option<String>>,
}

impl Mark {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let level = Arc::new(open::level(&self.level, streams)?);
        let rows: Vec<Row> = open::files(&self.scripts).iter().map(|script| judge(&level, script, streams)).collect();
        match self.format {
            TableFormat::Text => write_table(&rows, &level, streams.styled())?,
            TableFormat::Json => streams.print_json(&rows)?,
            TableFormat::Csv => streams.print(&as_csv(&rows)?)?,
        }
        Ok(if rows.iter().all(|row| row.score.is_some()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn judge(level: &Arc<Level>, path: &Path, streams: Streams) -> Row {
    let script = path.to_string_lossy().into_owned();
    let mut row = Row { script, par: level.par, ..Row::default() };
    if needs_reasons(level) {
        row = Row { target: Some(level.target), limit: Some(level.limit), why: Some(None), ..row };
    }
    let bytes = match read_file(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            let cause = if path.is_dir() { "the folder holds no script" } else { error.message() };
            streams.report(&Failure::at(path, cause));
            return Row { error: Some(format!("cannot be read: {cause}")), ..row };
        }
    };
    let mut player = ScriptPlayer::new(level);
    match Source::from_bytes(&row.script, bytes) {
        Err(not_text) => row.error = Some(not_text.message().to_owned()),
        Ok(script) => {
            if let Some(guess) = script.guess() {
                streams.note(format_args!("note: {guess}"));
            }
            for (number, line) in script.script_lines() {
                if let Err(bad) = player.play(number, line) {
                    row.bad_line = Some(number);
                    row.error = Some(streams.worded(&bad.to_string()).into_owned());
                    break;
                }
            }
        }
    }
    let why = row.why.map(|_| player.miss().map(|miss| miss.why));
    Row { solved: player.is_solved(), score: Some(player.score()), why, ..row }
}

/// With a limit or several squads, a score alone does not explain a miss. Other levels keep the columns that they had.
fn needs_reasons(level: &Level) -> bool {
    level.squads.len() > 1 || level.limit.is_some() || level.par.is_none() && level.target.is_some()
}

fn write_table(rows: &[Row], level: &Level, mut out: impl Write) -> io::Result<()> {
    let width = rows.iter().map(|row| plain(&row.script).width()).fold("script".len(), usize::max);
    let or_dash = |number: Option<u32>| number.map_or("-".to_owned(), |number| number.to_string());
    let aim = if level.par.is_none() && level.target.is_some() { "target" } else { "par" };
    let last = if needs_reasons(level) { "first bad line, or why not" } else { "first bad line" };
    writeln!(out, "{STRONG}{:width$}  solved  score  {aim}  {last}{STRONG:#}", "script")?;
    for row in rows {
        let name = plain(&row.script);
        let padding = " ".repeat(width - name.width());
        let (style, solved) = if row.solved { (GOOD, "yes") } else { (BAD, "no") };
        let (score, to_beat) = (or_dash(row.score), or_dash(level.par.or(level.target)));
        write!(out, "{name}{padding}  {style}{solved:6}{style:#}  {score:>5}  {to_beat:>0$}", aim.len())?;
        let reason = row.error.as_ref().or(row.why.iter().flatten().next());
        match (row.bad_line, reason.map(|reason| plain(reason))) {
            (Some(number), Some(error)) => writeln!(out, "  {number}: {error}")?,
            (None, Some(reason)) => writeln!(out, "  {reason}")?,
            (_, None) => writeln!(out)?,
        }
    }
    out.flush()
}

fn as_csv(rows: &[Row]) -> io::Result<String> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in rows {
        table.serialize(Row {
            script: spreadsheet_text(&row.script),
            error: row.error.as_deref().map(spreadsheet_text),
            ..row.clone()
        })?;
    }
    String::from_utf8(table.into_inner().map_err(csv::IntoInnerError::into_error)?).map_err(io::Error::other)
}
