//! `fall-in orders`: the game on standard input and output.

mod coach;
mod picture;
mod printer;
mod prompt;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use coach::Coach;
use printer::{Format, Printer};
use prompt::Prompt;

use super::arguments::RankFlag;
use super::seed::{Seed, SeedFlag};
use super::session;
use super::{Failure, Streams, open};
use crate::drill::{Account, Action, Field, Promotion};
use crate::files::{Drill, script_lines};
use crate::language::Command;
use crate::puzzle::{Event, Session};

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

impl Orders {
    pub fn run(self, streams: Streams) -> Result<ExitCode, Failure> {
        let (rank, seed) = (self.company.rank, self.seed.or_random());
        let drill = match &self.file {
            Some(file) => open::drill_to_order(file, rank, streams)?,
            None => Drill::Field(Field::training(rank)),
        };
        let session = session::begin(drill, seed.value, if self.no_promotion { Promotion::Off } else { Promotion::On });
        let (coach, printer) = (Coach::new(&session, streams), Printer::new(self.format, rank, streams));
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

struct Game {
    session: Session,
    coach: Coach,
    printer: Printer,
    seed: Seed,
    streams: Streams,
    only_last: bool,
    latest: Option<Event>,
}

impl Game {
    fn follow_script(&mut self) -> Result<(), Failure> {
        for line in script_lines(io::stdin().lock()) {
            let (number, line) = line?;
            let commands = session::read(&self.session, &line, self.streams.polite);
            if self.carry_out(commands.map_err(|bad| bad.explain(Some(number), self.streams))?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn converse(&mut self) -> Result<(), Failure> {
        let mut prompt = Prompt::new(self.streams)?;
        self.coach.welcome(&self.session);
        if !self.only_last && self.printer.is_for_people() {
            self.printer.print(&self.session, None)?;
        }
        while let Some(entry) = prompt.read(&self.session)? {
            // A paste may hold many lines. Those after a bad one were meant for another position, and are dropped.
            for line in script_lines(entry.as_bytes()) {
                match line.map(|(_, line)| session::read(&self.session, &line, self.streams.polite)) {
                    Ok(Ok(commands)) => match self.carry_out(commands)? {
                        ControlFlow::Continue(()) => continue,
                        ControlFlow::Break(()) => return Ok(()),
                    },
                    Ok(Err(bad)) => {
                        self.streams.report(&bad.explain(None, self.streams));
                        bad.suggestion.iter().for_each(|mended| prompt.remember(mended));
                    }
                    Err(error) => self.streams.report(&error.into()),
                }
                break;
            }
        }
        Ok(())
    }

    /// Breaks at `quit`.
    fn carry_out(&mut self, commands: Vec<Command>) -> io::Result<ControlFlow<()>> {
        for command in commands {
            match (&command, session::apply(&mut self.session, &command)) {
                (_, Some(event)) => self.tell(event)?,
                (Command::Help, _) => self.coach.help()?,
                (Command::Hint, _) => self.coach.hint(&self.session)?,
                _ => return Ok(ControlFlow::Break(())),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn tell(&mut self, event: Event) -> io::Result<()> {
        if matches!(event, Event::Given(Account::Order(report)) if report.order.action == Action::Scatter && report.obeyed > 0)
        {
            self.seed.reveal(self.streams);
        }
        if !self.only_last {
            self.printer.print(&self.session, Some(&event))?;
        }
        self.coach.observe(&self.session, &event);
        self.latest = Some(event);
        Ok(())
    }
}
