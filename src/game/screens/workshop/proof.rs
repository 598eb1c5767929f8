//! The solver, at work in the background on whatever is on the bench.

use bevy::prelude::*;

use super::bench::Bench;
use super::saving::{self, Saved};
use crate::art::palette::Ink;
use crate::game::actions::Saving;
use crate::game::flow::{Phase, Screen};
use crate::game::platform::{Job, Workers};
use crate::game::session::{ActiveProfile, is_same_puzzle};
use crate::game::ui::{Toast, sentence};
use crate::puzzle::{Level, TooLarge, Verdict, dead_end};
use crate::requests::{Prove, SentLevel};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_draft.run_if(in_state(Screen::Workshop)), collect_verdict).in_set(Phase::React));
}

#[derive(Component, Default)]
pub struct Proof {
    /// The level that the rest is about. It has no limit, so that the author learns the par that a limit must allow.
    subject: Option<Level>,
    search: Option<Job<Result<Verdict, TooLarge>>>,
    verdict: Option<Result<Verdict, TooLarge>>,
}

fn without_limit(level: &Level) -> Level {
    Level { limit: None, ..level.clone() }
}

impl Proof {
    fn is_about(&self, level: &Level) -> bool {
        self.subject.as_ref().is_some_and(|subject| is_same_puzzle(subject, &without_limit(level)))
    }

    fn verdict_on(&self, level: &Level) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.is_about(level))?.as_ref().ok()
    }

    /// What the search has proved so far.
    fn at_least(&self) -> u32 {
        match &self.verdict {
            Some(Ok(Verdict::GaveUp { at_least })) => *at_least,
            Some(Ok(verdict)) => verdict.par().unwrap_or_default(),
            _ => self.search.as_ref().map_or(0, Job::progress),
        }
    }

    /// The level with its par and a shortest solution, where these are proved.
    pub fn crown(&self, level: Level) -> Level {
        let Some(verdict @ Verdict::Solved(orders)) = self.verdict_on(&level) else { return level };
        if self.why_impossible(&level).is_some() {
            return level;
        }
        let (target, par) = (level.target, verdict.par());
        let level = Level { par, solution: orders.clone(), target: None, ..level };
        // The author's own longer win stays, for a code, which carries no par. That is not worth a newer format.
        if level.format() < 3 { level } else { Level { target: target.filter(|_| target > par), ..level } }
    }

    /// A sentence, if that is proved.
    pub fn why_impossible(&self, level: &Level) -> Option<String> {
        if matches!(self.verdict_on(level), Some(Verdict::Impossible)) {
            let cause = dead_end(level, level.squads.iter().map(|squad| &squad.field));
            let cause = cause.map(|cause| sentence(&cause.to_string()));
            return Some(cause.unwrap_or("No orders can meet this goal.".into()));
        }
        let limit = level.limit.filter(|&limit| self.is_about(level) && self.at_least() > limit)?;
        Some(format!("It takes at least {}, and the limit is {limit}.", self.at_least()))
    }

    /// A headline, its ink, and a sentence or two.
    pub fn report(&self, puzzle: &Result<Level, String>) -> (String, Ink, String) {
        let level = match puzzle {
            Ok(level) => level,
            Err(fault) => return ("Not a level yet".into(), Ink::DIM, sentence(fault)),
        };
        if let Some(why) = self.why_impossible(level) {
            return ("Impossible".into(), Ink::RED, why);
        }
        let limit = level.limit.map(|limit| format!(" The limit is {limit}.")).unwrap_or_default();
        if let Some(par) = self.verdict_on(level).and_then(Verdict::par) {
            return (format!("Par {par}"), Ink::GREEN, format!("Proved: nothing shorter exists.{limit}"));
        }
        let at_least = self.at_least().max(1);
        let (headline, ink, state) = match &self.verdict {
            None => (format!("At least {at_least}…"), Ink::SKY, "The solver is at work."),
            Some(Ok(_)) => (format!("At least {at_least}"), Ink::ORANGE, "Too hard to prove."),
            Some(Err(_)) => ("No par".into(), Ink::ORANGE, "Too large to prove."),
        };
        match level.target {
            Some(target) => (format!("Target {target}"), Ink::SKY, format!("{state} At least {at_least}.{limit}")),
            None => (headline, ink, format!("{state} Win it yourself to set the target.{limit}")),
        }
    }
}

fn collect_verdict(
    bench: Single<(&mut Bench, &mut Proof)>,
    profile: Res<ActiveProfile>,
    mut toasts: MessageWriter<Toast>,
) {
    let (mut bench, mut proof) = bench.into_inner();
    let Some(ended) = proof.search.as_ref().and_then(Job::take) else { return };
    toasts.write_batch(ended.as_ref().err().map(Toast::warning));
    let at_least = proof.at_least();
    proof.search = None;
    proof.verdict = Some(ended.unwrap_or(Ok(Verdict::GaveUp { at_least })));
    // A level that was saved before its par was known gets it now, unless its file has been changed meanwhile.
    let proved = bench.draft.puzzle().ok().map(|level| proof.crown(level)).filter(|level| level.par.is_some());
    if let Some(level) = proved.filter(|_| bench.awaits_par && !bench.draft.unsaved) {
        match saving::save(&mut bench, &level, Saving::Ask, &profile.store) {
            Ok(Saved::Done(news)) => _ = toasts.write(Toast::news(news)),
            Ok(Saved::Conflict(_)) => {}
            Err(fault) => _ = toasts.write(Toast::warning(fault)),
        }
    }
}

fn follow_draft(bench: Single<(Ref<Bench>, &mut Proof)>, workers: Res<Workers>) {
    let (bench, mut proof) = bench.into_inner();
    match bench.is_changed().then(|| bench.draft.puzzle()) {
        Some(Ok(level)) if !proof.is_about(&level) => {
            let subject = without_limit(&level);
            let search = workers.request(Prove(SentLevel(subject.clone().into())), |verdict| verdict);
            *proof = Proof { subject: Some(subject), search: Some(search), verdict: None };
        }
        Some(Err(_)) => *proof = Proof::default(),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::chapters;
    use crate::workshop::Draft;

    #[test]
    fn a_limit_below_par_makes_a_level_impossible_and_a_par_needs_no_newer_format() {
        let original = &chapters()[0].levels[0];
        let level = Draft::of(original).unwrap().puzzle().unwrap();
        let verdict = Some(Ok(Verdict::Solved(level.solution.clone())));
        let proof = Proof { subject: Some(without_limit(&level)), search: None, verdict };
        assert_eq!(proof.crown(level.clone()), *original);

        let limited = |limit| Level { limit, ..level.clone() };
        assert_eq!(proof.why_impossible(&limited(original.par)), None);
        assert_eq!(proof.report(&Ok(limited(Some(1)))).0, "Impossible");
        assert_eq!(proof.crown(limited(Some(1))).par, None);
    }
}
