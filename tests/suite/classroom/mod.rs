//! Handing in, and marking a class.

mod answers;
mod class;

use fall_in::internal::classroom::{Grade, Gradebook, grade_files};
use fall_in::internal::files::{Lesson, Source};
use fall_in::internal::language::Voice;

/// `w; f3` solves the first level, `e; f2` the second, and a routine the third at par.
fn lesson() -> Lesson {
    let levels = [
        include_str!("../../cases/close-up.toml"),
        "title = 'About face'\npar = 2\nfield = 'c^ . . .'\ngoal = '. . > .'",
        "format = 2\ntitle = 'Stairs'\nroutines = 1\npar = 5\nsolution = ['Teach stair: f; e; f; n', 'Do stair 2 times']
         field = '''\n. . .\n. . .\n^ . .\n'''\ngoal = '''\n. . ^\n. . .\n. . .\n'''",
    ];
    let level = |text| Source::from_text("level", text).unwrap().level().unwrap().value;
    Lesson::new("Monday".into(), levels.map(level).into())
}

fn graded<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Gradebook {
    grade_files(&lesson(), files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)), Voice::Gruff)
}

/// The score or the reason for each level.
fn cells(script: &str) -> Vec<String> {
    graded([("pupil.txt", script.into())]).pupils[0].grades.iter().map(Grade::cell).collect()
}

const NOTHING: &str = "nothing handed in";
