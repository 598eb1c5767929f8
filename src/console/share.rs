//! `fall-in share`: a level to a code, and a code to a level.

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Failure, Streams, open};
use crate::files::{looks_like_share_code, share_code, write_level};

const EXAMPLES: &str = "\
A code carries the field, the goal and the title, never the solution.

Examples:
  fall-in share level.toml > code.txt
  fall-in share code.txt > level.toml";

/// Turn a level into a share code, or a share code into a level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Share {
    /// A level file, a code, or a file that holds a code
    #[arg(value_name = "LEVEL|CODE")]
    target: PathBuf,
}

impl Share {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let source = open::source(&self.target)?;
        let level = open::noted(source.level()?, streams);
        if looks_like_share_code(source.text()) {
            streams.print(&streams.worded(&write_level(&level)))?;
        } else {
            streams.print(&(share_code(&level)? + "\n"))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
