//! What a profile remembers of the command line, and of the notes that it has been shown.

use fall_in::internal::launch::{Launch, Opening};
use fall_in::internal::saves::{LessonSource, ProfileData, SavedLesson};

use super::*;

#[test]
fn polite_wording_and_no_hints_last_until_they_are_turned_off() {
    let disk = Arc::default();
    let start = |polite, hints| {
        let launch = Launch { polite, hints, ..Launch::default() };
        launch.remember(&mut ProfileData::open(window_on(&disk)))
    };
    assert!(!start(false, None).no_hints && disk.used() == 0);
    let strict = start(true, Some(false));
    assert!(strict.polite && strict.no_hints && start(false, None) == strict);
    assert!(!start(false, Some(true)).no_hints && !start(false, None).no_hints);
    assert!(!window_on(&disk).with_profile(Profile::new("Other").unwrap()).settings().polite);
}

#[test]
fn a_lesson_is_remembered_by_its_folder_or_its_code() {
    let disk = Arc::default();
    let folder = SavedLesson::in_folder("week 3".into());
    assert!(folder.name == "week 3" && matches!(&folder.source, LessonSource::Folder(path) if path.is_absolute()));
    for lesson in [folder, SavedLesson { name: "Loops".into(), source: LessonSource::Code("ABC".into()) }] {
        for opening in [Opening::Lesson(lesson.clone(), level().into()), Opening::Level(level())] {
            Launch { opening, ..Launch::default() }.remember(&mut ProfileData::open(window_on(&disk)));
            assert_eq!(window_on(&disk).player().lesson.as_ref(), Some(&lesson));
        }
    }
}

#[test]
fn the_lesson_of_format_1_gets_its_folders_name() {
    let home = Home::new();
    let folder = home.0.path().join("Week 3");
    home.write("player.json", serde_json::json!({"format": 1, "resume": "other", "lesson": folder}).to_string());
    let lesson = SavedLesson { name: "Week 3".into(), source: LessonSource::Folder(folder) };
    assert_eq!(home.window().player().lesson, Some(lesson));
}

#[test]
fn a_note_is_due_once_whichever_window_showed_it() {
    let disk = Arc::default();
    let [mut first, mut second] = [(); 2].map(|()| ProfileData::open(window_on(&disk)));
    assert!(first.first_time("chapter 1") && !first.first_time("chapter 1") && second.first_time("routines"));
    let mut later = ProfileData::open(window_on(&disk));
    assert!(!later.first_time("chapter 1") && !later.first_time("routines") && later.first_time("gates"));
}
