//! The field on standard output, in each format.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::picture::Picture;
use crate::campaign::medals;
use crate::console::Streams;
use crate::console::streams::{GOOD, STRONG};
use crate::drill::Rank;
use crate::files::{OrderLine, write_brackets, write_grid};
use crate::language::{Command, count, reply_to};
use crate::puzzle::{Event, Session};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people: who obeyed, and row and column numbers
    Text,
    /// Grid notation, with rank letters and ASCII arrows
    Grid,
    /// Bracket notation, without the letter of the --rank
    Brackets,
    /// One line for each order, undo, redo or restart
    Json,
}

pub struct Printer {
    out: BufWriter<Box<dyn Write>>,
    format: Format,
    plain_rank: Rank,
    polite: bool,
    on_terminal: bool,
    has_printed: bool,
}

impl Printer {
    pub fn new(format: Format, plain_rank: Rank, streams: Streams) -> Self {
        let out = if format == Format::Text { streams.styled() } else { streams.data() };
        let on_terminal = io::stdout().is_terminal();
        Self { out, format, plain_rank, polite: streams.polite, on_terminal, has_printed: false }
    }

    pub fn is_for_people(&self) -> bool {
        self.format == Format::Text
    }

    /// Prints the field as `event` left it, and flushes: a program at the other end may be waiting to answer.
    pub fn print(&mut self, session: &Session, event: Option<&Event>) -> io::Result<()> {
        if std::mem::replace(&mut self.has_printed, true) && self.format != Format::Json {
            writeln!(self.out)?;
        }
        let field = session.field();
        match self.format {
            Format::Text => self.narrate(session, event)?,
            Format::Grid => self.out.write_all(write_grid(field).as_bytes())?,
            Format::Brackets => self.out.write_all(write_brackets(field, self.plain_rank).as_bytes())?,
            Format::Json => {
                let order = event.map(|event| self.wording(event));
                let obeyed = if let Some(Event::Given(account)) = event { account.obeyed() } else { 0 };
                OrderLine {
                    order: order.as_deref(),
                    obeyed,
                    solved: session.is_solved(),
                    score: session.score(),
                    field,
                    most_soldiers: None,
                }
                .write(&mut self.out)?;
            }
        }
        self.out.flush()
    }

    fn wording(&self, event: &Event) -> String {
        match event {
            Event::Given(account) => account.instruction().wording(self.polite),
            Event::Retaught(routine) => Command::Reteach(routine.clone()).wording(self.polite),
            Event::Refused(refusal) => refusal.to_string(),
            Event::Interrupted => "stopped".into(),
            Event::Undo(_) => Command::Undo.wording(self.polite),
            Event::Redo(_) => Command::Redo.wording(self.polite),
            Event::Restart(_) => Command::Restart(None).wording(self.polite),
        }
    }

    fn narrate(&mut self, session: &Session, event: Option<&Event>) -> io::Result<()> {
        if let Some(event) = event {
            let mut heading = format!("{STRONG}{}{STRONG:#}", self.wording(event));
            if let Event::Given(account) = event {
                heading = format!("{heading}  {}", reply_to(account));
            }
            writeln!(self.out, "{}", Streams { polite: self.polite }.worded(&heading))?;
        }
        let goal = session.level().map(|level| &level.goal);
        Picture::new(session.field(), goal, self.on_terminal).write(&mut self.out)?;
        if let Some(level) = session.level().filter(|_| session.is_solved()) {
            let par = level.par.map(|par| format!(" (par {par})")).unwrap_or_default();
            let medals = medals(session.score(), level.par);
            let (orders, medals) = (count(session.score() as usize, "order"), count(medals.into(), "medal"));
            writeln!(self.out, "{GOOD}Solved in {orders}{par}: {medals}.{GOOD:#}")?;
        }
        Ok(())
    }
}
