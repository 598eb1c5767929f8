//! Several squads' fields in one window.

use fall_in::internal::art::Ink;

use super::desk::Desk;

const LANES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/starters-3/02-meet-me-halfway.toml");

fn fields(desk: &mut Desk, count: usize) -> Vec<[usize; 4]> {
    desk.wait_for(&format!("{count} fields"), |desk| {
        let fields = desk.controls().into_iter().filter(|control| control.label.starts_with("The field of squad"));
        Some(fields.map(|field| field.area()).collect::<Vec<_>>()).filter(|fields| fields.len() == count)
    })
}

#[test]
fn a_failed_try_shows_which_squad_went_wrong_and_its_field_can_be_enlarged() {
    let mut desk = Desk::new();
    desk.start(&["play", LANES]);
    desk.type_text("c2 f20\nc2 w\nf4\n");
    for (label, ink) in [("✓ Squad 1: on its marks", Ink::GREEN), ("× Squad 3: 0/2 placed", Ink::RED)] {
        let [left, top, ..] = desk.control(label).area();
        desk.wait_for("the plate's colour", |desk| desk.screen().has(left + 2, top + 2, &ink.rgb()).then_some(()));
    }

    let small = fields(&mut desk, 3)[1];
    desk.click("✓ Squad 2");
    let large = fields(&mut desk, 1)[0];
    assert!(large[2] - large[0] > small[2] - small[0]);
    desk.sees("The field of squad 2");
    desk.press("F9");
    desk.sees("The field of squad 3");
    desk.control("✓ Squad 1");
    desk.click("All squads");
    fields(&mut desk, 3);
}

#[test]
fn one_drill_wins_for_three_squads() {
    let mut desk = Desk::new();
    desk.start(&["play", LANES]);
    desk.type_text("c2 f20\nc2 w\nf20\n");
    let orders = ["2nd column, Go forward 20 steps!", "2nd column, Turn West!", "Go forward 20 steps!"];
    assert_eq!(desk.expect("order", &orders)["solved"], true);
    desk.press("space");
    for squad in 1..=3 {
        desk.control(&format!("✓ Squad {squad}: on its marks"));
    }
}
