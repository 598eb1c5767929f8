//! The field on standard output, in each format.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::narration;
use super::picture::Picture;
use crate::console::Streams;
use crate::console::streams::{BAD, GOOD, STRONG};
use crate::drill::{Field, Rank};
use crate::files::{OrderLine, write_brackets, write_grid};
use crate::language::{Voice, count, grouped};
use crate::puzzle::{Controller, Event, Goal};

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

    /// Prints the fields as `event` left them, and flushes: a program at the other end may be waiting to answer.
    pub fn print(&mut self, session: &Controller, event: Option<&Event>) -> io::Result<()> {
        match self.layout {
            Layout::Text => self.narrate(session, event)?,
            Layout::Grid => self.write_fields(session, write_grid)?,
            Layout::Brackets(plain_rank) => self.write_fields(session, |field| write_brackets(field, plain_rank))?,
            Layout::Json => {
                let order = event.and_then(|event| event.wording(self.voice));
                let line = OrderLine {
                    order: order.as_deref(),
                    obeyed: event.map_or(0, Event::obeyed),
                    solved: session.is_solved(),
                    score: session.score(),
                    fields: &session.fields().collect::<Vec<_>>(),
                    most_soldiers: None,
                };
                line.write(&mut self.out)?;
            }
        }
        self.out.flush()
    }

    pub fn print_text(&mut self, text: &str) -> io::Result<()> {
        self.begin_paragraph()?;
        writeln!(self.out, "{text}")?;
        self.out.flush()
    }

    fn begin_paragraph(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.has_printed, true) { writeln!(self.out) } else { Ok(()) }
    }

    fn write_fields(&mut self, session: &Controller, notation: impl Fn(&Field) -> String) -> io::Result<()> {
        for field in session.fields() {
            self.begin_paragraph()?;
            self.out.write_all(notation(field).as_bytes())?;
        }
        Ok(())
    }

    fn narrate(&mut self, session: &Controller, event: Option<&Event>) -> io::Result<()> {
        self.begin_paragraph()?;
        if let Some(event) = event
            && let Some(wording) = event.wording(self.voice)
        {
            let replies = narration::replies(session, event);
            let gap = if replies.len() > 1 { "\n  " } else { "  " };
            let replies: String = replies.iter().map(|reply| format!("{gap}{reply}")).collect();
            writeln!(self.out, "{STRONG}{wording}{STRONG:#}{replies}")?;
        }
        for (squad, field) in session.fields().enumerate() {
            let goal = session.level().map(|level| &level.squads[squad].goal);
            if let Some(goal) = goal.filter(|_| session.positions().len() > 1) {
                writeln!(self.out, "Squad {}: {}", squad + 1, standing(goal, field))?;
            }
            Picture::new(field, goal, self.on_terminal).write(&mut self.out)?;
        }
        if let Some(victory) = narration::victory(session) {
            writeln!(self.out, "{GOOD}{victory}{GOOD:#}")?;
        } else if let Some(excess) = narration::excess(session) {
            writeln!(self.out, "{BAD}{excess}{BAD:#}")?;
        }
        Ok(())
    }
}

/// How near one of several squads is to its goal.
fn standing(goal: &Goal, field: &Field) -> String {
    if goal.is_met(field) {
        return format!("{GOOD}on its marks{GOOD:#}");
    }
    let (met, marks) = (goal.marks_met(field), goal.marks().len());
    let surplus = field.soldiers().len().saturating_sub(marks);
    let surplus = if surplus > 0 { format!(", and {} too many", count(surplus, "soldier")) } else { String::new() };
    format!("{} of {}{surplus}", grouped(met), count(marks, "mark"))
}
