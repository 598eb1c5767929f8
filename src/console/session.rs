//! A game without a window: the position, its history, and the lines of orders that change them.
//! `orders`, `mark` and `gif` all play through it, so they count and refuse alike.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::progress::Meter;
use super::streams::BAD;
use super::{Failure, Streams};
use crate::drill::{Dice, Field, History, MarchProgress, Order, Position, Promotion, Report};
use crate::files::{Drill, FileError, script_lines};
use crate::language::{Command, count, parse_line, plain};
use crate::puzzle::Level;

pub struct Session {
    level: Option<Arc<Level>>,
    history: History,
    now: Arc<Position>,
}

/// What a command did to the game. Undo, redo and restart tell whether there was anything to do.
#[derive(Clone, Copy)]
pub enum Event {
    Order(Report),
    Undo(bool),
    Redo(bool),
    Restart(bool),
}

impl Session {
    /// `promotion` is for a bare field; a level has none.
    pub fn new(drill: Drill, seed: u64, promotion: Promotion) -> Self {
        let (field, level, promotion) = match drill {
            Drill::Field(field) => (field, None, promotion),
            Drill::Level(level) => (level.field.clone(), Some(Arc::new(level)), Promotion::Off),
        };
        let now = Arc::new(Position { field: field.clone(), dice: Dice::new(seed) });
        Self { level, history: History::new(field, seed, promotion), now }
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        self.level.as_ref()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn field(&self) -> &Field {
        &self.now.field
    }

    pub fn is_solved(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.goal.is_met(self.field()))
    }

    pub fn score(&self) -> usize {
        self.history.orders().len()
    }

    /// The line's commands, if every one of them is understood and allowed here.
    pub fn read(&self, line: &str, polite: bool) -> Result<Vec<Command>, BadLine> {
        let bad = |cause: String, span, suggestion| BadLine { line: line.to_owned(), cause, span, suggestion };
        let commands =
            parse_line(line).map_err(|error| bad(error.to_string(), error.span.clone(), error.suggestion(polite)))?;
        let refusal = |&command: &Command| Level::allows_command(command).err().map(|refusal| refusal.to_string());
        match self.level.as_ref().and_then(|_| commands.iter().find_map(refusal)) {
            Some(cause) => Err(bad(cause, 0..line.len(), None)),
            None => Ok(commands),
        }
    }

    /// Carries out a command from [`Session::read`]. `help`, `hint` and `quit` are the caller's business.
    pub fn apply(&mut self, command: Command) -> Option<Event> {
        let done = self.history.done();
        Some(match command {
            Command::Order(order) => Event::Order(self.give(order)),
            Command::Undo => Event::Undo(done.checked_sub(1).is_some_and(|before| self.seek(before))),
            Command::Redo => Event::Redo(self.seek(done + 1)),
            Command::Restart(rank) => Event::Restart(self.history.restart(rank) && self.seek(done + 1)),
            Command::Help | Command::Hint | Command::Quit => return None,
        })
    }

    /// Plays a script to its end, its `quit` or its first bad line.
    pub fn play(&mut self, script: impl BufRead, polite: bool, mut on_event: impl FnMut(Event)) -> Result<(), Stop> {
        for line in script_lines(script) {
            let (number, line) = line.map_err(Stop::Unreadable)?;
            let commands = self.read(&line, polite).map_err(|bad| Stop::BadLine(number, bad))?;
            for command in commands {
                if command == Command::Quit {
                    return Ok(());
                }
                self.apply(command).into_iter().for_each(&mut on_event);
            }
        }
        Ok(())
    }

    fn give(&mut self, order: Order) -> Report {
        let mut meter = Meter::bar();
        let mut on_beat = |march: MarchProgress| {
            if let Some(bar) = meter.due() {
                bar.set_length(march.most_beats.into());
                bar.set_position(march.beats.into());
                bar.set_message(format!("beat {}, {} on the march", march.beats, count(march.moving, "soldier")));
            }
        };
        let Position { field, dice } = Arc::make_mut(&mut self.now);
        let report = field.carry_out(order, self.history.promotion(), dice, &mut on_beat);
        if report.is_step() {
            self.history.record(report.order);
            self.history.checkpoint(self.now.clone());
        }
        report
    }

    /// Goes to the position after `done` steps, if there are that many.
    fn seek(&mut self, done: usize) -> bool {
        let exists = done <= self.history.steps().len();
        if exists {
            let replayed = self.history.replay_to(done).run();
            self.now = self.history.arrive(replayed);
        }
        exists
    }
}

/// A line of which nothing was carried out.
pub struct BadLine {
    line: String,
    span: Range<usize>,
    pub cause: String,
    /// The whole line, mended.
    pub suggestion: Option<String>,
}

impl BadLine {
    /// The cause, the line with its fault underlined, and the suggestion.
    pub fn explain(&self, number: Option<usize>, streams: Streams) -> Failure {
        let shown = |range| streams.worded(&plain(self.line.get(range).unwrap_or_default())).into_owned();
        let Range { start, end } = self.span;
        let [before, fault, after] = [0..start, start..end, end..self.line.len()].map(shown);
        let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
        let place = number.map(|number| format!("line {number}: ")).unwrap_or_default();
        let mut text =
            format!("{place}{}\n  {before}{fault}{after}\n  {indent}{BAD}{carets}{BAD:#}", plain(&self.cause));
        text.extend(self.suggestion.iter().map(|mended| format!("\nDid you mean: {}", plain(mended))));
        Failure::Said(text)
    }
}

/// Why a script was not played to its end.
pub enum Stop {
    Unreadable(FileError),
    BadLine(usize, BadLine),
}
