//! The narrow layout in the real window, played by the pointer alone.

use super::desk::Desk;

const LANES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/starters-3/02-meet-me-halfway.toml");
const FINGER: usize = 44;

impl Desk {
    /// Gives the window a phone's size, and waits for the control that shows the narrow layout to be there.
    pub fn shrink_to(&mut self, width: usize, height: usize, control: &str) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window()));
        self.wait_for("the narrow layout", |desk| {
            let [_, top, right, bottom] = desk.control(control).area();
            (bottom - top >= FINGER && right <= width && bottom <= height).then_some(())
        });
    }

    /// Every button is large enough to tap, and within the window's width.
    #[track_caller]
    fn assert_fit_for_a_finger(&mut self, width: usize) {
        let buttons: Vec<_> = self.controls().into_iter().filter(|it| it.is_button() && it.area()[1] > 0).collect();
        assert!(!buttons.is_empty());
        for button in buttons {
            let [left, top, right, bottom] = button.area();
            assert!(right - left >= FINGER && bottom - top >= FINGER && right <= width, "{button:?}");
        }
    }

    fn tap_through(&mut self, labels: &[&str], width: usize) {
        for label in labels {
            self.control(label);
            self.assert_fit_for_a_finger(width);
            self.click(label);
        }
    }
}

#[test]
fn a_first_visit_wins_the_first_level_by_taps_upright_and_on_its_side() {
    for (width, height) in [(360, 640), (780, 340)] {
        let mut desk = Desk::new();
        desk.start(&[]);
        desk.shrink_to(width, height, "Choose");
        desk.tap_through(&["Choose"], width);
        desk.expect("chosen", &["Ryu"]);
        desk.control("Orders");
        desk.tap_through(&["Menu", "Campaign", "Play", "Orders"], width);
        for order in ["Forward 2", "→ East", "Forward 3"] {
            desk.tap_through(&[order, "Give the order"], width);
        }
        desk.hears("YOUR FIRST WIN!");
        desk.control("Next level");
        desk.assert_fit_for_a_finger(width);
    }
}

#[test]
fn three_squads_take_three_taps_an_order_and_their_sheet_is_mended_by_taps() {
    let mut desk = Desk::new();
    desk.start(&["play", LANES]);
    desk.shrink_to(360, 640, "Orders");
    desk.tap_through(&["Orders", "2nd column", "Forward 20", "Give the order"], 360);
    // A tip leaves the pad where it is.
    desk.sees("Under Brief: Blocked.");
    desk.tap_through(&["2nd column", "← West", "Give the order"], 360);
    desk.tap_through(&["Everybody", "Forward 5", "Give the order"], 360);
    desk.expect("order", &["2nd column, Go forward 20 steps!", "2nd column, Turn West!", "Go forward 5 steps!"]);
    desk.sees("× Squad 3");

    desk.tap_through(&["The field of squad 3", "Where did squad 3 go wrong?", "Back to the end", "All squads"], 360);
    desk.tap_through(&["Line 3", "Raise the count", "Raise the count"], 360);
    assert_eq!([desk.next(), desk.next()].map(|line| line["solved"] == true), [false, true]);
}

#[test]
fn what_a_keyboard_leaves_of_the_screen_has_the_field_the_line_and_its_suggestions() {
    let mut desk = Desk::new();
    desk.start(&["play", "1-1"]);
    for (width, height) in [(360, 330), (780, 130)] {
        desk.press("ctrl+u");
        desk.type_text("tu");
        desk.shrink_to(width, height, "Turn East");
        let ([.., right, bottom], line) = (desk.control("The field").area(), desk.control("Order").area());
        assert!(bottom <= height && line[3] <= height && (bottom <= line[1] || right <= line[0]));
        desk.assert_fit_for_a_finger(width);
        desk.click("Turn East");
        desk.line_is("Turn East!");
    }
}

#[test]
fn the_field_is_said_in_words_after_each_order_and_in_full_when_asked() {
    let mut desk = Desk::new();
    desk.start(&["play", "1-1"]);
    assert!(desk.sees("The field.").contains("3 greenhorns, facing north"));
    desk.type_text("e\n");
    desk.hears("3 greenhorns, facing east");
    desk.press("ctrl+t");
    desk.hears("The field. ");
}
