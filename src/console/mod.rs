//! The `fall-in` command: one file for each subcommand, and the few things that they share.

mod arguments;
mod check;
mod failure;
mod generate;
mod gif;
mod grade;
mod interrupt;
mod levels;
mod manuals;
mod mark;
mod open;
mod orders;
mod output;
mod play;
mod print;
mod progress;
mod seed;
mod select;
mod session;
mod share;
mod solve;
mod streams;
mod versus;

use std::process::ExitCode;

use arguments::{Arguments, Subcommand};
use failure::Failure;
use streams::Streams;

use crate::language::Voice;

pub fn run() -> ExitCode {
    let arguments = match Arguments::of_this_process() {
        Ok(arguments) => arguments,
        Err(usage) => {
            // Help that cannot be written has no reader.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let streams = Streams { voice: Voice::polite_if(arguments.polite) };
    dispatch(arguments, streams).unwrap_or_else(|failure| match failure {
        Failure::ClosedPipe => ExitCode::SUCCESS,
        failure => {
            streams.report(&failure);
            ExitCode::FAILURE
        }
    })
}

fn dispatch(arguments: Arguments, streams: Streams) -> Result<ExitCode, Failure> {
    match arguments.subcommand {
        None => play::open_selection(arguments.window, streams),
        Some(Subcommand::Play(play)) => play.run(arguments.window, streams),
        Some(Subcommand::Orders(orders)) => orders.run(streams),
        Some(Subcommand::Select(select)) => select.run(streams),
        Some(Subcommand::Solve(solve)) => solve.run(streams),
        Some(Subcommand::Check(check)) => check.run(streams),
        Some(Subcommand::Mark(mark)) => mark.run(streams),
        Some(Subcommand::Grade(grade)) => grade.run(streams),
        Some(Subcommand::Print(print)) => print.run(streams),
        Some(Subcommand::Levels(levels)) => levels.run(streams),
        Some(Subcommand::Generate(generate)) => generate.run(streams),
        Some(Subcommand::Share(share)) => share.run(streams),
        Some(Subcommand::Gif(gif)) => gif.run(streams),
        Some(Subcommand::Versus(versus)) => versus.run(streams),
        Some(Subcommand::Completions(completions)) => completions.run(streams),
        Some(Subcommand::Man(man)) => man.run(streams),
    }
}
