//! What `fall-in versus` prints: a picture for people, or a line of JSON for programs.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::table::Played;
use crate::console::Streams;
use crate::console::streams::{FAINT, GOOD, STRONG};
use crate::drill::{Axis, Cell};
use crate::versus::{Go, GoLine, LAST_GO, Misreading, ORDERS, Position, RULES, Side};

const SIDE_COLOURS: [AnsiColor; 2] = [AnsiColor::Cyan, AnsiColor::Red];
const NOTHING_TO_UNDO: &str = "Nothing to undo.";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people: the field, with the numbers of the side that is to go
    Text,
    /// For programs: a line of JSON for the start, for each line read and for each go of the computer
    Replies,
}

pub enum News {
    Start,
    Nothing,
    Go(Go),
    Refused(Misreading),
    Undone,
    NothingToUndo,
    Resigned,
    Help,
    Quit,
}

#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(flatten)]
    fault: Option<Fault>,
    #[serde(flatten)]
    state: GoLine,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Serialize)]
struct Fault {
    error: String,
    suggestion: Option<String>,
}

pub struct Teller {
    pub format: Format,
    pub streams: Streams,
}

impl Teller {
    /// People are shown the code only if `is_between_people`, since only they could send it on.
    pub fn tell(&self, news: &News, played: &Played, is_between_people: bool) -> io::Result<()> {
        let note = match news {
            News::Help => Some(help()),
            News::NothingToUndo => Some(NOTHING_TO_UNDO.to_owned()),
            _ => None,
        };
        if self.format == Format::Replies {
            let fault = match news {
                News::Refused(it) => {
                    Some(Fault { error: it.message.clone(), suggestion: it.suggestion.map(|go| go.to_string()) })
                }
                _ => None,
            };
            let go = if let News::Go(go) = news { Some(*go) } else { None };
            let state = GoLine::new(go, played.game().position());
            return self.streams.print_json(&Reply { ok: fault.is_none(), fault, state, note, code: played.code() });
        }
        if let Some(note) = note {
            return self.streams.answer(note);
        }
        let (game, mut out) = (played.game(), self.streams.styled());
        match news {
            News::Start | News::Go(_) => {
                if let Some((before, go)) = game.steps().next_back() {
                    writeln!(out, "{STRONG}{}: {go}{STRONG:#}  {}", before.to_go().name(), before.forecast(go))?;
                }
            }
            News::Undone => writeln!(out, "{STRONG}undo{STRONG:#}")?,
            News::Resigned => {}
            News::Nothing | News::Refused(_) | News::NothingToUndo | News::Help | News::Quit => return Ok(()),
        }
        write_position(&mut out, game.position())?;
        if let Some(code) = played.code().filter(|_| is_between_people && !game.goes().is_empty()) {
            writeln!(out, "{FAINT}Code to send: {code}{FAINT:#}")?;
        }
        writeln!(out)?;
        out.flush()
    }
}

fn help() -> String {
    let orders = ORDERS.map(|(example, shorthand)| format!("  {example:28}{shorthand}"));
    format!("{}\n{}\nAlso: undo, resign, quit.", RULES.join("\n"), orders.join("\n"))
}

fn write_position(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let (formation, size) = (position.formation(), position.ground().size());
    let number = |axis, line| formation.number(axis, line).map(|number| number.to_string()).unwrap_or_default();
    let ruler: String = (0..size.columns()).map(|column| format!("{:>3}", number(Axis::Column, column))).collect();
    writeln!(out, "  {}", ruler.trim_end())?;
    for row in 0..size.rows() {
        write!(out, "{:>2}", number(Axis::Row, row))?;
        for cell in (0..size.columns()).map(|column| Cell::new(row, column)) {
            match position.man_at(cell) {
                Some(man) => {
                    let style: Style = SIDE_COLOURS[man.side as usize].on_default();
                    write!(
                        out,
                        " {style}{}{}{style:#}",
                        &man.side.name()[..1],
                        ['↑', '→', '↓', '←'][man.facing as usize]
                    )?;
                }
                None if position.ground().has_sandbag(cell) => write!(out, "  #")?,
                None => write!(out, "  {FAINT}.{FAINT:#}")?,
            }
        }
        writeln!(out)?;
    }
    match position.outcome() {
        Some(outcome) => writeln!(out, "{GOOD}{}{GOOD:#}", outcome.told(outcome.winner.map_or("", Side::name))),
        None => writeln!(out, "{} to go. Go {} of {LAST_GO}.", position.to_go().name(), position.goes() + 1),
    }
}
