//! Keyboards of other countries, and modifiers that the window did not see go down or come up.

use super::desk::Desk;

/// X's codes for keys, which do not depend on the layout.
const ENTER: u8 = 36;
const CTRL: u8 = 37;

#[test]
fn undo_is_on_the_key_that_says_z_in_any_layout() {
    for (layout, e, z, y) in [("fr", 26, 25, 29), ("de", 26, 29, 52)] {
        let mut desk = Desk::new();
        desk.run("setxkbmap", &[layout]);
        desk.start(&["play", &desk.file("field.txt", "^ .")]);
        desk.press(&format!("{e} {ENTER} {CTRL}+{z} {CTRL}+{y}"));
        desk.expect("order", &["Turn East!", "undo", "redo"]);
    }
}

#[test]
fn the_workshops_letters_and_shortcuts_go_by_place_on_a_cyrillic_layout() {
    let (mut desk, [b, c, m, k]) = (Desk::new(), [56, 54, 58, 45]);
    desk.run("setxkbmap", &["ru"]);
    desk.start(&[]);
    desk.press(&format!("{CTRL}+{b} {c} Up {m} {CTRL}+{k}"));
    let level = fall_in::internal::files::read_share_code(&desk.clipboard_when(|_| true)).unwrap();
    assert_eq!((level.first().field.soldiers().len(), level.first().goal.marks().len()), (1, 1));
}

#[test]
fn ctrl_0_fits_the_field_on_azerty_where_the_digits_need_shift() {
    let (mut desk, zero) = (Desk::new(), 19);
    desk.run("setxkbmap", &["fr"]);
    desk.start(&["play", &desk.file("field.txt", &"^ . . . . . . . .\n".repeat(9))]);
    desk.press("Prior");
    desk.control("Fit");
    desk.press(&format!("{CTRL}+{zero}"));
    desk.wait_for("the whole field", |desk| desk.controls().iter().all(|it| it.label != "Fit").then_some(()));
}

#[test]
fn a_modifier_that_changed_in_another_window_is_taken_as_it_is_now() {
    let mut desk = Desk::in_training();
    let root = desk.run("xdotool", &["search", "--maxdepth", "0", ""]);
    desk.xdotool(&format!("keydown ctrl windowfocus {} sleep 0.2 keyup ctrl", root.trim()));
    desk.focus();
    desk.type_text("east\n");
    desk.expect("order", &["Turn East!"]);

    desk.xdotool(&format!("windowfocus {} sleep 0.2 keydown ctrl", root.trim()));
    desk.focus();
    desk.xdotool("key z keyup ctrl");
    desk.expect("order", &["undo"]);
}
