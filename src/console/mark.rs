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
use crate::classroom::{play_script, spreadsheet_text};
use crate::files::{Source, read_file};
use crate::language::plain;
use crate::puzzle::Controller;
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

#[derive(Serialize)]
struct Row {
    script: String,
    solved: bool,
    /// `None` if the script could not be opened.
    score: Option<usize>,
    par: Option<u32>,
    bad_line: Option<usize>,
    error: Option<String>,
}

impl Mark {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let level = Arc::new(open::level(&self.level, streams)?);
        let rows: Vec<Row> = open::files(&self.scripts).iter().map(|script| judge(&level, script, streams)).collect();
        match self.format {
            TableFormat::Text => write_table(&rows, streams.styled())?,
            TableFormat::Json => streams.print_json(&rows)?,
            TableFormat::Csv => streams.print(&as_csv(&rows)?)?,
        }
        Ok(if rows.iter().all(|row| row.score.is_some()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn judge(level: &Arc<Level>, path: &Path, streams: Streams) -> Row {
    let script = path.to_string_lossy().into_owned();
    let unmarked = Row { script, solved: false, score: None, par: level.par, bad_line: None, error: None };
    let bytes = match read_file(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            let cause = if path.is_dir() { "the folder holds no script" } else { error.message() };
            streams.report(&Failure::at(path, cause));
            return Row { error: Some(format!("cannot be read: {cause}")), ..unmarked };
        }
    };
    let mut session = Controller::of_level(level.clone());
    let played =
        Source::from_bytes(&unmarked.script, bytes).map(|script| play_script(&mut session, script.script_lines()));
    let (bad_line, error) = match played {
        Ok(Ok(())) => (None, None),
        Ok(Err((number, error))) => (Some(number), Some(streams.worded(&error.to_string()).into_owned())),
        Err(not_text) => (None, Some(not_text.message().to_owned())),
    };
    Row { solved: session.is_solved(), score: Some(session.score() as usize), bad_line, error, ..unmarked }
}

fn write_table(rows: &[Row], mut out: impl Write) -> io::Result<()> {
    let width = rows.iter().map(|row| plain(&row.script).width()).fold("script".len(), usize::max);
    writeln!(out, "{STRONG}{:width$}  solved  score  par  first bad line{STRONG:#}", "script")?;
    for row in rows {
        let name = plain(&row.script);
        let padding = " ".repeat(width - name.width());
        let (style, solved) = if row.solved { (GOOD, "yes") } else { (BAD, "no") };
        let [score, par] =
            [row.score, row.par.map(|par| par as usize)].map(|n| n.map_or("-".into(), |n| n.to_string()));
        write!(out, "{name}{padding}  {style}{solved:6}{style:#}  {score:>5}  {par:>3}")?;
        match (row.bad_line, row.error.as_deref().map(plain)) {
            (Some(number), Some(error)) => writeln!(out, "  {number}: {error}")?,
            (None, Some(error)) => writeln!(out, "  {error}")?,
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
            ..*row
        })?;
    }
    String::from_utf8(table.into_inner().map_err(csv::IntoInnerError::into_error)?).map_err(io::Error::other)
}
