//! `fall-in solve`.

use serde_json::json;

use super::{CLOSE_UP, Desk};

#[test]
fn the_solution_is_found_afresh_and_orders_reads_it() {
    let desk = Desk::new().with("level.toml", CLOSE_UP.replace("par = 2", "par = 9").replace("West", "East"));
    let orders = desk.run("solve level.toml").quiet();
    assert_eq!(desk.pipe(&orders, "orders level.toml --format json").each("solved"), json!([false, true]));
    let listed = json!(orders.lines().collect::<Vec<_>>());
    let answer = format!("{{\"status\":\"solved\",\"par\":2,\"orders\":{listed}}}\n");
    assert_eq!(desk.pipe(CLOSE_UP, "solve - --format json").quiet(), answer);
}

#[test]
fn an_impossible_level_is_a_failure_in_both_formats() {
    let desk = Desk::new().with("walled", "field = 'c^ # .'\ngoal = '. # o'");
    desk.run("solve walled").fails(1, "Impossible");
    let run = desk.run("solve walled --format json");
    assert_eq!((run.status, run.out.as_str()), (1, "{\"status\":\"impossible\"}\n"));
}

#[test]
fn giving_up_tells_the_bound_that_was_proved() {
    let block = "^ > v < . . . . . . . .\n".repeat(4) + &". . . . . . . . . . . .\n".repeat(8);
    let row = |row: usize| format!("{}>{}\n", ".".repeat(row * 5 % 12), ".".repeat(11 - row * 5 % 12));
    let goal: String = (0..12).map(row).collect::<String>().replacen("....>", "<<<<>", 1);
    let desk = Desk::new().with("hard", format!("rank = 'sergeant'\nfield = '''\n{block}'''\ngoal = '''\n{goal}'''"));
    let run = desk.run("solve hard --time-limit 0.05 --format json");
    assert_eq!((run.status, run.each("status")), (1, json!(["gave-up"])));
    assert!(run.each("at_least")[0].as_u64().unwrap() >= 1);
    desk.run("solve hard --time-limit 0").fails(1, "at least");
}

#[test]
fn without_shows_what_a_level_needs() {
    let desk =
        Desk::new().with("turn", "field = 's^ s>'\ngoal = '> v'").with("odd", "field = 'c^ c^ c^'\ngoal = '> ^ >'");
    let par = |arguments| desk.run(&format!("solve {arguments} --format json")).each("par")[0].as_u64().unwrap();
    assert_eq!([par("turn"), par("turn --without freeze,parity"), par("turn --without relative")], [1, 1, 2]);
    assert_eq!([par("odd"), par("odd --without parity")], [1, 2]);
}

#[test]
fn a_field_or_an_oversized_level_is_refused() {
    let wide = format!("field = '^{0}'\ngoal = '{0}o'", ".".repeat(16));
    let desk = Desk::new().with("field", ". ^").with("wide", wide);
    desk.run("solve field").fails(1, "level");
    desk.run("solve wide").fails(1, "16");
}
