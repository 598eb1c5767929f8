//! `fall-in generate`: a new level of a given par.

use std::process::ExitCode;

use super::arguments::one_of;
use super::progress::Meter;
use super::seed::SeedFlag;
use super::{Failure, Streams};
use crate::files::write_level;
use crate::puzzle::{Company, Mechanic, Recipe, generate_with};

const EXAMPLES: &str = "\
Examples:
  fall-in generate --rank corporal --par 4 > level.toml
  fall-in generate --rank sergeant --par 3 --with routines
  fall-in generate --rank mixed --par 5 --seed 7 | fall-in share -";

/// Print a new level whose par is exactly N
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The soldiers' rank
    #[arg(long, ignore_case = true, value_parser = one_of(Company::ALL, Company::name))]
    rank: Company,
    /// The fewest orders that solve it
    #[arg(long, value_name = "N")]
    par: u32,
    /// A rule that the level has, and that par needs
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Mechanic::ALL, Mechanic::name))]
    with: Option<Mechanic>,
    #[command(flatten)]
    seed: SeedFlag,
}

impl Generate {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let mut seed = self.seed.or_random();
        seed.reveal(streams);
        let meter = Meter::waiting("making a level");
        let recipe = Recipe { company: self.rank, par: self.par, mechanic: self.with };
        let level = generate_with(recipe, seed.value, None).map_err(Failure::because)?;
        drop(meter);
        streams.print(&streams.worded(&write_level(&level)))?;
        Ok(ExitCode::SUCCESS)
    }
}
