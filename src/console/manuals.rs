//! `fall-in completions` and `fall-in man`, both made from the declarations of the command line.

use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::Arguments;
use super::{Failure, Streams};

/// Print a script that makes a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fall-in completions bash > ~/.local/share/bash-completion/completions/fall-in")]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        // Gathered first, since the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "fall-in", &mut script);
        streams.print(&String::from_utf8_lossy(&script))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Print a manual page, in the roff format that `man` reads
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fall-in man > fall-in.1\n  fall-in man grade | man -l -")]
pub struct Man {
    /// The command whose page to print [default: the page that lists them all]
    command: Option<String>,
}

impl Man {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let mut program = Arguments::command().disable_help_subcommand(true);
        program.build();
        let command = match &self.command {
            None => &program,
            Some(name) => program
                .find_subcommand(name)
                .ok_or_else(|| Failure::because(format_args!("there is no command `{name}`; --help lists them")))?,
        };
        let mut page = Vec::new();
        clap_mangen::Man::new(command.clone()).render(&mut page)?;
        streams.print(&String::from_utf8_lossy(&page))?;
        Ok(ExitCode::SUCCESS)
    }
}
