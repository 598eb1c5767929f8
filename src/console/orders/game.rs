//! A game that prints its field after each order, for a script or for a player at the prompt.

use std::io;
use std::ops::ControlFlow;

use super::coach::Coach;
use super::narration;
use super::printer::Printer;
use super::prompt::Prompt;
use crate::console::interrupt::Interrupt;
use crate::console::seed::Seed;
use crate::console::{Failure, Streams, session};
use crate::files::script_lines;
use crate::language::Command;
use crate::puzzle::{Controller, Event};

pub struct Game {
    pub session: Controller,
    pub coach: Coach,
    pub printer: Printer,
    pub seed: Seed,
    pub streams: Streams,
    pub only_last: bool,
    pub latest: Option<Event>,
}

/// Why a line was not carried out to its end.
enum Cut {
    Quit,
    Interrupted,
    Bad(session::BadLine),
}

impl Game {
    pub fn follow_script(&mut self) -> Result<(), Failure> {
        let never = Interrupt::default();
        let streams = self.streams;
        for line in script_lines(io::stdin().lock()).noting(|notice| streams.note(format_args!("note: {notice}"))) {
            let (number, line) = line?;
            match self.carry_out(&line, &never)? {
                ControlFlow::Continue(()) => {}
                ControlFlow::Break(Cut::Bad(bad)) => return Err(bad.explain(Some(number), self.streams)),
                ControlFlow::Break(Cut::Quit | Cut::Interrupted) => break,
            }
        }
        Ok(())
    }

    pub fn converse(&mut self) -> Result<(), Failure> {
        // The line editor sets a handler of its own, which the second of these must replace.
        let (mut prompt, interrupt) = (Prompt::new(self.streams)?, Interrupt::on_ctrl_c());
        self.coach.welcome(&self.session);
        if self.narrates() {
            self.printer.print(&self.session, None)?;
        }
        while let Some(entry) = prompt.read(&self.session)? {
            interrupt.clear();
            // A paste may hold many lines. Those after a bad one were meant for another position, and are dropped.
            for line in script_lines(entry.as_bytes()) {
                match line.map(|(_, line)| self.carry_out(&line, &interrupt)) {
                    Ok(outcome) => match outcome? {
                        ControlFlow::Continue(()) => continue,
                        ControlFlow::Break(Cut::Quit) => return Ok(()),
                        ControlFlow::Break(Cut::Interrupted) => {
                            self.streams.note("\nStopped. The game is as the last finished order left it.");
                        }
                        ControlFlow::Break(Cut::Bad(bad)) => {
                            self.streams.report(&bad.explain(None, self.streams));
                            if let Some(mended) = &bad.suggestion {
                                prompt.remember(mended);
                            }
                        }
                    },
                    Err(error) => self.streams.report(&error.into()),
                }
                break;
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, line: &str, interrupt: &Interrupt) -> io::Result<ControlFlow<Cut>> {
        let commands = match session::read(&self.session, line, self.streams.voice) {
            Ok(commands) => commands,
            Err(bad) => return Ok(ControlFlow::Break(Cut::Bad(bad))),
        };
        for command in commands {
            match (session::apply(&mut self.session, &command, interrupt), command) {
                (Some(Event::Refused(why)), _) => return Ok(ControlFlow::Break(Cut::Bad(session::refused(line, why)))),
                (Some(Event::Interrupted), _) => {}
                (Some(event), _) => self.tell(event)?,
                (None, Command::Sheet) => self.list_sheet()?,
                (None, Command::Help) => self.streams.answer(self.coach.help())?,
                (None, Command::Hint) => {
                    if let Some(hint) = self.coach.hint(&self.session, interrupt) {
                        self.streams.answer(hint)?;
                    }
                }
                (None, _) => return Ok(ControlFlow::Break(Cut::Quit)),
            }
            if interrupt.has_come() {
                return Ok(ControlFlow::Break(Cut::Interrupted));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Where standard output is for a program, or for the last field alone, the sheet goes the way of the help.
    fn list_sheet(&mut self) -> io::Result<()> {
        let sheet = narration::sheet(&self.session, self.streams.voice);
        if self.narrates() { self.printer.print_text(&sheet) } else { self.streams.answer(sheet) }
    }

    /// Whether each command gets its reply on standard output.
    fn narrates(&self) -> bool {
        !self.only_last && self.printer.is_for_people()
    }

    fn tell(&mut self, event: Event) -> io::Result<()> {
        if session::threw_dice(&self.session, &event) {
            self.seed.reveal(self.streams);
        }
        if !self.only_last {
            self.printer.print(&self.session, Some(&event))?;
        }
        let excess = narration::excess(&self.session).filter(|_| event.can_win() && !self.printer.is_for_people());
        let offer = narration::passed_goal(&self.session, &event).map(narration::offer_to_cut);
        // The offer is a better way out of a dead end than the coach's.
        let remark = self.coach.observe(&self.session, &event);
        for note in [excess, offer.or(remark)].into_iter().flatten() {
            self.streams.note(note);
        }
        self.latest = Some(event);
        Ok(())
    }
}
