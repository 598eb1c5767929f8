//! `fall-in orders`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use super::Desk;

#[test]
fn json_has_exactly_the_promised_shape() {
    let run = Desk::new().with("f", ". .\n. ^\n").pipe("last row e", "orders f --rank corporal --format json");
    let soldier = r#"{"row":1,"column":1,"facing":"east","rank":"corporal","frozen":false}"#;
    let head = r#"{"order":"1st row, Turn East!","obeyed":1,"rows":2,"columns":2,"solved":false,"score":1"#;
    assert_eq!(run.quiet(), format!("{head},\"soldiers\":[{soldier}]}}\n"));
}

#[test]
fn json_has_a_line_for_each_order_undo_redo_and_restart_and_no_other() {
    let script = "undo\n# a remark\n\nw; f3\nhelp\nhint\nAs you were\nredo\nredo\nrestart\nundo\nquit; e\nnonsense\n";
    let run = Desk::new().pipe(script, "orders level.toml --format json");
    let orders = ["undo", "Turn West!", "Go forward 3 steps!", "undo", "redo", "redo", "restart", "undo"];
    assert_eq!((run.status, run.each("order")), (0, json!(orders)));
    assert_eq!(run.each("obeyed"), json!([0, 2, 2, 0, 0, 0, 0, 0]));
    assert_eq!(run.each("solved"), json!([false, false, true, false, true, true, false, true]));
    assert!(
        ["Nothing to undo", "Nothing to redo", "Odd rows"].iter().all(|told| run.err.contains(told)),
        "{}",
        run.err
    );
}

#[test]
fn fields_are_parted_by_a_blank_line() {
    let desk = Desk::new().with("f", "^ s> #");
    assert_eq!(desk.pipe("s\nfreeze", "orders f --format grid").quiet(), "gv sv #\n\ngv  sv* #\n");
    assert_eq!(desk.pipe("s\nw", "orders f --format brackets").quiet().split("\n\n").count(), 2);
}

#[test]
fn the_last_field_reads_back() {
    for format in ["grid", "brackets"] {
        let desk = Desk::new().with("f", "g^ s>+ #\n._ ^ s<*_");
        let after = |script, file, format| {
            desk.pipe(script, &format!("orders {file} --rank corporal --last --format {format}")).quiet()
        };
        std::fs::write(desk.path("back"), after("s; f", "f", format)).unwrap();
        assert_eq!(after("e", "back", "grid"), after("s; f; e", "f", "grid"), "{format}");
    }
}

#[test]
fn with_no_order_only_last_prints_anything() {
    assert_eq!(Desk::new().run("orders").quiet(), "");
    let run = Desk::new().run("orders --last --format json");
    assert_eq!((run.each("order"), run.each("rows")), (json!([null]), json!([7])));
}

#[test]
fn a_pipe_stops_at_the_first_bad_line_and_carries_out_none_of_it() {
    let (desk, script) = (Desk::new(), "e\n\n# two\ns; trun west\nn\n");
    let run = desk.pipe(script, "orders --format json");
    assert_eq!((run.status, run.each("order")), (1, json!(["Turn East!"])));
    assert!(run.err.contains("line 4") && run.err.contains("  s; trun west\n     ^^^^\n"), "{}", run.err);
    desk.pipe(script, "orders --last").fails(1, "Did you mean: Turn South! Turn West!");
}

#[test]
fn a_level_refuses_scatter_and_new_ranks_for_the_whole_line() {
    Desk::new().pipe("w; scatter", "orders level.toml").fails(1, "not allowed in a level");
    Desk::new().pipe("w; restart as sergeants", "orders level.toml").fails(1, "ranks are fixed");
}

#[test]
fn a_loop_is_offered_as_a_routine_only_where_one_may_be_taught() {
    Desk::new().pipe("repeat 4 [f e]", "orders").fails(1, "Did you mean: Teach drill: Go forward! Turn East!");
    Desk::new().pipe("repeat 4 [f e]", "orders level.toml").fails(1, "does not allow routines");
}

