//! A line as it is read in a game: understood, and allowed there as a whole.

use super::error::Fault;
use super::mend::with_nearest_names;
use super::parse::{Placed, Said, parse};
use super::{Command, LineError};
use crate::drill::{Edit, History, Line, Name, Part, Permitted, Refused, Revision, Sheet};

/// The game that a line is typed in.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub history: &'a History,
    pub permitted: Permitted,
    /// The order or call that was typed last, whether or not it changed anything. `again` gives it once more.
    pub last: Option<Part>,
}

/// The line's commands, if every one of them is understood and allowed. Nothing is offered that would be refused.
pub fn read_line(line: &str, context: Context) -> Result<Vec<Command>, LineError> {
    LineReader::new(context).read(line)
}

/// Reads lines one after another, following the sheet through them without carrying anything out. It takes every order
/// for a step, so only an undo or a redo after an order that turns out to change nothing can mislead it.
pub struct LineReader<'a> {
    context: Context<'a>,
    /// How many of the history's steps are still there, in effect or to be redone.
    kept: usize,
    /// The sheet after each step that has been added to those.
    added: Vec<Sheet>,
    done: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self { context, kept: context.history.step_count(), added: Vec::new(), done: context.history.done() }
    }

    /// As [`read_line`]. After an error it must not be used again.
    pub fn read(&mut self, line: &str) -> Result<Vec<Command>, LineError> {
        let taught: Vec<Name> = self.sheet().book().names().collect();
        let (start, last) = (self.sheet().clone(), self.context.last);
        let context = self.context;
        // An offer is tried on the sheet alone, so an undo in it takes nothing back.
        let allows = |commands: &[Command]| {
            let mut trial = LineReader { context, kept: 0, added: vec![start.clone(); 2], done: 2 };
            commands.iter().all(|command| trial.follow(command).is_ok())
        };
        let parsed = parse(line, Said { taught: &taught, last });
        let commands = parsed.map_err(|error| error.offering_if(allows).where_allowed(context.permitted.allowed()))?;
        let vet = |(command, span): &Placed| match self.follow(command) {
            Ok(()) => Ok(command.clone()),
            Err(refused) => {
                let mended = commands.iter().map(|(command, _)| with_nearest_names(command, &taught)).collect();
                Err(LineError::new(line, (Fault::Refused(refused), span.clone()), mended).offering_if(allows))
            }
        };
        commands.iter().map(vet).collect()
    }

    /// The sheet as the lines so far would leave it.
    fn sheet(&self) -> &Sheet {
        match self.done.checked_sub(self.kept + 1) {
            Some(place) => &self.added[place],
            None => self.context.history.sheet_at(self.done),
        }
    }

    fn add(&mut self, sheet: Sheet) {
        self.kept = self.kept.min(self.done);
        self.added.truncate(self.done - self.kept);
        self.added.push(sheet);
        self.done += 1;
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), Refused> {
        let Revision { kept, rest } = self.sheet().revised(edit, self.context.permitted)?;
        self.add(rest.into_iter().fold(kept, |sheet, instruction| sheet.with(Line { instruction, idle: false })));
        Ok(())
    }

    fn follow(&mut self, command: &Command) -> Result<(), Refused> {
        let Context { history, permitted, .. } = self.context;
        self.context.last = command.part().or(self.context.last);
        match command {
            Command::Give(instruction) => match self.sheet().taught_again(instruction) {
                Some(routine) => self.edit(&self.sheet().reteaching(routine)?)?,
                None => {
                    permitted.check(instruction, self.sheet().book())?;
                    self.add(self.sheet().with(Line { instruction: instruction.clone(), idle: false }));
                }
            },
            Command::Reteach(routine) => self.edit(&self.sheet().reteaching(routine)?)?,
            Command::Edit(edit) => self.edit(edit)?,
            // Only playing can tell where a cut falls.
            Command::Cut => self.add(self.sheet().clone()),
            &Command::Restart(rank) => {
                permitted.check_restart(rank)?;
                if history.would_restart(self.sheet(), rank) {
                    self.add(Sheet::blank(rank.or(self.sheet().recruited())));
                }
            }
            Command::Undo => self.done = self.done.saturating_sub(1),
            Command::Redo => self.done = (self.done + 1).min(self.kept + self.added.len()),
            Command::Sheet | Command::Help | Command::Hint | Command::Quit => {}
        }
        Ok(())
    }
}
