//! How a piece of text is set.

use bevy_egui::egui::Color32;

use crate::art::palette::Ink;

pub fn colour(ink: Ink) -> Color32 {
    let [red, green, blue] = ink.rgb();
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy)]
pub struct Style {
    /// In the pixel face, or else the reading face.
    pub(super) display: bool,
    pub(super) size: f32,
    pub(super) ink: Ink,
    pub(super) width: f32,
    pub(super) rows: usize,
    pub(super) centred: bool,
}

impl Style {
    const fn new(display: bool, size: f32, ink: Ink) -> Self {
        Self { display, size, ink, width: f32::INFINITY, rows: usize::MAX, centred: false }
    }

    pub const fn title(ink: Ink) -> Self {
        Self::new(true, 32.0, ink)
    }

    pub const fn heading(ink: Ink) -> Self {
        Self::new(true, 16.0, ink)
    }

    pub const fn body(ink: Ink) -> Self {
        Self::new(false, 14.0, ink)
    }

    pub const fn small(ink: Ink) -> Self {
        Self::new(false, 12.0, ink)
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Broken into rows of this width.
    pub const fn wrapped(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Cut with an ellipsis after this many rows.
    pub const fn at_most(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// One row, cut with an ellipsis at this width.
    pub const fn cut(self, width: f32) -> Self {
        self.wrapped(width).at_most(1)
    }

    /// Each row is centred on the others.
    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error's message as a sentence: with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let message = message.trim_end();
    capitalised(message) + if message.trim_end_matches('"').ends_with(['.', '!', '?']) { "" } else { "." }
}

pub fn title_or_untitled(title: &str) -> &str {
    if title.trim().is_empty() { "Untitled level" } else { title }
}
