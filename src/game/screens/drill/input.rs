//! The order line's text, its history and its completions.

use std::ops::Range;

use bevy::prelude::*;

use crate::drill::Part;
use crate::game::flow::Phase;
use crate::game::soldiers::Drill;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(OrderInput::default());
    app.add_systems(Update, clear_for_new_game.in_set(Phase::Rules));
}

/// Why a line cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub message: String,
    /// The bytes at fault.
    pub span: Range<usize>,
    pub suggestion: Option<String>,
}

/// Texts that a key goes through, each with its caret, and which of them is on the line.
struct Cycle {
    texts: Vec<(String, usize)>,
    shown: usize,
}

#[derive(Component, Default)]
pub struct OrderInput {
    pub text: String,
    /// In bytes.
    pub caret: usize,
    /// What the text box is to select when it is next drawn.
    pub to_select: Option<Range<usize>>,
    /// Set by Enter, until the text changes.
    pub objection: Option<Objection>,
    /// What `again` gives.
    pub last: Option<Part>,
    pub shows_buttons: bool,
    /// The pad has addressed everybody, which leaves no trace in the text.
    pub is_for_everybody: bool,
    /// Oldest first.
    entered: Vec<String>,
    /// The history, with what was being typed as its last text.
    recall: Option<Cycle>,
    completions: Option<Cycle>,
}

impl OrderInput {
    /// To be called after the player has changed the text.
    pub fn start_afresh(&mut self) {
        (self.objection, self.recall, self.completions) = (None, None, None);
        self.is_for_everybody = false;
    }

    fn show(&mut self, (text, caret): (String, usize)) {
        (self.text, self.caret, self.to_select) = (text, caret, Some(caret..caret));
        self.start_afresh();
    }

    pub fn fill(&mut self, text: &str) {
        self.show((text.into(), text.len()));
    }

    /// Puts text on the line selected, so that it can be mended or typed over.
    pub fn offer(&mut self, text: &str) {
        self.fill(text);
        self.to_select = Some(0..text.len());
    }

    pub fn before_caret(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(self.caret)]
    }

    /// Adds the text to the history, and empties the line. A refused text stays, selected: it can be mended, and a
    /// typist who carries on replaces it.
    pub fn enter(&mut self, objection: Option<Objection>) {
        let text = self.text.clone();
        self.fill(if objection.is_some() { &text } else { "" });
        (self.to_select, self.objection) = (Some(0..self.text.len()), objection);
        if self.entered.last() != Some(&text) {
            self.entered.push(text);
        }
    }

    pub fn recall(&mut self, older: bool) {
        let mut recall = self.recall.take().unwrap_or_else(|| {
            let earlier = self.entered.iter().filter(|&text| *text != self.text).map(|text| (text.clone(), text.len()));
            let texts: Vec<_> = earlier.chain([(self.text.clone(), self.caret)]).collect();
            Cycle { shown: texts.len() - 1, texts }
        });
        recall.shown =
            if older { recall.shown.saturating_sub(1) } else { (recall.shown + 1).min(recall.texts.len() - 1) };
        self.show(recall.texts[recall.shown].clone());
        self.recall = Some(recall);
    }

    /// Takes the suggestion for a refused line, or else goes through `candidates` for the text before the caret.
    pub fn complete(&mut self, backward: bool, candidates: impl FnOnce(&str) -> Vec<String>) {
        if let Some(suggestion) = self.objection.take().and_then(|objection| objection.suggestion) {
            return self.fill(&suggestion);
        }
        let mut cycle = self.completions.take().unwrap_or_else(|| {
            let (before, after) = self.text.split_at(self.before_caret().len());
            let others = candidates(before).into_iter().filter(|candidate| candidate != before);
            let completed = others.map(|candidate| (format!("{candidate}{after}"), candidate.len()));
            let texts: Vec<_> = completed.chain([(self.text.clone(), self.caret)]).collect();
            Cycle { shown: texts.len() - 1, texts }
        });
        cycle.shown = (cycle.shown + if backward { cycle.texts.len() - 1 } else { 1 }) % cycle.texts.len();
        self.show(cycle.texts[cycle.shown].clone());
        // After a sole candidate, Tab goes on to complete what follows it.
        self.completions = Some(cycle).filter(|cycle| cycle.texts.len() > 2);
    }

    /// What the next presses of Tab will show, while it is going through candidates.
    pub fn coming_completions(&self) -> Option<Vec<String>> {
        let Cycle { texts, shown } = self.completions.as_ref()?;
        let candidates = &texts[..texts.len() - 1];
        let coming = candidates.iter().cycle().skip((shown + 1) % texts.len()).take(candidates.len() - 1);
        Some(coming.map(|(text, _)| text.clone()).collect())
    }
}

fn clear_for_new_game(_new_game: Single<(), Added<Drill>>, mut input: Single<&mut OrderInput>) {
    input.fill("");
    input.last = None;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn history_goes_back_and_returns_to_the_unfinished_text() {
        let mut line = OrderInput::default();
        for text in ["east", "east", "f2"] {
            line.fill(text);
            line.enter(None);
        }
        line.fill("r3");
        let shown = [true, true, true, false, false, false].map(|older| {
            line.recall(older);
            line.text.clone()
        });
        assert_eq!(shown, ["f2", "east", "east", "f2", "r3", "r3"]);
    }

    #[test]
    fn tab_goes_round_the_candidates_and_keeps_what_follows_the_caret() {
        let mut line = OrderInput { text: "tu; f".into(), caret: 2, ..OrderInput::default() };
        let shown = [false, false, false, true].map(|backward| {
            line.complete(backward, |before| vec![format!("{before}rn east"), format!("{before}rn west")]);
            line.text.clone()
        });
        assert_eq!(shown, ["turn east; f", "turn west; f", "tu; f", "turn west; f"]);
    }
}
