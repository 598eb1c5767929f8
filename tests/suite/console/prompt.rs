//! `fall-in orders` on a terminal, which Python lends it.

use std::process::Command;

use super::Desk;

/// Runs the command after `--`, types each text once the one before it has been shown, and prints the whole screen.
const TYPIST: &str = r#"
import os, pty, signal, sys
steps, command = sys.argv[1:sys.argv.index("--")], sys.argv[sys.argv.index("--") + 1:]
child, terminal = pty.fork()
if child == 0:
    os.execve(command[0], command, {"TERM": "xterm", "NO_COLOR": "1"})
signal.alarm(120)
for awaited, typed in zip(steps[::2], steps[1::2]):
    shown = b""
    for piece in awaited.encode().split(b"..."):
        while piece not in shown:
            more = os.read(terminal, 4096)
            sys.stdout.buffer.write(more)
            shown += more
        shown = shown.split(piece, 1)[1]
    os.write(terminal, typed.encode())
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
"#;

/// `...` in what is awaited stands for anything.
fn converse(desk: &Desk, file: &str, steps: &[(&str, &str)]) {
    let mut typist = Command::new("python3");
    typist.args(["-c", TYPIST]).args(steps.iter().flat_map(|&(awaited, typed)| [awaited, typed]));
    typist.args(["--", env!("CARGO_BIN_EXE_fall-in"), "orders", "--last"]).arg(desk.path(file));
    let output = typist.args(["--format", "json"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
fn ctrl_c_stops_a_long_call_and_keeps_the_game() {
    let desk = Desk::new().with("army", format!("{}\n", "^".repeat(1000)).repeat(300));
    let steps = [
        ("> ", "a: e; s; w; n; e\r"),
        ("\n...> ", "x: a 20\r"),
        ("\n...> ", "y: x 5\r"),
        ("\n...> ", "y 20; f2000\r"),
        (" of 10,000 orders", "\u{3}"),
        // Neither the call nor the march after it has been made, and the three teachings are still there.
        ("Stopped...> ", "undo; undo; undo; undo\r"),
        ("Nothing to undo...> ", "f2000; undo; redo; redo\r"),
        ("Nobody is left...Nothing to redo...> ", "quit\r"),
    ];
    converse(&desk, "army", &steps);
}

#[test]
fn ctrl_c_stops_a_hint_and_keeps_the_game() {
    let desk = Desk::new().with("hard", include_str!("../../../benches/solver_levels/too_hard/sixteen.toml"));
    let steps = [
        ("> ", "e; hint; hint\r"),
        ("thinking", "\u{3}"),
        ("Stopped...> ", "undo; undo\r"),
        ("Nothing to undo...> ", "quit\r"),
    ];
    converse(&desk, "hard", &steps);
}
