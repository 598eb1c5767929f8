//! The commands that list and change the sheet. Their words are not in the phrasebook, so routines may have them as names.

use super::Command;
use super::error::{Fault, Finding};
use super::parse::Placed;
use super::phrasebook::find_deed;
use super::spelling::is_slip_for;
use super::words::{Word, span_of};
use crate::drill::{Edit, Instruction, Name};

/// The words that a line's number follows.
pub const EDITING_WORDS: [&str; 3] = ["change", "insert", "delete"];
/// What an editor calls these commands. Each is offered the game's own word.
const SYNONYMS: [(&str, &str); 5] =
    [("edit", "change"), ("replace", "change"), ("remove", "delete"), ("erase", "delete"), ("list", "sheet")];

pub fn is_sheet_word(word: &str) -> bool {
    word == "sheet" || word == "cut" || EDITING_WORDS.contains(&word)
}

/// The command that the words make; `None` if they are not meant as one. A change or an insertion has no lines yet,
/// since they are in the clauses that follow: see [`gather_edits`].
pub fn read_sheet_command(words: &[Word]) -> Option<Result<Command, Finding>> {
    let (verb, rest) = words.split_first()?;
    let move_form = || (Fault::EditForm("move 3 to 1"), span_of(words));
    let command = match (verb.text.as_str(), without_line(rest)) {
        ("sheet", _) if rest.is_empty() => Ok(Command::Sheet),
        ("cut", _) if rest.is_empty() => Ok(Command::Cut),
        ("sheet" | "cut", _) => Err((Fault::Misplaced, rest[0].span.clone())),
        ("delete", [line]) if line.number.is_some() => place(line).map(Edit::Delete).map(Command::Edit),
        ("change" | "insert", [line]) if line.number.is_some() && line.has_colon => {
            let edit = if verb.text == "change" { Edit::Change } else { Edit::Insert };
            place(line).map(|line| Command::Edit(edit(line, Vec::new())))
        }
        ("change", _) => Err((Fault::EditForm("change 3: Turn East!"), span_of(words))),
        ("insert", _) => Err((Fault::EditForm("insert 3: Turn East!"), span_of(words))),
        ("delete", _) => Err((Fault::EditForm("delete 3"), span_of(words))),
        ("move", after) => match (after, without_line(after.get(2..).unwrap_or_default())) {
            ([from, link, ..], [to]) if from.number.is_some() && link.text == "to" && to.number.is_some() => {
                place(from).and_then(|from| Ok(Command::Edit(Edit::Move { from, to: place(to)? })))
            }
            // `move 3` and `move 3 to the east` are about marching.
            ([from, link, ..], _) if from.number.is_some() && link.text == "to" && find_deed(&after[1..]).is_none() => {
                Err(move_form())
            }
            _ if after.len() < rest.len() => Err(move_form()),
            _ => return None,
        },
        _ => return None,
    };
    Some(command)
}

/// Whether the words are `change 3:` or `insert 3:`, which makes a clause of its own.
pub fn is_edit_heading(words: &[Word]) -> bool {
    let [verb, rest @ ..] = words else { return false };
    matches!(verb.text.as_str(), "change" | "insert")
        && matches!(without_line(rest), [line] if line.number.is_some() && line.has_colon)
}

/// Gives each change and insertion the orders, calls and teaching that follow it, up to the next other command.
pub fn gather_edits(commands: Vec<Placed>) -> Result<Vec<Placed>, Finding> {
    let mut gathered: Vec<Placed> = Vec::with_capacity(commands.len());
    for (command, span) in commands {
        let Some((Command::Edit(Edit::Change(_, lines) | Edit::Insert(_, lines)), whole)) = gathered.last_mut() else {
            gathered.push((command, span));
            continue;
        };
        match command {
            Command::Give(instruction) => lines.push(instruction),
            Command::Reteach(routine) => lines.push(Instruction::Teach(routine)),
            other => {
                gathered.push((other, span));
                continue;
            }
        }
        whole.end = span.end;
    }
    for (command, span) in &gathered {
        if matches!(command, Command::Edit(Edit::Change(_, lines) | Edit::Insert(_, lines)) if lines.is_empty()) {
            return Err((Fault::EmptyEdit, span.clone()));
        }
    }
    Ok(gathered)
}

/// For an offer: the clause with its verb respelt, and parted after the line's number as if a colon stood there.
/// `None` if it does not come near to a command for the sheet.
pub fn nearest_sheet_clauses(words: &[Word], taught: &[Name]) -> Option<Vec<Vec<Word>>> {
    let typed = words.first().filter(|word| !word.is_known())?.text.as_str();
    if taught.iter().any(|name| name.as_str() == typed) {
        return None;
    }
    let synonym = SYNONYMS.iter().find(|synonym| synonym.0 == typed).map(|synonym| synonym.1);
    let verb = EDITING_WORDS.into_iter().chain(["sheet"]).find(|verb| *verb == typed || is_slip_for(typed, verb));
    let mut command = words.to_vec();
    command[0].text = synonym.or(verb)?.into();
    let mut rest = Vec::new();
    if matches!(command[0].text.as_str(), "change" | "insert") {
        let after_number = without_line(&words[1..]).get(1..)?;
        command.truncate(words.len() - after_number.len());
        command.last_mut()?.has_colon = true;
        rest = match after_number {
            [link, orders @ ..]
                if link.text == "with" || link.text == "to" && !orders.iter().all(|it| it.text == "me") =>
            {
                orders.to_vec()
            }
            orders => orders.to_vec(),
        };
    }
    read_sheet_command(&command)?.ok()?;
    Some(if rest.is_empty() { vec![command] } else { vec![command, rest] })
}

/// `delete line 3` is `delete 3`, and works even where a routine is called `delete`.
fn without_line(words: &[Word]) -> &[Word] {
    match words {
        [first, rest @ ..] if first.text == "line" => rest,
        _ => words,
    }
}

/// The place from 0 of the line that the word numbers from 1.
fn place(word: &Word) -> Result<usize, Finding> {
    match word.number {
        Some(number) if number.flaw.is_none() => Ok(number.value as usize - 1),
        _ => Err((Fault::NoSuchLine, word.span.clone())),
    }
}
