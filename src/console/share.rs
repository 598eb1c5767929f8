//! `fall-in share`: levels to a code, and a code to levels.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::levels::{write_files, wrote};
use super::output::{ForceFlag, OutputGuard};
use super::{Failure, Streams, open};
use crate::files::{Lesson, LessonSettings, lesson_code, share_code};
use crate::language::{plain, polite};
use crate::puzzle::{Level, Limits, Verdict, dead_end, solve};

/// How many positions are searched in all, for levels that have no solution to show that they can be won.
const SEARCH_WORK: u64 = 1_000_000;

const EXAMPLES: &str = "\
A code carries all of a level but its solution. A lesson's code also carries --polite and --no-hints.

Examples:
  fall-in share level.toml > code.txt
  fall-in share code.txt > level.toml
  fall-in share lesson/ > code.txt
  fall-in share 1-1 1-2 1-3 --title Sequence --no-hints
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
    /// Make a lesson's code in which pupils get no hints
    #[arg(long, conflicts_with = "export")]
    no_hints: bool,
    /// Write the levels into this folder as files, without solutions, in place of printing
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
}

impl Share {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let text = match (&self.targets[..], &self.export) {
            (_, Some(folder)) => self.export(folder, streams)?,
            ([target], None) if !target.is_dir() && self.title.is_none() && !self.no_hints => convert(target, streams)?,
            (_, None) => {
                let lesson = self.lesson(streams)?;
                let code = lesson_code(&lesson)?;
                note_impossible(&lesson.levels, streams);
                code + "\n"
            }
        };
        streams.print(&text)?;
        Ok(ExitCode::SUCCESS)
    }

    fn lesson(&self, streams: Streams) -> Result<Lesson, Failure> {
        let parts = self.targets.iter().map(|target| open::lesson(target, streams)).collect::<Result<Vec<_>, _>>()?;
        let own_title = if let [only] = &parts[..] { only.title.as_str() } else { "Lesson" };
        let title = self.title.as_deref().unwrap_or(own_title).to_owned();
        let settings = LessonSettings {
            polite: streams.voice.is_polite() || parts.iter().any(|part| part.settings.polite),
            hints: !self.no_hints && parts.iter().all(|part| part.settings.hints),
        };
        let levels = parts.into_iter().flat_map(|part| part.levels).map(|level| worded(level, streams)).collect();
        Ok(Lesson { title, levels, settings })
    }

    fn export(&self, folder: &Path, streams: Streams) -> Result<String, Failure> {
        let lesson = self.lesson(streams)?;
        let inputs: Vec<&Path> = self.targets.iter().map(PathBuf::as_path).collect();
        let guard = OutputGuard { inputs: &inputs, is_own_kind: |_| false, force: self.force.force };
        write_files(folder, lesson.handouts(), &guard, streams)?;
        Ok(wrote(lesson.levels.len(), folder))
    }
}

fn worded(mut level: Level, streams: Streams) -> Level {
    if streams.voice.is_polite() {
        for text in level.hints.iter_mut().chain([&mut level.brief]) {
            *text = polite(text).into_owned();
        }
    }
    level
}

/// The code of a level, or the levels of a code.
fn convert(target: &Path, streams: Streams) -> Result<String, Failure> {
    let source = open::source(target)?;
    let lesson = open::noted(source.lesson()?, streams);
    let text = match &lesson.levels[..] {
        [level] if !source.is_share_code() => {
            let code = share_code(&worded(level.clone(), streams))?;
            note_impossible(&lesson.levels, streams);
            return Ok(code + "\n");
        }
        [_] => lesson.handouts().map(|(_, text)| text).collect(),
        _ => lesson.handouts().map(|(name, text)| format!("# {name}\n{text}")).collect::<Vec<_>>().join("\n"),
    };
    Ok(streams.worded(&text).into_owned())
}

/// Nobody should be sent a puzzle that is known to have no answer, without its author being told.
fn note_impossible(levels: &[Level], streams: Streams) {
    let limits = Limits { work: Some(SEARCH_WORK / levels.len() as u64), ..Limits::default() };
    for (number, level) in (1..).zip(levels) {
        if let Some(reason) = why_impossible(level, &limits) {
            let name =
                if level.title.is_empty() { format!("level {number}") } else { plain(&level.title).into_owned() };
            streams.note(format_args!("note: {name} cannot be solved: {reason}"));
        }
    }
}

fn why_impossible(level: &Level, limits: &Limits) -> Option<String> {
    if !level.solution.is_empty() && level.score(&level.solution).is_some() {
        return None;
    } else if let Some(reason) = dead_end(level, level.squads.iter().map(|squad| &squad.field)) {
        return Some(reason.to_string());
    }
    let within = level.limit.map(|limit| format!(" within the limit of {limit}")).unwrap_or_default();
    let is_impossible = solve(level, limits, &mut |_| ()) == Ok(Verdict::Impossible);
    is_impossible.then(|| format!("a search has ruled out every drill{within}"))
}
