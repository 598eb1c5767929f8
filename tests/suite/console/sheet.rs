//! `fall-in orders`: listing and changing the sheet.

use serde_json::json;

use super::Desk;

/// The goal is three steps east.
const LANE: &str = "format = 2\nroutines = 1\nrank = 'corporal'\nfield = '> . . . . .'\ngoal = '. . . o . .'";

#[test]
fn an_edit_is_one_line_of_json_and_one_step() {
    let script = "e; f3\nsheet\nchange 1: w\nundo\ninsert 3: s, n\nmove 4 to 1\ndelete 1";
    let run = Desk::new().pipe(script, "orders level.toml --format json");
    let edits = ["change 1: Turn West!", "undo", "insert 3: Turn South! Turn to me!", "move 4 to 1", "delete 1"];
    assert_eq!((run.status, &run.each("order").as_array().unwrap()[2..]), (0, &edits.map(|it| json!(it))[..]));
    assert_eq!(run.each("solved"), json!([false, false, true, false, false, false, false]));
    assert_eq!(run.each("score"), json!([1, 2, 2, 2, 4, 3, 3]));
    assert_eq!(run.err, "1. Turn East!\n2. Go forward 3 steps!\n# score 2 (par 2)\n");
}

#[test]
fn the_listed_sheet_plays_back_as_a_script() {
    let (desk, script) = (Desk::new(), "x: last row e; f\nn; x 2; last row s");
    let listed = desk.pipe(format!("{script}\nsheet"), "orders --rank corporal").quiet();
    let sheet = listed.rsplit("\n\n").next().unwrap();
    assert!(sheet.contains("2. Turn to me!  # changes nothing\n") && sheet.contains("4. Last row, Turn South!"));
    let end = |script| desk.pipe(script, "orders --rank corporal --last --format json").quiet();
    assert_eq!(end(sheet), end(script));
}

#[test]
fn replies_have_the_sheet_and_the_reply() {
    let run = Desk::new().pipe("n; f3\ninsert 2: w\n\ntrun\nsheet", "orders level.toml --format replies");
    let replies = run.json_lines();
    assert_eq!(replies[1]["why"], "2 already faced north\n2 were blocked");
    assert_eq!((&replies[1]["idle"], &replies[2]["idle"]), (&json!([1, 2]), &json!([1])));
    assert_eq!(replies[2]["sheet"], json!(["Turn to me!", "Turn West!", "Go forward 3 steps!"]));
    assert_eq!(replies[2]["why"], "the drill now has 3 lines and scores 2\nSolved in 2 orders (par 2): 3 medals.");
    assert_eq!((&replies[3]["why"], &replies[4]["why"]), (&json!(null), &replies[4]["error"]));
    assert!(replies[5]["why"].as_str().unwrap().contains("2. Turn West!") && replies.len() == 6);
}

#[test]
fn teaching_again_loses_no_order_and_can_be_undone() {
    let script = "a: n; f\na; e; f; n; f\na: s; f\nReteach a: n; f\nundo; undo";
    let replies = Desk::new().pipe(script, "orders --rank corporal --format replies").json_lines();
    assert_eq!(replies[3]["sheet"][0], "Teach a: Turn South! Go forward!");
    for key in ["sheet", "field", "score"] {
        assert_eq!([&replies[4][key], &replies[5][key]], [&replies[2][key]; 2]);
    }
}

#[test]
fn a_refused_edit_names_its_line_and_leaves_the_whole_line_undone() {
    let desk = Desk::new().with("lane.toml", LANE);
    for (line, cause) in [
        ("n; delete 1", "Line 1 of the changed sheet would be refused: no routine called \"x\" has been taught."),
        ("n; move 2 to 1", "Line 1 of the changed sheet would be refused"),
        ("n; change 4: e", "The sheet has only 3 lines."),
        ("insert 1: scatter", "not allowed in a level"),
        ("n; cut", "nothing to cut"),
        ("e; undo; delete 2", "The sheet has only 1 line."),
    ] {
        let replies = desk.pipe(format!("x: f\nx\n{line}"), "orders lane.toml --format replies").json_lines();
        assert!(replies[3]["error"].as_str().unwrap().contains(cause), "{}", replies[3]);
        assert_eq!((&replies[3]["sheet"], &replies[3]["orders"]), (&replies[2]["sheet"], &json!([])), "{line}");
    }
}

#[test]
fn a_goal_that_is_met_on_the_way_is_pointed_out_and_can_be_cut_to() {
    let desk = Desk::new().with("lane.toml", LANE);
    let replies = desk.pipe("x: f\nx 4\ncut", "orders lane.toml --format replies").json_lines();
    assert_eq!((&replies[2]["cut"], &replies[2]["solved"]), (&json!({"line": 2, "rounds": 3}), &json!(false)));
    assert_eq!((&replies[3]["sheet"][1], &replies[3]["solved"]), (&json!("Do x 3 times!"), &json!(true)));
    let run = desk.pipe("f2; f2\nchange 1: f3", "orders lane.toml");
    assert_eq!(run.err, "The goal was met on the way, after line 1. Type cut to end the drill there.\n");
}

#[test]
fn an_edit_that_throws_the_dice_shows_the_seed() {
    let run = Desk::new().pipe("e\nchange 1: scatter", "orders --last");
    let seed = run.err.split_whitespace().nth(1).unwrap();
    let fresh = Desk::new().pipe("scatter", &format!("orders --last --seed {seed}")).quiet();
    assert_eq!(run.out.split_once('\n').unwrap().1, fresh.split_once('\n').unwrap().1);
}
