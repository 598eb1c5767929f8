//! `fall-in select`: the cursor on the selection grid.

use std::path::PathBuf;
use std::process::ExitCode;

use super::arguments::{TextOrJson, one_of};
use super::{Failure, Streams, open};
use crate::language::plain;
use crate::launch::RosterChoice;
use crate::roster::{Move, Slot};

const EXAMPLES: &str = "\
Examples:
  fall-in select up left right
  fall-in select --roster super --start 1,0 --format json down right";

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
    #[arg(value_name = "MOVE", ignore_case = true, value_parser = one_of(Move::ALL, Move::name))]
    moves: Vec<Move>,
}

impl Select {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let roster = match open::roster(&self.roster, streams)? {
            RosterChoice::BuiltIn(built_in) => built_in.roster(),
            RosterChoice::Own(_, roster) => roster,
        };
        let start = self.start.unwrap_or_else(|| roster.default_start());
        let names = roster.hover(start, &self.moves).map_err(Failure::because)?;
        match self.format {
            TextOrJson::Text => streams.print(&names.iter().map(|name| plain(name) + "\n").collect::<String>())?,
            TextOrJson::Json => streams.print_json(&names)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn slot(text: &str) -> Result<Slot, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    let pair = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    let slot = pair.and_then(|(row, column)| Some(Slot::new(number(row)?, number(column)?)));
    slot.ok_or("write a row and a column, each counted from 0, as in 1,4")
}
