//! A session at the console: opening one, its progress bar, and how a bad line is shown.

use std::ops::{ControlFlow, Range};

use unicode_width::UnicodeWidthStr;

use super::interrupt::Interrupt;
use super::progress::Meter;
use super::streams::BAD;
use super::{Failure, Streams};
use crate::drill::{Action, Line, Progress, Promotion, Refused};
use crate::files::FieldOrLevel;
use crate::language::Voice;
use crate::language::{Command, count, grouped, plain};
use crate::puzzle::{Controller, Event};

/// `seed` and `promotion` are for a bare field.
pub fn begin(drill: FieldOrLevel, seed: u64, promotion: Promotion) -> Controller {
    match drill {
        FieldOrLevel::Field(field) => Controller::of_field(field, seed, promotion),
        FieldOrLevel::Level(level) => Controller::of_level(level.into()),
    }
}

/// The line's commands, if every one of them is understood and allowed here.
pub fn read(session: &Controller, line: &str, voice: Voice) -> Result<Vec<Command>, BadLine> {
    session.read(line).map_err(|error| BadLine {
        line: line.to_owned(),
        cause: error.to_string(),
        suggestion: error.suggestion(voice),
        span: error.span,
    })
}

/// Carries out a command, with a progress bar if it proves slow.
pub fn apply(session: &mut Controller, command: &Command, interrupt: &Interrupt) -> Option<Event> {
    let mut meter = Meter::bar();
    session.apply_watched(command, &mut |progress| {
        if let Some(bar) = meter.due() {
            let (done, all, message) = bar_for(progress);
            bar.set_length(all.into());
            bar.set_position(done.into());
            bar.set_message(message);
        }
        if interrupt.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

/// The line of an [`Event::Refused`].
pub fn refused(line: &str, refusal: Refused) -> BadLine {
    BadLine { line: line.to_owned(), span: 0..line.len(), cause: refusal.sentence(), suggestion: None }
}

/// Whether the seed has now had a part in the game.
pub fn threw_dice(session: &Controller, event: &Event) -> bool {
    let lines = match event {
        Event::Given(_) => 1,
        Event::Edited { first, .. } => session.sheet().len().saturating_sub(*first),
        _ => 0,
    };
    let scatters = |line: &Line| !line.idle && line.instruction.actions().any(|action| action == Action::Scatter);
    session.sheet().backward().take(lines).any(scatters)
}

fn bar_for(Progress { orders_done, orders, march }: Progress) -> (u32, u32, String) {
    match march.filter(|_| orders == 1) {
        Some(it) => {
            (it.beats, it.most_beats, format!("beat {}, {} on the march", it.beats, count(it.moving, "soldier")))
        }
        None => {
            (orders_done, orders, format!("{} of {}", grouped(orders_done as usize), count(orders as usize, "order")))
        }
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
