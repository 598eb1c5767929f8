//! A level with no known solution is searched once its code is copied, so that an impossible one is not shared unawares.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::actions::{Asked, ShareAction};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::soldiers::Drill;
use crate::game::ui::{Toast, title_or_untitled};
use crate::puzzle::{Level, Verdict};
use crate::requests::{Prove, SentLevel};

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(SharedLevel(None));
    app.add_systems(Update, (search_what_is_shared.in_set(Phase::Open), warn.in_set(Phase::React)));
}

/// The search of the last one. It gives the warning, if one is due.
#[derive(Component)]
struct SharedLevel(Option<Job<Option<Toast>>>);

fn search_what_is_shared(
    mut wishes: Asked<ShareAction>,
    in_play: Query<&Drill>,
    mut shared: Single<&mut SharedLevel>,
    workers: Res<Workers>,
) {
    for wish in wishes.read() {
        let level = match wish {
            ShareAction::CodeOf(level) => Some(level),
            ShareAction::Code => in_play.iter().find_map(|drill| drill.level()),
            _ => None,
        };
        if let Some(level) = level.filter(|level| level.score(&level.solution).is_none()).cloned() {
            let request = Prove(SentLevel(Arc::clone(&level)));
            shared.0 = Some(workers.request(request, move |verdict| warning(&level, &verdict.ok()?)));
        }
    }
}

fn warning(level: &Level, verdict: &Verdict) -> Option<Toast> {
    let least = match verdict {
        Verdict::GaveUp { at_least } => Some(*at_least),
        _ => verdict.par(),
    };
    let title = title_or_untitled(&level.title);
    let text = format!("Nobody can win \"{title}\", which you have copied: it is proved impossible.");
    least.is_none_or(|least| level.over_limit(least).is_some()).then(|| Toast::warning(text))
}

fn warn(mut shared: Single<&mut SharedLevel>, mut toasts: MessageWriter<Toast>) {
    if let Some(ended) = shared.0.as_ref().and_then(Job::take) {
        shared.0 = None;
        toasts.write_batch(ended.unwrap_or_default());
    }
}