#[test]
fn a_level_ignores_the_rank_flag_and_promotes_nobody() {
    let (desk, skills) = (Desk::new(), "r1 e; c1 e; or e; er e; oc e; ec e");
    let desk = desk.with("two-rows.toml", "rank = 'corporal'\nfield = '''\n^ .\n. ^'''\ngoal = '''\no o\n. .'''");
    let ranks = |flags: &str| desk.pipe(skills, &format!("orders {flags} --last --format grid")).quiet();
    assert_eq!(ranks("two-rows.toml --rank sergeant").matches("c>").count(), 2);
    assert_eq!(ranks("--rank corporal").matches("s>").count(), 9);
    assert_eq!(ranks("--rank corporal --no-promotion").matches("c>").count(), 9);
}

#[test]
fn a_random_seed_is_shown_once_when_first_used_and_repeats_the_run() {
    let (desk, script) = (Desk::new(), "e; scatter; scatter");
    desk.pipe("e; r1 scatter", "orders").quiet();
    let random = desk.pipe(script, "orders");
    assert_eq!(random.err.lines().count(), 1);
    let seed = random.err.split_whitespace().nth(1).unwrap();
    assert_eq!(desk.pipe(script, &format!("orders --seed {seed}")).quiet(), random.out);
}

#[test]
fn text_numbers_the_formation_shows_the_goal_and_announces_a_win() {
    let out = Desk::new().pipe("w; undo; n; w; f3", "orders level.toml --last").quiet();
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[0].starts_with("Go forward 3 steps!  1 marched"), "{out}");
    let picture = ["   1  2                goal", "1 c← c←  .  .  .       o  o  .  .  ."];
    assert_eq!((&lines[1..3], &lines[3..]), (&picture[..], &["Solved in 2 orders (par 2): 3 medals."][..]));
}

#[test]
fn hints_deepen_and_then_give_one_order_at_each_asking() {
    let run = Desk::new().pipe("hint\nhint\nhint\nw\nhint", "orders level.toml --last");
    let hints: Vec<&str> = run.err.lines().collect();
    assert_eq!(hints[0], "The man in front stops, and the other catches up.");
    assert!(hints[1].contains('2') && !hints[1].contains("West") && hints[2].contains("Turn West!"), "{hints:?}");
    assert!(hints[3].contains("Go forward 3 steps!"), "{hints:?}");
}

#[test]
fn a_bare_fields_hint_is_its_next_skill() {
    let run = Desk::new().pipe("e; hint", "orders");
    assert_eq!(run.err, "6 skills to go before the next promotion. Try: Turn South!\n");
}

#[test]
fn a_dead_end_is_said_unasked_and_once() {
    let desk = Desk::new().with("edge.toml", "field = '^ > .'\ngoal = '. o o'");
    let run = desk.pipe("f; w; undo; undo; f", "orders edge.toml --format json");
    assert_eq!((run.status, run.err.matches("undo").count()), (0, 2), "{}", run.err);
    assert!(desk.pipe("f5", "orders").err.contains("Nobody is left"));
}

#[test]
fn a_script_from_notepad_plays_like_any_other() {
    let utf16: Vec<u8> = "\u{feff}Turn West!\r\n\r\nf3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Desk::new().pipe(utf16, "orders level.toml --format json").each("solved"), json!([false, true]));
}

#[test]
fn an_overlong_line_is_refused_by_its_limit() {
    Desk::new().pipe("e; ".repeat(2000), "orders").fails(1, "4,096");
}

