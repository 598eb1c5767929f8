//! The order line: its text, its history and its completions.

use std::ops::Range;

use bevy::prelude::*;

use crate::drill::Address;
use crate::game::Phase;
use crate::game::input::TextLine;
use crate::game::yard::Drill;
use crate::language::{self, Command};
use crate::puzzle::Level;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(OrderLine::default());
    app.add_message::<EditLine>()
        .add_systems(Update, (edit_line.in_set(Phase::Decide), clear_for_new_game.in_set(Phase::Rules)));
}

/// What the mouse and the help page do to the line.
#[derive(Message, Clone)]
pub enum EditLine {
    Address(Address),
    Fill(String),
    Caret(usize),
}

/// Why a line cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub message: String,
    /// The bytes at fault.
    pub span: Range<usize>,
    pub suggestion: Option<String>,
}

/// A line's commands, if every one of them is understood and allowed in this game.
pub fn vet(line: &str, drill: &Drill, polite: bool) -> Result<Vec<Command>, Objection> {
    let commands = language::parse_line(line).map_err(|error| Objection {
        message: error.to_string(),
        suggestion: error.suggestion(polite),
        span: error.span,
    })?;
    if drill.level.is_some() {
        let refused = |refusal: crate::puzzle::Refusal| Objection {
            message: refusal.to_string(),
            span: 0..line.len(),
            suggestion: None,
        };
        commands.iter().try_for_each(|&command| Level::allows_command(command)).map_err(refused)?;
    }
    Ok(commands)
}

/// Texts that a key goes through, and which of them is on the line.
struct Cycle {
    texts: Vec<TextLine>,
    shown: usize,
}

#[derive(Component, Default)]
pub struct OrderLine {
    pub text: TextLine,
    /// Set by Enter, until the text changes.
    pub objection: Option<Objection>,
    /// Oldest first.
    entered: Vec<String>,
    /// The history, with what was being typed as its last text.
    recall: Option<Cycle>,
    completions: Option<Cycle>,
}

impl OrderLine {
    /// To be called after the player has changed the text.
    pub fn start_afresh(&mut self) {
        (self.objection, self.recall, self.completions) = (None, None, None);
    }

    pub fn fill(&mut self, text: &str) {
        self.text = TextLine::new(text);
        self.start_afresh();
    }

    /// Adds the text to the history, and empties the line. A refused text stays, selected: it can be mended, and a
    /// typist who carries on replaces it.
    pub fn enter(&mut self, objection: Option<Objection>) {
        let text = self.text.text().to_owned();
        self.fill(if objection.is_some() { &text } else { "" });
        self.text.select_all();
        self.objection = objection;
        if self.entered.last() != Some(&text) {
            self.entered.push(text);
        }
    }

    pub fn recall(&mut self, older: bool) {
        let mut recall = self.recall.take().unwrap_or_else(|| {
            let earlier = self.entered.iter().filter(|&text| text != self.text.text()).map(|text| TextLine::new(text));
            let texts: Vec<TextLine> = earlier.chain([self.text.clone()]).collect();
            Cycle { shown: texts.len() - 1, texts }
        });
        recall.shown =
            if older { recall.shown.saturating_sub(1) } else { (recall.shown + 1).min(recall.texts.len() - 1) };
        self.text = recall.texts[recall.shown].clone();
        self.start_afresh();
        self.recall = Some(recall);
    }

    /// Takes the suggestion for a refused line, or else goes through `candidates` for the text before the caret.
    pub fn complete(&mut self, backward: bool, candidates: impl FnOnce(&str) -> Vec<String>) {
        if let Some(suggestion) = self.objection.take().and_then(|objection| objection.suggestion) {
            return self.fill(&suggestion);
        }
        let mut cycle = self.completions.take().unwrap_or_else(|| {
            let (before, after) = self.text.text().split_at(self.text.caret());
            let completed = |candidate: String| {
                let mut text = TextLine::new(&format!("{candidate}{after}"));
                text.move_caret(candidate.len(), false);
                text
            };
            let texts: Vec<TextLine> = candidates(before)
                .into_iter()
                .filter(|candidate| candidate != before)
                .map(completed)
                .chain([self.text.clone()])
                .collect();
            Cycle { shown: texts.len() - 1, texts }
        });
        cycle.shown = (cycle.shown + if backward { cycle.texts.len() - 1 } else { 1 }) % cycle.texts.len();
        self.text = cycle.texts[cycle.shown].clone();
        self.start_afresh();
        // After a sole candidate, Tab goes on to complete what follows it.
        self.completions = Some(cycle).filter(|cycle| cycle.texts.len() > 2);
    }

    /// What the next presses of Tab will show, while it is going through candidates.
    pub fn coming_completions(&self) -> Option<Vec<String>> {
        let Cycle { texts, shown } = self.completions.as_ref()?;
        let candidates = &texts[..texts.len() - 1];
        Some(
            candidates
                .iter()
                .cycle()
                .skip((shown + 1) % texts.len())
                .take(candidates.len() - 1)
                .map(|text| text.text().to_owned())
                .collect(),
        )
    }
}

fn edit_line(mut edits: MessageReader<EditLine>, mut line: Single<&mut OrderLine>) {
    for edit in edits.read() {
        match edit {
            EditLine::Address(address) => {
                let addressed = language::with_address(line.text.text(), *address);
                line.fill(&addressed);
            }
            EditLine::Fill(text) => line.fill(text),
            EditLine::Caret(byte) => line.text.move_caret(*byte, false),
        }
    }
}

fn clear_for_new_game(_new_game: Single<(), Added<Drill>>, mut line: Single<&mut OrderLine>) {
    line.fill("");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(texts: &[&str]) -> OrderLine {
        let mut line = OrderLine::default();
        for text in texts {
            line.fill(text);
            line.enter(None);
        }
        line
    }

    #[test]
    fn history_goes_back_and_returns_to_the_unfinished_text() {
        let mut line = typed(&["east", "east", "f2"]);
        line.fill("r3");
        let shown = [true, true, true, false, false, false].map(|older| {
            line.recall(older);
            line.text.text().to_owned()
        });
        assert_eq!(shown, ["f2", "east", "east", "f2", "r3", "r3"]);
    }

    #[test]
    fn tab_goes_round_the_candidates_and_keeps_what_follows_the_caret() {
        let mut line = typed(&[]);
        line.fill("tu; f");
        line.text.move_caret(2, false);
        let shown = [false, false, false, true].map(|backward| {
            line.complete(backward, |before| vec![format!("{before}rn east"), format!("{before}rn west")]);
            line.text.text().to_owned()
        });
        assert_eq!(shown, ["turn east; f", "turn west; f", "tu; f", "turn west; f"]);
    }

    #[test]
    fn a_refused_line_can_be_mended_with_tab_or_typed_over() {
        let objection = Objection { message: String::new(), span: 0..4, suggestion: Some("Turn East!".into()) };
        let mut line = typed(&[]);
        line.fill("trun east");
        line.enter(Some(objection.clone()));
        line.complete(false, |_| Vec::new());
        assert_eq!(line.text.text(), "Turn East!");
        line.enter(Some(objection));
        line.text.insert("f");
        assert_eq!(line.text.text(), "f");
    }
}
