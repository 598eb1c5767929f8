//! A named, decoded text, which tells what it holds and hands it to a reader.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::decode::{Guess, decode};
use super::disk::{read_all, read_file, within_limit};
use super::document::{Document, FieldOrLevel, Loaded, Playable};
use super::error::{Fault, FileError, line_number, quoted};
use super::lesson::Lesson;
use super::paste::{Orders, orders_in};
use super::script::holds_no_orders;
use super::separated::is_empty_row;
use super::share::Shared;
use super::text::Piece;
use super::{field, level, moves, roster, share};
use crate::drill::{Field, Rank};
use crate::language::plain;
use crate::puzzle::Level;
use crate::roster::{Move, Roster};

/// The places of the title lines that a reader skipped.
pub type Titles = Vec<Range<usize>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
    guess: Option<Guess>,
}

impl Source {
    /// Reads a file, a pipe or a device, up to the limit for a file.
    pub fn from_path(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(path.display().to_string(), read_file(path)?)
    }

    /// Reads to the end, or to just past the limit for a file if there is none.
    pub fn from_reader(name: impl AsRef<str>, reader: impl Read) -> Result<Self, FileError> {
        Self::from_bytes(&name, read_all(name.as_ref(), reader)?)
    }

    pub fn from_bytes(name: impl AsRef<str>, bytes: impl AsRef<[u8]>) -> Result<Self, FileError> {
        let (name, bytes) = (name.as_ref(), bytes.as_ref());
        within_limit(name, bytes.len() as u64)?;
        let (text, guess) = decode(bytes).map_err(|complaint| complaint.about(name))?;
        Ok(Self { name: plain(name).into_owned(), text, guess })
    }

    /// For pasted text. `name` stands where a file's name would in messages.
    pub fn from_text(name: impl AsRef<str>, text: &str) -> Result<Self, FileError> {
        Self::from_bytes(name, text)
    }

    /// Safe to show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// With no BOM, and `\n` for every line break.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The notice that names the code page, if that had to be guessed. What is [`Loaded`] has it among its notices.
    pub fn guess(&self) -> Option<String> {
        self.guess.map(|guess| format!("{}: {guess}", self.name))
    }

    /// Each line that may hold orders, with its number from 1.
    pub fn script_lines(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        (1..).zip(self.text.lines()).filter(|(_, line)| !holds_no_orders(line))
    }

    /// A field, a level or a level's code. `rank` is that of a field's soldiers who have no rank letter.
    pub fn drill(&self, rank: Rank) -> Result<Loaded<FieldOrLevel>, FileError> {
        match self.shared_if_any() {
            Some(shared) => Ok(self.one_level(shared?)?.map(FieldOrLevel::Level)),
            None => Ok(self.field(rank)?.map(FieldOrLevel::Field)),
        }
    }

    /// A level or a level's code.
    pub fn level(&self) -> Result<Loaded<Level>, FileError> {
        self.one_level(self.shared()?)
    }

    /// A lesson's code. A level is a lesson of one level.
    pub fn lesson(&self) -> Result<Loaded<Lesson>, FileError> {
        Ok(self.shared()?.map(Lesson::from))
    }

    /// A field, a level, or a lesson's code: what there is to play.
    pub fn playable(&self, rank: Rank) -> Result<Loaded<Playable>, FileError> {
        let Some(shared) = self.shared_if_any() else {
            return Ok(self.field(rank)?.map(|field| Playable::Drill(FieldOrLevel::Field(field))));
        };
        Ok(shared?.map(|shared| match shared {
            Shared::Level(level) => Playable::Drill(FieldOrLevel::Level(level)),
            Shared::Lesson(lesson) => Playable::Lesson(lesson),
        }))
    }

    pub fn roster(&self) -> Result<Loaded<Roster>, FileError> {
        let not_a_roster = |kind| Err(self.wrong_kind(&format!("this is a {kind}, not a roster"), roster::OUTLINE));
        let level = self.shared_if_any();
        if level.as_ref().is_some_and(Result::is_ok) {
            return not_a_roster("level");
        } else if orders_in(self) == Orders::Surely {
            return not_a_roster("list of orders");
        }
        let roster = self.names()?;
        // Nearly any text is a roster of one column, so the other kinds have to be ruled out.
        if roster.value.columns() == 1 {
            if level.is_some() {
                return not_a_roster("level");
            } else if self.field(Rank::Sergeant).is_ok_and(|field| field.value.size().columns() > 1) {
                return not_a_roster("field");
            }
        }
        Ok(roster)
    }

    /// Moves of the cursor on a roster.
    pub fn moves(&self) -> Result<Vec<Move>, FileError> {
        Ok(self.read(|text, _| moves::read(text))?.value)
    }

