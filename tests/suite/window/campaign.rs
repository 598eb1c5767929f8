//! The first minutes, the staging of a win, the endings and the map.

use fall_in::internal::campaign::chapters;
use fall_in::internal::saves::Best;

use super::desk::Desk;

fn has_order_line(desk: &Desk) -> bool {
    desk.controls().iter().any(|control| control.label == "Order")
}

#[test]
fn seven_orders_and_one_key_lead_to_the_first_puzzle_whose_win_is_staged() {
    let (mut desk, levels) = (Desk::in_training(), &chapters()[0].levels);
    desk.type_text("e\ns\nw\nn\nf\nf1\nscatter\n");
    desk.control("The first puzzle");
    desk.press("Return");
    desk.sees(&levels[0].brief);
    desk.type_text("f2; e; f3\n");
    desk.find("the salute", |control| control.label.contains(chapters()[0].closing_lines[0]));
    desk.control("Next level");

    // The key that skips the show is spent on that, if it is Enter, and a letter reaches the order line.
    for (key, line) in [("Return", ""), ("x", "x")] {
        desk.type_text("restart; f2; e; f3\n");
        desk.wait_for("the stage", |desk| (!has_order_line(desk)).then_some(()));
        desk.press(key);
        desk.control("Next level");
        desk.line_is(line);
        desk.sees(&levels[0].title);
    }
}

#[test]
fn training_can_be_skipped_from_its_start() {
    let mut desk = Desk::in_training();
    desk.press("ctrl+n");
    desk.sees(&chapters()[0].levels[0].brief);
}

#[test]
fn the_smallest_window_shows_every_chapter_and_an_ending_fills_it() {
    let mut desk = Desk::new();
    let finale = chapters().last().unwrap().levels.last().unwrap();
    desk.store().record(finale, Best { orders: finale.solution.clone(), helped: false }).unwrap();
    desk.start(&[]);
    desk.xdotool(&format!("windowsize {} 800 600", desk.window()));
    desk.press("F3");
    let last = format!("Chapter {} ", chapters().len());
    desk.wait_for("the last chapter above the key bar", |desk| {
        let [bar, row] = ["Menu", &last].map(|label| desk.control(label).area());
        (bar[3] <= 600 && row[3] <= bar[1] && desk.control("Chapter 1 ").area()[1] > 0).then_some(())
    });

    desk.click(&last);
    desk.click("The commission");
    desk.control("Skip");
    desk.press("Return");
    desk.sees("COMMISSIONED!");
    assert!(!has_order_line(&desk));
    desk.press("Return");
    desk.control(&last);
}

#[test]
fn the_score_shows_against_target_and_limit_and_a_longer_drill_earns_nothing() {
    let mut desk = Desk::new();
    let level = "format = 3\ntarget = 3\nlimit = 3\nrank = 'corporal'\nfield = '. ^ . . ^'\ngoal = 'o o . . .'\n";
    desk.start(&["play", &desk.file("level.toml", level)]);
    desk.sees("target");
    desk.sees("Limit 3: 3 orders left");
    desk.type_text("e; s; n; w; f3\n");
    desk.sees("5 orders is 2 over the limit of 3");
    assert_eq!(desk.store().records(), Default::default());
    desk.type_text("restart; w; f3\n");
    desk.sees("You beat the target of 3 by 1");
}
