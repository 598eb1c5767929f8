//! Whole journeys through the real window, by keyboard and by mouse.

use fall_in::internal::campaign::chapters;
use fall_in::internal::files::Source;
use serde_json::Value;

use super::desk::Desk;

pub const CLOSE_UP: &str =
    "title = 'Close up'\nhint = 'The edge.'\nrank = 'corporal'\npar = 2\nfield = '. ^ . . ^'\ngoal = 'o o . . .'\n";

fn all_are(line: &Value, key: &str, value: impl Into<Value>) -> bool {
    let value = value.into();
    line["soldiers"].as_array().unwrap().iter().all(|soldier| soldier[key] == value)
}

#[test]
fn from_the_selection_screen_through_both_promotions_to_a_freeze() {
    let mut desk = Desk::new();
    desk.start(&["--seed", "11"]);
    desk.press("Up a Right s d Tab Down Left w");
    desk.expect("hover", &["Ryu", "Vega", "Ryu", "Ken", "Chun Li", "Fei Long", "T.Hawk", "Ken"]);
    desk.press("Return");
    desk.expect("chosen", &["Ken"]);

    let script = "Turn East!\nturn south\n  TURN   west \nturn to me\ngo forward\nforward 1 step\nGo scatter!\n\
        1st row, turn east\n1st column, turn south\nodd rows turn west\neven rows turn east\noc n; ec s\n\
        stand still\nturn left\nundo\nredo\n";
    desk.type_text(script);
    let lines: Vec<Value> = (0..17).map(|_| desk.next()).collect();
    assert!(all_are(&lines[5], "rank", "greenhorn") && all_are(&lines[6], "rank", "corporal"));
    assert!(all_are(&lines[11], "rank", "corporal") && all_are(&lines[12], "rank", "sergeant"));
    assert!(all_are(&lines[13], "frozen", true));
    assert_eq!((&lines[13]["obeyed"], &lines[14]["obeyed"]), (&9.into(), &0.into()));

    let orders = std::fs::File::open(desk.file("orders", script)).unwrap();
    let console = desk.fall_in(&["orders", "--format", "json", "--seed", "11"]).stdin(orders).output().unwrap();
    let console: Vec<Value> =
        serde_json::Deserializer::from_slice(&console.stdout).into_iter().map(Result::unwrap).collect();
    assert_eq!(lines, console);
}

