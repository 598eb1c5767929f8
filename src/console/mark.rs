//! `fall-in mark`: a row of results for each pupil's script.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::session::{Stop, play};
use super::streams::{BAD, GOOD, STRONG};
use super::{Failure, Streams, open};
use crate::language::plain;
use crate::puzzle::Level;
use crate::puzzle::Session;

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
    /// A level file or a share code
    level: PathBuf,
    /// Files of orders, or folders of them
    #[arg(value_name = "SCRIPT", required = true)]
    scripts: Vec<PathBuf>,
    /// A table, one JSON array, or CSV for a spreadsheet
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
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
        let level = open::level(&self.level, streams)?;
        let rows: Vec<Row> = open::files(&self.scripts).iter().map(|script| judge(&level, script, streams)).collect();
        match self.format {
            Format::Text => write_table(&rows, streams.styled())?,
            Format::Json => streams.print_json(&rows)?,
            Format::Csv => streams.print(&as_csv(&rows)?)?,
        }
        Ok(if rows.iter().all(|row| row.score.is_some()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn judge(level: &Level, path: &Path, streams: Streams) -> Row {
    let script = path.to_string_lossy().into_owned();
    let unmarked = Row { script, solved: false, score: None, par: level.par, bad_line: None, error: None };
    let opened = if path.is_dir() { Err(io::Error::other("the folder holds no script")) } else { File::open(path) };
    let file = match opened {
        Ok(file) => BufReader::new(file),
        Err(error) => {
            streams.report(&Failure::at(path, &error));
            return Row { error: Some(format!("cannot be read: {error}")), ..unmarked };
        }
    };
    let mut session = Session::of_level(level.clone().into());
    let (bad_line, error) = match play(&mut session, file, streams.polite, |_| {}) {
        Ok(()) => (None, None),
        Err(Stop::BadLine(number, bad)) => (Some(number), Some(bad.cause)),
        Err(Stop::Unreadable(error)) => (error.position().map(|(line, _)| line), Some(error.message().to_owned())),
    };
    let error = error.map(|error| streams.worded(&error).into_owned());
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
        table.serialize(Row { script: inert(&row.script), error: row.error.as_deref().map(inert), ..*row })?;
    }
    String::from_utf8(table.into_inner().map_err(csv::IntoInnerError::into_error)?).map_err(io::Error::other)
}

/// Text that no spreadsheet takes for a formula: an apostrophe goes before a sign that starts a cell. A cell may also
/// start after a separator within the text, since a spreadsheet set up for semicolons splits the row differently.
fn inert(text: &str) -> String {
    let starts_formula = |part: &str| {
        let opening = part.trim_start_matches(|character: char| character.is_whitespace() || character == '"');
        opening.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let text = plain(text);
    text.split_inclusive([';', ',']).flat_map(|part| [if starts_formula(part) { "'" } else { "" }, part]).collect()
}
