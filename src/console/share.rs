//! `fall-in share`: levels to a code, and a code to levels.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::levels::{write_files, wrote};
use super::{Failure, Streams, open};
use crate::files::{Lesson, lesson_code, share_code};
use crate::language::polite;
use crate::puzzle::Level;

const EXAMPLES: &str = "\
A level's code carries the field, the goal, the title and which orders are allowed. A lesson's code also carries briefs, \
hints and pars. No code carries a solution.

Examples:
  fall-in share level.toml > code.txt
  fall-in share code.txt > level.toml
  fall-in share lesson/ > code.txt
  fall-in share 1-1 1-2 1-3 --title Sequence
  fall-in share code.txt --export lesson/";

/// Turn a level or a lesson into a share code, or a share code into levels
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Share {
    /// A level, a folder of levels, a code, or a file that holds a code. Several make one lesson
    #[arg(value_name = "LEVEL|FOLDER|CODE", required = true)]
    targets: Vec<PathBuf>,
    /// Make a lesson's code with this title [default: the folder's name]
    #[arg(long, conflicts_with = "export")]
    title: Option<String>,
    /// Write the levels into this folder as files, without solutions, in place of printing
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

impl Share {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let text = match (&self.targets[..], &self.export) {
            (_, Some(folder)) => self.export(folder, streams)?,
            ([target], None) if !target.is_dir() && self.title.is_none() => convert(target, streams)?,
            (_, None) => lesson_code(&self.lesson(streams)?)? + "\n",
        };
        streams.print(&text)?;
        Ok(ExitCode::SUCCESS)
    }

    fn lesson(&self, streams: Streams) -> Result<Lesson, Failure> {
        let parts = self.targets.iter().map(|target| open::lesson(target, streams)).collect::<Result<Vec<_>, _>>()?;
        let own_title = if let [only] = &parts[..] { only.title.as_str() } else { "Lesson" };
        let title = self.title.as_deref().unwrap_or(own_title).to_owned();
        let worded = |level: Level| Level {
            brief: polite(&level.brief).into(),
            hints: level.hints.iter().map(|hint| polite(hint).into()).collect(),
            ..level
        };
        let levels = parts.into_iter().flat_map(|part| part.levels);
        Ok(Lesson {
            title,
            levels: if streams.voice.is_polite() { levels.map(worded).collect() } else { levels.collect() },
        })
    }

    fn export(&self, folder: &Path, streams: Streams) -> Result<String, Failure> {
        let lesson = self.lesson(streams)?;
        // The file that is there may be the teacher's own, with the solution.
        if let Some(taken) = lesson.handouts().map(|(name, _)| folder.join(name)).find(|path| path.exists()) {
            return Err(Failure::at(&taken, "this file is already there; export to another folder"));
        }
        write_files(folder, lesson.handouts(), streams)?;
        Ok(wrote(lesson.levels.len(), folder))
    }
}

/// The code of a level, or the levels of a code.
fn convert(target: &Path, streams: Streams) -> Result<String, Failure> {
    let source = open::source(target)?;
    let lesson = open::noted(source.lesson()?, streams);
    let text = match &lesson.levels[..] {
        [level] if !source.is_share_code() => return Ok(share_code(level)? + "\n"),
        [_] => lesson.handouts().map(|(_, text)| text).collect(),
        _ => lesson.handouts().map(|(name, text)| format!("# {name}\n{text}")).collect::<Vec<_>>().join("\n"),
    };
    Ok(streams.worded(&text).into_owned())
}
