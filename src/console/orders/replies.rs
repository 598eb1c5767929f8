//! `--format replies`, for a program that plays: a line of JSON for the start, and then one for each line that is read.

use std::io;

use serde::Serialize;

use super::coach::Coach;
use super::narration;
use crate::console::interrupt::Interrupt;
use crate::console::seed::Seed;
use crate::console::{Streams, session};
use crate::drill::{Field, StandingOrder};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<Cut>,
    /// The lines that a person would read.
    #[serde(skip)]
    why: Vec<String>,
    #[serde(skip)]
    quits: bool,
}

#[derive(Serialize)]
struct Fault {
    error: String,
    suggestion: Option<String>,
}

/// Where the goal was met on the way, with the line's number from 1.
#[derive(Serialize)]
struct Cut {
    line: usize,
    rounds: Option<u32>,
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
    goal: Option<&'a Vec<String>>,
    limit: Option<u32>,
    target: Option<u32>,
    sheet: Vec<String>,
    why: Option<String>,
    /// The numbers of the lines that change nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    idle: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routines: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing_orders: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    taught: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    standing: Vec<Badge>,
    /// Only where there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    squads: Vec<Squad<'a>>,
}

#[derive(Serialize)]
struct Squad<'a> {
    field: Vec<String>,
    goal: &'a [String],
    on_marks: bool,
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
        let squads = self.session.level().map_or(&[][..], |level| &level.squads);
        let goals: Vec<Vec<String>> = squads.iter().map(|squad| rows(&write_goal(squad))).collect();
        self.print(&Answer::default(), &goals)?;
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
            answer.why.extend(answer.fault.as_ref().map(|fault| fault.error.clone()));
            self.print(&answer, &goals)?;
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
                (Some(event), _) => self.tell(&event, answer),
                (None, Command::Sheet) => answer.why.push(narration::sheet(&self.session, streams.voice)),
                (None, Command::Help) => answer.help = Some(prose(self.coach.help())),
                (None, Command::Hint) => {
                    answer.hint = self.coach.hint(&self.session, &never).map(prose);
                    answer.why.extend(answer.hint.clone());
                }
                (None, _) => {
                    answer.quits = true;
                    break;
                }
            }
        }
        Ok(())
    }

    fn tell(&mut self, event: &Event, answer: &mut Answer) {
        let session = &self.session;
        if session::threw_dice(session, event) {
            self.seed.reveal(self.streams);
        }
        answer.orders.extend(event.wording(self.streams.voice));
        let passed = narration::passed_goal(session, event);
        answer.cut = passed.map(|met| Cut { line: met.line + 1, rounds: met.rounds });
        let remark = self.coach.observe(session, event);
        let note = passed.map(narration::offer_to_cut).or(remark);
        answer.why.extend(narration::replies(session, event));
        answer.why.extend(narration::victory(session).or_else(|| narration::excess(session)));
        answer.why.extend(note.clone());
        answer.note = note.or(answer.note.take());
    }

    fn print(&self, answer: &Answer, goals: &[Vec<String>]) -> io::Result<()> {
        let (session, level, voice) = (&self.session, self.session.level(), self.streams.voice);
        let taught = session.sheet().book().routines().iter().map(|routine| routine.wording(voice));
        let lines = session.sheet().lines();
        let mut squads = Vec::new();
        if let Some(level) = level.filter(|level| level.squads.len() > 1) {
            for ((field, squad), goal) in session.fields().zip(&level.squads).zip(goals) {
                let on_marks = squad.goal.is_met(field);
                squads.push(Squad { field: rows(&write_grid(field)), goal, on_marks, standing: badges(field) });
            }
        }
        self.streams.print_json(&Reply {
            ok: answer.fault.is_none(),
            answer,
            score: session.score(),
            par: level.and_then(|level| level.par),
            solved: session.is_solved(),
            field: rows(&write_grid(session.field())),
            goal: goals.first(),
            limit: level.and_then(|level| level.limit),
            target: level.and_then(|level| level.target),
            sheet: lines.iter().map(|line| line.instruction.wording(voice)).collect(),
            why: (!answer.why.is_empty()).then(|| answer.why.join("\n")),
            idle: (1..).zip(&lines).filter(|(_, line)| line.idle).map(|(number, _)| number).collect(),
            routines: level.map(|level| level.allowed.routines).filter(|&routines| routines > 0),
            standing_orders: level.map(|level| level.allowed.standing_orders).filter(|&allowed| allowed),
            taught: taught.collect(),
            standing: badges(session.field()),
            squads,
        })
    }
}

fn badges(field: &Field) -> Vec<Badge> {
    let instructed = field.soldiers().iter().filter(|soldier| soldier.standing != StandingOrder::Halt);
    instructed
        .map(|man| Badge { row: man.cell.row, column: man.cell.column, standing: man.standing.to_string() })
        .collect()
}

/// With one space between cells, so that a row splits the same way whatever is in the others.
fn rows(grid: &str) -> Vec<String> {
    grid.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
