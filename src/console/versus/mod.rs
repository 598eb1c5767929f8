//! `fall-in versus`: the game for two, on standard input and output.

mod table;
mod telling;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use table::{Played, Table};
use telling::{Format, Teller};

use super::seed::SeedFlag;
use super::{Failure, Streams, open};
use crate::files::looks_like_share_code;
use crate::versus::computer::{MOST_LINES, Strength};
use crate::versus::{Commander, Game, LAST_GO, Match, Side, Stage, read_position};

const EXAMPLES: &str = "\
An order names a row or a column and a way, as in \"2nd row, March East!\" or r2 e. Type help for the rules.

Examples:
  fall-in versus --east 2
  fall-in versus twin-posts --west 3 --east 3 --seed 1
  fall-in versus position.txt --goes 10 --format replies < orders.txt";

/// Play Versus: two commanders on one field
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Versus {
    /// parade-ground, open-country, twin-posts or outposts; a file with a position; or the code of a match
    #[arg(value_name = "STAGE|FILE|CODE", default_value = "parade-ground")]
    start: PathBuf,
    /// Who gives West's orders: a person, or the computer at this strength
    #[arg(long, value_name = "human|1..4", default_value = "human", value_parser = Player::parse)]
    west: Player,
    /// Who gives East's orders
    #[arg(long, value_name = "human|1..4", default_value = "human", value_parser = Player::parse)]
    east: Player,
    /// West's commander and East's, for their formations and styles [default: Ryu,Sagat]
    #[arg(long, value_name = "NAME,NAME", value_parser = parse_commanders)]
    commanders: Option<[Commander; 2]>,
    /// How many goes have been made in a FILE's position. West is to go if it is even [default: 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..i64::from(LAST_GO)))]
    goes: Option<u32>,
    #[command(flatten)]
    seed: SeedFlag,
    /// How to print the game
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

/// With no strength, a person.
#[derive(Clone, Copy)]
struct Player(Option<Strength>);

impl Player {
    fn parse(word: &str) -> Result<Self, &'static str> {
        if word.eq_ignore_ascii_case("human") {
            return Ok(Self(None));
        }
        let strength = word.parse().ok().and_then(Strength::numbered);
        strength.map(|strength| Self(Some(strength))).ok_or("give human, or a strength from 1 to 4")
    }
}

fn parse_commanders(names: &str) -> Result<[Commander; 2], String> {
    let known = |name: &str| Commander::built_in().find(|known| known.eq_ignore_ascii_case(name.trim()));
    match names.split_once(',').map(|(west, east)| [west, east].map(known)) {
        Some([Some(west), Some(east)]) => Ok([west, east].map(Commander::named)),
        _ => Err(format!("give two of {}, with a comma between", Commander::built_in().collect::<Vec<_>>().join(", "))),
    }
}

impl Versus {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let played = self.open(streams)?;
        let strengths = [self.west.0, self.east.0];
        let size = played.game().position().ground().size();
        if strengths != [None; 2] && size.rows().max(size.columns()) > MOST_LINES {
            return Err(Failure::because(format_args!("the computer plays on at most {MOST_LINES} rows and columns")));
        }
        let styles = Side::ALL.map(|side| match (&played, &self.commanders) {
            (Played::Match(contest), _) => contest.commander(side).style,
            (Played::Position(_), commanders) => {
                commanders.as_ref().map(|it| it[side as usize].style).unwrap_or_default()
            }
        });
        let teller = Teller { format: self.format, streams };
        Table { played, strengths, styles, seed: self.seed.or_random(), teller }.run()?;
        Ok(ExitCode::SUCCESS)
    }

    fn open(&self, streams: Streams) -> Result<Played, Failure> {
        let word = self.start.to_string_lossy();
        let contest = if let Some(stage) = Stage::named(&word) {
            let commanders = self.commanders.clone().unwrap_or_else(|| ["Ryu", "Sagat"].map(Commander::named));
            Match::new(commanders, stage, 1, 0)
        } else if self.start == Path::new(open::STANDARD_INPUT) {
            return Err(Failure::because("standard input is for the orders, so the position must come from a file"));
        } else if !open::is_openable(&self.start) {
            let stages = Stage::ALL.map(|stage| stage.name().to_lowercase().replace(' ', "-")).join(", ");
            return Err(Failure::at(&self.start, format_args!("there is no such file, and no such stage ({stages})")));
        } else {
            let source = open::source(&self.start)?;
            if !looks_like_share_code(source.text()) {
                let start = open::noted(read_position(&source, self.goes.unwrap_or(0))?, streams);
                return Ok(Played::Position(Game::new(start)));
            } else if self.commanders.is_some() {
                return Err(Failure::because("a code names its own commanders, so leave out --commanders"));
            }
            let mut contest = Match::from_code(source.text()).map_err(Failure::because)?;
            if let Some(outcome) = contest.game().position().outcome().filter(|_| !contest.is_over()) {
                let told = outcome.told(outcome.winner.map_or("", Side::name));
                streams.note(format_args!(
                    "Game {}: {told} The next begins, with the sides changed.",
                    contest.games().len()
                ));
                contest.next_game();
            }
            contest
        };
        match self.goes {
            Some(1..) => {
                Err(Failure::because("--goes is for a position in a file; a stage or a code has its own count"))
            }
            _ => Ok(Played::Match(contest)),
        }
    }
}
