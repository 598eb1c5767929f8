//! From arguments to fields, levels and rosters.

use std::io;
use std::path::{Path, PathBuf};

use super::levels::numbered_levels;
use super::{Failure, Streams};
use crate::drill::Rank;
use crate::files::{FieldOrLevel, Lesson, Loaded, Source, folder_entries, looks_like_share_code};
use crate::language::plain;
use crate::launch::RosterChoice;
use crate::puzzle::Level;
use crate::roster::BuiltIn;

pub const STANDARD_INPUT: &str = "-";

/// A file, `-` for standard input, a share code, or the number of a level of the campaign. A file goes before the others.
pub fn source(argument: &Path) -> Result<Source, Failure> {
    if argument == Path::new(STANDARD_INPUT) {
        return Ok(Source::from_reader("standard input", io::stdin())?);
    }
    match named_text(argument).filter(|_| !argument.exists()) {
        Some((name, text)) => Ok(Source::from_text(name, text)?),
        None if is_level_number(argument) && !argument.exists() => {
            Err(Failure::at(argument, "there is no such file, and `fall-in levels` lists no level of this number"))
        }
        None => Ok(Source::from_path(argument)?),
    }
}

pub fn is_openable(argument: &Path) -> bool {
    argument.exists() || named_text(argument).is_some()
}

/// The name and the text of what is no file: a share code or a level of the campaign.
fn named_text(argument: &Path) -> Option<(&str, &str)> {
    let word = argument.to_str()?;
    if is_level_number(argument) {
        return numbered_levels().find(|listed| listed.number == word).map(|listed| (listed.file, listed.text));
    }
    looks_like_share_code(word).then_some(("share code", word))
}

fn is_level_number(argument: &Path) -> bool {
    let parts = argument.to_str().and_then(|word| word.split_once('-'));
    parts.is_some_and(|(chapter, level)| chapter.parse::<u8>().is_ok() && level.parse::<u8>().is_ok())
}

/// Passes on what the reader has to say about a file that it accepted.
pub fn noted<T>(loaded: Loaded<T>, streams: Streams) -> T {
    loaded.notices.iter().for_each(|notice| streams.note(format_args!("note: {}", plain(notice))));
    loaded.value
}

pub fn level(argument: &Path, streams: Streams) -> Result<Level, Failure> {
    Ok(noted(source(argument)?.level()?, streams))
}

/// A folder of levels, a lesson's code, or one level.
pub fn lesson(argument: &Path, streams: Streams) -> Result<Lesson, Failure> {
    Ok(noted(if argument.is_dir() { Lesson::from_folder(argument)? } else { source(argument)?.lesson()? }, streams))
}

pub fn drill(argument: &Path, rank: Rank, streams: Streams) -> Result<FieldOrLevel, Failure> {
    Ok(noted(source(argument)?.drill(rank)?, streams))
}

/// For the commands whose standard input is orders.
pub fn drill_to_order(argument: &Path, rank: Rank, streams: Streams) -> Result<FieldOrLevel, Failure> {
    if argument == Path::new(STANDARD_INPUT) {
        return Err(Failure::because("standard input is for the orders, so the field must come from a file"));
    }
    drill(argument, rank, streams)
}

/// A built-in roster's name, or a file.
pub fn roster(argument: &Path, streams: Streams) -> Result<RosterChoice, Failure> {
    if let Some(built_in) = argument.to_str().and_then(BuiltIn::named) {
        return Ok(RosterChoice::BuiltIn(built_in));
    } else if argument != Path::new(STANDARD_INPUT) && argument.try_exists().is_ok_and(|exists| !exists) {
        let names = BuiltIn::ALL.map(BuiltIn::name).join(", ");
        return Err(Failure::at(
            argument,
            format_args!("there is no such file, and no such built-in roster ({names})"),
        ));
    }
    Ok(RosterChoice::Own(short_name(argument), noted(source(argument)?.roster()?, streams)))
}

/// The last part of a path, to head a screen with.
pub fn short_name(path: &Path) -> String {
    let whole = path.canonicalize().ok().filter(|_| path.file_name().is_none()).unwrap_or_else(|| path.to_owned());
    whole.file_name().unwrap_or(whole.as_os_str()).to_string_lossy().into_owned()
}

/// The arguments with each folder replaced by its files, since not every shell expands `*`.
/// A folder that yields none stays, so that it is reported and not passed over.
pub fn files(arguments: &[PathBuf]) -> Vec<PathBuf> {
    let expand = |argument: &PathBuf| {
        let mut files = folder_entries(argument).unwrap_or_default();
        files.retain(|path| !path.is_dir());
        if files.is_empty() { vec![argument.clone()] } else { files }
    };
    arguments.iter().flat_map(expand).collect()
}
