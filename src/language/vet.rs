//! A line as it is read in a game: understood, and allowed there as a whole.

use super::error::Fault;
use super::mend::with_nearest_names;
use super::parse::{Placed, Said, parse};
use super::{Command, LineError};
use crate::drill::{Book, History, Name, Part, Permitted, Refusal, Step};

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
    let taught: Vec<Name> = context.history.book().names().collect();
    let allows = |commands: &[Command]| {
        let mut books = Books::new(context);
        commands.iter().all(|command| books.follow(command).is_ok())
    };
    let parsed = parse(line, Said { taught: &taught, last: context.last });
    let commands = parsed.map_err(|error| error.offering_if(allows).where_allowed(context.permitted.allowed()))?;
    let mut books = Books::new(context);
    let vet = |(command, span): &Placed| match books.follow(command) {
        Ok(()) => Ok(command.clone()),
        Err(refusal) => {
            let mended = commands.iter().map(|(command, _)| with_nearest_names(command, &taught)).collect();
            Err(LineError::new(line, (Fault::Refused(refusal), span.clone()), mended).offering_if(allows))
        }
    };
    commands.iter().map(vet).collect()
}

/// Follows the book of routines through a line without carrying anything out. It takes every order for a step, so only
/// an undo or a redo after an order that turns out to change nothing can mislead it.
struct Books<'a> {
    context: Context<'a>,
    /// How many of the history's steps are still there, in effect or to be redone.
    kept: usize,
    /// The book after each step that the line has added to those.
    added: Vec<Book>,
    done: usize,
}

impl<'a> Books<'a> {
    fn new(context: Context<'a>) -> Self {
        Self { context, kept: context.history.steps().len(), added: Vec::new(), done: context.history.done() }
    }

    fn present(&self) -> &Book {
        let added = self.done.checked_sub(self.kept + 1).map(|place| &self.added[place]);
        added.unwrap_or_else(|| self.context.history.book_at(self.done))
    }

    fn add(&mut self, book: Book) {
        self.kept = self.kept.min(self.done);
        self.added.truncate(self.done - self.kept);
        self.added.push(book);
        self.done += 1;
    }

    fn follow(&mut self, command: &Command) -> Result<(), Refusal> {
        let Context { history, permitted, .. } = self.context;
        match command {
            Command::Give(instruction) => {
                permitted.check(instruction, self.present())?;
                self.add(self.present().after(instruction)?);
            }
            Command::Reteach(routine) => {
                self.present().get(routine.name).ok_or(Refusal::NotTaught(routine.name))?;
                history.revise(routine.clone(), permitted)?;
            }
            Command::Restart(rank) => {
                permitted.check_restart(*rank)?;
                let is_at_start = history.steps()[..self.done.min(self.kept)].last().is_none_or(is_restart);
                if rank.is_some() || self.done > self.kept || !is_at_start {
                    self.add(Book::default());
                }
            }
            Command::Undo => self.done = self.done.saturating_sub(1),
            Command::Redo => self.done = (self.done + 1).min(self.kept + self.added.len()),
            Command::Edit(_) | Command::Cut | Command::Sheet | Command::Help | Command::Hint | Command::Quit => {}
        }
        Ok(())
    }
}

fn is_restart(step: &Step) -> bool {
    matches!(step, Step::Restart(_))
}
