//! A level of a teacher's lesson, or of My levels. A lesson ends in handing in.

use bevy::prelude::*;

use super::Follow;
use super::course::with_the_way_on;
use super::victory::Solved;
use crate::game::actions::{ClassroomAction, NextLevel};
use crate::game::flow::Phase;
use crate::game::session::{ActiveProfile, CourseKind, EarnsMedals, FromOutside, InCourse, find_course};
use crate::game::soldiers::Drill;
use crate::game::ui::{Tasks, nothing};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (find_the_course.in_set(Phase::Decide), follow_win.in_set(Follow)));
}

#[derive(Component)]
#[require(EarnsMedals, FromOutside)]
pub struct LessonLevel;

/// A save holds only the level. Keys wait meanwhile, since the lesson may have switched hints off.
fn find_the_course(
    game: Single<(Entity, &Drill), (Added<LessonLevel>, Without<InCourse>)>,
    profile: Res<ActiveProfile>,
    mut tasks: Tasks,
) {
    let (entity, drill) = *game;
    let Some(level) = drill.level().cloned() else { return };
    let (lesson, my_levels) = (profile.player.lesson.clone(), profile.store.my_levels());
    tasks.required("Reading the levels…", move || {
        let Some(course) = find_course(&level, lesson, &my_levels) else { return nothing() };
        Box::new(move |world| {
            if let Ok(mut game) = world.get_entity_mut(entity) {
                game.insert(InCourse(course));
            }
        })
    });
}

fn follow_win(
    game: Single<(Entity, Ref<Solved>, Option<&InCourse>), (With<LessonLevel>, Or<(Changed<Solved>, Added<InCourse>)>)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, solved, course) = game.into_inner();
    let has_next = course.is_some_and(|course| course.after(&solved.level, &profile.records, false).is_some());
    let ends_a_lesson = course.filter(|course| course.kind == CourseKind::Lesson).is_some_and(|lesson| {
        let last = lesson.entries().last().map(|last| (last.chapter, last.place));
        !has_next || lesson.find(&solved.level).map(|entry| (entry.chapter, entry.place)) == last
    });
    let card = match (ends_a_lesson, has_next) {
        (true, true) => {
            solved.card().or_on_enter("Hand in", ClassroomAction::ShowHandIn).or_called("Next level", NextLevel)
        }
        (true, false) => solved.card().or_on_enter("Hand in", ClassroomAction::ShowHandIn),
        (false, _) => with_the_way_on(solved.card(), has_next),
    };
    if solved.is_changed() {
        solved.offer(card, &mut commands.entity(entity));
    } else {
        commands.entity(entity).insert(card);
    }
}
