//! The levels of a course: the campaign, a lesson, or the player's own. A win leads to the next.

use bevy::prelude::*;

use crate::game::actions::{Ask, Asked, NextLevel, ShowCourse};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{ActiveProfile, Course, CourseKind, Entry, InCourse, Keeping, Origin, StartGame};
use crate::game::soldiers::Drill;
use crate::game::ui::Card;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_to_next_level.in_set(Phase::Decide));
}

pub fn start(course: &Course, entry: &Entry) -> StartGame {
    let origin = if course.kind == CourseKind::Campaign { Origin::Campaign } else { Origin::Lesson };
    StartGame::level(entry.level.clone(), origin, Keeping::Attempt).with(InCourse(course.clone()))
}

pub(super) fn with_the_way_on(card: Card, has_next: bool) -> Card {
    if has_next { card.or_on_enter("Next level", NextLevel) } else { card.or_on_enter("The map", ShowCourse::Current) }
}

fn go_to_next_level(
    mut wishes: Asked<NextLevel>,
    in_play: Query<(&Drill, &InCourse)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    for _ in wishes.read() {
        let Ok((drill, course)) = in_play.single() else { continue };
        match drill.level().and_then(|level| course.after(level, &profile.records, launched.unlock_all)) {
            Some(next) => _ = commands.write_message(start(course, next)),
            None => commands.ask(ShowCourse::Current),
        }
    }
}
