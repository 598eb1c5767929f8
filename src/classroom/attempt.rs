//! Plays one answer on one level, and says how near it came.

use std::sync::Arc;

use super::gradebook::{Miss, Outcome};
use super::prose::{is_meant_as_orders, may_be_an_order};
use super::script::Line;
use super::words::{names_agree, words};
use crate::drill::{Account, Instruction, Rank};
use crate::language::{Command, LineError, Voice, count};
use crate::puzzle::{Controller, Event, Level};

pub struct Attempt<'a> {
    pub outcome: Outcome,
    /// How many marks were met where it ended.
    pub marks: usize,
    /// What was carried out.
    pub orders: Vec<Instruction>,
    pub passed_over: Vec<&'a Line>,
}

impl Attempt<'_> {
    pub fn score(&self) -> Option<u32> {
        self.outcome.score()
    }
}

/// A script being played on a level. `mark` and `grade` differ only in which lines they give it.
pub struct ScriptPlayer {
    level: Arc<Level>,
    controller: Controller,
    /// The first line that somebody did not understand, and who that was.
    puzzled: Option<(usize, String)>,
    has_quit: bool,
}

impl ScriptPlayer {
    pub fn new(level: &Arc<Level>) -> Self {
        Self { level: level.clone(), controller: Controller::of_level(level.clone()), puzzled: None, has_quit: false }
    }

    /// Lines after `quit` are not read.
    pub fn play(&mut self, number: usize, line: &str) -> Result<(), BadLine> {
        if self.has_quit {
            return Ok(());
        }
        for command in self.controller.read(line).map_err(BadLine::NotRead)? {
            if command == Command::Quit {
                self.has_quit = true;
                break;
            }
            match self.controller.apply(&command) {
                Some(Event::Given(given)) if self.puzzled.is_none() => {
                    self.puzzled = who_was_puzzled(&given.accounts).map(|who| (number, who));
                }
                Some(Event::Refused(refusal)) => return Err(BadLine::Refused(refusal.to_string())),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn score(&self) -> u32 {
        self.controller.score()
    }

    pub fn is_solved(&self) -> bool {
        self.controller.is_solved()
    }

    /// Whether a bad line is a call gone wrong, which only the game in play can tell from prose.
    fn names_a_routine(&self, line: &str, bad: &BadLine) -> bool {
        let words = words(line);
        let has_offer = matches!(bad, BadLine::NotRead(error) if error.suggestion(Voice::default()).is_some());
        let is_like = |name: &str| words.first().is_some_and(|first| strsim::damerau_levenshtein(first, name) <= 1);
        let mut names = self.controller.sheet().book().names();
        (has_offer || words.len() <= 3) && names.any(|name| name.as_str().len() > 1 && is_like(name.as_str()))
    }

    fn marks_met(&self) -> usize {
        self.level.squads.iter().zip(self.controller.fields()).map(|(squad, field)| squad.goal.marks_met(field)).sum()
    }

    /// Why the drill as it stands does not win, if it does not.
    pub fn miss(&self) -> Option<Miss> {
        if self.is_solved() {
            return None;
        }
        let mut shortfalls = Vec::new();
        for (number, (squad, field)) in (1..).zip(self.level.squads.iter().zip(self.controller.fields())) {
            if squad.goal.is_met(field) {
                continue;
            }
            let (met, marks) = (squad.goal.marks_met(field), squad.goal.marks().len());
            let whose = if self.level.squads.len() > 1 { format!("squad {number} has ") } else { String::new() };
            let mut shortfall = format!("{whose}{met} of {}", count(marks, "mark"));
            if met == marks {
                shortfall += &format!(", but {} too many", count(field.soldiers().len() - marks, "soldier"));
            }
            shortfalls.push(shortfall);
        }
        let shortfall = shortfalls.join(", ");
        let over = self.level.over_limit(self.score()).zip(self.level.limit);
        Some(match (over, &self.puzzled) {
            (Some((by, limit)), _) if shortfalls.is_empty() => Miss {
                why: format!("on the marks, but {by} over the limit of {limit}"),
                kind: Some("on the marks, but over the limit".to_owned()),
            },
            (_, Some((number, who))) => {
                Miss { why: format!("{shortfall}; line {number}: {who}"), kind: Some(who.clone()) }
            }
            (Some((by, limit)), None) => {
                Miss { why: format!("{shortfall}, and {by} over the limit of {limit}"), kind: Some(shortfall) }
            }
            (None, None) => Miss { why: shortfall.clone(), kind: Some(shortfall) },
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error(transparent)]
    NotRead(LineError),
    /// It was understood, but could not be carried out.
    #[error("{0}")]
    Refused(String),
}

/// Those of too low a rank, where nobody at all obeyed. An order that only some understand is often meant so.
fn who_was_puzzled(accounts: &[Account]) -> Option<String> {
    let (mut puzzled, mut needed) = ([0; 3], Rank::Corporal);
    for account in accounts {
        match account {
            _ if account.obeyed() > 0 => return None,
            Account::Order(report) => {
                puzzled = std::array::from_fn(|rank| puzzled[rank] + report.puzzled[rank]);
                needed = report.order.lowest_rank();
            }
            Account::Call(report) => puzzled[Rank::Greenhorn as usize] += report.puzzled,
            Account::Teach(_) => {}
        }
    }
    let ranks = Rank::ALL.into_iter().zip(puzzled).filter(|&(_, soldiers)| soldiers > 0);
    let who: Vec<String> = ranks.map(|(rank, soldiers)| count(soldiers, rank.name())).collect();
    (!who.is_empty()).then(|| format!("{} did not understand (it takes a {})", who.join(" and "), needed.name()))
}

/// Lines that are plainly not orders are passed over, and so is the pupil's own name. Any other bad line is a miss.
pub fn attempt<'a>(level: &Arc<Level>, lines: &'a [Line], pupil: &str, voice: Voice) -> Attempt<'a> {
    let mut player = ScriptPlayer::new(level);
    let (mut passed_over, mut fault, mut has_begun) = (Vec::new(), None, false);
    for (place, line) in lines.iter().enumerate() {
        let Err(bad) = player.play(line.number, &line.text) else {
            has_begun = true;
            continue;
        };
        let next = lines.get(place + 1).filter(|next| next.gap == line.gap && is_meant_as_orders(&next.text));
        let is_between_orders = has_begun && next.is_some();
        let was_meant = is_meant_as_orders(&line.text)
            || is_between_orders && may_be_an_order(&line.text)
            || player.names_a_routine(&line.text, &bad);
        if was_meant && !(line.text.len() <= pupil.len() && names_agree(&line.text, pupil)) {
            fault = Some(mistyped(line, &bad, voice));
            break;
        }
        passed_over.push(line);
    }
    let outcome = match fault.or_else(|| player.miss()) {
        Some(_) if !lines.iter().any(|line| is_meant_as_orders(&line.text)) => {
            Outcome::Missed(Miss { why: "there is no order in it".to_owned(), kind: None })
        }
        Some(miss) => Outcome::Missed(miss),
        None => Outcome::Solved(player.score()),
    };
    Attempt { outcome, marks: player.marks_met(), orders: player.controller.sheet().instructions(), passed_over }
}

fn mistyped(line: &Line, bad: &BadLine, voice: Voice) -> Miss {
    let offer = match bad {
        BadLine::NotRead(error) => error.suggestion(voice).map(|mended| format!(" Did you mean \"{mended}\"?")),
        BadLine::Refused(_) => None,
    };
    Miss { why: format!("line {}: {bad}{}", line.number, offer.unwrap_or_default()), kind: Some(bad.to_string()) }
}
