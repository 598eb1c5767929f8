//! Handing in, and marking a class.

mod answers;
mod class;
mod formats;
mod owners;
mod report;

use std::io::{Cursor, Write};
use std::ops::ControlFlow;

use fall_in::internal::classroom::{Class, Grade, Gradebook};
use fall_in::internal::files::{Lesson, Source};
use fall_in::internal::language::Voice;
use fall_in::internal::puzzle::Level;

const NOTHING: &str = "nothing handed in";

fn level(text: &str) -> Level {
    Source::from_text("level", text).unwrap().level().unwrap().value
}

/// `w; f3` solves the first level, `e; f2` the second, and a routine the third at par.
fn lesson() -> Lesson {
    let levels = [
        include_str!("../../cases/close-up.toml"),
        "title = 'About face'\npar = 2\nfield = 'c^ . . .'\ngoal = '. . > .'",
        "format = 2\ntitle = 'Stairs'\nroutines = 1\npar = 5\nsolution = ['Teach stair: f; e; f; n', 'Do stair 2 times']
         field = '''\n. . .\n. . .\n^ . .\n'''\ngoal = '''\n. . ^\n. . .\n. . .\n'''",
    ];
    Lesson::new("Monday".into(), levels.map(level).into())
}

fn marked(class: &Class, lesson: &Lesson) -> Gradebook {
    class.mark(lesson, Voice::Gruff, |_, _| ControlFlow::Continue(()))
}

fn graded_on<'a>(lesson: &Lesson, files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Gradebook {
    let mut class = Class::default();
    class.add_files(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)));
    marked(&class, lesson)
}

fn graded<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Gradebook {
    graded_on(&lesson(), files)
}

/// The score or the reason for each level.
fn cells(script: &str) -> Vec<String> {
    let book = graded([("pupil.txt", script.into())]);
    assert_eq!(book.pupils.len(), 1, "{script}");
    book.pupils[0].grades.iter().map(Grade::cell).collect()
}

/// Each row as its name and its short marks, such as `Ada: 2 no -`.
fn rows_of(book: &Gradebook) -> Vec<String> {
    let marks = |grades: &[Grade]| grades.iter().map(Grade::short).collect::<Vec<_>>().join(" ");
    book.pupils.iter().map(|pupil| format!("{}: {}", pupil.name, marks(&pupil.grades))).collect()
}

fn rows(files: &[(&str, &str)]) -> Vec<String> {
    rows_of(&graded(files.iter().map(|&(name, text)| (name, text.into()))))
}

fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
