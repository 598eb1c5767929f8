//! Putting a course on the map, reading it first if it is a folder or a code.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{ActiveProfile, Course, CourseKind, InCourse, Origin};
use crate::files::{Lesson, Loaded, folder_entries, lesson_code, read_folder, read_lesson_code, volume};
use crate::game::actions::{Asked, ShowCourse, WorkshopAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::files;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, deliver, with_notices};
use crate::launch::Opening;
use crate::puzzle::Level;
use crate::saves::{LessonSource, SavedLesson};

pub const WILL_NOT_OPEN: &str = "It will not open";

pub fn plugin(app: &mut App) {
    app.add_message::<LessonOpened>().add_systems(Update, show_courses.in_set(Phase::Decide));
    let course = match app.world().resource::<Launched>().opening.clone() {
        Opening::Lesson(_, lesson) => {
            app.add_systems(Startup, |mut opened: MessageWriter<LessonOpened>| _ = opened.write(LessonOpened));
            Course::of_lesson(lesson)
        }
        _ => Course::campaign().clone(),
    };
    app.world_mut().spawn(course);
}

/// A lesson has come in from a link, a code or a folder, and is on the map. Going back to one is not that.
#[derive(Message)]
pub struct LessonOpened;

fn show_courses(
    mut wishes: Asked<ShowCourse>,
    in_play: Query<&InCourse>,
    profile: Res<ActiveProfile>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let my_levels = || LessonSource::Folder(profile.store.my_levels());
        let (source, is_new) = match (wish, in_play.single(), &profile.player.lesson) {
            // They are read again, since the workshop may have changed them.
            (ShowCourse::Current, Ok(course), _) if course.kind == CourseKind::MyLevels => (my_levels(), false),
            (ShowCourse::MyLevels, ..) => (my_levels(), false),
            (ShowCourse::Lesson, _, Some(lesson)) => (lesson.source.clone(), false),
            (ShowCourse::Folder(folder), ..) => (LessonSource::Folder(folder.clone()), true),
            (ShowCourse::Code(code), ..) => (LessonSource::Code(code.clone()), true),
            (ShowCourse::Current, Ok(course), _) => {
                commands.queue(show(course.0.clone()));
                continue;
            }
            (ShowCourse::Campaign | ShowCourse::Current | ShowCourse::Lesson, ..) => {
                commands.queue(show(Course::campaign().clone()));
                continue;
            }
        };
        let my_levels = profile.store.my_levels();
        tasks.cancellable("Reading the levels…", move |_| match source {
            LessonSource::Folder(folder) if folder == my_levels => read_my_levels(&my_levels),
            source => match read_lesson(source) {
                Ok((saved, lesson)) => with_notices(show_lesson(saved, lesson.value, is_new), lesson.notices),
                Err(cause) => deliver(Dialog::fault(WILL_NOT_OPEN, cause)),
            },
        });
    }
}

/// The lesson if it holds the level, or else My levels if they do. It reads files.
pub fn find_course(level: &Level, lesson: Option<SavedLesson>, my_levels: &Path) -> Option<Course> {
    let holds_it = |course: &Course| course.find(level).is_some();
    let lesson = lesson.and_then(|saved| read_lesson(saved.source).ok());
    let lesson = lesson.map(|(_, lesson)| Course::of_lesson(lesson.value)).filter(holds_it);
    lesson.or_else(|| read_folder(my_levels).ok().map(|own| own_course(own.value)).filter(holds_it))
}

fn show(course: Course) -> Delivery {
    Box::new(move |world| {
        if let Ok(mut shown) = world.query::<&mut Course>().single_mut(world) {
            *shown = course;
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Map);
    })
}

fn show_lesson(saved: SavedLesson, lesson: Lesson, is_new: bool) -> Delivery {
    Box::new(move |world| {
        // What `play` opens is a visit: the next plain start goes back to the player's own game.
        let is_visit = !matches!(world.resource::<Launched>().opening, Opening::Selection);
        let mut profile = world.resource_mut::<ActiveProfile>();
        let was_in_it = profile.player.lesson.as_ref() == Some(&saved)
            && Origin::from_saved(&profile.player.resume_origin) == Some(Origin::Lesson);
        profile.note(|player| player.lesson = Some(saved));
        if !is_visit && !was_in_it {
            Origin::Lesson.note_for_next_start(None, &mut profile);
        }
        show(Course::of_lesson(lesson))(world);
        if is_new {
            world.write_message(LessonOpened);
        }
    })
}

fn read_lesson(source: LessonSource) -> Result<(SavedLesson, Loaded<Lesson>), String> {
    match source {
        LessonSource::Code(code) => {
            let lesson = read_lesson_code(&code).map_err(|error| error.to_string())?;
            let saved = SavedLesson { name: lesson.title.clone(), source: LessonSource::Code(code) };
            Ok((saved, Loaded { value: lesson, notices: Vec::new() }))
        }
        LessonSource::Folder(folder) => {
            let lesson = Lesson::from_folder(&folder).map_err(|error| error.to_string())?;
            Ok((to_remember(folder, &lesson.value), lesson))
        }
    }
}

/// A folder that will be gone at the next start is remembered as its code.
fn to_remember(folder: PathBuf, lesson: &Lesson) -> SavedLesson {
    let code = if files::is_lasting(&folder) { None } else { lesson_code(lesson).ok() };
    let SavedLesson { name, source } = SavedLesson::in_folder(folder);
    SavedLesson { name, source: code.map_or(source, LessonSource::Code) }
}

fn own_course(files: Vec<(PathBuf, Level)>) -> Course {
    Course::new("My levels", CourseKind::MyLevels, files.into_iter().map(|(path, level)| (Some(path), level)).collect())
}

fn read_my_levels(folder: &Path) -> Delivery {
    if folder_entries(folder).unwrap_or_default().iter().all(|entry| volume::is_folder(entry)) {
        let items = [Item::action(WorkshopAction::Enter).labelled("To the workshop").noting(""), Item::back("Back")];
        let how = "There are none yet. In the workshop, place soldiers and goal marks, and then save the level.";
        return deliver(Dialog::new("My levels", items).saying(how));
    }
    match read_folder(folder) {
        Err(error) => deliver(Dialog::fault(WILL_NOT_OPEN, error)),
        Ok(Loaded { value, notices }) => with_notices(show(own_course(value)), notices),
    }
}
