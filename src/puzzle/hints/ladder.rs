//! What the next hint tells, for the console and the window alike.
//!
//! The rungs are the level's own hints, one at a time; then how far the goal is and how the way begins, or where to go
//! back to; then the next order, which marks the medal. The ladder never searches: it hands that to its caller.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Advice, Adviser, Findings, Stuck, Way, WayBack, wording};
use crate::drill::{Field, Instruction};
use crate::language::Voice;
use crate::puzzle::solver::cost;
use crate::puzzle::{Level, Limits, dead_end};

/// The hints of one game.
pub struct HintLadder {
    level: Arc<Level>,
    findings: Findings,
    /// How many of the level's own hints have been told.
    own_told: usize,
    stage: Stage,
    /// An order has been given away, so there is no medal left to protect.
    helped: bool,
    has_warned: bool,
}

/// How far the hints on the present position have got.
enum Stage {
    Fresh,
    Searching { asked_again: bool },
    Told(Advice),
}

pub enum Asked {
    Tell(Told),
    /// Run it, on any thread, and hand what it finds to [`HintLadder::tell`].
    Search(HintSearch),
    /// The search that is under way will answer this asking too.
    Wait,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    /// Whole sentences, or the author's own words as he wrote them.
    pub text: String,
    /// A few words to head a card that offers `order` or `back`.
    pub title: &'static str,
    /// The order that it gives away, which marks the medal.
    pub order: Option<Instruction>,
    pub back: Option<WayBack>,
    /// A sentence that says what asking again would bring.
    pub more: Option<&'static str>,
    /// It is the first time that asking again would give an order away, so the player should be told the price.
    pub warns: bool,
}

impl Told {
    fn new(title: &'static str, text: String) -> Self {
        Self { text, title, order: None, back: None, more: None, warns: false }
    }
}

pub struct HintSearch {
    pub level: Arc<Level>,
    pub lines: Vec<Instruction>,
    pub findings: Findings,
}

#[derive(Serialize, Deserialize)]
pub struct Found {
    pub advice: Advice,
    /// For the next search on the same level.
    pub findings: Findings,
}

impl HintSearch {
    pub fn run(self, limits: &Limits) -> Found {
        let advice = Adviser::knowing(self.level, self.findings.clone()).advise(&self.lines, limits);
        Found { advice, findings: self.findings }
    }
}

impl HintLadder {
    /// `helped` is for a game that is taken up again after an order was given away in it.
    pub fn new(level: Arc<Level>, helped: bool) -> Self {
        let own_told = if helped { level.hints.len() } else { 0 };
        Self { level, findings: Findings::default(), own_told, stage: Stage::Fresh, helped, has_warned: false }
    }

    /// The sheet or a field has changed. A search that is under way no longer counts.
    pub fn position_changed(&mut self) {
        self.stage = Stage::Fresh;
    }

    /// For a game that keeps the mark itself, and may clear it or hold an order back.
    pub fn set_helped(&mut self, helped: bool) {
        self.helped = helped;
    }

    /// The search that it asked for will not be heard of again.
    pub fn call_off(&mut self) {
        if let Stage::Searching { .. } = self.stage {
            self.stage = Stage::Fresh;
        }
    }

    /// `lines` are all those of the sheet, and `fields` are where they have brought each squad.
    pub fn ask(&mut self, lines: &[Instruction], fields: &[&Field], voice: Voice) -> Asked {
        match &self.stage {
            Stage::Searching { .. } => {
                self.stage = Stage::Searching { asked_again: true };
                Asked::Wait
            }
            Stage::Told(advice) => {
                let advice = advice.clone();
                Asked::Tell(self.word(&advice, true, voice))
            }
            Stage::Fresh if self.has_own_hint_for(fields) => Asked::Tell(self.next_own_hint()),
            Stage::Fresh => {
                self.stage = Stage::Searching { asked_again: false };
                let (level, findings) = (self.level.clone(), self.findings.clone());
                Asked::Search(HintSearch { level, lines: lines.to_vec(), findings })
            }
        }
    }

    /// Answers the asking that began a search.
    pub fn tell(&mut self, found: Found, voice: Voice) -> Told {
        let asked_again = matches!(self.stage, Stage::Searching { asked_again: true });
        let told = self.word(&found.advice, asked_again || self.helped, voice);
        self.findings = found.findings;
        self.stage = Stage::Told(found.advice);
        told
    }

    /// To a player who has already lost, the way back matters more than the idea.
    fn has_own_hint_for(&self, fields: &[&Field]) -> bool {
        self.own_told < self.level.hints.len()
            && !self.level.is_met(fields.iter().copied())
            && dead_end(&self.level, fields.iter().copied()).is_none()
    }

    fn next_own_hint(&mut self) -> Told {
        let text = self.level.hints[self.own_told].clone();
        self.own_told += 1;
        let more = match self.own_told < self.level.hints.len() {
            true => "Ask again for another hint.",
            false => "Ask again for how far you have to go.",
        };
        Told { more: Some(more), ..Told::new("Hint", text) }
    }

    fn word(&mut self, advice: &Advice, may_give_away: bool, voice: Voice) -> Told {
        match *advice {
            Advice::Solved => Told::new("Hint", "The goal is met.".to_owned()),
            Advice::Route(ref way) => self.word_way(way, may_give_away, voice),
            Advice::Stuck { why, back } => {
                let title = match why {
                    Stuck::OutOfReach => "Out of reach",
                    Stuck::OverLimit => "Over the limit",
                    Stuck::Unknown => "No way found",
                };
                let mut sentences = vec![wording::stuck(why, &self.level)];
                sentences.extend(back.map(wording::go_back));
                Told { back, ..Told::new(title, sentences.join(" ")) }
            }
        }
    }

    fn word_way(&mut self, way: &Way, may_give_away: bool, voice: Voice) -> Told {
        let (mut told, mut sentences) = (Told::new("Hint", String::new()), Vec::new());
        if let Some(better) = way.better {
            told.title = "A better way";
            told.back = Some(better.back);
            sentences.push(wording::missed_score(way, better, &self.level));
            sentences.extend(wording::idle_routine(way));
            sentences.push(wording::go_back(better.back));
        }
        // Hints lead toward par, but a player who is nearer the end than going back would put him is shown on too.
        if way.better.is_none_or(|better| cost(&way.orders) < better.cost) {
            sentences.push(wording::distance(way));
            match way.orders.first().filter(|_| may_give_away) {
                Some(order) => {
                    self.helped = true;
                    sentences.push(format!("Next: {}", order.wording(voice)));
                    told = Told { order: Some(order.clone()), ..Told::new("Next order", String::new()) };
                }
                None => {
                    sentences.push(wording::outline(&way.orders));
                    told.more = Some("Ask again for the next order.");
                    told.warns = !std::mem::replace(&mut self.has_warned, true);
                }
            }
        }
        Told { text: sentences.join(" "), ..told }
    }
}
