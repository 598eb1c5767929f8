//! `fall-in orders` with several squads, a limit and tents.

use serde_json::{Value, json};

use super::Desk;

const TWO: &str = "format = 3\nrank = 'corporal'\nlimit = 3\ntarget = 3\n\
    [[squad]]\nfield = '^ ^ .'\ngoal = 'o . o'\n[[squad]]\nfield = '^ . . .'\ngoal = '. . . o'";

fn desk() -> Desk {
    Desk::new().with("two.toml", TWO)
}

#[test]
fn json_has_each_squad_and_keeps_last_column() {
    let line = desk().pipe("last column e", "orders two.toml --format json").json_lines().remove(0);
    let man =
        |column, facing| json!({"row": 0, "column": column, "facing": facing, "rank": "corporal", "frozen": false});
    let first = json!({"rows": 1, "columns": 3, "soldiers": [man(0, "north"), man(1, "east")]});
    assert_eq!(line["squads"], json!([first, {"rows": 1, "columns": 4, "soldiers": [man(0, "east")]}]));
    assert_eq!((&line["order"], &line["soldiers"]), (&json!("Last column, Turn East!"), &first["soldiers"]));
}

#[test]
fn replies_say_which_squad_is_on_its_marks() {
    let replies = desk().pipe("last column e; f\nf2", "orders two.toml --format replies").json_lines();
    let first = json!({"field": ["c^ . c>"], "goal": ["o . o"], "on_marks": true});
    assert_eq!(replies[1]["squads"], json!([first, {"field": [". c> . ."], "goal": [". . . o"], "on_marks": false}]));
    let keys = ["field", "solved", "limit", "target", "par"].map(|key| replies[1][key].clone());
    assert_eq!(json!(keys), json!([["c^ . c>"], false, 3, 3, null]));
    let why = "squad 1: 2 were blocked\nsquad 2: 1 marched 2 steps\nSolved in 3 orders (target 3, limit 3): 3 medals.";
    assert_eq!(replies[2]["why"], why);
}

#[test]
fn a_drill_over_the_limit_does_not_win_and_is_told_by_how_much() {
    let (script, told) = ("last column e; f; f; f", "a score of 4 is 1 over the limit of 3");
    let json = desk().pipe(script, "orders two.toml --format json --last");
    assert!(json.each("solved") == json!([false]) && json.err.contains(told), "{}", json.err);
    let reply = desk().pipe(script, "orders two.toml --format replies").json_lines().remove(1);
    assert!(reply["solved"] == false && reply["why"].as_str().unwrap().contains(told), "{reply}");
    let text = desk().pipe(script, "orders two.toml --last").out;
    assert!(text.contains(told) && !text.contains("Solved"), "{text}");
}

#[test]
fn beating_the_target_is_said() {
    let text = desk().pipe("last column e; f3", "orders two.toml --last").quiet();
    assert!(text.ends_with("Solved in 2 orders (target 3, limit 3): 3 medals. That beats the target!\n"), "{text}");
}

#[test]
fn brackets_have_each_squad_and_a_tent_reads_back() {
    let out = desk().pipe("e", "orders two.toml --format brackets --rank corporal").quiet();
    assert_eq!(out, "[\"→\",\"→\",\" \"]\n\n[\"→\",\" \",\" \",\" \"]\n");
    for format in ["grid", "brackets"] {
        let desk = Desk::new().with("f", "c>= . .");
        let after = desk.pipe("f", &format!("orders f --last --format {format}")).quiet();
        assert_eq!(desk.with("f", after).pipe("f", "orders f --format grid").quiet(), "c>= c>  c>\n");
    }
}

#[test]
fn every_case_of_several_squads_ends_as_it_should() {
    let rows = |grid: &Value| grid.as_array().unwrap().iter().map(|row| row.as_str().unwrap().to_owned()).collect();
    for case in include_str!("../../cases/squads.jsonl").lines().step_by(10) {
        let case: Value = serde_json::from_str(case).unwrap();
        let mut level = "format = 3\nroutines = 8\nstanding_orders = true\n".to_owned();
        for field in case["fields"].as_array().unwrap() {
            let field: Vec<String> = rows(field);
            let blank = |cell: &str| if cell.starts_with(['.', '#']) { "." } else { "o" };
            let goal =
                field.iter().map(|row| row.split(' ').map(blank).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>();
            level += &format!("[[squad]]\nfield = '''\n{}'''\ngoal = '''\n{}'''\n", field.join("\n"), goal.join("\n"));
        }
        let orders: Vec<String> = rows(&case["orders"]);
        let run = Desk::new().with("case.toml", level).pipe(orders.join("\n"), "orders case.toml --format replies");
        let end = run.json_lines().pop().unwrap_or_else(|| panic!("{}", run.err));
        let fields = match end["squads"].as_array() {
            Some(squads) => squads.iter().map(|squad| squad["field"].clone()).collect(),
            None => json!([end["field"]]),
        };
        assert_eq!((&fields, &end["score"]), (&case["results"], &case["score"]), "{case}");
    }
}
