//! A level that comes with no par has it proved in the background, so that it can give all three medals.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ActiveProfile, Course, GameInfo, Origin, is_same_puzzle};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::soldiers::{Drill, Snapshot};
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
    fn look_up(&self, level: &Level) -> Option<Option<u32>> {
        self.known.iter().find(|(known, _)| is_same_puzzle(known, level)).map(|&(_, par)| par)
    }

    /// The level with its par, if it lacks one that is known.
    fn completed(&self, level: &Level) -> Option<Arc<Level>> {
        let par = level.par.is_none().then(|| self.look_up(level))???;
        Some(Arc::new(Level { par: Some(par), ..level.clone() }))
    }
}

/// The level in play comes first, and then those of the map that have been solved, whose medals depend on it.
fn prove_pars(
    mut pars: Single<&mut Pars>,
    mut game: Query<(&mut Drill, &mut Snapshot, Ref<GameInfo>)>,
    mut course: Single<&mut Course>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
) {
    let ended = pars.search.as_ref().and_then(|(level, job)| Some((level.clone(), job.take()?)));
    if let Some((level, par)) = &ended {
        pars.known.push((level.clone(), par.unwrap_or_default()));
        pars.search = None;
    }
    if ended.is_none() && !course.is_changed() && !game.iter_mut().any(|(.., info)| info.is_added()) {
        return;
    }
    for (mut drill, mut present, _) in &mut game {
        if let Some(level) = drill.level.as_deref().and_then(|level| pars.completed(level)) {
            drill.level = Some(level);
            // The card of a win that came first is drawn up again.
            if present.solved {
                present.set_changed();
            }
        }
    }
    if course.entries().any(|entry| pars.completed(&entry.level).is_some()) {
        for entry in course.chapters.iter_mut().flat_map(|chapter| &mut chapter.entries) {
            entry.level = pars.completed(&entry.level).unwrap_or_else(|| entry.level.clone());
        }
    }

    let playing = game.iter().filter(|(drill, _, info)| info.origin != Origin::Workshop && !drill.is_army());
    let solved =
        course.entries().map(|entry| &entry.level).filter(|it| it.par.is_none() && profile.records.best(it).is_some());
    let mut wanted = playing.filter_map(|(drill, ..)| drill.level.as_ref()).chain(solved);
    let next = wanted.find(|level| level.par.is_none() && pars.look_up(level).is_none()).cloned();
    if next.as_ref() != pars.search.as_ref().map(|(level, _)| level) {
        let prove = |level| workers.request(Prove(SentLevel(level)), |verdict| verdict.ok()?.par());
        pars.search = next.map(|level| (level.clone(), prove(level)));
    }
}
