//! What is wrong with a file, where, and how to mend it.

use std::fmt;
use std::io;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::text::Piece;
use crate::language::plain;

/// A cause and its cure, not yet tied to a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    message: String,
    help: String,
}

impl Complaint {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }

    pub fn unreadable(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new("there is no such file or folder", "check the spelling of the path"),
            io::ErrorKind::IsADirectory => Self::new("this is a folder, not a file", "name one of the files in it"),
            _ => Self::new(format!("this cannot be read: {error}"), ""),
        }
    }

    pub fn at(self, span: Range<usize>) -> Fault {
        Fault { span, complaint: self }
    }

    /// For a fault of the file as a whole.
    pub fn about(self, name: &str) -> FileError {
        let [name, message, help] = [name, &self.message, &self.help].map(|text| plain(text).into_owned());
        FileError(Box::new(Details { name, message, help, place: None }))
    }
}

/// A complaint about some bytes of the text being read.
#[derive(Clone, Debug)]
pub struct Fault {
    pub span: Range<usize>,
    complaint: Complaint,
}

impl Fault {
    pub fn new(piece: Piece, message: impl Into<String>, help: impl Into<String>) -> Self {
        Complaint::new(message, help).at(piece.span())
    }

    /// The same fault with more advice.
    pub fn or_else(mut self, advice: &str) -> Self {
        self.complaint.help = format!("{}; {advice}", self.complaint.help);
        self
    }

    pub fn locate(self, name: &str, text: &str) -> FileError {
        let mut error = self.complaint.about(name);
        error.0.place = Some(Place::find(text, self.span));
        error
    }
}

/// The user's own text in backticks, cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    // Spelt out, since a control character that is simply left out would make the message name nothing.
    let spelt = |mark: char| if mark.is_control() { mark.escape_default().to_string() } else { mark.to_string() };
    format!("`{}`", clipped(text, 40).chars().map(spelt).collect::<String>())
}

fn clipped(text: &str, most_characters: usize) -> String {
    match text.char_indices().nth(most_characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The line, counted from 1, in which a byte lies.
pub fn line_number(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// The line, clipped and safe to show.
    excerpt: String,
    /// Bytes of the excerpt.
    marked: Range<usize>,
}

impl Place {
    fn find(text: &str, span: Range<usize>) -> Self {
        /// The most characters shown before, under and after the carets.
        const SHOWN: usize = 40;
        // A fault at the very end is shown on the last line that has something on it.
        let start = text.floor_char_boundary(span.start.min(text.trim_end_matches('\n').len()));
        let before = &text[text[..start].rfind('\n').map_or(0, |last| last + 1)..start];
        let rest = Piece::whole(&text[start..]).line().text;
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.end.saturating_sub(start)));
        let lead = match before.char_indices().rev().nth(SHOWN) {
            Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let after = if marked.chars().nth(SHOWN).is_some() { "" } else { after };
        let [lead, marked, after] = [lead, clipped(marked, SHOWN), clipped(after, SHOWN)]
            .map(|part| plain(&part.replace('\t', " ")).into_owned());
        Self {
            line: line_number(text, start),
            column: before.chars().count() + 1,
            excerpt: format!("{lead}{marked}{after}"),
            marked: lead.len()..lead.len() + marked.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    name: String,
    message: String,
    help: String,
    place: Option<Place>,
}

/// Why a file, a paste or a share code was refused. All of its text is safe to show on a terminal.
///
/// `Display` gives several plain lines, the first of which starts with `error:`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError(Box<Details>);

impl FileError {
    /// A fault in one line of a script, at `span` bytes of that line. `help` may be empty.
    pub fn in_line(name: &str, number: usize, line: &str, span: Range<usize>, message: &str, help: &str) -> Self {
        Complaint::new(message, help).at(span).locate(name, line).on_line(number)
    }

    pub(super) fn on_line(mut self, number: usize) -> Self {
        if let Some(place) = &mut self.0.place {
            place.line = number;
        }
        self
    }

    /// The cause alone.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it; may be empty.
    pub fn help(&self) -> &str {
        &self.0.help
    }

    /// The line and the column in characters, both counted from 1, unless the fault is of the file as a whole.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line, place.column))
    }

    /// One line: `file:line:column: cause`.
    pub fn summary(&self) -> String {
        let position = self.position().map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        format!("{}{position}: {}", self.0.name, self.0.message)
    }

    /// As `Display`, with ANSI colours.
    pub fn styled(&self) -> String {
        self.render(Renderer::styled())
    }

    fn render(&self, renderer: Renderer) -> String {
        let Details { name, message, help, place } = &*self.0;
        let mut group = Group::with_title(Level::ERROR.primary_title(message));
        group = match place {
            None => group.element(Origin::path(name)),
            Some(place) => {
                let snippet = Snippet::source(&place.excerpt).path(name).line_start(place.line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(place.marked.clone())))
            }
        };
        if !help.is_empty() {
            group = group.element(Level::HELP.message(help));
        }
        // Wide enough that the renderer never clips the excerpt a second time.
        let shown = renderer.term_width(2000).render(&[group]);
        let Some(Place { line, column, excerpt, marked }) = place else { return shown };
        // The renderer counts the column in the excerpt, which may have lost the start of the line.
        let counted = excerpt[..marked.start].chars().count() + 1;
        shown.replacen(&format!(":{line}:{counted}\n"), &format!(":{line}:{column}\n"), 1)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(Renderer::plain()))
    }
}

impl std::error::Error for FileError {}
