//! What the player is told besides the field: `help`, `hint`, and warnings that nobody asked for.

use super::narration::scores_to_reach;
use crate::console::Streams;
use crate::console::interrupt::Interrupt;
use crate::console::progress::Meter;
use crate::console::streams::{FAINT, STRONG};
use crate::drill::{Field, Promotion, Rank, Skill, sergeants_checklist};
use crate::language::{ManualEntry, count, manual, plain};
use crate::puzzle::{Asked, Controller, Event, HINT_TIME, HintLadder, Limits, dead_end};

pub struct Coach {
    streams: Streams,
    /// A bare field has none.
    ladder: Option<HintLadder>,
    /// The player already knows that this position leads nowhere.
    has_warned: bool,
}

impl Coach {
    pub fn new(session: &Controller, is_par_proved: bool, streams: Streams) -> Self {
        let for_hints = session.level().map(|level| level.trusting_only(level.par.filter(|_| is_par_proved)));
        Self { streams, ladder: for_hints.map(|level| HintLadder::new(level.into(), false)), has_warned: false }
    }

    pub fn welcome(&self, session: &Controller) {
        if let Some(level) = session.level() {
            let title = if level.title.is_empty() { "Bring the squad onto the marks" } else { &level.title };
            let scores = scores_to_reach(level);
            self.streams.note(format_args!("{STRONG}{}{STRONG:#}{scores}\n{}", plain(title), plain(&level.brief)));
        }
        let keys = "Type an order, such as \"Turn East!\". Tab completes. Also: help, hint, sheet, undo, quit.";
        self.streams.note(format_args!("{FAINT}{keys}{FAINT:#}"));
    }

    pub fn help(&self) -> String {
        let entries = manual(self.streams.voice);
        let example_width = entries.iter().map(|entry| entry.example.len()).max().unwrap_or(0);
        let shorthand_width = entries.iter().map(|entry| entry.shorthand.len()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for section in entries.chunk_by(|one, next| one.section() == next.section()) {
            lines.push(format!("{STRONG}{}{STRONG:#}", section[0].section()));
            for ManualEntry { example, shorthand, meaning, .. } in section {
                lines.push(format!("  {example:example_width$}  {shorthand:shorthand_width$}  {meaning}"));
            }
        }
        lines.join("\n")
    }

    /// Tells more each time that it is asked. `None` if it is interrupted.
    pub fn hint(&mut self, session: &Controller, interrupt: &Interrupt) -> Option<String> {
        let Some(ladder) = &mut self.ladder else { return Some(next_skill(session)) };
        let fields: Vec<&Field> = session.fields().collect();
        let told = match ladder.ask(&session.sheet().instructions(), &fields, self.streams.voice) {
            Asked::Tell(told) => told,
            Asked::Wait => return None,
            Asked::Search(search) => {
                let _meter = Meter::waiting("thinking");
                let found =
                    search.run(&Limits { time: Some(HINT_TIME), cancel: Some(interrupt.flag()), ..Limits::default() });
                if interrupt.has_come() {
                    ladder.call_off();
                    return None;
                }
                ladder.tell(found, self.streams.voice)
            }
        };
        Some(plain(&told.text).into_owned())
    }

    /// What the player should know of the event, though he has not asked.
    pub fn observe(&mut self, session: &Controller, event: &Event) -> Option<String> {
        match event {
            Event::Undo(false) => return Some("Nothing to undo.".into()),
            Event::Redo { moved: false, .. } => return Some("Nothing to redo.".into()),
            Event::Restart(false) => return Some("Already at the start.".into()),
            Event::Given(account) if !account.is_step() => return None,
            _ => {}
        }
        if let Some(ladder) = &mut self.ladder {
            ladder.position_changed();
        }
        let dead_end = match session.level() {
            Some(level) => {
                dead_end(level, session.fields()).map(|reason| format!("The goal is out of reach, because {reason}."))
            }
            None => session.field().soldiers().is_empty().then(|| "Nobody is left.".to_owned()),
        };
        let is_news = !std::mem::replace(&mut self.has_warned, dead_end.is_some());
        dead_end.filter(|_| is_news).map(|reason| format!("{reason} Type undo or restart."))
    }
}

/// A bare field has no goal, so its hint is the way to the next promotion, and then through the sergeants' checklist.
fn next_skill(session: &Controller) -> String {
    let soldiers = session.field().soldiers();
    let junior =
        soldiers.iter().map(|soldier| soldier.rank).min().filter(|_| session.history().promotion() == Promotion::On);
    let is_needed = |skill: &Skill| soldiers.iter().any(|man| Some(man.rank) == junior && !man.skills.has(*skill));
    let skills: Vec<Skill> = junior.into_iter().flat_map(Skill::syllabus).filter(is_needed).collect();
    let checklist = if junior == Some(Rank::Sergeant) { sergeants_checklist(session.history()) } else { Vec::new() };
    let untried: Vec<_> = checklist.into_iter().filter(|(_, is_done)| !is_done).map(|(example, _)| example).collect();
    match (skills.first(), untried.first()) {
        (Some(skill), _) => {
            format!("{} to go before the next promotion. Try: {}", count(skills.len(), "skill"), skill.example())
        }
        (None, Some(example)) => format!("{} to go. Try: {example}", count(untried.len(), "skill")),
        (None, None) => "This field has no goal, and no skill is left to teach. Type help to see the orders.".into(),
    }
}