    /// Whichever kind the content shows it to be. This is the one question to ask of a pasted or dropped text.
    pub fn document(&self, rank: Rank) -> Result<Loaded<Document>, FileError> {
        match self.playable(rank) {
            Ok(playable) => Ok(playable.map(|playable| match playable {
                Playable::Drill(FieldOrLevel::Field(field)) => Document::Field(field),
                Playable::Drill(FieldOrLevel::Level(level)) => Document::Level(level),
                Playable::Lesson(lesson) => Document::Lesson(lesson),
            })),
            Err(error) if self.shared_if_any().is_some() => Err(error),
            Err(_) if orders_in(self) >= Orders::Likely => {
                Ok(Loaded { value: Document::Script(self.clone()), notices: self.guess().into_iter().collect() })
            }
            // A field with a typo must not open as a roster of odd names.
            Err(error) if self.resembles_field() => Err(error),
            Err(_) => Ok(self.names()?.map(Document::Roster)),
        }
    }

    /// Whether a level or lesson in it would come from a share code, and not from a level's file.
    pub fn is_share_code(&self) -> bool {
        share::starts_with_code(&self.text) || !level::resembles(Piece::whole(&self.text))
    }

    /// Whether it was meant as a field, even if it does not load as one.
    pub fn resembles_field(&self) -> bool {
        field::resembles(Piece::whole(&self.text))
    }

    fn field(&self, rank: Rank) -> Result<Loaded<Field>, FileError> {
        let mut field = self.read(|text, titles| field::read_field(text, rank, titles))?;
        let has_title = field.notices.len() > usize::from(self.guess.is_some());
        if let Some(row) = Piece::whole(&self.text).lines().nth(1).filter(|&row| has_title && is_empty_row(row)) {
            let doubt = "this empty row is read as part of the field; if it only sets off the title, remove it";
            field.notices.push(self.notice(row.at, doubt));
        }
        Ok(field)
    }

    fn names(&self) -> Result<Loaded<Roster>, FileError> {
        let mut doubts = Vec::new();
        let mut roster = self.read(|text, titles| roster::read(text, titles, &mut doubts))?;
        roster.notices.extend(doubts.iter().map(|(at, doubt)| self.notice(*at, doubt)));
        Ok(roster)
    }

    fn notice(&self, at: usize, message: &str) -> String {
        format!("{}:{}: {}", self.name, line_number(&self.text, at), plain(message))
    }

    fn one_level(&self, Loaded { value, notices }: Loaded<Shared>) -> Result<Loaded<Level>, FileError> {
        Ok(Loaded { value: value.level().map_err(|lesson| lesson.about(&self.name))?, notices })
    }

    fn shared(&self) -> Result<Loaded<Shared>, FileError> {
        self.shared_if_any().unwrap_or_else(|| {
            let is_field = self.field(Rank::Sergeant).is_ok();
            let message = if is_field { "this is a field with no goal, not a level" } else { "this is not a level" };
            Err(self.wrong_kind(message, level::OUTLINE))
        })
    }

    /// `None` if the text is neither a level nor a code.
    fn shared_if_any(&self) -> Option<Result<Loaded<Shared>, FileError>> {
        if !self.is_share_code() {
            return Some(self.read(|text, titles| level::read(text, titles).map(Shared::Level)));
        }
        share::looks_like_share_code(&self.text).then(|| {
            self.read(|text, titles| {
                let is_title = |line: &Piece| {
                    !share::looks_like_share_code(line.text) && share::starts_with_code(text.from(line.end()).text)
                };
                titles.extend(text.lines().next().filter(is_title).map(|title| title.trim().span()));
                share::read(text)
            })
        })
    }

    fn read<T>(&self, reader: impl FnOnce(Piece, &mut Titles) -> Result<T, Fault>) -> Result<Loaded<T>, FileError> {
        let mut titles = Titles::new();
        let value = reader(Piece::whole(&self.text), &mut titles).map_err(|mut fault| {
            if let Some(guess) = self.guess {
                fault = fault.or_else(&format!("the file was {guess}"));
            }
            fault.locate(&self.name, &self.text)
        })?;
        let notice = |title: Range<usize>| {
            let words = self.text.get(title.clone()).unwrap_or_default();
            self.notice(title.start, &format!("skipped the title line {}", quoted(words)))
        };
        Ok(Loaded { value, notices: titles.into_iter().map(notice).chain(self.guess()).collect() })
    }

    fn wrong_kind(&self, message: &str, help: &str) -> FileError {
        let text = Piece::whole(&self.text);
        Fault::new(text.lines().next().unwrap_or(text).trim(), message, help).locate(&self.name, &self.text)
    }
}
