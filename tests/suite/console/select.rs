//! `fall-in select`.

use super::Desk;

#[test]
fn names_come_one_to_a_line_or_as_one_array() {
    let desk = Desk::new();
    assert_eq!(desk.run("select up LEFT Right").quiet(), "Ryu\nVega\nRyu\n");
    assert_eq!(desk.run("select --roster super --format json left down").quiet(), "[\"Guile\",\"Dhalsim\"]\n");
    assert_eq!(desk.run("select --start 1,5 right").quiet(), "Ken\n");
    assert_eq!(desk.run("select").quiet(), "");
}

#[test]
fn a_roster_file_starts_at_its_first_fighter() {
    let desk = Desk::new().with("r", "[['', 'Ada', 'Grace'], ['Alan', '', 'Edsger']]");
    assert_eq!(desk.run("select --roster r down right down").quiet(), "Ada\nGrace\nEdsger\n");
}

#[test]
fn a_bad_start_or_roster_is_bad_input() {
    let desk = Desk::new();
    assert_eq!(desk.run("select --roster super --start 0,0 --format json").quiet(), "[]\n");
    desk.run("select --roster super --start 0,0 right").fails(1, "0,0 is an empty slot");
    desk.run("select --start 2,0").fails(1, "outside");
    desk.run("select --roster supper").fails(1, "classic, super");
}

#[test]
fn names_cannot_steer_the_terminal_and_json_keeps_them_whole() {
    let name = "A\u{1b}[2J\u{9b}\u{202e}\nB";
    let desk = Desk::new().with("r", serde_json::to_string(&[[name]]).unwrap());
    assert_eq!(desk.run("select --roster r up").quiet(), "A[2J B\n");
    let json = desk.run("select --roster r --format json up").quiet();
    assert!(json.is_ascii());
    assert_eq!(serde_json::from_str::<Vec<String>>(&json).unwrap(), [name]);
}

#[test]
fn moves_come_as_words_or_as_a_list_in_arguments_or_on_standard_input() {
    let desk = Desk::new();
    let lists = [r#"["up","left"]"#, "['up', 'left',]", "up,left", "(“Up”, “Left”)"];
    for list in lists {
        assert_eq!(desk.run(&format!("select {list}")).quiet(), "Ryu\nVega\n", "{list}");
    }
    for piped in lists.into_iter().chain(["up left", "# mine\r\nup\r\nleft\r\n", "moves = [\n  :up,\n  :left\n];"]) {
        assert_eq!(desk.pipe(piped, "select").quiet(), "Ryu\nVega\n", "{piped}");
    }
    assert_eq!(desk.pipe("up", "select --format json []").quiet(), "[]\n");
    desk.pipe("up\n lfet", "select").fails(1, "standard input:2:2");
}
