//! The field on standard output, in each format.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::picture::Picture;
use crate::campaign::medals;
use crate::console::Streams;
use crate::console::streams::{GOOD, STRONG};
use crate::drill::Rank;
use crate::files::{OrderLine, write_brackets, write_grid};
use crate::language::Voice;
use crate::language::{count, reply_to};
use crate::puzzle::{Controller, Event};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Text,
    Grid,
    /// With the rank whose letter is left out.
    Brackets(Rank),
    Json,
}

pub struct Printer {
    out: BufWriter<Box<dyn Write>>,
    layout: Layout,
    voice: Voice,
    on_terminal: bool,
    has_printed: bool,
}

impl Printer {
    pub fn new(layout: Layout, streams: Streams) -> Self {
        let out = if layout == Layout::Text { streams.styled() } else { streams.data() };
        Self { out, layout, voice: streams.voice, on_terminal: io::stdout().is_terminal(), has_printed: false }
    }

    pub fn is_for_people(&self) -> bool {
        self.layout == Layout::Text
    }

    /// Prints the field as `event` left it, and flushes: a program at the other end may be waiting to answer.
    pub fn print(&mut self, session: &Controller, event: Option<&Event>) -> io::Result<()> {
        if std::mem::replace(&mut self.has_printed, true) && self.layout != Layout::Json {
            writeln!(self.out)?;
        }
        let field = session.field();
        match self.layout {
            Layout::Text => self.narrate(session, event)?,
            Layout::Grid => self.out.write_all(write_grid(field).as_bytes())?,
            Layout::Brackets(plain_rank) => self.out.write_all(write_brackets(field, plain_rank).as_bytes())?,
            Layout::Json => {
                let order = event.and_then(|event| event.wording(self.voice));
                let obeyed = event.map_or(0, Event::obeyed);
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

    fn narrate(&mut self, session: &Controller, event: Option<&Event>) -> io::Result<()> {
        if let Some(wording) = event.and_then(|event| event.wording(self.voice)) {
            let reply = match event {
                Some(Event::Given(given)) => format!("  {}", reply_to(given.first())),
                Some(Event::Edited { .. }) => "  changed, and the later orders were given again".into(),
                _ => String::new(),
            };
            writeln!(self.out, "{STRONG}{wording}{STRONG:#}{reply}")?;
        }
        let goal = session.level().map(|level| &level.first().goal);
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
