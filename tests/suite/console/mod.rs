//! The `fall-in` command, run as people run it.

mod authoring;
// Other systems do not take their locale from the environment.
#[cfg(target_os = "linux")]
mod code_pages;
mod grade;
#[cfg(unix)]
mod manual;
mod mark;
mod orders;
#[cfg(unix)]
mod prompt;
mod select;
mod sheet;
mod solve;
mod squads;
mod streams;
mod versus;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const CLOSE_UP: &str = include_str!("../../cases/close-up.toml");

/// A scratch folder to run the command in. It starts with `level.toml`.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap()).with("level.toml", CLOSE_UP)
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `arguments` are parted by spaces. There is no display and no real home folder.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fall-in"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env_clear().env("HOME", self.0.path());
        command
    }

    fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Run {
        fs::write(self.path(".input"), input).unwrap();
        let output = self.command(arguments).stdin(File::open(self.path(".input")).unwrap()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }
}

impl Run {
    /// Standard output, of a run that succeeded and had nothing else to say.
    #[track_caller]
    fn quiet(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Checks that the run failed with no result, and that its error holds `cause`.
    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.err);
        assert!(self.err.contains(cause), "{cause:?} is not in: {}", self.err);
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One key's value in each line of JSON.
    fn each(&self, key: &str) -> Value {
        self.json_lines().iter().map(|line| line[key].clone()).collect()
    }
}
