//! A lesson in the real window, from the pupil's side and the teacher's.

use serde_json::Value;

use super::desk::Desk;
use super::journeys::CLOSE_UP;

fn desk_with_lesson() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("Week one")).unwrap();
    desk.file("Week one/1.toml", CLOSE_UP);
    desk.file("Week one/2.toml", &CLOSE_UP.replace("Close up", "Far end").replace("o o . . .", ". . . o o"));
    desk
}

#[test]
fn what_a_pupil_hands_in_is_graded_by_the_console_and_by_the_teachers_window() {
    let mut desk = desk_with_lesson();
    desk.start(&["play", "Week one", "--profile", "pupil"]);
    desk.type_text("\nw; f3\n");
    desk.expect("order", &["Turn West!", "Go forward 3 steps!"]);
    desk.press("F3 h");
    desk.type_text("Ada Byron");
    desk.find("the name", |control| control.value.as_deref() == Some("Ada Byron"));
    desk.click("Save as a file");
    let class = desk.store().with_profile(fall_in::internal::saves::Profile::new("pupil").unwrap()).exports();
    desk.hears("Saved");
    desk.quit();

    let class = class.to_str().unwrap();
    let marks: Value = serde_json::from_str(&desk.console(&["grade", "Week one", class, "--format", "json"])).unwrap();
    let scores = [0, 1].map(|level| marks[0]["levels"][level]["score"].as_u64());
    assert_eq!((&marks[0]["pupil"], scores), (&"Ada Byron".into(), [Some(2), None]));

    desk.start(&["play", "Week one", "--profile", "default"]);
    desk.press("m a");
    desk.type_text(&format!("{class}\n"));
    desk.sees("Ada Byron, Close up: 2");
    desk.click("Save as CSV");
    desk.hears(".csv");
    let table = std::fs::read_to_string(desk.store().exports().join("week-one-marks.csv")).unwrap();
    assert!(table.starts_with('\u{feff}') && table.contains("Ada Byron"), "{table}");
}

#[test]
fn a_lesson_travels_as_a_code_and_keeps_its_place_in_the_menu() {
    let mut desk = desk_with_lesson();
    desk.start(&["play", "Week one"]);
    desk.click("I am the teacher");
    desk.press("l");
    let code = desk.clipboard_when(|_| true);

    desk.start(&["--profile", "pupil"]);
    desk.set_clipboard(&code);
    desk.press("ctrl+v");
    desk.click("pupil");
    desk.sees("Far end, 0 of 3 medals");
    desk.menu(&["Campaign"]);
    desk.sees("First steps, 0 of 3 medals");
    desk.start(&["--profile", "pupil"]);
    desk.menu(&["Lesson"]);
    desk.sees("Week one");
    desk.sees("Far end, 0 of 3 medals");
}

/// As a click on the link does in a browser.
fn open_as(desk: &mut Desk, code: &str, name: &str) {
    desk.set_clipboard(code);
    desk.press("ctrl+o");
    desk.control("Choose a file");
    desk.press("ctrl+v Return");
    desk.sees("Who is playing?");
    desk.type_text(&format!("{name}\n"));
}

fn copy_hand_in(desk: &mut Desk, name: &str) -> String {
    desk.sees(&format!("# Pupil: {name}"));
    desk.click("Copy to the clipboard");
    desk.clipboard_when(|text| text.starts_with(&format!("# Pupil: {name}")))
}

#[test]
fn a_lesson_is_made_played_by_two_pupils_on_one_computer_and_marked() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.menu(&["Make and teach…", "Make a lesson"]);
    desk.press("Right Return Left Return shift+Up t");
    desk.type_text("Monday");
    desk.click("Hints: less");
    desk.click("Done");
    desk.sees("Polite wording, no hints");
    desk.sees("2. Spearhead");
    desk.press("k");
    desk.hears("monday-answer-key.html");
    desk.press("l");
    let code = desk.clipboard_when(|_| true);

    open_as(&mut desk, &code, "Ann");
    desk.type_text("\nf2; e; f3\n");
    desk.expect("order", &["Go forward 2 steps!", "Turn East!", "Go forward 3 steps!"]);
    desk.start(&[]);
    desk.menu(&["Lesson"]);
    desk.sees("1 First steps, 3 of 3 medals");
    desk.type_text("\nf5; s; f3\n");
    desk.expect("order", &["Go forward 5 steps!", "Turn South!", "Go forward 3 steps!"]);
    desk.click("Hand in");
    let anns = copy_hand_in(&mut desk, "Ann");

    open_as(&mut desk, &code, "Bob");
    desk.sees("1 First steps, 0 of 3 medals");
    desk.type_text("\nf2; e; f2\nrestart\n");
    desk.expect("order", &["Go forward 2 steps!", "Turn East!", "Go forward 2 steps!", "restart"]);
    assert!(!desk.controls().iter().any(|control| control.label == "Hint"));
    desk.press("F3 h");
    let bobs = copy_hand_in(&mut desk, "Bob");

    open_as(&mut desk, &code, "ann");
    desk.sees("2 Spearhead, 3 of 3 medals");
    desk.press("n");
    desk.click("I am the teacher");
    desk.sees("2 Spearhead, 0 of 3 medals");
    desk.press("m");
    for (hand_in, cell) in [(anns, "Ann, Spearhead: 3"), (bobs, "Bob, First steps: 2 of 3 marks")] {
        desk.set_clipboard(&hand_in);
        desk.press("ctrl+v");
        desk.sees(cell);
    }
    desk.click("Bob, First steps");
    desk.sees("The field after 3 lines");
    desk.press("Return");
    desk.sees("The answer of Bob");
    desk.press("Escape");
    desk.sees("Ann, Spearhead: 3");
    desk.press("x");
    desk.hears("monday-marks.xlsx");

    assert!(!desk.store().settings().no_hints && !desk.store().settings().polite);
    desk.menu(&["Make and teach…", "Make a lesson"]);
    desk.sees("2. Spearhead");
    desk.press("o");
    desk.click("I am the teacher");
    desk.menu(&["Make and teach…", "Workshop"]);
    desk.control("Play it");
}
