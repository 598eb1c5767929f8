//! The lines of an order script, read one at a time so that a pipe is answered as it is written.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::decode::{Guess, decode};
use super::error::{Complaint, FileError};
use super::text::{is_blank, is_fence};
use crate::language::{MAX_LINE_BYTES, count};

const NAME: &str = "standard input";

/// Each line that may hold orders, with its number from 1. Blank lines, `#` comments and code fences are skipped.
///
/// The first error is the last item.
pub fn script_lines<'a>(reader: impl BufRead + 'a) -> ScriptLines<'a> {
    ScriptLines {
        reader: Box::new(reader),
        number: 0,
        last_byte: b'\n',
        skips: true,
        ended: false,
        guess: None,
        note: Box::new(drop),
    }
}

pub struct ScriptLines<'a> {
    reader: Box<dyn BufRead + 'a>,
    number: usize,
    /// After `\r`, a `\n` belongs to the line before. Waiting for that `\n` would hold up a pipe.
    last_byte: u8,
    skips: bool,
    ended: bool,
    /// The last one that was noted.
    guess: Option<Guess>,
    note: Box<dyn Fn(String) + 'a>,
}

impl<'a> ScriptLines<'a> {
    /// Hands over the notice that names a code page, whenever a line's is guessed and is not that of the last.
    pub fn noting(self, note: impl Fn(String) + 'a) -> Self {
        Self { note: Box::new(note), ..self }
    }

    /// Gives one item for every line, even a blank one, and goes on after a line that cannot be read.
    pub fn every_line(self) -> Self {
        Self { skips: false, ..self }
    }

    /// Has UTF-16 turned into UTF-8. The transcoder waits for three bytes, which a first line such as `e` does not
    /// have, so it gets only input that may start with a BOM.
    fn start(&mut self) -> io::Result<()> {
        if self.reader.fill_buf()?.first().is_some_and(|first| !first.is_ascii()) {
            let bytes = mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes)));
        }
        Ok(())
    }

    /// The next line without its break, cut off just past the limit. `None` at the end of the input.
    fn raw_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.number == 0 {
            self.start()?;
        }
        let is_break = |byte| matches!(byte, b'\r' | b'\n');
        let (mut line, mut was_cut_off) = (Vec::new(), !is_break(self.last_byte));
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                _ if was_cut_off => was_cut_off = !is_break(byte),
                _ if is_break(byte) => return Ok(Some(line)),
                _ => line.push(byte),
            }
            if line.len() > MAX_LINE_BYTES {
                return Ok(Some(line));
            }
        }
        self.ended = true;
        Ok((!line.is_empty()).then_some(line))
    }

    fn line(&mut self) -> Option<Result<String, FileError>> {
        let bytes = match self.raw_line() {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.ended = true;
                return Some(Err(Complaint::unreadable(&error).about(NAME)));
            }
        };
        self.number += 1;
        let decoded = if bytes.len() > MAX_LINE_BYTES { Err(too_long()) } else { decode(&bytes) };
        if let Ok((_, Some(guess))) = decoded
            && self.guess.replace(guess) != Some(guess)
        {
            (self.note)(format!("{NAME}:{}: {guess}", self.number));
        }
        Some(decoded.map(|(text, _)| text).map_err(|complaint| {
            let shown = String::from_utf8_lossy(&bytes);
            complaint.at(0..shown.len()).locate(NAME, &shown).on_line(self.number)
        }))
    }
}

impl Iterator for ScriptLines<'_> {
    type Item = Result<(usize, String), FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            match self.line()? {
                Ok(line) if self.skips && holds_no_orders(&line) => {}
                line => {
                    self.ended |= self.skips && line.is_err();
                    return Some(line.map(|line| (self.number, line)));
                }
            }
        }
        None
    }
}

/// Whether a line of a script is blank, a comment or a code fence.
pub fn holds_no_orders(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.is_empty() || line.starts_with('#') || is_fence(line)
}

fn too_long() -> Complaint {
    let message = format!("this line is longer than the limit of {}", count(MAX_LINE_BYTES, "byte"));
    Complaint::new(message, "put the orders on several lines")
}
