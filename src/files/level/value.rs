//! The value of one key, read as the type that the key needs, with faults placed in the file.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::keys::{Key, suggestion};
use super::table::Table;
use crate::drill::{Instruction, MOST_ROUTINES, Rank};
use crate::files::error::{Complaint, Fault, quoted};
use crate::files::quoting::escape;
use crate::files::source::Titles;
use crate::files::text::Piece;
use crate::language::Voice;
use crate::language::parse_instruction_after;
use crate::puzzle::MOST_HINTS;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub key: Key,
    pub parsed: &'a Spanned<DeValue<'a>>,
    /// The whole file as the TOML parser saw it.
    pub toml: &'a str,
}

impl<'a> Value<'a> {
    pub fn fault(self, message: impl Into<String>, help: impl Into<String>) -> Fault {
        Complaint::new(message, help).at(self.parsed.span())
    }

    fn wrong_type(self, wanted: &str) -> Fault {
        let example = match self.key {
            Key::Squad => {
                let help = "write [[squad]], in two pairs of brackets, on a line above each field and its goal";
                return self.fault(format!("`squad` must be {wanted}"), help);
            }
            Key::Format | Key::Routines => "1",
            Key::StandingOrders => "true",
            Key::Par | Key::Limit | Key::Target => "5",
            Key::Rank => r#""corporal""#,
            Key::Title | Key::Brief | Key::Hint => r#""Close up""#,
            Key::Solution => r#"["Turn West!", "Go forward!"]"#,
            Key::Field | Key::Goal => r#"""", then a row to a line, then """"#,
        };
        let key = self.key.name();
        self.fault(format!("`{key}` must be {wanted}"), format!("write it like this: {key} = {example}"))
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        self.parsed.get_ref().as_str().ok_or_else(|| self.wrong_type("text in quotes"))
    }

    pub fn number(self) -> Result<u32, Fault> {
        let integer = self.parsed.get_ref().as_integer();
        let number = integer.and_then(|integer| u32::from_str_radix(integer.as_str(), integer.radix()).ok());
        number.ok_or_else(|| self.wrong_type("a whole number with no sign or quotes, of at most nine digits"))
    }

    /// A limit or a target.
    pub fn score(self) -> Result<u32, Fault> {
        Some(self.number()?).filter(|&score| score > 0).ok_or_else(|| self.wrong_type("1 or more"))
    }

    /// One text, or a list of them. Empty ones are left out.
    pub fn hints(self) -> Result<Vec<String>, Fault> {
        let items = self.parsed.get_ref().as_array().map_or(std::slice::from_ref(self.parsed), |items| items);
        if let Some(parsed) = items.get(MOST_HINTS) {
            let message = format!("the level has more than the limit of {MOST_HINTS} hints");
            return Err(Self { parsed, ..self }.fault(message, "join some of them"));
        }
        let mut hints = Vec::new();
        for parsed in items {
            hints.push(Self { parsed, ..self }.text()?.to_owned());
        }
        hints.retain(|hint| !hint.is_empty());
        Ok(hints)
    }

    /// Those of the squads.
    pub fn tables(self) -> Result<Vec<Table<'a>>, Fault> {
        let wrong = || self.wrong_type("a list of tables");
        let mut tables = Vec::new();
        for (number, item) in (1..).zip(self.parsed.get_ref().as_array().ok_or_else(wrong)?.iter()) {
            let parsed = item.get_ref().as_table().ok_or_else(wrong)?;
            tables.push(Table { parsed, toml: self.toml, name: format!("squad {number}"), place: item.span() });
        }
        Ok(tables)
    }

    pub fn switch(self) -> Result<bool, Fault> {
        self.parsed.get_ref().as_bool().ok_or_else(|| self.wrong_type("true or false, with no quotes"))
    }

    pub fn routines(self) -> Result<u8, Fault> {
        let routines = u8::try_from(self.number()?).ok().filter(|&routines| routines <= MOST_ROUTINES);
        routines.ok_or_else(|| self.wrong_type(&format!("from 0 to {MOST_ROUTINES}")))
    }

    pub fn rank(self) -> Result<Rank, Fault> {
        let name = self.text()?.trim();
        let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
        Rank::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(singular)).ok_or_else(|| {
            self.fault(format!("{} is not a rank", quoted(name)), suggestion(name, &Rank::ALL.map(Rank::name)))
        })
    }

    pub fn orders(self) -> Result<Vec<Instruction>, Fault> {
        let items = self.parsed.get_ref().as_array().ok_or_else(|| self.wrong_type("a list of orders"))?;
        let mut taught = Vec::new();
        let mut order = |item: Self| {
            let text = item.text().map_err(|_| item.wrong_type("a list of orders in quotes"))?;
            let instruction = parse_instruction_after(text, &taught).map_err(|error| {
                let help = match error.suggestion(Voice::Gruff) {
                    Some(mended) => format!("did you mean {}?", quoted(&mended)),
                    None => "each item of the list is one order, call or teaching".to_owned(),
                };
                Complaint::new(error.to_string(), help).at(item.in_file(text, error.span.clone()))
            })?;
            if let Instruction::Teach(routine) = &instruction
                && taught.len() < MOST_ROUTINES.into()
            {
                taught.push(routine.name);
            }
            Ok(instruction)
        };
        items.iter().map(|parsed| order(Self { parsed, ..self })).collect()
    }

    /// Runs a reader on the rows in this string, and moves the places that it reports to the file.
    pub fn rows<T>(
        self,
        titles: &mut Titles,
        reader: impl FnOnce(Piece, &mut Titles) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let text = self.text()?;
        // The indent before the closing quotes is not a row of tabs.
        let rows = text.rsplit_once('\n').filter(|(_, last)| last.trim().is_empty()).map_or(text, |(rows, _)| rows);
        let mut inner_titles = Titles::new();
        let read = reader(Piece::whole(rows), &mut inner_titles);
        titles.extend(inner_titles.into_iter().map(|title| self.in_file(text, title)));
        read.map_err(|mut fault| {
            fault.span = self.in_file(text, fault.span);
            fault
        })
    }

    /// Where some bytes of this string's `text` stand in the file, where escapes make them longer.
    fn in_file(self, text: &str, span: Range<usize>) -> Range<usize> {
        let written = Piece::whole(self.toml).take(self.parsed.span().end).from(self.parsed.span().start);
        let has_escapes = written.text.starts_with('"');
        let is_triple = ["\"\"\"", "'''"].iter().any(|triple| written.text.starts_with(triple));
        let body = written.skip(if is_triple { 3 } else { 1 });
        let body = body.skip(usize::from(is_triple && body.text.starts_with('\n')));
        let place = |byte: usize| {
            let unfolded = |rest| if has_escapes { skip_folds(rest) } else { rest };
            let step = |rest: Piece<'a>, _| {
                let escape = escape(rest.text).filter(|_| has_escapes);
                unfolded(rest.skip(escape.map_or(rest.head().text.len(), |(_, length)| length)))
            };
            text[..text.floor_char_boundary(byte)].chars().fold(unfolded(body), step).at
        };
        place(span.start)..place(span.end)
    }
}

/// In TOML a backslash at the end of a line swallows the white space after it.
fn skip_folds(mut rest: Piece) -> Piece {
    while rest.text.strip_prefix('\\').is_some_and(|after| after.starts_with([' ', '\t', '\n'])) {
        rest = rest.skip(1).skip_while(|character| character.is_ascii_whitespace());
    }
    rest
}
