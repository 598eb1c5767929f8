//! The par of a level from a file or a code is proved in the background, whether the level claims one or not.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ActiveProfile, Aim, Course, CourseKind, FromOutside, is_same_puzzle};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::soldiers::Drill;
use crate::puzzle::Level;
use crate::requests::{Prove, SentLevel};

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Pars::default());
    app.add_systems(Update, prove_pars.in_set(Phase::Open));
}

#[derive(Component, Default)]
struct Pars {
    /// Each level that has been searched, with its par if that was found.
    known: Vec<(Arc<Level>, Option<u32>)>,
    search: Option<(Arc<Level>, Job<Option<u32>>)>,
}

impl Pars {
    /// `None` if it has not been searched. The campaign's pars are proved by the tests.
    fn look_up(&self, level: &Level) -> Option<Option<u32>> {
        let searched = self.known.iter().find(|(known, _)| is_same_puzzle(known, level)).map(|&(_, par)| par);
        searched.or_else(|| Course::campaign().find(level)?.level.par.map(Some))
    }

    fn aim(&self, level: &Level) -> Aim {
        match self.look_up(level) {
            Some(Some(par)) if !aims_at_a_target(level) => Aim::Par(par),
            _ => Aim::as_claimed(level),
        }
    }
}

/// Its author asks for the answer that a person can reason out, however short a search could make it.
fn aims_at_a_target(level: &Level) -> bool {
    level.par.is_none() && level.target.is_some()
}

/// The level in play comes first, then those of the map whose medals depend on it, and then the other claims.
fn prove_pars(
    mut pars: Single<&mut Pars>,
    mut game: Query<(&Drill, &mut Aim, Ref<FromOutside>)>,
    mut course: Single<&mut Course>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
) {
    let ended = pars.search.as_ref().and_then(|(level, job)| Some((level.clone(), job.take()?)));
    if let Some((level, par)) = &ended {
        pars.known.push((level.clone(), par.unwrap_or_default()));
        pars.search = None;
    }
    if ended.is_none() && !course.is_changed() && !game.iter().any(|(.., outside)| outside.is_added()) {
        return;
    }

    let mut wanted: Vec<Arc<Level>> = Vec::new();
    for (drill, mut aim, _) in &mut game {
        if let Some(level) = drill.level() {
            aim.set_if_neq(pars.aim(level));
            wanted.extend((!drill.is_army()).then(|| level.clone()));
        }
    }
    if course.kind != CourseKind::Campaign {
        for entry in course.chapters.iter_mut().flat_map(|chapter| &mut chapter.entries) {
            entry.aim = pars.aim(&entry.level);
        }
        let levels = course.entries().map(|entry| &entry.level);
        wanted.extend(levels.clone().filter(|level| profile.records.best(level).is_some()).cloned());
        wanted.extend(levels.filter(|level| level.par.is_some()).cloned());
    }

    let next = wanted.into_iter().find(|level| !aims_at_a_target(level) && pars.look_up(level).is_none());
    if next.as_ref() != pars.search.as_ref().map(|(level, _)| level) {
        let prove = |level| workers.request(Prove(SentLevel(level)), |verdict| verdict.ok()?.par());
        pars.search = next.map(|level| (level.clone(), prove(level)));
    }
}
