//! The lines of an order script, read one at a time so that a pipe is answered as it is written.

use std::io::{self, BufRead};

use super::decode::Encoding;
use super::error::{Complaint, FileError};
use super::text::{is_blank, is_fence};
use crate::language::{MAX_LINE_BYTES, count};

/// Each line that may hold orders, with its number from 1. Blank lines, `#` comments and code fences are skipped.
///
/// The first error is the last item.
pub fn script_lines<R: BufRead>(reader: R) -> ScriptLines<R> {
    ScriptLines {
        reader,
        name: "standard input".to_owned(),
        encoding: None,
        number: 0,
        after_return: false,
        ended: false,
    }
}

pub struct ScriptLines<R> {
    reader: R,
    name: String,
    /// Known once two bytes have come.
    encoding: Option<Encoding>,
    number: usize,
    /// The last line ended with `\r`, so a `\n` now belongs to it. Waiting for that `\n` would hold up a pipe.
    after_return: bool,
    ended: bool,
}

impl<R: BufRead> ScriptLines<R> {
    /// Gives errors this name in place of `standard input`.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// The bytes of the next line, without its break; of a line that is far too long, only its start.
    fn raw_line(&mut self) -> io::Result<Vec<u8>> {
        // Room for a line at the limit in UTF-16, with a BOM.
        const ENOUGH: usize = 2 * MAX_LINE_BYTES + 8;
        let mut line = Vec::new();
        while line.len() < ENOUGH {
            let Some(byte) = io::Read::bytes(&mut self.reader).next().transpose()? else {
                self.ended = true;
                break;
            };
            line.push(byte);
            if self.encoding.is_none() && line.len() == 2 {
                self.encoding = Some(Encoding::sniff(&line));
                if self.encoding == Some(Encoding::Bytes) && matches!(line[0], b'\r' | b'\n') {
                    // The first line was empty, and its break was read before the encoding was known.
                    self.after_return = line.remove(0) == b'\r';
                    self.number += 1;
                }
            }
            let Some(encoding) = self.encoding.filter(|encoding| line.len() % encoding.unit() == 0) else { continue };
            let last = line.len() - encoding.unit();
            let character = encoding.ascii(&line[last..]);
            let ends_pair = self.after_return && character == Some(b'\n');
            self.after_return = character == Some(b'\r');
            if matches!(character, Some(b'\r' | b'\n')) {
                line.truncate(last);
                if !ends_pair {
                    break;
                }
            }
        }
        Ok(line)
    }

    fn line(&mut self) -> Result<String, FileError> {
        let bytes = self.raw_line().map_err(|error| Complaint::unreadable(&error).about(&self.name))?;
        self.number += 1;
        let too_long = |start: &str| {
            let message = format!("this line is longer than the limit of {}", count(MAX_LINE_BYTES, "byte"));
            FileError::in_line(
                &self.name,
                self.number,
                start,
                0..start.len(),
                &message,
                "put the orders on several lines",
            )
        };
        let encoding = self.encoding.unwrap_or(Encoding::Bytes);
        let is_too_long = bytes.len() > encoding.unit() * MAX_LINE_BYTES + 3;
        match encoding.decode(bytes) {
            Ok(line) if is_too_long || line.len() > MAX_LINE_BYTES => Err(too_long(&line)),
            Ok(line) => Ok(line),
            Err(_) if is_too_long => Err(too_long("")),
            Err(complaint) => Err(complaint.at(0..0).locate(&self.name, "").on_line(self.number)),
        }
    }
}

impl<R: BufRead> Iterator for ScriptLines<R> {
    type Item = Result<(usize, String), FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            match self.line() {
                Ok(line) if holds_no_orders(&line) => {}
                Ok(line) => return Some(Ok((self.number, line))),
                Err(error) => {
                    self.ended = true;
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

fn holds_no_orders(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.is_empty() || line.starts_with('#') || is_fence(line)
}
