//! One line of editable text. egui's own drops the focus on Enter and loses the rest of that frame's typing.

use std::ops::Range;

use super::{Key, Keystroke};
use crate::roster::Move;

/// Twice the limit of an order line, so that a line over that limit is refused with its reason and not cut short.
const MOST_BYTES: usize = 8192;

/// What a keystroke did to the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The key is not one for editing.
    Ignored,
    Done,
    /// The selection was copied or cut.
    Copied(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextLine {
    text: String,
    /// In bytes, on a character boundary, like `anchor`.
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
}

impl TextLine {
    /// With the caret at the end.
    pub fn new(text: &str) -> Self {
        let mut line = Self::default();
        line.insert(text);
        line
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn move_caret(&mut self, to: usize, selecting: bool) {
        self.caret = self.text.floor_char_boundary(to);
        if !selecting {
            self.anchor = self.caret;
        }
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    /// Types text over the selection. Line breaks and other control characters become spaces.
    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let room = MOST_BYTES - (self.text.len() - selection.len());
        let typed = text[..text.floor_char_boundary(room)].replace(char::is_control, " ");
        self.text.replace_range(selection.clone(), &typed);
        self.move_caret(selection.start + typed.len(), false);
    }

    pub fn edit(&mut self, stroke: &Keystroke) -> Edit {
        let selection = self.selection();
        let (before, after) = (self.stop_before(stroke.command), self.stop_after(stroke.command));
        let collapses = !selection.is_empty() && !stroke.shift;
        match &stroke.key {
            Key::Char(typed) => self.insert(typed.encode_utf8(&mut [0; 4])),
            Key::Paste(text) => self.insert(text.trim_end_matches(['\r', '\n'])),
            Key::Arrow(_) if stroke.alt => return Edit::Ignored,
            Key::Arrow(Move::Left) => self.move_caret(if collapses { selection.start } else { before }, stroke.shift),
            Key::Arrow(Move::Right) => self.move_caret(if collapses { selection.end } else { after }, stroke.shift),
            Key::Home => self.move_caret(0, stroke.shift),
            Key::End => self.move_caret(self.text.len(), stroke.shift),
            Key::Backspace | Key::Chord('w') => self.erase_to(before),
            Key::Delete => self.erase_to(after),
            Key::Chord('u') => *self = Self::default(),
            Key::Chord('a') => self.select_all(),
            Key::Chord(letter @ ('c' | 'x')) if !selection.is_empty() => {
                let copied = self.text[selection].to_owned();
                if *letter == 'x' {
                    self.insert("");
                }
                return Edit::Copied(copied);
            }
            _ => return Edit::Ignored,
        }
        Edit::Done
    }

    /// Erases the selection, or with none the text between the caret and `to`.
    fn erase_to(&mut self, to: usize) {
        if self.selection().is_empty() {
            self.anchor = to;
        }
        self.insert("");
    }

    fn stop_before(&self, by_word: bool) -> usize {
        let before = &self.text[..self.caret];
        if by_word {
            before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len()
        } else {
            before.char_indices().next_back().map_or(0, |(at, _)| at)
        }
    }

    fn stop_after(&self, by_word: bool) -> usize {
        let after = &self.text[self.caret..];
        if by_word {
            self.text.len() - after.trim_start().trim_start_matches(|c: char| !c.is_whitespace()).len()
        } else {
            self.caret + after.chars().next().map_or(0, char::len_utf8)
        }
    }
}
