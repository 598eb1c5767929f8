//! Versus, the workshop and the classroom in a window of a phone's size, by the pointer alone.

use fall_in::internal::versus::Match;

use super::desk::Desk;
use crate::versus::go;

const FINGER: usize = 44;

fn phone(arguments: &[&str]) -> Desk {
    let mut desk = Desk::new();
    desk.start(arguments);
    desk.shrink_to(360, 640, "Menu");
    desk
}

/// Clicks each in turn. Each must be large enough for a finger, and within the window.
#[track_caller]
fn tap(desk: &mut Desk, [width, height]: [usize; 2], labels: &[&str]) {
    for label in labels {
        let [left, top, right, bottom] = desk.control(label).area();
        assert!(right - left >= FINGER && bottom - top >= FINGER, "{label} is {} × {}", right - left, bottom - top);
        assert!(right <= width && bottom <= height, "{label} ends at {right}, {bottom}");
        desk.click(label);
    }
}

#[test]
fn a_go_by_link_takes_three_taps_upright_and_on_its_side() {
    let mut desk = phone(&["--seed", "1"]);
    desk.press("v");
    let to_the_game = ["By link", "Choose Ryu", "Choose M.Bison", "Open Country", "Fight here", "Fall in!"];
    tap(&mut desk, [360, 640], &to_the_game);
    desk.expect("chosen", &["Ryu", "M.Bison"]);
    tap(&mut desk, [360, 640], &["Man in row 5, column 2", "East", "East"]);
    desk.expect("order", &["5th row, March East!"]);

    tap(&mut desk, [360, 640], &["Copy the code"]);
    let mut contest = Match::from_code(&desk.clipboard_when(|text| text.starts_with("FALLIN3"))).unwrap();
    contest.game_mut().play(go("er w")).unwrap();
    desk.set_clipboard(&contest.code().unwrap());
    tap(&mut desk, [360, 640], &["Paste the answer"]);
    desk.control("Give the order");

    desk.shrink_to(780, 340, "Menu");
    tap(&mut desk, [780, 340], &["2nd column", "North", "Give the order"]);
    assert_eq!(desk.expect("order", &["2nd column, March to me!"])["goes"], 3);
}

#[test]
fn a_level_is_made_saved_and_tried_by_taps() {
    let mut desk = phone(&[]);
    desk.press("F4");
    desk.click("The field");
    tap(&mut desk, [360, 640], &["Goal mark", "Field", "Cursor up", "Use the tool"]);
    desk.sees("Par 1");
    tap(&mut desk, [360, 640], &["Level", "Save under My levels"]);
    desk.hears("with par 1");
    tap(&mut desk, [360, 640], &["Play it"]);
    desk.control("Mark where they stand");
    desk.type_text("f\n");
    assert_eq!(desk.expect("order", &["Go forward!"])["solved"], true);
}

#[test]
fn a_lesson_is_made_and_marked_by_taps() {
    let mut desk = phone(&[]);
    tap(&mut desk, [360, 640], &["Menu", "Make and teach…", "Make a lesson", "Spearhead", "First steps", "Lesson"]);
    tap(&mut desk, [360, 640], &["Earlier: First steps", "Mark a class"]);
    desk.set_clipboard("Name: Ada\nQ1: f2; e; f3\nQ2: f5\n");
    tap(&mut desk, [360, 640], &["Paste hand-ins", "Ada, First steps: 3"]);
    desk.sees("Solved in 3, against par 3.");
    tap(&mut desk, [360, 640], &["Table", "Save as CSV"]);
    desk.hears(".csv");
}
