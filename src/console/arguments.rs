//! The command line as a whole. Each subcommand declares its own flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::{check, generate, gif, levels, mark, orders, play, select, share, solve};
use crate::drill::Rank;

const EXAMPLES: &str = "\
Examples:
  fall-in                                  start the game
  fall-in orders --rank corporal           drill in this terminal
  fall-in levels --export levels           write out the campaign's level files
  fall-in solve my-level.toml              find a shortest solution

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
    Levels(levels::Levels),
    Generate(generate::Generate),
    Share(share::Share),
    Gif(gif::Gif),
}

impl Arguments {
    pub fn of_this_process() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse()?;
        let opens_window = matches!(arguments.subcommand, None | Some(Subcommand::Play(_)));
        if opens_window || arguments.window == play::WindowFlags::default() {
            return Ok(arguments);
        }
        // Otherwise `fall-in --seed 1 orders` would run with a random seed.
        let advice = "flags before a command are for the window; write the command's own flags after it";
        Err(Self::command().error(ErrorKind::ArgumentConflict, advice))
    }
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
