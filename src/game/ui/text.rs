//! How text is set. It may come from anywhere, so nothing in it is obeyed, and polite wording is applied.

use std::borrow::Cow;
use std::sync::atomic::Ordering;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, Context, FontFamily, FontId};
use unicode_bidi::BidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::display_family;
use super::room::SMALLEST_TEXT;
use super::theme::Look;
use crate::art::FONT_GRID;
use crate::art::palette::Ink;
use crate::language;

pub fn colour(ink: Ink) -> Color32 {
    let [red, green, blue] = ink.rgb();
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy)]
pub struct Style {
    /// In the pixel face, or else the reading face.
    display: bool,
    pub(super) size: f32,
    ink: Ink,
    rows: usize,
    pub(super) centred: bool,
}

impl Style {
    const fn new(display: bool, size: f32, ink: Ink) -> Self {
        Self { display, size, ink, rows: usize::MAX, centred: false }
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

    /// Cut with an ellipsis after this many rows.
    pub const fn at_most(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// Each row is centred on the others.
    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    /// The text, ready for any egui widget, in rows of at most `width`.
    pub fn job(self, context: &Context, text: &str, width: f32) -> LayoutJob {
        let lines: Vec<String> = spoken(context, text).lines().map(|line| in_visual_order(line).into_owned()).collect();
        self.job_as_typed(context, &lines.join("\n"), width)
    }

    /// The same character for character, for a line that has a caret in it.
    pub(super) fn job_as_typed(self, context: &Context, text: &str, width: f32) -> LayoutJob {
        let look = Look::of(context);
        let (text, all_display) = look.glyphs.drawable(text.into());
        let (grid, least) = (FONT_GRID as f32, if look.room().is_narrow() { SMALLEST_TEXT } else { 0.0 });
        let least_dot = (least / grid * context.pixels_per_point()).ceil() / context.pixels_per_point();
        // A heading that the pixel face cannot spell is set whole in the reading face, not in a mixture.
        let font = match self.display && all_display {
            true => FontId::new(grid * dot(context, self.size / grid).max(least_dot), display_family()),
            false => FontId::new(self.size.max(least), FontFamily::Monospace),
        };
        let mut job = LayoutJob::simple(text.into_owned(), font, colour(self.ink), width);
        job.wrap.max_rows = self.rows;
        job.wrap.break_anywhere = self.rows == 1;
        job.halign = if self.centred { Align::Center } else { Align::LEFT };
        job
    }
}

/// The points for one pixel of art at about this zoom, such that each covers whole pixels of the screen.
pub(super) fn dot(context: &Context, zoom: f32) -> f32 {
    (zoom * context.pixels_per_point() + 0.01).floor().max(1.0) / context.pixels_per_point()
}

/// The text as the player should get it, whether by eye or by ear.
pub(super) fn spoken(context: &Context, text: &str) -> String {
    let text = text.lines().map(language::plain).collect::<Vec<_>>().join("\n");
    if Look::of(context).polite.load(Ordering::Relaxed) { language::polite(&text).into_owned() } else { text }
}

/// egui shapes each right-to-left word rightly, but puts the words from left to right. So the words are reordered.
fn in_visual_order(line: &str) -> Cow<'_, str> {
    let Some(bidi) = (!line.is_ascii()).then(|| BidiInfo::new(line, None)).filter(BidiInfo::has_rtl) else {
        return line.into();
    };
    let mut shown = String::new();
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            match levels[run.start].is_rtl() {
                true => shown.extend(line[run].split_word_bounds().rev().map(mirrored)),
                false => shown.push_str(&line[run]),
            }
        }
    }
    shown.into()
}

fn mirrored(word: &str) -> &str {
    match word {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        _ => word,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_of_a_right_to_left_name_ends_up_on_the_right() {
        assert_eq!(in_visual_order("דוד לוי"), "לוי דוד");
        assert_eq!(in_visual_order("Sgt דוד לוי"), "Sgt לוי דוד");
        assert_eq!(in_visual_order("דוד (לוי)"), "(לוי) דוד");
        assert_eq!(in_visual_order("Zoë B"), "Zoë B");
    }
}
