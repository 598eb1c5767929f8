//! Routines, standing orders and play with the pointer alone, in the real window.

use fall_in::internal::files::Source;

use super::desk::Desk;

const STAIRS: &str = "format = 2\ntitle = 'Stairs'\nrank = 'corporal'\nroutines = 1\npar = 5\n\
    field = '''\n. . # .\n. # . .\n# . . #\n^ . # .\n'''\ngoal = '''\n. . # o\n. # . .\n# . . #\n. . # .\n'''\n";

#[test]
fn a_routine_is_taught_called_gone_through_and_changed_until_it_wins() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("level.toml", STAIRS)]);
    desk.type_text("teach stair: e; f; n\ndo stair 3 times\n");
    let line = desk.expect("order", &["Teach stair: Turn East! Go forward! Turn to me!", "Do stair 3 times!"]);
    assert_eq!((&line["solved"], &line["score"]), (&false.into(), &4.into()));

    // The timeline goes back through the call's rounds, and gives no order.
    desk.press("ctrl+d Prior");
    desk.sees("Line 2, round 2/3");
    desk.press("Escape");

    // The routine's last order is a row of its own, and the call is given again with the routine as it is now.
    desk.click("Line 1.3: Turn to me!");
    desk.line_is("Turn to me!");
    desk.type_text("n; f");
    desk.sees("the drill would end on the marks");
    desk.type_text("\n");
    desk.expect("order", &["change 1: Teach stair: Turn East! Go forward! Turn to me! Go forward!"]);
    desk.sees("3 of 3 medals");
    let level = Source::from_text("level", STAIRS).unwrap().level().unwrap().value;
    assert_eq!(desk.store().records().best(&level).unwrap().score(), 5);
}

#[test]
fn the_pointer_alone_teaches_a_routine_and_makes_par() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("level.toml", STAIRS)]);
    desk.click("Order buttons");
    desk.click("← West");
    desk.line_is("Turn West!");
    desk.click("Clear");
    let mut line = String::new();
    for (button, words) in [
        ("Teach…", "Teach alpha:"),
        ("→ East", " Turn East!"),
        ("Forward", " Go forward!"),
        ("↑ To me", " Turn to me!"),
        ("Forward", " Go forward!"),
    ] {
        line += words;
        desk.click(button);
        desk.line_is(&line);
    }
    desk.click("Give the order");
    desk.expect("order", &[&line]);
    for (button, line) in [
        ("1st column", "1st column,"),
        ("Do alpha", "1st column, Do alpha!"),
        ("Count +", "1st column, Do alpha 2 times!"),
        ("Count +", "1st column, Do alpha 3 times!"),
    ] {
        desk.click(button);
        desk.line_is(line);
    }
    desk.click("Give the order");
    desk.sees("3 of 3 medals");
}

#[test]
fn pointing_at_a_soldier_tells_his_standing_order_and_why_he_stood() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("field.txt", "c> c> c<")]);
    desk.type_text("at a wall, turn south; f\n");
    desk.expect("order", &["At a wall, Turn South!", "Go forward!"]);
    desk.point_at("The field", 0.5, 0.5);
    let told = desk.sees("Row 1, column 2");
    assert!(told.contains("At a wall: Turn South!") && told.contains("face each other"), "{told}");
}

#[test]
fn a_wrong_line_in_the_middle_is_mended_by_key_and_wins() {
    let mut desk = Desk::new();
    let level = desk.file("level.toml", STAIRS);
    desk.start(&["play", &level]);
    desk.type_text("e; f; s; f; e; f; n; f; e; f; n; f\n");
    desk.sees("Line 12");
    // The sheet is as it was after a restart of the game, its idle lines too.
    desk.quit();
    desk.start(&["play", &level]);
    desk.type_text("half typed");
    desk.press("ctrl+Down Down Down");
    desk.line_is("Turn South!");
    desk.press("Escape");
    desk.line_is("half typed");
    desk.press("ctrl+Down Down Down");
    desk.type_text("n\n");
    let line = desk.expect("order", &["change 3: Turn to me!"]);
    assert_eq!((&line["solved"], &line["score"]), (&true.into(), &12.into()));
    desk.sees("1 of 3 medals");
}

#[test]
fn a_count_that_is_too_high_is_cut_where_the_goal_was_met() {
    let mut desk = Desk::new();
    let lane = "format = 2\nrank = 'corporal'\nroutines = 1\nfield = '> . . . .'\ngoal = '. . o . .'\n";
    desk.start(&["play", &desk.file("level.toml", lane)]);
    desk.type_text("hop: f\nhop 3\n");
    desk.expect("order", &["Teach hop: Go forward!", "Do hop 3 times!"]);
    desk.sees("round 2 of line 2");
    desk.click("Cut it there");
    assert_eq!(desk.expect("order", &["cut"])["solved"], true);
}
