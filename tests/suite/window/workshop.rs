//! Making a level in the real window.

use std::path::PathBuf;

use fall_in::internal::files::{Source, read_share_code};
use fall_in::internal::puzzle::Level;

use super::desk::Desk;

fn my_levels(desk: &Desk) -> Vec<(PathBuf, Level)> {
    // The folder is made by the first save.
    let files = std::fs::read_dir(desk.store().my_levels()).into_iter().flatten().map(|entry| entry.unwrap().path());
    // A save passes through a temporary file.
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    files.filter_map(|path| Some((path.clone(), Source::from_path(&path).ok()?.level().ok()?.value))).collect()
}

#[test]
fn a_level_made_in_the_workshop_is_shared_and_solved_from_its_code() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.press("F4 shift+Up shift+Left c Right b ctrl+z Right s r t");
    desk.type_text("../Two: \"men\"\tbrief\n");
    desk.press("Escape F4");
    desk.type_text("turn south; forward 2\n");
    desk.expect("order", &["Turn South!", "Go forward 2 steps!"]);
    desk.press("ctrl+g ctrl+k");
    let code = desk.clipboard_when(|text| !text.is_empty());
    let shared = read_share_code(&code).unwrap();
    assert_eq!(
        (shared.title.as_str(), shared.first().field.size().area(), shared.solution.len()),
        ("../Two: \"men\"", 36, 0)
    );
    assert!(shared.first().field.ground().sandbags().is_empty());

    // The draft outlives the process, and is saved once the solver has its par.
    desk.quit();
    desk.start(&[]);
    desk.press("F4");
    desk.sees("Par 2");
    desk.press("ctrl+s");
    let (_, saved) = desk.wait_for("a level file", |desk| my_levels(desk).pop());
    assert_eq!((saved.par, saved.brief.as_str(), &saved.first().goal), (Some(2), "brief", &shared.first().goal));

    desk.start(&["play", &code]);
    desk.type_text("s\nf2\n");
    assert_eq!(desk.expect("order", &["Turn South!", "Go forward 2 steps!"])["solved"], true);
    // The code holds no par, so it is proved in the background.
    desk.sees("3 of 3 medals");
}

#[test]
fn my_levels_says_how_to_make_one_and_a_file_that_was_changed_outside_is_not_written_over() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.menu(&["Make and teach…", "My levels"]);
    desk.sees("There are none yet");
    desk.click("To the workshop");
    desk.press("c Up m t");
    desk.type_text("Step");
    desk.press("Escape");
    desk.sees("Par 1");
    desk.press("ctrl+s");
    let (path, _) = desk.wait_for("a level file", |desk| my_levels(desk).pop());

    let changed = std::fs::read_to_string(&path).unwrap().replace("Step", "Stride");
    std::fs::write(&path, &changed).unwrap();
    desk.press("ctrl+s");
    desk.click("Keep both");
    desk.wait_for("a second file", |desk| (my_levels(desk).len() == 2).then_some(()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), changed);
    desk.press("F3");
    desk.sees("Stride, 0 of 3 medals");
}

#[test]
fn a_fast_drag_paints_every_cell_that_it_crosses_and_is_one_undo() {
    let mut desk = Desk::new();
    desk.start(&[]);
    // A sandbag that is put down and taken up again leaves that tool in hand.
    desk.press("F4 c Up m Up b b Left");
    desk.sees("row 2, column 3");
    desk.point_at("The field", 0.02, 0.02);
    desk.xdotool("mousedown 1");
    desk.point_at("The field", 0.98, 0.02);
    desk.xdotool("mouseup 1");
    desk.sees("row 1, column 7");
    let sandbags = |code: &str| read_share_code(code).unwrap().first().field.ground().sandbags().len();
    desk.press("ctrl+k");
    desk.clipboard_when(|code| sandbags(code) == 7);
    desk.press("ctrl+z ctrl+k");
    desk.clipboard_when(|code| sandbags(code) == 0);
}

#[test]
fn a_level_of_two_squads_gets_its_limit_hints_and_target_and_is_deleted_after_a_question() {
    let mut desk = Desk::new();
    desk.start(&[]);
    // The second squad is the first, less its sandbag and with its mark at the edge. A third comes and goes.
    desk.press("F4 c Up Up m Up b v b m Down m n z t");
    desk.type_text("Two\t\tA nudge\t\tThe method");
    desk.press("Escape F4");
    desk.type_text("f\nf2\n");
    assert_eq!(desk.expect("order", &["Go forward!", "Go forward 2 steps!"])["solved"], true);
    desk.press("F4 o Down Down Right Right Right Escape");
    desk.sees("Par 1");
    desk.press("ctrl+s");
    let (_, saved) = desk.wait_for("a level file", |desk| my_levels(desk).pop());
    assert_eq!((saved.squads.len(), saved.par, saved.target, saved.limit), (2, Some(1), Some(2), Some(3)));
    assert_eq!(saved.hints, ["A nudge", "The method"]);

    desk.press("F3");
    desk.click("Delete");
    assert_eq!(my_levels(&desk).len(), 1);
    desk.click("Delete it");
    desk.sees("The level is deleted.");
    assert_eq!(my_levels(&desk), []);
}

#[test]
fn an_impossible_level_is_shared_only_after_a_question_and_the_back_button_paints_nothing() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.press("F4 c Up b Down Down b Up Left b Right Right b Right m");
    desk.sees("Impossible");
    desk.point_at("The field", 0.02, 0.02);
    desk.xdotool("click 8");
    desk.press("ctrl+k");
    desk.click("Share it anyway");
    let shared = read_share_code(&desk.clipboard_when(|text| !text.is_empty())).unwrap();
    assert_eq!(shared.first().goal.marks().len(), 1);
    desk.sees("which you have copied: it is proved impossible");
}
