//! The command line as a whole. Each subcommand declares its own flags.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::{
    check, generate, gif, grade, levels, manuals, mark, open, orders, play, print, select, share, solve, versus,
};
use crate::drill::Rank;
use crate::language::plain;

const EXAMPLES: &str = "\
Examples:
  fall-in                                  start the game
  fall-in orders --rank corporal           drill in this terminal
  fall-in levels --export levels           write out the campaign's level files
  fall-in solve my-level.toml              find a shortest solution
  fall-in grade lesson handed-in           mark a class

Exit status: 0 for success, 1 for bad input or no solution, 2 for wrong usage.";

/// A puzzle game of typed drill orders. With no command it opens the window.
#[derive(Parser)]
#[command(name = "fall-in", bin_name = "fall-in", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// Classroom wording: the order that releases sergeants is shown as "Carry on!"
    #[arg(long, global = true, display_order = 100)]
    pub polite: bool,
    #[command(flatten)]
    pub window: play::WindowFlags,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    Play(play::Play),
    Orders(orders::Orders),
    Select(select::Select),
    Solve(solve::Solve),
    Check(check::Check),
    Mark(mark::Mark),
    Grade(grade::Grade),
    Print(print::Print),
    Levels(levels::Levels),
    Generate(generate::Generate),
    Share(share::Share),
    Gif(gif::Gif),
    Versus(versus::Versus),
    Completions(manuals::Completions),
    Man(manuals::Man),
}

impl Arguments {
    pub fn of_this_process() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse().map_err(|error| suggest_play(without_controls(error)))?;
        let opens_window = matches!(arguments.subcommand, None | Some(Subcommand::Play(_)));
        if opens_window || arguments.window == play::WindowFlags::default() {
            return Ok(arguments);
        }
        // Otherwise `fall-in --seed 1 orders` would run with a random seed.
        let advice = "flags before a command are for the window; write the command's own flags after it";
        Err(Self::command().error(ErrorKind::ArgumentConflict, advice))
    }
}

/// Clap repeats a wrong argument as it is. This is the same error, for arguments whose control characters are spelt out.
fn without_controls(error: clap::Error) -> clap::Error {
    let spelt = |mark: &str| if plain(mark) == mark { mark.to_owned() } else { mark.escape_default().to_string() };
    let given = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let given: Vec<String> = given.collect();
    let safe: Vec<String> =
        given.iter().map(|argument| argument.split_inclusive(|_| true).map(spelt).collect()).collect();
    if safe == given {
        return error;
    }
    let only_fault = || Arguments::command().error(ErrorKind::InvalidValue, "an argument holds a control character");
    Arguments::try_parse_from(safe).err().unwrap_or_else(only_fault)
}

/// For `fall-in level.toml`.
fn suggest_play(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (word.contains(['.', '/', '\\']) || open::is_openable(Path::new(word)))
    {
        let quote = if word.contains(' ') { "\"" } else { "" };
        let tip = format!("to open it in the window, use 'fall-in play {quote}{word}{quote}'");
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// `--rank`, for the commands that read a bare field.
#[derive(clap::Args)]
pub struct RankFlag {
    /// The rank of soldiers written without a rank letter; a level ignores it
    #[arg(long, default_value = "greenhorn", ignore_case = true, value_parser = one_of(Rank::ALL, Rank::name))]
    pub rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
    Csv,
}

/// Parses one of the game's own enums by name, which keeps clap out of the modules that define them.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name)).try_map(move |word| {
        all.into_iter().find(|&value| name(value).eq_ignore_ascii_case(&word)).ok_or("not one of the possible values")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_declarations_are_consistent() {
        Arguments::command().debug_assert();
    }
}
