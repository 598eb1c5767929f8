use serde_json::{Value, json};

use super::Desk;

#[test]
fn replies_has_a_line_for_the_start_and_for_each_line_read() {
    let desk = Desk::new().with("p.txt", "W> W> E< .\n");
    let run = desk.pipe("\nr1 eats\nc2 e\nr1 e\nr1 e\n", "versus p.txt --format replies");
    assert_eq!(run.each("ok"), json!([true, true, false, false, true, false]));
    assert_eq!(run.json_lines()[2]["suggestion"], "1st row, March East!");
    let won = r#"{"ok":true,"order":"1st row, March East!","field":[". W> W> ."],"goes":1,"to_go":"east","outcome":{"winner":"west","by":"rout"}}"#;
    assert_eq!(run.quiet().lines().nth(4), Some(won));
}

#[test]
fn the_computer_answers_each_go_and_undo_takes_back_both() {
    let run = Desk::new().pipe("r1 e\nundo\nresign\n", "versus --east 1 --seed 1 --format replies");
    assert_eq!(run.each("goes"), json!([0, 1, 2, 0, 0]));
    assert_eq!(run.json_lines()[4]["outcome"], json!({ "winner": "east", "by": "resignation" }));
}

#[test]
fn two_computers_play_to_the_end_and_a_seed_repeats_it() {
    let play = || Desk::new().run("versus Outposts --west 1 --east 2 --seed 4 --format replies");
    assert_ne!(play().json_lines().last().unwrap()["outcome"], Value::Null);
    assert_eq!(play().quiet(), play().quiet());
}

#[test]
fn a_code_opens_the_position_with_its_last_go() {
    let desk = Desk::new();
    let sent = desk.pipe("or e\n", "versus --commanders zangief,Vega").quiet();
    let code = sent.lines().find_map(|line| line.strip_prefix("Code to send: ")).unwrap();
    let opened = desk.run(&format!("versus {code}")).quiet();
    assert!(opened.starts_with("West: Odd rows, March East!") && sent.ends_with(&opened), "{opened}");
    desk.run(&format!("versus {}", &code[..code.len() - 2])).fails(1, "damaged");
}

#[test]
fn wrong_starts_and_lines_are_refused() {
    let desk = Desk::new().with("wide.txt", "W> . . . . . . . E<").with("stuck.txt", "W> W> E< E<");
    desk.run("versus parade").fails(1, "no such stage (parade-ground,");
    desk.run("versus level.toml").fails(1, "a level of the drill");
    desk.run("versus wide.txt --east 1").fails(1, "at most 8");
    desk.run("versus --goes 3").fails(1, "--goes is for a position");
    desk.run("versus wide.txt --goes 80").fails(2, "--goes");
    desk.run("versus --west 5").fails(2, "from 1 to 4");
    assert!(desk.run("versus stuck.txt --west 1 --seed 1").err.contains("West has no go"));
    let run = desk.pipe("r1 e\ne\nr1 w\n", "versus");
    assert!(run.status == 1 && run.err.contains("line 2: A go needs an address") && !run.out.contains("East: "));
}
