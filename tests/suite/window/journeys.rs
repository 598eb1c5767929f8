//! Whole journeys through the real window, by keyboard and by mouse.

use fall_in::internal::art::palette::Ink;
use fall_in::internal::campaign::chapters;
use fall_in::internal::files::{Source, read_share_code};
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
    desk.expect("hover", &["Ryu", "Vega", "Ryu", "Ken", "Chun Li", "Ken", "Balrog", "Balrog"]);
    desk.press("Return");
    desk.expect("chosen", &["Balrog"]);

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
    let solution: Vec<String> = levels[0].solution.iter().map(ToString::to_string).collect();
    desk.type_text(&(solution.join("\n") + "\n"));
    assert_eq!(desk.expect("order", &solution.iter().map(String::as_str).collect::<Vec<_>>())["solved"], true);
    desk.press("F3 Right Return");
    desk.expect("hover", &[&levels[1].title]);
    desk.type_text("turn west\nturn east\nundo\n");
    let left_off = desk.expect("order", &["Turn West!", "Turn East!", "undo"]);

    // A look at another level, with no order given, leaves this one saved.
    desk.press("F3 Right Return ctrl+z");
    desk.expect("hover", &[&levels[2].title]);
    desk.expect("order", &["undo"]);

    desk.start(&[]);
    desk.press("Return");
    desk.expect("chosen", &["Ryu"]);
    desk.type_text("redo\nundo\n");
    assert!(all_are(&desk.expect("order", &["redo"]), "facing", "east"));
    assert_eq!(desk.next(), left_off);
    desk.press("F3 Left");
    assert_eq!(desk.expect("hover", &[&levels[0].title])["medals"], 3);
}

#[test]
fn a_level_made_in_the_editor_is_shared_and_solved_from_its_code() {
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
    assert_eq!((shared.title.as_str(), shared.field.size().area(), shared.solution.len()), ("../Two: \"men\"", 36, 0));
    assert!(shared.field.ground().sandbags().is_empty());

    // The draft outlives the process, and is saved once the solver has its par.
    desk.start(&[]);
    desk.press("F4");
    let saved = desk.wait_for("a level file with a par", |desk| {
        desk.press("ctrl+s");
        let file = std::fs::read_dir(desk.store().my_levels()).unwrap().next()?.unwrap().path();
        Some(Source::from_path(&file).ok()?.level().ok()?.value).filter(|level| level.par.is_some())
    });
    assert_eq!((saved.par, saved.brief.as_str(), &saved.goal), (Some(2), "brief", &shared.goal));

    desk.start(&["play", &code]);
    desk.type_text("s\nf2\n");
    assert_eq!(desk.expect("order", &["Turn South!", "Go forward 2 steps!"])["solved"], true);
}

#[test]
fn hints_tell_more_each_time_and_a_given_away_order_marks_the_medal() {
    let mut desk = Desk::new();
    let level = desk.file("level.toml", CLOSE_UP);
    desk.start(&["play", &level]);
    desk.type_text("hint; hint; hint\n");
    desk.wait_for("the hint's card", |desk| {
        desk.screen().part(911..912, 0..600).iter().filter(|&&pixel| pixel == Ink::SKY.rgb()).nth(50).copied()
    });
    desk.type_text("\n\nf9\n");
    assert_eq!(desk.expect("order", &["Turn West!", "Go forward 9 steps!"])["solved"], true);
    let level = Source::from_text("level", CLOSE_UP).unwrap().level().unwrap().value;
    assert!(desk.store().records().best(&level).unwrap().helped);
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
    desk.press("ctrl+v ctrl+z");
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
    // The third row's number, then the log's first entry.
    desk.xdotool("mousemove 180 447 sleep 0.3 click 1");
    desk.wait_for("the address on the line", |desk| {
        desk.press("ctrl+a ctrl+c End");
        desk.run("xclip", &["-selection", "clipboard", "-o"]).starts_with("3rd row").then_some(())
    });
    desk.type_text("s\n");
    assert_eq!(desk.expect("order", &["3rd row, Turn South!"])["obeyed"], 3);
    desk.xdotool("mousemove 1000 274 sleep 0.3 click 1");
    assert!(all_are(&desk.expect("order", &["undo"]), "facing", "north"));
}

#[test]
fn a_grand_parade_takes_the_same_orders_and_the_camera_leaves_the_line_alone() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.press("Escape Down Down Down Down Return Right Down Down Return");
    desk.type_text("odd ro");
    desk.press("Prior Prior alt+Left alt+Down Next");
    desk.type_text("ws, turn east\n");
    let line = desk.expect("order", &["Odd rows, Turn East!"]);
    assert_eq!(
        (&line["count"], &line["obeyed"], &line["soldiers"]),
        (&100_000.into(), &(158 * 317).into(), &Value::Null)
    );
}
