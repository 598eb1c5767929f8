//! Pieces of decoded text that know where they lie, and what every notation takes for blanks, quotes and fences.

use std::ops::Range;

use crate::language::is_invisible;

/// White space of any kind, and the invisible characters that web pages and chat programs slip in.
pub fn is_blank(character: char) -> bool {
    // The soft hyphen comes with wrapped share codes, and the variation selectors with arrows.
    let is_decoration = matches!(character, '\u{AD}' | '\u{FE0E}' | '\u{FE0F}');
    character.is_whitespace() || !character.is_ascii() && (is_decoration || is_invisible(character))
}

pub fn is_double_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

pub fn is_single_quote(character: char) -> bool {
    matches!(character, '\'' | '‘' | '’' | '‚')
}

pub fn is_quote(character: char) -> bool {
    is_double_quote(character) || is_single_quote(character)
}

/// Whether the second quote is of the first one's kind, curly or not.
pub fn quotes_pair(opening: char, closing: char) -> bool {
    if is_double_quote(opening) { is_double_quote(closing) } else { is_single_quote(closing) }
}

/// Whether a line opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    let is_language = |word: &str| word.len() <= 20 && word.chars().all(|c| c.is_alphanumeric() || "+-_ ".contains(c));
    (line.starts_with("```") || line.starts_with("~~~")) && is_language(line.trim_start_matches(['`', '~']))
}

/// Part of a text.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// The byte at which it starts in the whole text.
    pub at: usize,
    pub text: &'a str,
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { at: 0, text }
    }

    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    pub fn span(self) -> Range<usize> {
        self.at..self.end()
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub fn first(self) -> Option<char> {
        self.text.chars().next()
    }

    pub fn take(self, bytes: usize) -> Self {
        Self { at: self.at, text: &self.text[..bytes] }
    }

    pub fn skip(self, bytes: usize) -> Self {
        Self { at: self.at + bytes, text: &self.text[bytes..] }
    }

    /// What is left from a byte of the whole text on.
    pub fn from(self, at: usize) -> Self {
        self.skip(at - self.at)
    }

    /// Its first character, or nothing at the end of the text.
    pub fn head(self) -> Self {
        self.take(self.first().map_or(0, char::len_utf8))
    }

    pub fn skip_while(self, skipped: impl Fn(char) -> bool) -> Self {
        self.skip(self.text.len() - self.text.trim_start_matches(skipped).len())
    }

    pub fn take_until(self, stop: impl Fn(char) -> bool) -> Self {
        self.take(self.text.find(stop).unwrap_or(self.text.len()))
    }

    pub fn trim_start(self) -> Self {
        self.skip_while(is_blank)
    }

    /// Without the blanks before the next character of this line.
    pub fn trim_indent(self) -> Self {
        self.skip_while(|character| character != '\n' && is_blank(character))
    }

    pub fn trim(self) -> Self {
        let rest = self.trim_start();
        rest.take(rest.text.trim_end_matches(is_blank).len())
    }

    /// Up to the next line break.
    pub fn line(self) -> Self {
        self.take(self.text.find('\n').unwrap_or(self.text.len()))
    }

    /// From the next line break on.
    pub fn after_line(self) -> Self {
        self.from(self.line().end())
    }

    /// The lines that are neither blank nor fences, with their indents.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        let lines = std::iter::from_fn(move || {
            let blanks = rest.take(rest.trim_start().at - rest.at);
            if blanks.end() == rest.end() {
                return None;
            }
            let line = rest.skip(blanks.text.rfind('\n').map_or(0, |last| last + 1)).line();
            rest = rest.from(line.end());
            Some(line)
        });
        lines.filter(|line| !is_fence(line.text))
    }
}

/// Whether a line could be a title: it is short, and has a word in it.
pub fn has_words(line: &str) -> bool {
    const LONGEST_TITLE: usize = 1000;
    let mut words = line.split(|character: char| !character.is_alphabetic());
    // Counted in bytes, since one character is a word in some scripts.
    line.len() <= LONGEST_TITLE && words.any(|word| word.len() >= 2)
}
