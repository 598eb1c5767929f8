//! Telling a list of orders from any other text, and reading one for a game in play.

use super::error::{FileError, quoted};
use super::script::holds_no_orders;
use super::source::Source;
use crate::drill::{Instruction, Name};
use crate::language::Voice;
use crate::language::{Command, Context, LineReader, MAX_LINE_BYTES, is_mostly_drill_words, parse_line};

/// Enough lines to tell a list of orders from a field or a roster.
const SAMPLE: usize = 8;

/// Whether every word of a line is understood, whatever the game.
pub fn is_line_of_orders(line: &str) -> bool {
    !holds_no_orders(line) && parse_line(line).is_ok_and(|commands| !commands.is_empty())
}

/// Whether a line is orders, or was meant to be: it has a typo, stands in a table, or has a marker that is not taken.
/// One word is too little to tell a typo from a name.
pub fn resembles_orders(line: &str) -> bool {
    // `J. West` is a name.
    let is_label = |(label, _): &(&str, &str)| label.trim().chars().all(|letter| letter.is_ascii_lowercase());
    let labelled = line.split_once(".\t").or_else(|| line.split_once(". ").filter(is_label));
    let is_lettered = || labelled.is_some_and(|(_, rest)| is_line_of_orders(rest));
    match parse_line(line) {
        Ok(commands) => !commands.is_empty(),
        Err(_) if line.len() > MAX_LINE_BYTES => false,
        Err(error) => {
            is_mostly_drill_words(line)
                || error.suggestion(Voice::Gruff).is_some() && has_several_words(line)
                || is_lettered()
        }
    }
}

fn has_several_words(line: &str) -> bool {
    line.split(|mark: char| !mark.is_alphabetic()).filter(|word| word.len() > 1).count() > 1
}

/// Whether a text is a list of orders, judged by its first lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Orders {
    No,
    /// Half of them are orders, or they are single words such as `West`, which could be names.
    Likely,
    Surely,
}

pub fn orders_in(source: &Source) -> Orders {
    let lines: Vec<&str> = source.script_lines().take(SAMPLE).map(|(_, line)| line).collect();
    let commands = lines.iter().flat_map(|line| parse_line(line).unwrap_or_default());
    let taught: Vec<Name> = commands.filter_map(|command| taught_by(&command)).collect();
    let calls = |line: &str| {
        line.split(|mark: char| !mark.is_alphabetic()).filter_map(Name::new).any(|it| taught.contains(&it))
    };
    let near = lines.iter().filter(|line| resembles_orders(line) || calls(line)).count();
    // A field's row with a typo, such as `. s .`, can read as an order too.
    let may_be_field = || !lines.iter().all(|line| is_line_of_orders(line)) && source.resembles_field();
    if near == 0 || 2 * near < lines.len() || may_be_field() {
        Orders::No
    } else if 2 * near > lines.len() && lines.iter().any(|line| has_several_words(line) && resembles_orders(line)) {
        Orders::Surely
    } else {
        Orders::Likely
    }
}

fn taught_by(command: &Command) -> Option<Name> {
    if let Instruction::Teach(routine) = command.instruction()? { Some(routine.name) } else { None }
}

/// All that a script asks of the game in `context`, or its first bad line by file, line and column. Nothing is played.
pub fn read_script(script: &Source, context: Context, voice: Voice) -> Result<Vec<Command>, FileError> {
    let (mut reader, mut commands) = (LineReader::new(context), Vec::new());
    for (number, line) in script.script_lines() {
        commands.extend(reader.read(line).map_err(|error| {
            let help = error.suggestion(voice).map(|mended| format!("did you mean {}?", quoted(&mended)));
            let (span, cause) = (error.span.clone(), error.to_string());
            FileError::in_line(script.name(), number, line, span, &cause, &help.unwrap_or_default())
        })?);
    }
    Ok(commands)
}
