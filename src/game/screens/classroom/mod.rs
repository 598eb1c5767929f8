//! The window's part of the classroom: who is playing, handing in, making a lesson, and the table of marks.

mod draft;
mod hand_in;
mod link;
mod maker;
mod maker_panels;
mod marks;
mod marks_panels;
mod playback;
mod pupils;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::files::Lesson;
use crate::game::flow::Screen;
use crate::game::session::{Course, CourseKind, InCourse};

pub fn plugin(app: &mut App) {
    app.add_plugins((pupils::plugin, hand_in::plugin, link::plugin, maker::plugin, marks::plugin));
}

/// Finds the lesson that the player is looking at.
#[derive(SystemParam)]
struct ShownLesson<'w, 's> {
    screen: Res<'w, State<Screen>>,
    on_map: Query<'w, 's, &'static Course>,
    in_play: Query<'w, 's, &'static InCourse>,
}

impl ShownLesson<'_, '_> {
    /// That of the level in play, or else the map's.
    fn get(&self) -> Option<Lesson> {
        let in_play = self.in_play.iter().map(|course| &course.0).filter(|_| **self.screen == Screen::Drill);
        in_play.chain(&self.on_map).find(|course| course.kind == CourseKind::Lesson).map(Course::lesson)
    }
}
