//! `fall-in print`: a lesson as a page to print, or its answer key.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::output::{ForceFlag, OutputGuard};
use super::progress::Meter;
use super::{Failure, Streams, open};
use crate::classroom::{answer_key, is_printed_page, with_known_solutions, worksheet};
use crate::files::Lesson;
use crate::language::{Voice, plain};
use crate::puzzle::{Limits, Verdict, solve};

const EXAMPLES: &str = "\
The page is HTML, for any browser to print. The worksheet has each level with room for its answer, and a card of the \
orders that the lesson allows. The answer key is a page of its own.

Examples:
  fall-in print lesson/ --output worksheet.html
  fall-in print lesson/ --key --output key.html";

/// For each level that comes without a solution.
const SEARCH_TIME: Duration = Duration::from_secs(20);

/// Write a lesson as a page to print, or its answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Print {
    /// A folder of levels, a lesson's code or link, or one level
    lesson: PathBuf,
    /// Write the answer key in place of the worksheet
    #[arg(long)]
    key: bool,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
}

impl Print {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let lesson = open::lesson(&self.lesson, streams)?;
        let voice = Voice::polite_if(streams.voice.is_polite() || lesson.settings.polite);
        let page = if self.key { answer_key(&solved(&lesson, streams), voice) } else { worksheet(&lesson, voice) };
        match &self.output {
            Some(file) => {
                OutputGuard { inputs: &[&self.lesson], is_own_kind: is_printed_page, force: self.force.force }
                    .write(file, page.as_bytes())?
            }
            None => streams.print(&page)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// A code and a folder for pupils hold no solutions, so they are looked up in the campaign or searched for.
fn solved(lesson: &Lesson, streams: Streams) -> Lesson {
    let mut lesson = with_known_solutions(lesson);
    for (number, level) in (1..).zip(&mut lesson.levels).filter(|(_, level)| level.solution.is_empty()) {
        let searching = Meter::waiting("Solving a level");
        let verdict = solve(level, &Limits { time: Some(SEARCH_TIME), ..Limits::default() }, &mut |_| {});
        drop(searching);
        match verdict {
            Ok(Verdict::Solved(orders)) => level.solution = orders,
            _ => streams.note(format_args!("note: no solution was found for level {number}, {}", plain(&level.title))),
        }
    }
    lesson
}
