//! Standard output and standard error. Nothing here panics on a closed pipe, as `println!` would.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::Failure;
use crate::language::Voice;
use crate::language::{plain, polite};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

#[derive(Clone, Copy)]
pub struct Streams {
    pub voice: Voice,
}

impl Streams {
    /// Standard output for programs: the bytes go out as they are.
    pub fn data(self) -> BufWriter<Box<dyn Write>> {
        BufWriter::with_capacity(1 << 16, Box::new(io::stdout()))
    }

    /// Standard output for people: styles are dropped unless the terminal and `NO_COLOR` allow them.
    pub fn styled(self) -> BufWriter<Box<dyn Write>> {
        BufWriter::new(Box::new(anstream::stdout()))
    }

    /// The game's own prose, in the wording that was asked for.
    pub fn worded(self, prose: &str) -> Cow<'_, str> {
        if self.voice.is_polite() { polite(prose) } else { prose.into() }
    }

    /// Writes a whole result.
    pub fn print(self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Writes a whole result as one line of JSON.
    pub fn print_json(self, value: &impl Serialize) -> io::Result<()> {
        self.print(&json_line(value)?)
    }

    /// Writes a line to standard error, where it is what the user asked for.
    pub fn answer(self, text: impl Display) -> io::Result<()> {
        writeln!(anstream::stderr(), "{}", self.worded(text.to_string().trim_end()))
    }

    /// Writes an aside to standard error. The results still matter if nobody reads it, so it cannot fail.
    pub fn note(self, text: impl Display) {
        let _ = self.answer(text);
    }

    pub fn report(self, failure: &Failure) {
        match failure {
            Failure::ClosedPipe => {}
            Failure::File(error) => self.note(error.styled()),
            Failure::Said(text) => self.note(format_args!("{BAD}error{BAD:#}: {text}")),
        }
    }
}

pub fn json_line(value: &impl Serialize) -> io::Result<String> {
    Ok(escape_for_terminals(&serde_json::to_string(value)?) + "\n")
}

/// JSON may hold raw characters that a terminal acts on. As `\u` escapes they read back the same and do nothing.
fn escape_for_terminals(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.split_inclusive(|_| true) {
        if plain(character) == character {
            escaped.push_str(character);
        } else {
            escaped.extend(character.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    escaped
}
