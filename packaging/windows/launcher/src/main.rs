//! `Fall In.exe`: starts `bin\fall-in.exe` without a console, and shows its complaint if it fails.
//!
//! A Windows program is built either with a console, which a double-click opens, or without one, and then a shell
//! neither waits for it nor lets it read a line. So the game is of the first kind, and this is of the second.
#![windows_subsystem = "windows"]

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

/// A message box has no scroll bar.
const MOST_LINES: usize = 20;

fn main() -> ExitCode {
    let game = env::current_exe().unwrap_or_default().with_file_name("bin").join("fall-in.exe");
    let Err(complaint) = run(&game, &for_the_game(env::args_os().skip(1).collect())) else { return ExitCode::SUCCESS };
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Fall In")
        .set_description(complaint)
        .show();
    ExitCode::FAILURE
}

/// A file or folder that is dropped on the program is played. A shortcut's flags are passed on as they are.
fn for_the_game(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.first().map(Path::new).is_some_and(|first| first.is_absolute() && first.exists()) {
        arguments.insert(0, "play".into());
    }
    arguments
}

/// Waits for the game to end. The error is for the player to read.
fn run(game: &Path, arguments: &[OsString]) -> Result<(), String> {
    let mut command = Command::new(game);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let ended = command.args(arguments).output().map_err(|error| {
        // Explorer runs a program from inside a zip by copying out that one file.
        let advice = "Extract the whole zip, and keep this program beside its bin folder.";
        format!("{} could not be started: {error}\n\n{advice}", game.display())
    })?;
    if ended.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&ended.stderr);
    let lines: Vec<&str> = said.trim().lines().collect();
    Err(match lines.len() {
        0 => format!("The game stopped without saying why ({}).", ended.status),
        count => lines[count.saturating_sub(MOST_LINES)..].join("\n"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A shell stands in for the game.
    fn run_shell(script: &str) -> Result<(), String> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/c") } else { ("sh", "-c") };
        run(Path::new(shell), &[flag.into(), script.into()])
    }

    #[test]
    fn only_a_failure_is_shown() {
        assert_eq!(run_shell("echo a warning>&2"), Ok(()));
        assert_eq!(run_shell("echo no adapter>&2&& exit 1"), Err("no adapter".into()));
        assert!(run_shell("exit 7").is_err_and(|shown| shown.contains("without saying why") && shown.contains('7')));
    }

    #[test]
    fn a_long_complaint_keeps_its_end() {
        let script: String = (1..=30).map(|line| format!("echo line {line}.>&2&& ")).collect();
        let end: Vec<String> = (11..=30).map(|line| format!("line {line}.")).collect();
        assert_eq!(run_shell(&(script + "exit 1")), Err(end.join("\n")));
    }

    #[test]
    fn a_missing_game_is_named() {
        let shown = run(Path::new("nowhere/fall-in.exe"), &[]).unwrap_err();
        assert!(shown.contains("nowhere/fall-in.exe") && shown.contains("Extract the whole zip"), "{shown}");
    }

    #[test]
    fn a_dropped_file_is_played_and_flags_are_passed_on() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
        assert_eq!(for_the_game(vec![file.into()]), ["play", file]);
        assert_eq!(for_the_game(vec!["--profile".into(), "Ada".into()]), ["--profile", "Ada"]);
        assert!(for_the_game(Vec::new()).is_empty());
    }
}
