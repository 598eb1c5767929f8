//! `--format replies`, for a program that plays: a line of JSON for the start, and then one for each line that is read.

use std::io;

use serde::Serialize;

use super::coach::Coach;
use crate::console::interrupt::Interrupt;
use crate::console::seed::Seed;
use crate::console::{Streams, session};
use crate::drill::StandingOrder;
use crate::files::{holds_no_orders, script_lines, write_goal, write_grid};
use crate::language::Command;
use crate::puzzle::{Controller, Event};

/// What came of one line.
#[derive(Default, Serialize)]
struct Answer {
    #[serde(flatten)]
    fault: Option<Fault>,
    orders: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip)]
    quits: bool,
}

#[derive(Serialize)]
struct Fault {
    error: String,
    suggestion: Option<String>,
}

/// An answer and the whole puzzle. What a game does not use is left out.
#[derive(Serialize)]
struct Reply<'a> {
    ok: bool,
    #[serde(flatten)]
    answer: &'a Answer,
    score: u32,
    par: Option<u32>,
    solved: bool,
    field: Vec<String>,
    goal: &'a Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routines: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing_orders: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    taught: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    standing: Vec<Badge>,
}

#[derive(Serialize)]
struct Badge {
    row: u16,
    column: u16,
    standing: String,
}

pub struct Replies {
    pub session: Controller,
    pub coach: Coach,
    pub seed: Seed,
    pub streams: Streams,
}

impl Replies {
    pub fn run(mut self) -> io::Result<()> {
        let goal = self.session.level().map(|level| rows(&write_goal(level.first())));
        self.print(&Answer::default(), &goal)?;
        let streams = self.streams;
        let lines = script_lines(io::stdin().lock()).noting(|notice| streams.note(format_args!("note: {notice}")));
        for line in lines.every_line() {
            let mut answer = Answer::default();
            answer.fault = match line {
                Ok((_, line)) if holds_no_orders(&line) => None,
                Ok((_, line)) => {
                    self.carry_out(&line, &mut answer).err().map(|bad| self.fault(&bad.cause, bad.suggestion))
                }
                Err(error) => Some(self.fault(error.message(), None)),
            };
            self.print(&answer, &goal)?;
            if answer.quits {
                break;
            }
        }
        Ok(())
    }

    fn fault(&self, cause: &str, suggestion: Option<String>) -> Fault {
        Fault { error: self.streams.worded(cause).into_owned(), suggestion }
    }

    fn carry_out(&mut self, line: &str, answer: &mut Answer) -> Result<(), session::BadLine> {
        let (never, streams) = (Interrupt::default(), self.streams);
        let prose = |text: String| streams.worded(&anstream::adapter::strip_str(&text).to_string()).into_owned();
        for command in session::read(&self.session, line, streams.voice)? {
            match (session::apply(&mut self.session, &command, &never), command) {
                (Some(Event::Refused(why)), _) => return Err(session::refused(line, why)),
                (Some(event), _) => {
                    if session::threw_dice(&event) {
                        self.seed.reveal(streams);
                    }
                    answer.orders.extend(event.wording(streams.voice));
                    answer.note = self.coach.observe(&self.session, &event).or(answer.note.take());
                }
                (None, Command::Help) => answer.help = Some(prose(self.coach.help())),
                (None, Command::Hint) => answer.hint = self.coach.hint(&self.session, &never).map(prose),
                (None, _) => {
                    answer.quits = true;
                    break;
                }
            }
        }
        Ok(())
    }

    fn print(&self, answer: &Answer, goal: &Option<Vec<String>>) -> io::Result<()> {
        let (session, level) = (&self.session, self.session.level());
        let taught = session.history().book().routines().iter().map(|routine| routine.wording(self.streams.voice));
        let instructed = session.field().soldiers().iter().filter(|soldier| soldier.standing != StandingOrder::Halt);
        let badges = instructed.map(|man| Badge {
            row: man.cell.row,
            column: man.cell.column,
            standing: man.standing.to_string(),
        });
        self.streams.print_json(&Reply {
            ok: answer.fault.is_none(),
            answer,
            score: session.score(),
            par: level.and_then(|level| level.par),
            solved: session.is_solved(),
            field: rows(&write_grid(session.field())),
            goal,
            routines: level.map(|level| level.allowed.routines).filter(|&routines| routines > 0),
            standing_orders: level.map(|level| level.allowed.standing_orders).filter(|&allowed| allowed),
            taught: taught.collect(),
            standing: badges.collect(),
        })
    }
}

/// With one space between cells, so that a row splits the same way whatever is in the others.
fn rows(grid: &str) -> Vec<String> {
    grid.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