#[test]
fn a_program_gets_each_answer_before_it_sends_the_next_line() {
    let desk = Desk::new();
    let mut game = desk.command("orders --format json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    for (line, order) in [("e", "Turn East!"), ("f", "Go forward!")] {
        writeln!(input, "{line}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(order));
    }
    drop(input);
    assert!(game.wait().unwrap().success());
}

#[test]
fn json_has_one_line_for_a_teaching_and_for_a_call_and_tells_standing_orders() {
    let run = Desk::new().with("f", "c> g> . . .").pipe("x: c1 @s; f\nx 2", "orders f --format json");
    let orders = ["Teach x: 1st column, at a wall, Turn South! Go forward!", "Do x 2 times!"];
    assert_eq!(
        [run.each("order"), run.each("obeyed"), run.each("score")],
        [json!(orders), json!([0, 2]), json!([2, 3])]
    );
    let soldiers = &run.json_lines()[1]["soldiers"];
    assert_eq!((&soldiers[0]["standing"], soldiers[1].get("standing")), (&json!("Turn South!"), None));
}

#[test]
fn replies_answer_every_line_once_and_go_on_after_a_bad_one() {
    let script =
        format!("\n# remark\nw; trun east\nscatter\n{}\nundo\nhint\nhelp\nw; f3\nquit\ne\n", "e;".repeat(5000));
    let run = Desk::new().pipe(script, "orders level.toml --format replies");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert_eq!(run.each("ok"), json!([true, true, true, false, false, false, true, true, true, true, true]));
    let replies = run.json_lines();
    let (field, goal) = ([". c^ . . c^"], ["o o . . ."]);
    let start = json!({"ok": true, "orders": [], "score": 0, "par": 2, "solved": false, "field": field, "goal": goal,
        "limit": null, "target": null, "sheet": [], "why": null});
    assert_eq!(replies[..3], [start.clone(), start.clone(), start]);
    assert_eq!((&replies[3]["suggestion"], &replies[3]["field"]), (&json!("Turn West! Turn East!"), &json!(field)));
    for (line, key, words) in
        [(4, "error", "level"), (5, "error", "4,096"), (6, "note", "undo"), (7, "hint", "front"), (8, "help", "Teach")]
    {
        assert!(replies[line][key].as_str().unwrap().contains(words), "{}", replies[line]);
    }
    assert_eq!(
        (&replies[9]["orders"], &replies[9]["solved"]),
        (&json!(["Turn West!", "Go forward 3 steps!"]), &json!(true))
    );
}

#[test]
fn replies_show_what_a_level_allows_and_what_has_been_taught() {
    let desk = Desk::new().with("new.toml", include_str!("../../cases/format-2.toml"));
    let last = desk.pipe("@s; x: f", "orders new.toml --format replies").json_lines().remove(1);
    let shown = ["routines", "standing_orders", "taught", "standing", "par"].map(|key| last[key].clone());
    assert_eq!(
        json!(shown),
        json!([1, true, ["x: Go forward!"], [{"row": 0, "column": 0, "standing": "Turn South!"}], null])
    );
}

#[test]
fn a_call_that_an_undo_on_its_line_has_left_untaught_is_a_bad_line() {
    // The turn changes nothing, so the undo takes back the teaching.
    let run = Desk::new().pipe("x: f\nn; undo; x", "orders --rank sergeant --last");
    run.fails(1, "line 2: No routine called \"x\"");
}

#[test]
fn polite_wording_offers_no_rude_word() {
    let run = Desk::new().pipe("dress\nases\nx: release\nreteach x: relase\nhelp", "orders --polite --format replies");
    assert!(!run.out.contains("arse") && !run.out.contains("asses") && run.out.contains("Carry on!"), "{}", run.out);
}

#[test]
fn a_false_par_gives_way_to_the_true_one() {
    let desk = Desk::new().with("boast.toml", "rank = 'corporal'\npar = 9\nfield = '. ^ . . ^'\ngoal = 'o o . . .'\n");
    let run = desk.pipe("e; s; n; w; f3", "orders boast.toml --last");
    assert!(run.out.contains("Solved in 5 orders (par 2): 1 medal.") && run.err.contains("par is 9, but it is 2"));
}
