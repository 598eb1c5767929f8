//! Levels in the window: the map, medals, hints, replays and generated levels.

mod course;
mod draw_map;
mod endless;
mod hints;
mod map;
mod replay;
mod victory;

use bevy::prelude::*;
pub use course::ShowCourse;
pub use endless::{EndlessChoice, Generate, endless_dialog};
pub use hints::{CancelHint, Hints};
pub use replay::{Replay, Replaying};
pub use victory::{Retry, Standing, scores};

pub fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, map::plugin, endless::plugin, hints::plugin, replay::plugin, victory::plugin));
}
