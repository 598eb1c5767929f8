//! `fall-in grade`: one table of a class's marks for a whole lesson.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;

use super::output::{ForceFlag, OutputGuard};
use super::progress::Meter;
use super::streams::json_line;
use super::{Failure, Streams, open};
use crate::classroom::{Class, ClassError, Gradebook, is_table_of_marks};
use crate::files::Lesson;
use crate::language::{Voice, count};

const EXAMPLES: &str = "\
A pupil is named by a line \"# Pupil: NAME\" or \"Name: NAME\", a table's name column, or else the folder or file. A \
level's title, \"Level 3\" or \"Q3\" starts the answer to that level. Work that cannot be placed earns nothing, and the \
pupil's row says so.

Examples:
  fall-in grade lesson/ handed-in/
  fall-in grade code.txt submissions.zip --output marks.xlsx
  fall-in grade lesson/ form-answers.csv --format json";

/// Mark a whole class on a lesson, and print a table of pupils by levels
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A folder of levels, a lesson's code or link, or one level
    lesson: PathBuf,
    /// A folder, a zip, or one file or table that holds everybody's work
    class: PathBuf,
    /// A table, one JSON array, CSV, or a workbook [default: as the ending of --output says, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<MarksFormat>,
    /// Write to this file. CSV then starts with a BOM, for Excel
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MarksFormat {
    Text,
    Json,
    Csv,
    Xlsx,
}

impl Grade {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let format = self.format()?;
        let lesson = open::lesson(&self.lesson, streams)?;
        let book = self.mark(&lesson, streams)?;
        for note in &book.notes {
            streams.note(format_args!("note: {note}"));
        }
        if book.pupils.is_empty() {
            return Err(Failure::at(&self.class, "this holds no pupil's work"));
        }
        let table = match format {
            MarksFormat::Text => book.text().into_bytes(),
            MarksFormat::Json => json_line(&book.json())?.into_bytes(),
            MarksFormat::Csv if self.output.is_some() => book.csv_file().into_bytes(),
            MarksFormat::Csv => book.csv().into_bytes(),
            MarksFormat::Xlsx => book.workbook().map_err(Failure::because)?,
        };
        if let Some(file) = &self.output {
            let inputs = [self.lesson.as_path(), &self.class];
            OutputGuard { inputs: &inputs, is_own_kind: is_table_of_marks, force: self.force.force }
                .write(file, &table)?;
        } else {
            let mut out = streams.data();
            out.write_all(&table)?;
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn format(&self) -> Result<MarksFormat, Failure> {
        let ending = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        let ending = ending.to_string_lossy().to_lowercase();
        let format = self.format.or(MarksFormat::from_str(&ending, true).ok()).unwrap_or(MarksFormat::Text);
        match &self.output {
            // A spreadsheet would refuse to open the file.
            Some(file) if ending == "xlsx" && format != MarksFormat::Xlsx => {
                Err(Failure::at(file, "this is a workbook's name; leave out --format, or name another file"))
            }
            Some(file) if matches!(ending.as_str(), "xls" | "ods") && self.format.is_none() => {
                Err(Failure::at(file, "this kind of workbook is not written; end the name in .xlsx or .csv"))
            }
            None if format == MarksFormat::Xlsx && io::stdout().is_terminal() => {
                Err(Failure::because("a workbook cannot be shown in a terminal; add --output marks.xlsx"))
            }
            _ => Ok(format),
        }
    }

    fn mark(&self, lesson: &Lesson, streams: Streams) -> Result<Gradebook, Failure> {
        let (mut class, mut reading) = (Class::default(), Meter::spinner());
        let read = class.add_path(&self.class, move |files| {
            if let Some(spinner) = reading.due() {
                spinner.set_message(format!("{} read", count(files, "file")));
            }
            ControlFlow::Continue(())
        });
        read.map_err(|error| match error {
            ClassError::File(error) => Failure::File(error),
            refusal => Failure::because(refusal),
        })?;
        let mut marking = Meter::bar();
        let voice = Voice::polite_if(streams.voice.is_polite() || lesson.settings.polite);
        Ok(class.mark(lesson, voice, move |done, all| {
            if let Some(bar) = marking.due() {
                bar.set_length(all as u64);
                bar.set_position(done as u64);
                bar.set_message(format!("{} marked", count(done, "pupil")));
            }
            ControlFlow::Continue(())
        }))
    }
}
