//! What all commands share: usage, exit status, pipes, colour and polite wording.

use std::fs::{self, File};
use std::io;
use std::process::Stdio;

use super::Desk;

const COMMANDS: &str = "play orders select solve check mark grade levels generate share gif completions man";

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn every_command_has_help_with_examples() {
    for command in COMMANDS.split(' ').chain([""]) {
        let help = Desk::new().run(&format!("{command} --help")).quiet();
        assert!(help.contains("Examples:\n  fall-in") && help.contains("--polite"), "{help}");
    }
    assert_eq!(Desk::new().run("--version").quiet(), concat!("fall-in ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn wrong_usage_exits_with_2() {
    let wrong = [
        "march",
        "--seed 1 orders",
        "play",
        "--profile=",
        "orders --format xml",
        "orders --rank general",
        "orders --no-hints",
        "select sideways",
        "select --start 1",
        "solve level.toml --time-limit -1",
        "solve level.toml --time-limit NaN",
        "solve level.toml --without luck",
        "check",
        "mark level.toml",
        "generate --par 3",
        "gif level.toml",
    ];
    wrong.into_iter().for_each(|arguments| Desk::new().run(arguments).fails(2, "--help"));
}

#[test]
fn a_usage_error_repeats_no_control_character() {
    let odd = "\u{1b}]0;x\u{7}\u{9b}\u{202e}\u{8}";
    for start in ["", "--", "select ", "orders --format json", "solve level.toml ", "--profile "] {
        let output = Desk::new().command(&format!("{start}{odd}")).env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap().replace("\u{1b}[", "");
        assert!(
            !output.status.success() && !said.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\u{8}']),
            "{said:?}"
        );
    }
}

#[test]
fn a_file_in_place_of_a_command_is_offered_to_play() {
    let desk = Desk::new().with("lesson/a.toml", "");
    for target in ["level.toml", "lesson", "1-2"] {
        desk.run(target).fails(2, &format!("fall-in play {target}"));
    }
    desk.run("sovle").fails(2, "'solve'");
}

#[test]
fn completions_and_the_manual_know_every_command() {
    let desk = Desk::new();
    for arguments in ["completions bash", "completions fish", "completions powershell", "man"] {
        let text = desk.run(arguments).quiet();
        assert!(COMMANDS.split(' ').all(|command| text.contains(command)), "{text}");
    }
    assert!(desk.run("man solve").quiet().contains(r"time\-limit"));
    desk.run("man march").fails(1, "no command");
}

#[test]
fn a_missing_file_is_named_by_every_command() {
    for command in ["play", "--roster", "orders", "solve", "check", "share", "gif --output x.gif"] {
        Desk::new().run(&format!("{command} lost.txt")).fails(1, "lost.txt");
    }
}

#[test]
fn play_reports_a_bad_file_or_folder_before_any_window() {
    let desk = Desk::new().with("bad", ". ^\n. ? ").with("lesson/notes.toml", "title = 3");
    desk.run("--profile Ada play bad --no-hints --unlock-all").fails(1, "bad:2:3");
    desk.run("play lesson").fails(1, "notes.toml");
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_the_window_points_to_the_console() {
    for arguments in ["", "--roster super --seed 1 --trace t --profile Ada --no-hints", "play level.toml --unlock-all"]
    {
        Desk::new().run(arguments).fails(1, "fall-in orders");
    }
}

#[test]
fn a_skipped_title_is_said_on_standard_error() {
    let run = Desk::new().with("f", "My first field\n. ^\n. .").run("orders f --last --format grid");
    assert!(run.status == 0 && run.out.lines().count() == 2 && run.err.contains("title"), "{}", run.err);
}

#[test]
fn a_closed_standard_output_ends_every_command_quietly() {
    let desk = Desk::new().with("script", "e\n".repeat(50));
    let formats =
        ["orders", "orders --format grid", "orders --format json --last", "mark level.toml script --format csv"];
    let others = ["select up", "solve level.toml", "check level.toml", "mark level.toml script", "share level.toml"];
    for arguments in [
        &formats[..],
        &others,
        &["levels", "generate --rank corporal --par 2 --seed 1", "--help", "man", "completions zsh"],
    ]
    .concat()
    {
        let script = File::open(desk.path("script")).unwrap();
        let output = desk.command(arguments).stdin(script).stdout(closed_pipe()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn a_closed_standard_error_changes_neither_results_nor_status() {
    let desk = Desk::new().with("script", "undo\nscatter\nnonsense");
    for (arguments, status, lines) in [("orders --format json", 1, 2), ("check lost", 1, 0), ("march", 2, 0)] {
        let script = File::open(desk.path("script")).unwrap();
        let output = desk.command(arguments).stdin(script).stderr(closed_pipe()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap().lines().count();
        assert_eq!((output.status.code(), printed), (Some(status), lines), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["orders --last", "select up", "mark level.toml level.toml"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = Desk::new().command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write"));
    }
}

#[test]
fn colour_is_for_terminals_and_people_only() {
    let desk = Desk::new();
    let is_coloured = |arguments, variables: &[&str]| {
        let output = desk.command(arguments).envs(variables.iter().map(|name| (name, "1"))).output().unwrap();
        [output.stdout, output.stderr].concat().contains(&0x1b)
    };
    for arguments in ["orders --last", "check lost"] {
        assert!(is_coloured(arguments, &["CLICOLOR_FORCE"]));
        assert!(!is_coloured(arguments, &[]) && !is_coloured(arguments, &["CLICOLOR_FORCE", "NO_COLOR"]));
    }
    assert!(!is_coloured("orders --last --format grid", &["CLICOLOR_FORCE"]));
}

#[test]
fn polite_wording_reaches_every_command() {
    let frozen = "field = 's^*'\ngoal = '>'\nhint = 'Say \"Move your asses!\"'";
    let desk = Desk::new().with("frozen", frozen).with("typo", "Move your asses! Move your assess");
    let script = "help\nhint\nhint\nhint\ne\nMove your asses!\nMove your asses! Move your assess\n";
    for command in ["orders frozen", "orders frozen --format json", "solve frozen", "solve frozen --format json"] {
        let told = |arguments: &str| Some(desk.pipe(script, arguments)).map(|run| run.out + &run.err).unwrap();
        assert!(told(command).contains("Move your asses!"));
        for polite in [told(&format!("{command} --polite")), told(&format!("--polite {command}"))] {
            assert!(polite.contains("Carry on!") && !polite.contains("your asses"), "{polite}");
        }
    }
    desk.run("levels --export out --polite").quiet();
    desk.run("check out").quiet();
    let mut exported = fs::read_dir(desk.path("out")).unwrap().map(|file| fs::read_to_string(file.unwrap().path()));
    assert!(exported.all(|text| !text.unwrap().contains("your asses")));
}
