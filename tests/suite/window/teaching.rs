//! Routines, standing orders and play with the pointer alone, in the real window.

use fall_in::internal::files::Source;

use super::desk::Desk;

const STAIRS: &str = "format = 2\ntitle = 'Stairs'\nrank = 'corporal'\nroutines = 1\npar = 5\n\
    field = '''\n. . # .\n. # . .\n# . . #\n^ . # .\n'''\ngoal = '''\n. . # o\n. # . .\n# . . #\n. . # .\n'''\n";

#[test]
fn a_routine_is_taught_called_stepped_and_changed_until_it_wins() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("level.toml", STAIRS)]);
    desk.type_text("teach stair: e; f; n\ndo stair 3 times\n");
    let line = desk.expect("order", &["Teach stair: Turn East! Go forward! Turn to me!", "Do stair 3 times!"]);
    assert_eq!((&line["solved"], &line["score"]), (&false.into(), &4.into()));

    // Once the call has been acted out, it can be gone through again an order at a time.
    desk.wait_for("the call's end", |desk| {
        let labels: Vec<String> = desk.controls().into_iter().map(|control| control.label).collect();
        (labels.contains(&"Step through the call".into()) && !labels.contains(&"Skip".into())).then_some(())
    });
    desk.press("ctrl+d");
    desk.expect("order", &["undo", "redo"]);
    desk.click("Play on");

    // The call is given again, with the routine as it is now.
    desk.click("Change stair");
    desk.line_is("Reteach stair: Turn East! Go forward! Turn to me!");
    desk.type_text("f\n");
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
