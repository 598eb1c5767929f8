//! `fall-in levels`: list the campaign, or write out its level files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::streams::{FAINT, STRONG};
use super::{Failure, Streams};
use crate::campaign::{chapters, level_files};
use crate::files::{Source, write_atomically, write_level};
use crate::language::{count, plain};
use crate::puzzle::Level;

const EXAMPLES: &str = "\
Examples:
  fall-in levels
  fall-in levels --export handout --no-solutions --polite";

/// List the campaign's levels, or write them out as files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Levels {
    /// Write the level files into this folder, replacing files of the same names
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Leave the solutions out of the files; each keeps its par
    #[arg(long)]
    no_solutions: bool,
}

impl Levels {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        match &self.export {
            Some(folder) => self.export(folder, streams)?,
            None => list(streams)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn export(&self, folder: &Path, streams: Streams) -> Result<(), Failure> {
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::at(folder, format_args!("cannot make this folder: {error}")))?;
        for (name, text) in level_files() {
            let text = if self.no_solutions { without_solution(name, text)? } else { text.to_owned() };
            let path = folder.join(name);
            write_atomically(&path, streams.worded(&text).as_bytes()).map_err(|error| Failure::at(&path, error))?;
        }
        let written = count(level_files().count(), "level");
        Ok(streams.print(&format!("Wrote {written} to {}\n", plain(&folder.to_string_lossy())))?)
    }
}

/// Written afresh, so that no comment gives the solution away either.
fn without_solution(name: &str, text: &str) -> Result<String, Failure> {
    let level = Source::from_text(name, text)?.level()?.value;
    Ok(write_level(&Level { solution: Vec::new(), ..level }))
}

fn list(streams: Streams) -> io::Result<()> {
    let titles = chapters().iter().flat_map(|chapter| &chapter.levels).map(|level| streams.worded(&level.title));
    let width = titles.map(|title| title.chars().count()).max().unwrap_or(0);
    let mut out = streams.styled();
    for (chapter_number, chapter) in (1..).zip(chapters()) {
        let gap = if chapter_number > 1 { "\n" } else { "" };
        writeln!(out, "{gap}{STRONG}{}{STRONG:#}  {FAINT}{}{FAINT:#}", chapter.title, streams.worded(&chapter.motto))?;
        for (number, level) in (1..).zip(&chapter.levels) {
            let par = level.par.map(|par| format!("  par {par}")).unwrap_or_default();
            writeln!(out, "  {chapter_number}-{number}  {:width$}{par}", streams.worded(&level.title))?;
        }
    }
    out.flush()
}
