//! `fall-in gif`: orders being carried out, as an animation.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::RankFlag;
use super::interrupt::Interrupt;
use super::output::{ForceFlag, OutputGuard};
use super::progress::Meter;
use super::seed::SeedFlag;
use super::session::{self, BadLine};
use super::{Failure, Streams, open};
use crate::art::{Film, missing_letters};
use crate::drill::{Action, Instruction, Promotion};
use crate::files::Source;
use crate::language::{Command, grouped};
use crate::puzzle::{Controller, Event};
use crate::roster::BuiltIn;

/// How many orders a script may try for each that a GIF can show. A longer one is not played to its end to be refused.
const MOST_TRIES: usize = 200;

const EXAMPLES: &str = "\
Examples:
  fall-in gif level.toml --output solution.gif
  fall-in gif field.txt --output drill.gif --seed 1 < orders.txt";

/// Draw the orders on standard input, or else a level's solution, as an animated GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Gif {
    /// A field, a level or a share code
    file: PathBuf,
    /// The file to write
    #[arg(long, short, value_name = "OUT.gif")]
    output: PathBuf,
    #[command(flatten)]
    company: RankFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    force: ForceFlag,
}

impl Gif {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let mut seed = self.seed.or_random();
        let drill = open::drill_to_order(&self.file, self.company.rank, streams)?;
        let mut session = session::begin(drill, seed.value, Promotion::On);
        let orders = match piped_orders(&mut session, streams)? {
            Some(orders) => orders,
            None => session.level().map(|level| level.solution.clone()).unwrap_or_default(),
        };
        if orders.is_empty() {
            let advice = "there are no orders to draw: pipe some in, or use a level that has a `solution`";
            return Err(Failure::at(&self.file, advice));
        } else if orders.iter().flat_map(Instruction::actions).any(|action| action == Action::Scatter) {
            seed.reveal(streams);
        }

        let roster = BuiltIn::default().roster();
        let film = Film {
            commander: roster.name(roster.default_start()).unwrap_or_default().to_owned(),
            orders,
            promotion: session.history().promotion(),
            seed: seed.value,
            voice: streams.voice,
            ..Film::of(session.level().map(|level| &**level), || session.history().start_positions()[0].field.clone())
        };
        let (_meter, mut bytes) = (Meter::waiting("drawing"), Vec::new());
        film.write_gif(&mut bytes).map_err(|error| Failure::at(&self.file, error))?;
        let inputs = [&self.file, Path::new(open::STANDARD_INPUT)];
        let guard =
            OutputGuard { inputs: &inputs, is_own_kind: |old| old.starts_with(b"GIF8"), force: self.force.force };
        guard.write(&self.output, &bytes)?;
        if !missing_letters(&film.title).is_empty() {
            streams.note("The title has letters that are not Latin, Greek or Cyrillic. The GIF shows them as …");
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The orders that stand at the end of standard input, if it holds any. Those that change nothing are worth seeing too,
/// but history does not keep them, so they are dropped by an undo, a redo, a restart or a changed routine.
fn piped_orders(session: &mut Controller, streams: Streams) -> Result<Option<Vec<Instruction>>, Failure> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let (script, never) = (Source::from_reader("standard input", io::stdin())?, Interrupt::default());
    if let Some(guess) = script.guess() {
        streams.note(guess);
    }
    let most = Film::most_orders(session.fields().map(|field| field.size().area()).sum());
    let (mut given, mut went_back) = (Vec::new(), false);
    'script: for (number, line) in script.script_lines() {
        let explain = |bad: BadLine| bad.explain(Some(number), streams);
        for command in session::read(session, line, streams.voice).map_err(explain)? {
            match session::apply(session, &command, &never) {
                Some(Event::Given(account)) => given.push(account.instruction()),
                Some(Event::Refused(refusal)) => return Err(explain(session::refused(line, refusal))),
                Some(_) => went_back = true,
                None if command == Command::Quit => break 'script,
                None => {}
            }
        }
        if given.len() > most * MOST_TRIES {
            let tried = grouped(most * MOST_TRIES);
            let cause = format!("a GIF of this field can show at most {most} orders, and the script has over {tried}");
            return Err(Failure::because(cause));
        }
    }
    Ok(if went_back { Some(session.history().orders()) } else { (!given.is_empty()).then_some(given) })
}
