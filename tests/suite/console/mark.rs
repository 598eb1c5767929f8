//! `fall-in mark`.

use serde_json::{Value, json};

use super::Desk;

fn marks(script: &str) -> Value {
    let run = Desk::new().with("script", script).run("mark level.toml script --format json");
    let row = &serde_json::from_str::<Value>(&run.quiet()).unwrap()[0];
    json!([row["solved"], row["score"], row["par"], row["bad_line"]])
}

#[test]
fn scripts_are_scored_as_in_the_game() {
    assert_eq!(marks("w\nf\nf\nf"), json!([true, 4, 2, null]));
    assert_eq!(marks("n; w; w; r5 e; hint; help; f9; f"), json!([true, 2, 2, null]), "idle orders are free");
    assert_eq!(marks("e; f; undo; undo; w; f3; undo; redo"), json!([true, 2, 2, null]));
    assert_eq!(marks("e; f; restart; w; f3"), json!([true, 2, 2, null]));
    assert_eq!(marks("e; w; f3; restart; undo"), json!([true, 3, 2, null]));
    assert_eq!(marks("w; f3; quit\nnonsense"), json!([true, 2, 2, null]));
    assert_eq!(marks("w; f3; e; f"), json!([false, 4, 2, null]));
    assert_eq!(marks(""), json!([false, 0, 2, null]));
}

#[test]
fn a_script_is_judged_at_its_first_bad_line() {
    assert_eq!(marks("# Ada\nw\nf3; marhc\nf3"), json!([false, 1, 2, 3]));
    assert_eq!(marks("scatter\nw\nf3"), json!([false, 0, 2, 1]));
    assert_eq!(marks(&format!("w\n{}\nf3", "f ".repeat(9000))), json!([false, 1, 2, 2]));
}

#[test]
fn unreadable_scripts_do_not_stop_the_rest() {
    let desk = Desk::new().with("photo", [0xff, 0xd8, 0, 1, 0x1b, 0x80]).with("good", "w; f3");
    let run = desk.run("mark level.toml missing photo good");
    let rows: Vec<Vec<&str>> = run.out.lines().map(|row| row.split_whitespace().take(4).collect()).collect();
    assert_eq!(rows[1..], [["missing", "no", "-", "2"], ["photo", "no", "0", "2"], ["good", "yes", "2", "2"]]);
    assert!(run.status == 1 && run.err.contains("missing") && !run.out.contains('\u{1b}'));
}

#[test]
fn a_folder_stands_for_its_files() {
    let desk = Desk::new().with("in/b", "w").with("in/a", "w; f3").with("in/.DS_Store", [0]).with("empty/.keep", "");
    assert_eq!(
        desk.run("mark level.toml in --format csv").quiet().replace('\\', "/").lines().collect::<Vec<_>>(),
        ["script,solved,score,par,bad_line,error", "in/a,true,2,2,,", "in/b,false,1,2,,"]
    );
    assert!(desk.run("mark level.toml empty").out.contains("holds no script"));
}

#[test]
fn no_csv_cell_can_be_taken_for_a_formula() {
    let names = ["=1+1", "+1", "-1", "@SUM(1)", "a;=1+1", "b,=1+1"];
    let desk = names.iter().fold(Desk::new(), |desk, name| desk.with(name, "=cmd|calc"));
    let table = desk.run(&format!("mark level.toml --format csv -- {}", names.join(" "))).quiet();
    assert_eq!(table.lines().count(), 7);
    for cell in table.split([',', ';', '\n']) {
        assert!(!cell.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@']), "{cell} in {table}");
    }
}

#[test]
fn a_script_may_edit_its_sheet() {
    assert_eq!(marks("e; f3\nchange 1: w"), json!([true, 2, 2, null]));
    assert_eq!(marks("f3\ninsert 1: w"), json!([true, 2, 2, null]));
    assert_eq!(marks("e; w; f3\ndelete 1"), json!([true, 2, 2, null]));
    assert_eq!(marks("w\ndelete 7\nf3"), json!([false, 1, 2, 2]));
}

#[test]
fn several_squads_and_a_limit_say_why_a_script_does_not_win() {
    let level = "format = 3\nrank = 'corporal'\nlimit = 3\ntarget = 2\n\
                 [[squad]]\nfield = '^ .'\ngoal = '. o'\n[[squad]]\nfield = '^ . . .'\ngoal = '. . . o'";
    let desk =
        Desk::new().with("two.toml", level).with("in/a", "e; f9").with("in/b", "e; f").with("in/c", "e; f; f; f");
    assert_eq!(
        desk.run("mark two.toml in --format csv").quiet().replace('\\', "/").lines().collect::<Vec<_>>(),
        [
            "script,solved,score,par,bad_line,error,target,limit,why",
            "in/a,true,2,,,,2,3,",
            "in/b,false,2,,,,2,3,squad 2 has 0 of 1 mark",
            "in/c,false,4,,,,2,3,\"on the marks, but 1 over the limit of 3\"",
        ]
    );
    let graded = desk.run("grade two.toml in").quiet();
    assert!(
        graded.contains("(target)") && graded.contains("squad 2 has") && graded.contains("1 over the limit"),
        "{graded}"
    );
}
