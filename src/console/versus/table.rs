//! The turns of a game in the console: lines from a person or a program, and the computer's goes.

use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{Behavior, Config, Editor};

use super::telling::{Format, News, Teller};
use crate::console::Failure;
use crate::console::seed::Seed;
use crate::files::{holds_no_orders, script_lines};
use crate::language::plain;
use crate::versus::computer::{Computer, Strength, Style};
use crate::versus::{Entry, Game, Match, Misreading, Side, read_entry};

/// Only a game that began on a stage has a code.
pub enum Played {
    Match(Match),
    Position(Game),
}

impl Played {
    pub fn game(&self) -> &Game {
        match self {
            Self::Match(contest) => contest.game(),
            Self::Position(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        match self {
            Self::Match(contest) => contest.game_mut(),
            Self::Position(game) => game,
        }
    }

    pub fn code(&self) -> Option<String> {
        match self {
            Self::Match(contest) => contest.code().ok(),
            Self::Position(_) => None,
        }
    }
}

pub struct Table {
    pub played: Played,
    /// By side; `None` for a person.
    pub strengths: [Option<Strength>; 2],
    pub styles: [Style; 2],
    pub seed: Seed,
    pub teller: Teller,
}

impl Table {
    pub fn run(mut self) -> Result<(), Failure> {
        self.tell(&News::Start)?;
        self.let_computer_go()?;
        if self.strengths.iter().all(Option::is_some) {
            Ok(())
        } else if self.teller.format == Format::Text && io::stdin().is_terminal() {
            self.converse()
        } else {
            self.follow_lines()
        }
    }

    fn tell(&self, news: &News) -> io::Result<()> {
        self.teller.tell(news, &self.played, self.strengths == [None; 2])
    }

    fn follow_lines(&mut self) -> Result<(), Failure> {
        for line in script_lines(io::stdin().lock()).every_line() {
            let news = match (line, self.teller.format) {
                (Ok((number, line)), format) => match self.carry_out(&line) {
                    News::Refused(fault) if format == Format::Text => {
                        return Err(Failure::because(format_args!("line {number}: {}", explained(&fault))));
                    }
                    news => news,
                },
                (Err(error), Format::Text) => return Err(error.into()),
                (Err(error), Format::Replies) => News::Refused(Misreading::new(error.message())),
            };
            self.tell(&news)?;
            if matches!(news, News::Quit) {
                break;
            }
            self.let_computer_go()?;
        }
        Ok(())
    }

    fn converse(&mut self) -> Result<(), Failure> {
        let broken = |error: ReadlineError| Failure::because(format_args!("cannot read from the terminal: {error}"));
        let config = Config::builder().behavior(Behavior::PreferTerm).auto_add_history(true).build();
        let mut editor: Editor<(), _> = Editor::with_history(config, MemHistory::new()).map_err(broken)?;
        let streams = self.teller.streams;
        streams.note("Type an order, such as \"2nd row, March East!\" or r2 e. Also: help, undo, resign, quit.");
        while !self.played.game().is_over() {
            match editor.readline(&format!("{}> ", self.played.game().position().to_go().name())) {
                Ok(line) => match self.carry_out(&line) {
                    News::Quit => break,
                    News::Refused(fault) => streams.report(&Failure::because(explained(&fault))),
                    news => self.tell(&news)?,
                },
                Err(ReadlineError::Interrupted) => streams.note("To leave, type quit or press Ctrl+D."),
                Err(ReadlineError::Eof) => break,
                Err(error) => return Err(broken(error)),
            }
            self.let_computer_go()?;
        }
        Ok(())
    }

    fn carry_out(&mut self, line: &str) -> News {
        let is_person = |side: Side| self.strengths[side as usize].is_none();
        let (entry, game) =
            (if holds_no_orders(line) { Ok(Entry::Blank) } else { read_entry(line) }, self.played.game_mut());
        let news = entry.and_then(|entry| match entry {
            Entry::Blank => Ok(News::Nothing),
            Entry::Help => Ok(News::Help),
            Entry::Quit => Ok(News::Quit),
            Entry::Go(go) => Ok(News::Go(game.play(go)?)),
            Entry::Resign => Ok(game.resign().map(|()| News::Resigned)?),
            Entry::Undo => Ok(if game.undo(is_person) { News::Undone } else { News::NothingToUndo }),
        });
        news.unwrap_or_else(News::Refused)
    }

    fn let_computer_go(&mut self) -> Result<(), Failure> {
        loop {
            let position = self.played.game().position();
            let side = position.to_go();
            let Some(strength) = self.strengths[side as usize].filter(|_| position.outcome().is_none()) else {
                return Ok(());
            };
            self.seed.reveal(self.teller.streams);
            let go = Computer::new(strength, self.styles[side as usize], self.seed.value).think(position, &|| false);
            let go = go.ok_or_else(|| Failure::because(format_args!("{} has no go in this position", side.name())))?;
            self.played.game_mut().play(go).map_err(Failure::because)?;
            self.tell(&News::Go(go))?;
        }
    }
}

fn explained(fault: &Misreading) -> String {
    let offer = fault.suggestion.map(|go| format!(" Did you mean: {go}")).unwrap_or_default();
    format!("{}{offer}", plain(&fault.message))
}
