//! What the player is told on standard error: `help`, `hint`, and warnings that nobody asked for.

use std::io;

use crate::console::Streams;
use crate::console::progress::Meter;
use crate::console::streams::{FAINT, STRONG};
use crate::drill::{Lesson, Promotion};
use crate::language::{count, manual, plain};
use crate::puzzle::{Adviser, Event, HINT_TIME, HintDepth, Limits, Session, hopeless};

pub struct Coach {
    streams: Streams,
    adviser: Option<Adviser>,
    depth: HintDepth,
    /// The player already knows that this position leads nowhere.
    has_warned: bool,
}

impl Coach {
    pub fn new(session: &Session, streams: Streams) -> Self {
        Self { streams, adviser: session.level().cloned().map(Adviser::new), depth: HintDepth::Idea, has_warned: false }
    }

    pub fn welcome(&self, session: &Session) {
        if let Some(level) = session.level() {
            let title = if level.title.is_empty() { "Bring the squad onto the marks" } else { &level.title };
            let par = level.par.map(|par| format!(" (par {par})")).unwrap_or_default();
            self.streams.note(format_args!("{STRONG}{}{STRONG:#}{par}\n{}", plain(title), plain(&level.brief)));
        }
        let keys = "Type an order, such as \"Turn East!\". Tab completes. Also: help, hint, undo, quit.";
        self.streams.note(format_args!("{FAINT}{keys}{FAINT:#}"));
    }

    pub fn help(&self) -> io::Result<()> {
        let entries = manual(self.streams.polite);
        let example_width = entries.iter().map(|entry| entry.example.len()).max().unwrap_or(0);
        let shorthand_width = entries.iter().map(|entry| entry.shorthand.len()).max().unwrap_or(0);
        for section in entries.chunk_by(|one, next| one.section() == next.section()) {
            let heading = section[0].section();
            self.streams.answer(format_args!("{STRONG}{heading}{STRONG:#}"))?;
            for entry in section {
                let (example, shorthand, meaning) = (&entry.example, entry.shorthand, entry.meaning);
                self.streams
                    .answer(format_args!("  {example:example_width$}  {shorthand:shorthand_width$}  {meaning}"))?;
            }
        }
        Ok(())
    }

    /// Tells more each time that it is asked.
    pub fn hint(&mut self, session: &Session) -> io::Result<()> {
        let (Some(adviser), Some(level)) = (&self.adviser, session.level()) else {
            return self.streams.answer(next_lesson(session));
        };
        if self.depth == HintDepth::Idea {
            self.depth = self.depth.deeper();
            if !level.hint.is_empty() && !self.has_warned && !session.is_solved() {
                return self.streams.answer(plain(&level.hint));
            }
        }
        let meter = Meter::waiting("thinking");
        let advice = adviser.advise(
            &session.history().orders().iter().filter_map(|it| it.order()).collect::<Vec<_>>(),
            &Limits { time: Some(HINT_TIME), ..Limits::default() },
        );
        drop(meter);
        let depth = self.depth;
        self.depth = depth.deeper();
        self.streams.answer(advice.wording(depth, self.streams.polite))
    }

    pub fn observe(&mut self, session: &Session, event: &Event) {
        match event {
            Event::Undo(false) => return self.streams.note("Nothing to undo."),
            Event::Redo(false) => return self.streams.note("Nothing to redo."),
            Event::Restart(false) => return self.streams.note("Already at the start."),
            Event::Given(account) if !account.is_step() => return,
            _ => {}
        }
        // In a new position no order is given away at the first asking.
        if self.depth == HintDepth::NextOrder {
            self.depth = HintDepth::Distance;
        }
        let dead_end = match session.level() {
            Some(level) => hopeless(session.field(), &level.goal)
                .map(|reason| format!("The goal is out of reach, because {reason}.")),
            None => session.field().soldiers().is_empty().then(|| "Nobody is left.".to_owned()),
        };
        if let Some(reason) = dead_end.as_ref().filter(|_| !self.has_warned) {
            self.streams.note(format_args!("{reason} Type undo or restart."));
        }
        self.has_warned = dead_end.is_some();
    }
}

/// A bare field has no goal, so its hint is the way to the next promotion.
fn next_lesson(session: &Session) -> String {
    let soldiers = session.field().soldiers();
    let junior =
        soldiers.iter().map(|soldier| soldier.rank).min().filter(|_| session.history().promotion() == Promotion::On);
    let is_needed = |lesson: &Lesson| soldiers.iter().any(|man| Some(man.rank) == junior && !man.lessons.has(*lesson));
    let lessons: Vec<Lesson> = junior.into_iter().flat_map(Lesson::syllabus).filter(is_needed).collect();
    match lessons.first() {
        Some(lesson) => {
            format!("{} to go before the next promotion. Try: {}", count(lessons.len(), "lesson"), lesson.example())
        }
        None => "This field has no goal, and no lesson is left to teach. Type help to see the orders.".into(),
    }
}
