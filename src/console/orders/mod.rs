//! `fall-in orders`: the game on standard input and output.

mod claim;
mod coach;
mod game;
mod narration;
mod picture;
mod printer;
mod prompt;
mod replies;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use coach::Coach;
use game::Game;
use printer::{Layout, Printer};
use replies::Replies;

use super::arguments::RankFlag;
use super::seed::SeedFlag;
use super::{Failure, Streams, open, session};
use crate::drill::{Field, Promotion};
use crate::files::FieldOrLevel;

const EXAMPLES: &str = "\
On a terminal there is a prompt with history and Tab completion; type `help` there for the orders. From a pipe, the \
first bad line ends the run. Blank lines and lines that start with # are skipped.

Examples:
  fall-in orders level.toml
  echo 'Odd rows, Turn East!' | fall-in orders --rank corporal
  fall-in orders field.txt --format grid --last < orders.txt";

/// Read orders from standard input and print the field after each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Orders {
    /// A field, a level or a share code [default: nine soldiers on 7 × 7]
    file: Option<PathBuf>,
    #[command(flatten)]
    company: RankFlag,
    #[command(flatten)]
    seed: SeedFlag,
    /// Soldiers keep their ranks, as they do in a level
    #[arg(long)]
    no_promotion: bool,
    /// How to print the field
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Print only the final field
    #[arg(long)]
    last: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people: who obeyed, and row and column numbers
    Text,
    /// Grid notation, with rank letters and ASCII arrows
    Grid,
    /// Bracket notation, without the letter of the --rank
    Brackets,
    /// One line for each order, call, teaching, edit, undo, redo or restart
    Json,
    /// For a program that plays: one line of JSON for each line read, errors too. It ignores --last
    Replies,
}

impl Orders {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let (rank, seed) = (self.company.rank, self.seed.or_random());
        let mut drill = match &self.file {
            Some(file) => open::drill_to_order(file, rank, streams)?,
            None => FieldOrLevel::Field(Field::training(rank)),
        };
        let is_par_proved = match &mut drill {
            FieldOrLevel::Level(level) => claim::check_par(level, streams),
            FieldOrLevel::Field(_) => false,
        };
        let session = session::begin(drill, seed.value, if self.no_promotion { Promotion::Off } else { Promotion::On });
        let coach = Coach::new(&session, is_par_proved, streams);
        let layout = match self.format {
            Format::Text => Layout::Text,
            Format::Grid => Layout::Grid,
            Format::Brackets => Layout::Brackets(rank),
            Format::Json => Layout::Json,
            Format::Replies => {
                Replies { session, coach, seed, streams }.run()?;
                return Ok(ExitCode::SUCCESS);
            }
        };
        let printer = Printer::new(layout, streams);
        let mut game = Game { session, coach, printer, seed, streams, only_last: self.last, latest: None };
        if io::stdin().is_terminal() {
            game.converse()?;
        } else {
            game.follow_script()?;
        }
        if self.last {
            game.printer.print(&game.session, game.latest.as_ref())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
