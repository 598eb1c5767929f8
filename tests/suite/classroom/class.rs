//! A whole class: the forms in which work arrives.

use std::fs;
use std::path::Path;

use super::*;

/// The answer to the first level, in each of the forms in which pupils hand it in.
fn class() -> Vec<(&'static str, Vec<u8>)> {
    let utf_16 = "\u{FEFF}Turn West!\r\nGo forward 3 steps!\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        ("plain.txt", "Turn West!\nGo forward 3 steps!\n"),
        ("shorthand", "w; f3"),
        ("numbered.txt", "1.\tTurn West!\r\n2.\tGo forward 3 steps!  # there\r\n"),
        ("lettered.txt", "a) Turn West\nb) Go forward three steps"),
        ("steps.txt", "Step 1: face west\nStep 2: forward 3"),
        ("steps with stops.txt", "Step 1. Turn West!\nStep 2. Go forward 3 steps!"),
        ("signed.txt", "Name: West\nOrders: w; f3"),
        ("mail.txt", "> w\n> f3"),
        ("sheet.tsv", "No\tOrder\n1\tTurn West!\n2\tGo forward 3 steps!"),
        ("bullets.txt", "•\tTurn West!\n•\tGo forward 3 steps!"),
        ("word bullets.txt", "\u{F0B7}\tTurn West!\n\u{F0B7}\tGo forward 3 steps!"),
        ("markdown.md", "## Close up\n\n```\n- Turn West!\n- Go forward 3 steps!\n```\n"),
        ("manners.txt", "Please turn west\nTop row, go forward 3 steps please"),
        ("second try.txt", "e\nFall in\nRear rank, turn west\nf3\nagain"),
        ("letter.txt", "Name: Ada Lovelace\nClass 4b\n\nTurn West!\nGo forward 3 steps!\n\nDone!"),
        ("worksheet.txt", "Answer: Turn West! Go forward 3 steps!"),
        ("titled.txt", "\u{FEFF}Close up\nw\nf3"),
        ("folder/level 1.txt", "w; f3"),
        ("deep folder/homework/answer.txt", "w; f3"),
        ("deep folder/Thumbs.db", "\0"),
        ("hand-in (3).txt", "# Pupil: Zoë\n\n# Level 1: Close up\nTurn West!\nGo forward 3 steps!\n"),
    ];
    let clutter = ["desktop.ini", "Thumbs.db", ".DS_Store", "~$essay.docx", "__MACOSX/._plain.txt"];
    let encoded =
        [("notepad.txt", utf_16), ("ansi.txt", b"# Pupil: In\xE8s\r\n\x95\t\x93Turn West!\x94\r\n\x95\tf3".into())];
    let texts = texts.into_iter().chain(clutter.map(|name| (name, "w")));
    texts.map(|(name, text)| (name, text.into())).chain(encoded).collect()
}

#[test]
fn every_form_of_a_right_answer_is_credited_from_memory_from_a_folder_and_from_a_zip() {
    let book = graded(class());
    assert_eq!(book.pupils.len(), 22);
    for row in rows_of(&book) {
        assert!(row.ends_with(": 2 - -"), "{row}");
    }
    for name in ["deep folder", "Ada Lovelace", "West", "Zoë"] {
        assert!(book.pupils.iter().any(|pupil| pupil.name == name), "{name}");
    }

    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in class() {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    assert_eq!(marked(&read(folder.path()), &lesson()), book);
    let mut packed = Class::default();
    packed.add_file("class.zip", zipped(class())).unwrap();
    assert_eq!(marked(&packed, &lesson()), book);
}

fn read(path: &Path) -> Class {
    let mut class = Class::default();
    class.add_path(path, |_| ControlFlow::Continue(())).unwrap();
    class
}

/// Mia Stone marches three steps on the third level, which loses a man who is needed.
#[test]
fn every_sample_class_gives_its_rows() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/classes");
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(samples.join("expected.json")).unwrap()).unwrap();
    let lesson = Lesson::new("lesson".into(), fall_in::internal::campaign::chapters()[0].levels[..4].to_vec());
    for (name, wanted) in expected.as_object().unwrap() {
        let (book, wanted) = (marked(&read(&samples.join(name)), &lesson), wanted.as_array().unwrap());
        assert_eq!(book.pupils.len(), wanted.len(), "{name}:\n{}", book.text());
        for (pupil, row) in book.pupils.iter().zip(wanted) {
            let scores: Vec<serde_json::Value> = pupil.grades.iter().map(|grade| grade.score().into()).collect();
            let is_right = pupil.name.contains(row[0].as_str().unwrap()) && scores == row.as_array().unwrap()[1..];
            assert!(is_right, "{name}: {row}\n{}", book.text());
        }
    }
}

#[test]
fn what_is_added_twice_counts_once_and_late_work_joins_the_rest() {
    let file = |name: &str, text: &str| (name.to_owned(), text.as_bytes().to_vec());
    let mut class = Class::default();
    class.add_files([file("Ann.txt", "w; f3")]);
    class.add_files([file("Ann.txt", "w; f3"), file("Bob.txt", "e; f2")]);
    class.add_files([file("Bob.txt", "e; f2")]);
    class.add_text("# Pupil: Cy\nw; f3");
    class.add_text("# Pupil: Cy\nw; f3");
    class.add_files([file("Ann.txt", "e; f2")]);
    assert_eq!(rows_of(&marked(&class, &lesson())), ["Ann: 2 - -", "Ann: - 2 -", "Bob: - 2 -", "Cy: 2 - -"]);
}