#[test]
fn a_medal_and_the_game_in_play_survive_a_kill() {
    let (mut desk, levels) = (Desk::new(), &chapters()[0].levels);
    desk.start(&[]);
    desk.press("F3 Return");
    assert_eq!(desk.give(&levels[0].solution)["solved"], true);
    desk.press("F3 Right Return");
    desk.expect("hover", &[&levels[1].title]);
    desk.type_text("turn west\nturn east\nundo\n");
    let left_off = desk.expect("order", &["Turn West!", "Turn East!", "undo"]);

    // A look at another level, with no order given, leaves this one to be carried on.
    desk.press("F3 Right Return ctrl+z");
    desk.expect("hover", &[&levels[2].title]);
    desk.expect("order", &["undo"]);

    desk.start(&[]);
    desk.press("Return");
    desk.expect("chosen", &["Ryu"]);
    desk.sees(&levels[2].brief);
    desk.press("F3 Left Return");
    desk.expect("hover", &[&levels[1].title]);
    desk.type_text("redo\nundo\n");
    assert!(all_are(&desk.expect("order", &["redo"]), "facing", "east"));
    assert_eq!(desk.next(), left_off);
    desk.press("F3 Left");
    assert_eq!(desk.expect("hover", &[&levels[0].title])["medals"], 3);

    // The map plays the best solution again, and copies it.
    let best: Vec<String> = levels[0].solution.iter().map(ToString::to_string).collect();
    desk.press("ctrl+c F6");
    desk.clipboard_when(|text| text.lines().eq(&best));
    desk.expect("order", &best.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_level_that_is_opened_again_carries_on_with_its_attempt() {
    let mut desk = Desk::new();
    let level = desk.file("level.toml", CLOSE_UP);
    desk.start(&["play", &level]);
    desk.type_text("east\nsouth\nwest\n");
    desk.expect("order", &["Turn East!", "Turn South!", "Turn West!"]);
    desk.quit();
    desk.start(&["play", &level]);
    desk.type_text("f3\n");
    let line = desk.expect("order", &["Go forward 3 steps!"]);
    assert_eq!((&line["solved"], &line["score"]), (&true.into(), &4.into()));
}

#[test]
fn hints_tell_more_each_time_and_a_given_away_order_marks_the_medal() {
    let mut desk = Desk::new();
    let level = desk.file("level.toml", CLOSE_UP);
    desk.start(&["play", &level]);
    desk.type_text("hint; hint; hint\n");
    desk.sees("Put it on the line");
    desk.type_text("\n\nf9\n");
    assert_eq!(desk.expect("order", &["Turn West!", "Go forward 9 steps!"])["solved"], true);
    let level = Source::from_text("level", CLOSE_UP).unwrap().level().unwrap().value;
    assert!(desk.store().records().best(&level).unwrap().helped);
}

#[test]
fn hints_stay_off_once_a_teacher_has_switched_them_off() {
    let mut desk = Desk::new();
    let level = desk.file("level.toml", CLOSE_UP);
    for flags in [&["play", &level, "--no-hints"][..], &["play", &level]] {
        desk.start(flags);
        desk.press("F2");
        desk.hears("Hints are switched off");
    }
}

#[test]
fn pasted_orders_run_in_turn_and_pasted_levels_open() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("field.txt", ". . .\n. s^ .\n"), "--polite"]);
    desk.set_clipboard("# a drill\r\nStand still!\r\nMove your asses!\r\n\r\nturn left; f\r\n");
    desk.press("ctrl+v");
    desk.expect("order", &["Stand still!", "Carry on!", "Turn left!", "Go forward!"]);
    desk.press("ctrl+c");
    desk.clipboard_when(|text| text == "Stand still!\nCarry on!\nTurn left!\nGo forward!\n");
    desk.press("ctrl+shift+c");
    desk.clipboard_when(|text| text.split_whitespace().eq([".", ".", ".", "s<", ".", "."]));

    desk.press("ctrl+o");
    desk.type_text(&format!("{}\n", desk.file("orders.txt", "about face\n")));
    desk.expect("order", &["Turn backward!"]);

    // A list with a bad line runs none of its lines.
    desk.set_clipboard("turn east\ntrun west\n");
    desk.press("ctrl+v");
    desk.hears("Pasted text:2:1");
    desk.press("ctrl+z");
    desk.expect("order", &["undo"]);
    desk.set_clipboard(CLOSE_UP);
    desk.press("ctrl+o ctrl+v");
    desk.type_text("scatter\nw; f3\n");
    assert_eq!(desk.expect("order", &["Turn West!", "Go forward 3 steps!"])["solved"], true);
}

#[test]
fn the_line_completes_mends_and_recalls_and_the_mouse_fills_it_in() {
    let mut desk = Desk::new();
    desk.start(&[
        "play",
        &desk.file("field.txt", &format!("{0}{0}{1}{1}{1}{0}{0}", ".......\n", "..^^^..\n")),
        "--rank",
        "corporal",
    ]);
    desk.type_text("turn ea\t\ntrun west\n\t\n");
    desk.press("Up Up Up Return");
    desk.expect("order", &["Turn East!", "Turn West!", "Turn East!"]);
    desk.hears("9 turned east");
    desk.click("3rd row");
    desk.line_is("3rd row,");
    desk.type_text("s\n");
    assert_eq!(desk.expect("order", &["3rd row, Turn South!"])["obeyed"], 3);
    desk.click("Line 4: 3rd row, Turn South!");
    desk.click("Delete the line");
    assert!(all_are(&desk.expect("order", &["delete 4"]), "facing", "east"));
    desk.line_is("Turn East!");
    desk.press("Escape");
    desk.line_is("");

    // A double click selects a word, which typing replaces.
    desk.type_text("west; forward");
    desk.line_is("west; forward");
    desk.point_at("Order", 0.02, 0.5);
    desk.wait_for("the selection", |desk| {
        // A slow frame between the two clicks parts them, so they are tried again.
        desk.xdotool("sleep 1 click --repeat 2 --delay 1 1 sleep 1");
        desk.press("ctrl+c");
        Some(desk.clipboard_when(|_| true)).filter(|copied| copied == "west")
    });
    desk.type_text("east");
    desk.line_is("east; forward");
}

#[test]
fn a_grand_parade_takes_the_same_orders_and_the_camera_leaves_the_line_alone() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.menu(&["More games…", "Grand parade…", "Soldiers: more", "Fall in!"]);
    desk.type_text("odd ro");
    desk.press("Prior Prior alt+Left alt+Down Next");
    desk.type_text("ws, turn east\n");
    let line = desk.expect("order", &["Odd rows, Turn East!"]);
    assert_eq!(
        (&line["count"], &line["obeyed"], &line["soldiers"]),
        (&100_000.into(), &(158 * 317).into(), &Value::Null)
    );
}
