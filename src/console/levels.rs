//! `fall-in levels`: list the campaign, or write out its level files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::arguments::TextOrJson;
use super::output::{ForceFlag, OutputGuard};
use super::streams::{FAINT, STRONG};
use super::{Failure, Streams};
use crate::campaign::{Chapter, chapters, level_files};
use crate::files::write_handout;
use crate::language::{count, plain};
use crate::puzzle::Level;

const EXAMPLES: &str = "\
A level's number, such as 1-2, can be given wherever a level's file can.

Examples:
  fall-in levels
  fall-in levels --export handout --no-solutions --polite";

/// List the campaign's levels, or write them out as files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Levels {
    /// Write the level files into this folder. If one would replace a file that differs, none is written
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Leave the solutions out of the files; each keeps its par or target
    #[arg(long)]
    no_solutions: bool,
    #[command(flatten)]
    force: ForceFlag,
    /// A list for people, or one JSON array
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

/// A level of the campaign, with its place and its file.
pub struct NumberedLevel {
    /// Such as `1-2`.
    pub number: String,
    pub file: &'static str,
    pub text: &'static str,
    chapter: &'static Chapter,
    level: &'static Level,
}

/// In playing order.
pub fn numbered_levels() -> impl Iterator<Item = NumberedLevel> {
    let levels = (1..).zip(chapters()).flat_map(|(chapter_number, chapter)| {
        (1..).zip(&chapter.levels).map(move |(number, level)| (format!("{chapter_number}-{number}"), chapter, level))
    });
    let numbered = |((number, chapter, level), (file, text))| NumberedLevel { number, file, text, chapter, level };
    levels.zip(level_files()).map(numbered)
}

#[derive(Serialize)]
struct Row {
    number: String,
    chapter: &'static str,
    title: String,
    brief: String,
    par: Option<u32>,
    file: &'static str,
    target: Option<u32>,
    limit: Option<u32>,
    squads: usize,
}

impl Row {
    fn new(NumberedLevel { number, file, chapter, level, .. }: NumberedLevel, streams: Streams) -> Self {
        let [title, brief] = [&level.title, &level.brief].map(|words| streams.worded(words).into_owned());
        Self {
            number,
            chapter: &chapter.title,
            title,
            brief,
            par: level.par,
            file,
            target: level.target,
            limit: level.limit,
            squads: level.squads.len(),
        }
    }
}

impl Levels {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        if let Some(folder) = &self.export {
            self.export(folder, streams)?;
        }
        match (self.format, &self.export) {
            (TextOrJson::Json, _) => {
                streams.print_json(&numbered_levels().map(|level| Row::new(level, streams)).collect::<Vec<_>>())?
            }
            (TextOrJson::Text, Some(folder)) => streams.print(&wrote(level_files().count(), folder))?,
            (TextOrJson::Text, None) => list(streams)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn export(&self, folder: &Path, streams: Streams) -> Result<(), Failure> {
        // Written afresh, so that no comment gives the solution away either.
        let text = |of: &NumberedLevel| if self.no_solutions { write_handout(of.level) } else { of.text.to_owned() };
        let guard = OutputGuard { inputs: &[], is_own_kind: |_| false, force: self.force.force };
        write_files(folder, numbered_levels().map(|level| (level.file.to_owned(), text(&level))), &guard, streams)
    }
}

/// Writes each text under its name, and makes the folder if need be.
pub fn write_files(
    folder: &Path,
    files: impl Iterator<Item = (String, String)>,
    guard: &OutputGuard,
    streams: Streams,
) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::at(folder, format_args!("cannot make this folder: {error}")))?;
    let files: Vec<_> = files.map(|(name, text)| (folder.join(name), streams.worded(&text).into_owned())).collect();
    guard.write_all(&files)
}

pub fn wrote(levels: usize, folder: &Path) -> String {
    format!("Wrote {} to {}\n", count(levels, "level"), plain(&folder.to_string_lossy()))
}

fn list(streams: Streams) -> io::Result<()> {
    let levels: Vec<NumberedLevel> = numbered_levels().collect();
    let number_width = levels.iter().map(|listed| listed.number.len()).max().unwrap_or(0);
    let width = levels.iter().map(|listed| streams.worded(&listed.level.title).chars().count()).max().unwrap_or(0);
    let (mut out, mut gap) = (streams.styled(), "");
    for levels in levels.chunk_by(|one, next| std::ptr::eq(one.chapter, next.chapter)) {
        let Chapter { title, motto, .. } = levels[0].chapter;
        writeln!(out, "{gap}{STRONG}{title}{STRONG:#}  {FAINT}{}{FAINT:#}", streams.worded(motto))?;
        gap = "\n";
        for NumberedLevel { number, level, .. } in levels {
            let word = if level.par.is_some() { "par" } else { "target" };
            let par = level.to_beat().map(|score| format!("  {word} {score}")).unwrap_or_default();
            writeln!(out, "  {number:number_width$}  {:width$}{par}", streams.worded(&level.title))?;
        }
    }
    out.flush()
}
