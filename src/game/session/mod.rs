//! Who is playing, with which settings, and which game: the window's side of the saves.

mod course;
mod courses;
mod games;
mod journal;
mod pars;
mod profile;
mod trace;

use bevy::prelude::*;
pub use course::{Course, CourseKind, Entry, is_same_puzzle, scores};
pub use courses::WILL_NOT_OPEN;
pub use games::{GameInfo, Origin, Script, StartGame};
pub use journal::{OrderGivenAway, Won};
pub use profile::{ActiveProfile, ArcadeState, Preferences, ProfileChanged};

use super::flow::{Launched, Screen};
use crate::launch::Opening;

pub(super) fn plugin(app: &mut App) {
    app.insert_state(match app.world().resource::<Launched>().opening {
        Opening::Selection => Screen::Select,
        Opening::Field(..) | Opening::Level(_) => Screen::Drill,
        Opening::Lesson(..) => Screen::Map,
    });
    app.add_plugins((profile::plugin, courses::plugin, games::plugin, journal::plugin, pars::plugin, trace::plugin));
}
