//! The ways to play, one to a file. Each owns how its game opens, where it is saved and what follows a win.
//!
//! A mode has a marker on the game's entity. It tells the drill screen what to show through the plain components of
//! `session/terms.rs` and a `Card`, so that screen knows no mode.

pub mod arcade;
mod campaign;
pub mod course;
mod daily;
mod ending;
mod generated;
mod lesson;
pub mod loose;
mod parade;
pub mod replay;
mod resume;
#[cfg(test)]
mod tests;
mod training;
pub mod trial;
mod victory;

use bevy::prelude::*;

use crate::game::flow::Phase;
use crate::game::session::Origin;

/// For a mode's systems that follow the position. It has been judged by then.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Follow;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, Follow.in_set(Phase::React)).add_observer(mark_the_mode);
    app.add_plugins((victory::plugin, resume::plugin, training::plugin, course::plugin, ending::plugin));
    app.add_plugins((arcade::plugin, daily::plugin, generated::plugin, parade::plugin));
    app.add_plugins((campaign::plugin, lesson::plugin, loose::plugin, replay::plugin, trial::plugin));
}

fn mark_the_mode(added: On<Add, Origin>, origins: Query<&Origin>, mut commands: Commands) -> Result {
    let mut game = commands.entity(added.entity);
    match origins.get(added.entity)? {
        Origin::Training => game.insert(training::Training::default()),
        Origin::Campaign => game.insert(campaign::CampaignLevel),
        Origin::Lesson => game.insert(lesson::LessonLevel),
        Origin::Endless => game.insert(generated::SingleLevel),
        Origin::Arcade => game.insert(arcade::ArcadeBout::default()),
        Origin::Daily => game.insert(daily::DailyDrill),
        Origin::Parade => game.insert(parade::Army),
        Origin::Showpiece => game.insert(parade::Watching),
        Origin::Workshop => game.insert(trial::Trial),
        Origin::Replay => game.insert(replay::Replay),
        Origin::Ending => game.insert(ending::Ending),
        Origin::Loose => game.insert(loose::Loose),
    };
    Ok(())
}
