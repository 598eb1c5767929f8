//! Who is playing, with which settings, and which game: the window's side of the saves.

mod course;
mod courses;
mod games;
mod hint_mark;
mod journal;
mod pars;
mod preferences;
mod profile;
mod scores;
mod terms;
mod trace;
mod transfer;

use bevy::prelude::*;
pub use course::{Course, CourseKind, Entry, is_same_puzzle};
pub use courses::{LessonOpened, WILL_NOT_OPEN, find_course};
pub use games::{GameInfo, Keeping, Origin, ResumeGame, StartGame};
pub use journal::{OrderGivenAway, Won};
pub use preferences::Preferences;
pub use profile::{ActiveProfile, ProfileChanged, switch_profile};
pub use scores::{Aim, BestSoFar, best_figure};
pub use terms::*;

use super::flow::{Launched, Screen};
use crate::launch::Opening;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((profile::plugin, preferences::plugin, transfer::plugin, games_plugin, trace::plugin));
}

/// The part that works without a window.
pub(super) fn games_plugin(app: &mut App) {
    app.insert_state(match app.world().resource::<Launched>().opening {
        Opening::Selection | Opening::Versus(_) => Screen::Select,
        Opening::Field(..) | Opening::Level(_) => Screen::Drill,
        Opening::Lesson(..) => Screen::Map,
    });
    app.add_plugins((courses::plugin, games::plugin, journal::plugin, hint_mark::plugin, pars::plugin))
        .add_plugins(preferences::lesson_plugin);
}
