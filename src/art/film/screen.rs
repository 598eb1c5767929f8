//! The whole picture of a film: the title, the commander and his speech bubble, and the fields below.

use crate::art::{CELL, Ink, Mood, PORTRAIT, Picture, Scenery, Sprite, lettering, portrait};
use crate::language::count;

/// Wide enough for `Go forward 3 steps!` in large letters.
pub const NARROWEST: u32 = 11 * CELL;
const MARGIN: u32 = 6;
const TITLE_HEIGHT: u32 = 15;
const HEADER_HEIGHT: u32 = TITLE_HEIGHT + PORTRAIT + 2 * MARGIN;
const LINE_HEIGHT: u32 = 10;
/// The most lines in the bubble, in large letters and in small.
const LARGE_LINES: usize = 2;
const SMALL_LINES: usize = 4;
const BUBBLE_LEFT: u32 = PORTRAIT + 3 * MARGIN;
/// Kept free of the title, for the score.
const SCORE_WIDTH: u32 = 80;

pub struct Screen {
    picture: Picture,
    title: Picture,
    /// By mood.
    commander: [Picture; Mood::ALL.len()],
}

impl Screen {
    /// For pictures of the fields that have this one's size.
    pub fn new(fields: &Picture, scenery: Scenery, title: &str, commander: &str) -> Self {
        let width = fields.width().max(NARROWEST);
        Self {
            picture: Picture::filled(width, HEADER_HEIGHT + fields.height(), scenery.verge()),
            title: lettering(&shortened(title, width - SCORE_WIDTH - MARGIN), Ink::GOLD),
            commander: Mood::ALL.map(|mood| portrait(commander, mood).outlined(Ink::GOLD)),
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn with_fields(&mut self, fields: &Picture) -> &Picture {
        self.picture.draw(fields, (self.picture.width() - fields.width()) as i32 / 2, HEADER_HEIGHT as i32);
        &self.picture
    }

    pub fn say(&mut self, words: &str, mood: Mood, score: u32) {
        let room = self.picture.width() - BUBBLE_LEFT - 3 * MARGIN;
        let large = wrapped(words, room / 2);
        let is_large = large.len() <= LARGE_LINES && large.iter().all(|line| fits(line, room / 2));
        let (mut lines, zoom) = if is_large { (large, 2) } else { (wrapped(words, room), 1) };
        if lines.len() > SMALL_LINES {
            let rest = lines.split_off(SMALL_LINES - 1);
            lines.push(rest.join(" "));
        }
        let lines: Vec<Picture> = lines.iter().map(|line| lettering(&shortened(line, room), Ink::BLACK)).collect();
        let widest = lines.iter().map(Picture::width).max().unwrap_or(0);
        let mut speech = Picture::filled(widest, lines.len() as u32 * LINE_HEIGHT - 1, Ink::CLEAR);
        for (line, top) in lines.iter().zip((0..).step_by(LINE_HEIGHT as usize)) {
            speech.draw(line, 0, top);
        }
        self.head(&speech.enlarged(zoom), mood, score);
    }

    pub fn congratulate(&mut self, score: u32) {
        let (tick, words) = (Sprite::Tick.picture(), lettering("Well drilled!", Ink::BLACK).enlarged(2));
        let indent = tick.width() + MARGIN;
        let mut speech = Picture::filled(indent + words.width(), words.height() + 2, Ink::CLEAR);
        speech.draw(&tick, 0, 0);
        speech.draw(&words, indent as i32, 0);
        self.head(&speech, Mood::Pleased, score);
    }

    fn head(&mut self, speech: &Picture, mood: Mood, score: u32) {
        let (width, picture) = (self.picture.width(), &mut self.picture);
        picture.fill(0, 0, width, HEADER_HEIGHT, Ink::BLACK);
        picture.fill(0, 0, width, HEADER_HEIGHT - 1, Ink::PANEL);
        picture.fill(0, 0, width, TITLE_HEIGHT, Ink::NIGHT);
        picture.draw(&self.title, MARGIN as i32, 4);
        let score = lettering(&count(score as usize, "order"), Ink::DIM);
        picture.draw(&score, (width - MARGIN - score.width()) as i32, 4);
        picture.draw(&self.commander[mood as usize], MARGIN as i32 - 1, (TITLE_HEIGHT + MARGIN) as i32 - 2);

        let (left, middle) = (BUBBLE_LEFT as i32, (TITLE_HEIGHT + HEADER_HEIGHT) as i32 / 2 - 1);
        let (width, height) = (speech.width() + 2 * MARGIN, speech.height() + MARGIN + 2);
        let top = middle - height as i32 / 2;
        for (inset, rise) in [(0, 2), (1, 1), (2, 0)] {
            picture.fill(left + inset, top + rise, width - 2 * inset as u32, height - 2 * rise as u32, Ink::TEXT);
        }
        (1..7).for_each(|out| picture.fill(left - out, middle - 3 + out, 1, 7 - out as u32, Ink::TEXT));
        picture.draw(speech, left + MARGIN as i32, top + MARGIN as i32);
    }
}

fn fits(text: &str, room: u32) -> bool {
    lettering(text, Ink::TEXT).width() <= room
}

/// Breaks the text only after an address, a name or a whole order, so a line may still be too wide.
fn wrapped(text: &str, room: u32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in text.split_inclusive([',', ':', '!']) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{phrase}"), room) => *line += phrase,
            _ => lines.push(phrase.trim_start().to_owned()),
        }
    }
    lines
}

/// As much of the text as fits, with `…` for the rest.
fn shortened(text: &str, room: u32) -> String {
    // No letter is narrower than two pixels, so more than this never need be looked at.
    let mut kept: String = text.chars().take(room as usize).collect();
    if fits(&kept, room) {
        return kept;
    }
    while !fits(&format!("{kept}…"), room) && kept.pop().is_some() {}
    kept + "…"
}
