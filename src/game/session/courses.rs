//! Putting a course on the map, reading it first if it is a folder or a code.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::{ActiveProfile, Course, CourseKind, FromCourse};
use crate::files::{Lesson, Loaded, folder_entries, lesson_code, read_folder, read_lesson_code, volume};
use crate::game::actions::{Asked, ShowCourse, WorkshopAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::files;
use crate::game::soldiers::Drill;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, deliver, with_notices};
use crate::launch::Opening;
use crate::puzzle::Level;
use crate::saves::{LessonSource, SavedLesson};

pub const WILL_NOT_OPEN: &str = "It will not open";

pub fn plugin(app: &mut App) {
    let course = match &app.world().resource::<Launched>().opening {
        Opening::Lesson(lesson, levels) => lesson_course(lesson, levels.iter().cloned()),
        _ => Course::campaign().clone(),
    };
    app.world_mut().spawn(course);
    app.add_systems(Update, show_courses.in_set(Phase::Decide));
}

fn lesson_course(lesson: &SavedLesson, levels: impl IntoIterator<Item = Level>) -> Course {
    Course::new(&lesson.name, CourseKind::Lesson, levels.into_iter().map(|level| (None, level)).collect())
}

fn show_courses(
    mut wishes: Asked<ShowCourse>,
    course: Single<&Course>,
    in_play: Query<&Drill, With<FromCourse>>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let level = in_play.iter().find_map(|drill| drill.level().cloned());
        let (my_levels, remembered) = (profile.store.my_levels(), profile.player.lesson.clone().map(|it| it.source));
        let (source, to_find) = match (wish, remembered) {
            (ShowCourse::Current, _) if level.as_ref().is_some_and(|level| course.find(level).is_some()) => {
                screen.set(Screen::Map);
                continue;
            }
            // The level has been resumed without its course, which is the lesson or else My levels.
            (ShowCourse::Current, lesson) if level.is_some() => {
                (lesson.unwrap_or(LessonSource::Folder(my_levels.clone())), level)
            }
            (ShowCourse::Lesson, Some(lesson)) => (lesson, None),
            (ShowCourse::Campaign | ShowCourse::Current | ShowCourse::Lesson, _) => {
                commands.queue(show(Course::campaign().clone(), None));
                continue;
            }
            (ShowCourse::MyLevels, _) => (LessonSource::Folder(my_levels.clone()), None),
            (ShowCourse::Folder(folder), _) => (LessonSource::Folder(folder.clone()), None),
            (ShowCourse::Code(code), _) => (LessonSource::Code(code.clone()), None),
        };
        tasks.cancellable("Reading the levels…", move |_| match source {
            LessonSource::Folder(folder) if folder == my_levels => read_my_levels(&my_levels),
            source => match read_lesson(source) {
                Ok((_, course, _)) if is_elsewhere(to_find.as_ref(), &course, &my_levels) => read_my_levels(&my_levels),
                Ok((lesson, course, notices)) => with_notices(show(course, Some(lesson)), notices),
                Err(cause) => deliver(Dialog::fault(WILL_NOT_OPEN, cause)),
            },
        });
    }
}

/// Whether the level is among My levels, and not in the lesson.
fn is_elsewhere(level: Option<&Arc<Level>>, lesson: &Course, my_levels: &Path) -> bool {
    let is_own = |level: &Level| {
        read_folder(my_levels).is_ok_and(|own| own.value.iter().any(|(_, it)| super::is_same_puzzle(it, level)))
    };
    level.is_some_and(|level| lesson.find(level).is_none() && is_own(level))
}

fn show(course: Course, lesson: Option<SavedLesson>) -> Delivery {
    Box::new(move |world| {
        if let Ok(mut shown) = world.query::<&mut Course>().single_mut(world) {
            *shown = course;
        }
        if lesson.is_some() {
            world.resource_mut::<ActiveProfile>().note(|player| player.lesson = lesson);
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Map);
    })
}

fn read_lesson(source: LessonSource) -> Result<(SavedLesson, Course, Vec<String>), String> {
    let (lesson, levels, notices) = match source {
        LessonSource::Code(code) => {
            let read = read_lesson_code(&code).map_err(|error| error.to_string())?;
            (SavedLesson { name: read.title, source: LessonSource::Code(code) }, read.levels, Vec::new())
        }
        LessonSource::Folder(folder) => {
            let Loaded { value, notices } = read_folder(&folder).map_err(|error| error.to_string())?;
            let levels: Vec<Level> = value.into_iter().map(|(_, level)| level).collect();
            (to_remember(folder, &levels), levels, notices)
        }
    };
    let course = lesson_course(&lesson, levels);
    Ok((lesson, course, notices))
}

/// A folder that will be gone at the next start is remembered as its code.
fn to_remember(folder: PathBuf, levels: &[Level]) -> SavedLesson {
    let is_lasting = files::is_lasting(&folder);
    let SavedLesson { name, source } = SavedLesson::in_folder(folder);
    let code = || lesson_code(&Lesson::new(name.clone(), levels.into())).ok();
    SavedLesson { source: (!is_lasting).then(code).flatten().map_or(source, LessonSource::Code), name }
}

fn read_my_levels(folder: &Path) -> Delivery {
    if folder_entries(folder).unwrap_or_default().iter().all(|entry| volume::is_folder(entry)) {
        let items = [Item::action(WorkshopAction::Enter).labelled("To the workshop").noting(""), Item::back("Back")];
        let how = "There are none yet. In the workshop, place soldiers and goal marks, and then save with Ctrl+S.";
        return deliver(Dialog::new("My levels", items).saying(how));
    }
    match read_folder(folder) {
        Err(error) => deliver(Dialog::fault(WILL_NOT_OPEN, error)),
        Ok(Loaded { value, notices }) => {
            let levels = value.into_iter().map(|(path, level)| (Some(path), level)).collect();
            with_notices(show(Course::new("My levels", CourseKind::MyLevels, levels), None), notices)
        }
    }
}
