//! A whole class: who is a pupil, and the tables.

use std::fs;
use std::ops::ControlFlow;

use fall_in::internal::classroom::grade_folder;

use super::*;
use fall_in::internal::language::Voice;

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
fn every_form_of_a_right_answer_is_credited_from_memory_and_from_a_folder() {
    let book = graded(class());
    assert_eq!(book.pupils.len(), 22);
    for pupil in &book.pupils {
        assert_eq!(pupil.grades, [Grade::Solved(2), Grade::NothingHandedIn, Grade::NothingHandedIn], "{}", pupil.name);
    }
    let names: Vec<&str> = book.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    assert_eq!((&names[..4], names[21]), (&["bullets", "deep folder", "folder", "Inès"][..], "Zoë"));

    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in class() {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    assert_eq!(grade_folder(&lesson(), folder.path(), Voice::Gruff, |_, _| ControlFlow::Continue(())).unwrap(), book);
    assert_eq!(grade_folder(&lesson(), folder.path(), Voice::Gruff, |_, _| ControlFlow::Break(())).unwrap().pupils, []);
}

#[test]
fn a_word_or_rtf_file_is_named_in_the_pupils_row() {
    let book = graded([
        ("Ada.docx", b"PK\x03\x04\x14\0".into()),
        ("Alan/1.txt", "w; f3".into()),
        ("Alan/Level 2.rtf", br"{\rtf1 e; f2}".into()),
    ]);
    assert!(book.pupils[0].grades.iter().all(|grade| grade.cell().starts_with("Ada.docx: this is a Word document")));
    let [first, second, third] = &book.pupils[1].grades[..] else { panic!() };
    assert!(*first == Grade::Solved(2) && second.cell().contains("RTF") && *third == Grade::NothingHandedIn);
}

#[test]
fn pupils_are_never_merged_or_lost() {
    let book = graded([
        ("all.txt", "w; f3\n# Pupil: Ada\n# Pupil: Alan\ne; f2".into()),
        ("ada.txt", "Level 1\nw; f".into()),
        ("marks.csv", graded([]).csv_file().into()),
    ]);
    let rows: Vec<_> = book.pupils.iter().map(|pupil| (pupil.label(), pupil.solved())).collect();
    assert_eq!(rows, [("ada (ada.txt)".into(), 0), ("Ada (all.txt)".into(), 1), ("Alan".into(), 1)]);
}

#[test]
fn names_stay_text_in_every_table() {
    let book = graded([("a", "# Pupil: =1+1;@x\u{1B}[2J\nw; f3".into())]);
    assert_eq!(book.csv().lines().nth(1), Some("'=1+1;'@x[2J,2,nothing handed in,nothing handed in"));
    assert!(!book.text().contains('\u{1B}'));
}
