//! `fall-in solve`: a shortest solution, or the reason that there is none.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;

use super::arguments::TextOrJson;
use super::progress::Meter;
use super::{Failure, Streams, open};
use crate::language::count;
use crate::puzzle::{Level, Limits, Progress, Verdict, Without, dead_end, solve};

const EXAMPLES: &str = "\
Examples:
  fall-in solve level.toml | fall-in orders level.toml
  fall-in solve level.toml --without routines,parity --format json";

/// Find a shortest list of orders that solves a level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// A level file or a share code. Its own par and solution are ignored
    level: PathBuf,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Leave out kinds of order, to see whether the level needs them
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true)]
    without: Vec<Kind>,
    /// One order to a line, or one JSON object
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    /// Freezing sergeants
    Freeze,
    /// Turning left, right and backward
    Relative,
    /// Addressing odd and even rows and columns
    Parity,
    /// Teaching and calling routines
    Routines,
    /// Giving standing orders
    Standing,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
enum Answer {
    Solved { par: u32, orders: Vec<String> },
    Impossible,
    GaveUp { at_least: u32 },
}

impl Solve {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let level = open::level(&self.level, streams)?;
        let verdict = self.search(&level)?;
        let par = verdict.par().unwrap_or_default();
        let answer = match verdict {
            Verdict::Solved(orders) => {
                Answer::Solved { par, orders: orders.iter().map(|order| order.wording(streams.voice)).collect() }
            }
            Verdict::Impossible => Answer::Impossible,
            Verdict::GaveUp { at_least } => Answer::GaveUp { at_least },
        };
        match (self.format, &answer) {
            (TextOrJson::Json, _) => streams.print_json(&answer)?,
            (_, Answer::Solved { par: 0, .. }) => streams.note("The level is solved before any order is given."),
            (_, Answer::Solved { orders, .. }) => streams.print(&(orders.join("\n") + "\n"))?,
            (_, Answer::Impossible) => streams.note(self.why_impossible(&level)),
            (_, Answer::GaveUp { at_least }) => streams.note(format_args!(
                "Gave up: any solution takes at least {}. {}",
                count(*at_least as usize, "order"),
                self.what_might_help(&level)
            )),
        }
        Ok(if matches!(answer, Answer::Solved { .. }) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn search(&self, level: &Level) -> Result<Verdict, Failure> {
        let kinds = [Kind::Freeze, Kind::Relative, Kind::Parity, Kind::Routines, Kind::Standing];
        let [freeze, relative, parity, routines, standing] = kinds.map(|kind| self.without.contains(&kind));
        let without = Without { freeze, relative, parity, routines, standing };
        let limits = Limits { time: Some(self.time_limit), without, ..Limits::default() };
        let mut meter = Meter::spinner();
        let mut show = |Progress { at_least, positions }| {
            if let Some(spinner) = meter.due() {
                spinner
                    .set_message(format!("par is at least {at_least}; {} seen", count(positions as usize, "position")));
            }
        };
        solve(level, &limits, &mut show).map_err(|too_large| Failure::at(&self.level, too_large))
    }

    fn what_might_help(&self, level: &Level) -> &'static str {
        if level.allowed.routines > 1 && !self.without.contains(&Kind::Routines) {
            "The solver searches one routine at most, so a higher par can be proved only with \"routines = 1\"."
        } else {
            "A longer --time-limit may find one."
        }
    }

    fn why_impossible(&self, level: &Level) -> String {
        if let Some(reason) = dead_end(level, level.squads.iter().map(|squad| &squad.field)) {
            return format!("Impossible: {reason}.");
        }
        let orders = if self.without.is_empty() { "no orders" } else { "none of the orders that --without leaves" };
        let limit = level.limit.map(|limit| format!(" within the limit of {limit}")).unwrap_or_default();
        format!("Impossible: {orders} lead to the goal{limit}.")
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    /// About thirty years: as good as no limit, and still safe to add to the clock.
    const LONGEST: f64 = 1e9;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST)))
        .ok_or("write a number of seconds, such as 90 or 0.5")
}
