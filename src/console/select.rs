//! `fall-in select`: the cursor on the selection grid.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::TextOrJson;
use super::{Failure, Streams, open};
use crate::files::Source;
use crate::language::plain;
use crate::launch::RosterChoice;
use crate::roster::{Move, Slot};

const EXAMPLES: &str = "\
Examples:
  fall-in select up left right
  fall-in select --roster super --start 1,0 --format json down right
  fall-in select \"['up', 'left']\"
  fall-in select < moves.txt";

/// Move the cursor over a roster and print the name under it after each move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Select {
    /// classic, super or a roster file
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    roster: PathBuf,
    /// Counted from 0 at the top left [default: the first fighter]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = slot, allow_hyphen_values = true)]
    start: Option<Slot>,
    /// One name to a line, or one JSON array
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
    /// up, down, left or right, or a list of them [default: the moves on standard input]
    #[arg(value_name = "MOVE", value_parser = moves)]
    moves: Vec<Moves>,
}

/// The moves in one argument.
type Moves = Vec<Move>;

impl Select {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let roster = match open::roster(&self.roster, streams)? {
            RosterChoice::BuiltIn(built_in) => built_in.roster(),
            RosterChoice::Own(_, roster) => roster,
        };
        let start = self.start.unwrap_or_else(|| roster.default_start());
        let is_piped = !io::stdin().is_terminal() && self.roster != Path::new(open::STANDARD_INPUT);
        let moves = if self.moves.is_empty() && is_piped {
            open::source(Path::new(open::STANDARD_INPUT))?.moves()?
        } else {
            self.moves.concat()
        };
        let names = roster.hover(start, &moves).map_err(Failure::because)?;
        match self.format {
            TextOrJson::Text => streams.print(&names.iter().map(|name| plain(name) + "\n").collect::<String>())?,
            TextOrJson::Json => streams.print_json(&names)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn moves(text: &str) -> Result<Moves, String> {
    let moves = Source::from_text("", text).and_then(|source| source.moves());
    moves.map_err(|error| format!("{}; {}", error.message(), error.help()))
}

fn slot(text: &str) -> Result<Slot, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    let pair = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    let slot = pair.and_then(|(row, column)| Some(Slot::new(number(row)?, number(column)?)));
    slot.ok_or("write a row and a column, each counted from 0, as in 1,4")
}
