//! The solver, at work in the background on whatever is on the bench.

use bevy::prelude::*;

use super::bench::Bench;
use super::saving::{self, Saved};
use crate::art::palette::Ink;
use crate::drill::Instruction;
use crate::game::actions::Saving;
use crate::game::flow::{Phase, Screen};
use crate::game::platform::{Job, Workers};
use crate::game::session::{ActiveProfile, is_same_puzzle};
use crate::game::ui::{Toast, sentence};
use crate::language::count;
use crate::puzzle::{Level, TooLarge, Verdict, hopeless};
use crate::requests::{Prove, SentLevel};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_draft.run_if(in_state(Screen::Workshop)), collect_verdict).in_set(Phase::React));
}

#[derive(Component, Default)]
pub struct Proof {
    /// The level that the rest is about.
    subject: Option<Level>,
    search: Option<Job<Result<Verdict, TooLarge>>>,
    verdict: Option<Result<Verdict, TooLarge>>,
}

impl Proof {
    fn is_about(&self, level: &Level) -> bool {
        self.subject.as_ref().is_some_and(|subject| is_same_puzzle(subject, level))
    }

    /// What the search has proved so far.
    fn at_least(&self) -> u32 {
        self.search.as_ref().map_or(0, Job::progress)
    }

    /// The level with its par and a shortest solution, where these are proved.
    pub fn crown(&self, level: Level) -> Level {
        match &self.verdict {
            Some(Ok(verdict @ Verdict::Solved(orders))) if self.is_about(&level) => {
                Level { par: verdict.par(), solution: orders.clone(), ..level }
            }
            _ => level,
        }
    }

    /// A headline, its ink, and a sentence or two.
    pub fn report(&self, puzzle: &Result<Level, String>) -> (String, Ink, String) {
        let own = match puzzle {
            Err(fault) => return ("Not a level yet".into(), Ink::DIM, sentence(fault)),
            Ok(level) if level.solution.is_empty() => "Solve it yourself to give it a best known score.".to_owned(),
            Ok(level) => format!("Best known: your {}.", count(cost(&level.solution) as usize, "order")),
        };
        match &self.verdict {
            None => (format!("At least {}…", self.at_least().max(1)), Ink::SKY, "The solver is at work.".into()),
            Some(Ok(Verdict::Solved(orders))) => {
                (format!("Par {}", cost(orders)), Ink::GREEN, "Proved: nothing shorter exists.".into())
            }
            Some(Ok(Verdict::Impossible)) => {
                let cause = self
                    .subject
                    .as_ref()
                    .and_then(|level| hopeless(&level.first().field, &level.first().goal, level.allowed));
                (
                    "Impossible".into(),
                    Ink::RED,
                    cause.map_or("No orders can meet this goal.".into(), |cause| sentence(&cause.to_string())),
                )
            }
            Some(Ok(Verdict::GaveUp { at_least })) => {
                (format!("At least {at_least}"), Ink::ORANGE, format!("Too hard to prove. {own}"))
            }
            Some(Err(_)) => ("Too large to prove".into(), Ink::ORANGE, own),
        }
    }
}

fn cost(orders: &[Instruction]) -> u32 {
    orders.iter().map(Instruction::cost).sum()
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
    (proof.search, proof.verdict) = (None, Some(ended.unwrap_or(Ok(Verdict::GaveUp { at_least }))));
    // A level that was saved before its par was known gets it now, unless its file has been changed meanwhile.
    let proved = bench.draft.puzzle().ok().map(|level| proof.crown(level)).filter(|level| level.par.is_some());
    if let Some(level) = proved.filter(|_| bench.awaits_par && !bench.draft.unsaved) {
        match saving::save(&mut bench, &level, Saving::Ask, &profile.store.my_levels()) {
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
            *proof = Proof { subject: Some(level.clone()), ..default() };
            proof.search = Some(workers.request(Prove(SentLevel(level.into())), |verdict| verdict));
        }
        Some(Err(_)) => *proof = Proof::default(),
        _ => {}
    }
}
