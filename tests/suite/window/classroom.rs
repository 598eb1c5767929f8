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

    desk.start(&["play", "Week one"]);
    desk.press("m");
    desk.type_text(&format!("{class}\n"));
    desk.sees("Ada Byron:   2  –");
    desk.click("Save as a spreadsheet");
    desk.hears(".csv");
    let table = std::fs::read_to_string(desk.store().exports().join("week-one-marks.csv")).unwrap();
    assert!(table.starts_with('\u{feff}') && table.contains("Ada Byron"), "{table}");
}

#[test]
fn a_lesson_travels_as_a_code_and_keeps_its_place_in_the_menu() {
    let mut desk = desk_with_lesson();
    desk.start(&["play", "Week one"]);
    desk.press("l");
    let code = desk.clipboard_when(|_| true);

    desk.start(&["--profile", "pupil"]);
    desk.set_clipboard(&code);
    desk.press("ctrl+v");
    desk.sees("Far end, 0 of 3 medals");
    desk.menu(&["Campaign"]);
    desk.sees("First steps, 0 of 3 medals");
    desk.start(&["--profile", "pupil"]);
    desk.menu(&["Lesson"]);
    desk.sees("Week one");
    desk.sees("Far end, 0 of 3 medals");
}
