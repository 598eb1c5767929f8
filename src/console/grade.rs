//! `fall-in grade`: one table of a class's marks for a whole lesson.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;

use super::arguments::TableFormat;
use super::progress::Meter;
use super::streams::json_line;
use super::{Failure, Streams, open};
use crate::classroom::grade_folder;
use crate::files::write_atomically;
use crate::language::count;

const EXAMPLES: &str = "\
A pupil is named by a line \"# Pupil: NAME\", or else by the file or folder. A line with a level's title or \"Level 3\" \
starts the answer to that level; any other answer counts for whichever level it solves.

Examples:
  fall-in grade lesson/ handed-in/
  fall-in grade lesson/ handed-in/ --output marks.csv";

/// Mark a whole class on a lesson, and print a table of pupils by levels
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A folder of levels, a lesson's code, or one level
    lesson: PathBuf,
    /// A folder in which each file or inner folder is a pupil
    class: PathBuf,
    /// A table, one JSON array, or CSV for a spreadsheet [default: as the ending of --output says, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<TableFormat>,
    /// Write to this file. CSV then starts with a BOM, for Excel
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Grade {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let lesson = open::lesson(&self.lesson, streams)?;
        let mut meter = Meter::bar();
        let book = grade_folder(&lesson, &self.class, streams.voice, move |done, all| {
            if let Some(bar) = meter.due() {
                bar.set_length(all as u64);
                bar.set_position(done as u64);
                bar.set_message(format!("{} marked", count(done, "pupil")));
            }
            ControlFlow::Continue(())
        })?;
        book.notes.iter().for_each(|note| streams.note(format_args!("note: {note}")));
        if book.pupils.is_empty() {
            return Err(Failure::at(&self.class, "this folder holds no pupil's file"));
        }
        let table = match self.format.or_else(|| format_of(self.output.as_ref()?)).unwrap_or(TableFormat::Text) {
            TableFormat::Text => book.text(),
            TableFormat::Json => json_line(&book.json())?,
            TableFormat::Csv if self.output.is_some() => book.csv_file(),
            TableFormat::Csv => book.csv(),
        };
        match &self.output {
            Some(file) => write_atomically(file, table.as_bytes()).map_err(|error| Failure::at(file, error))?,
            None => streams.print(&table)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn format_of(file: &Path) -> Option<TableFormat> {
    TableFormat::from_str(file.extension()?.to_str()?, true).ok()
}
