//! The whole picture of a film: the title, the commander and his speech bubble, and the yard below.

use crate::art::{CELL, Ink, Mood, PORTRAIT, Picture, Sprite, lettering, portrait};
use crate::language::count;

/// Wide enough for `Go forward 3 steps!` in large letters.
pub const NARROWEST: u32 = 14 * CELL;
const MARGIN: u32 = 6;
const TITLE_HEIGHT: u32 = 15;
const HEADER_HEIGHT: u32 = TITLE_HEIGHT + PORTRAIT + 2 * MARGIN;
const LINE_HEIGHT: u32 = 10;
const BUBBLE_LEFT: u32 = PORTRAIT + 3 * MARGIN;
/// Kept free of the title, for the score.
const SCORE_WIDTH: u32 = 80;

pub struct Screen {
    picture: Picture,
    title: Picture,
    /// By mood.
    commander: [Picture; 2],
}

impl Screen {
    /// For yards of this one's size.
    pub fn new(yard: &Picture, title: &str, commander: &str) -> Self {
        let width = yard.width().max(NARROWEST);
        Self {
            picture: Picture::filled(width, HEADER_HEIGHT + yard.height(), Ink::GRASS),
            title: lettering(&shortened(title, width - SCORE_WIDTH - MARGIN), Ink::GOLD),
            commander: [Mood::Calm, Mood::Shouting].map(|mood| portrait(commander, mood).outlined(Ink::GOLD)),
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn with_yard(&mut self, yard: &Picture) -> &Picture {
        self.picture.draw(yard, (self.picture.width() - yard.width()) as i32 / 2, HEADER_HEIGHT as i32);
        &self.picture
    }

    pub fn say(&mut self, words: &str, mood: Mood, score: usize) {
        let room = self.picture.width() - BUBBLE_LEFT - 3 * MARGIN;
        // The address gets a line of its own, and large letters are used where they fit.
        let lines: Vec<Picture> = words.split_inclusive(", ").map(|line| lettering(line.trim(), Ink::BLACK)).collect();
        let widest = lines.iter().map(Picture::width).max().unwrap_or(0);
        let zoom = if 2 * widest <= room { 2 } else { 1 };
        let mut speech = Picture::filled(widest, lines.len() as u32 * LINE_HEIGHT - 1, Ink::CLEAR);
        for (line, top) in lines.iter().zip((0..).step_by(LINE_HEIGHT as usize)) {
            speech.draw(line, 0, top);
        }
        self.head(&speech.enlarged(zoom), mood, score);
    }

    pub fn congratulate(&mut self, score: usize) {
        let (tick, words) = (Sprite::Tick.picture(), lettering("Well drilled!", Ink::BLACK).enlarged(2));
        let indent = tick.width() + MARGIN;
        let mut speech = Picture::filled(indent + words.width(), words.height() + 2, Ink::CLEAR);
        speech.draw(&tick, 0, 0);
        speech.draw(&words, indent as i32, 0);
        self.head(&speech, Mood::Calm, score);
    }

    fn head(&mut self, speech: &Picture, mood: Mood, score: usize) {
        let (width, picture) = (self.picture.width(), &mut self.picture);
        picture.fill(0, 0, width, HEADER_HEIGHT, Ink::BLACK);
        picture.fill(0, 0, width, HEADER_HEIGHT - 1, Ink::PANEL);
        picture.fill(0, 0, width, TITLE_HEIGHT, Ink::NIGHT);
        picture.draw(&self.title, MARGIN as i32, 4);
        let score = lettering(&count(score, "order"), Ink::DIM);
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

/// As much of the text as fits, with `…` for the rest.
fn shortened(text: &str, room: u32) -> String {
    let fits = |text: &str| lettering(text, Ink::TEXT).width() <= room;
    // No letter is narrower than two pixels, so more than this never need be looked at.
    let mut kept: String = text.chars().take(room as usize).collect();
    if fits(&kept) {
        return kept;
    }
    while !fits(&format!("{kept}…")) && kept.pop().is_some() {}
    kept + "…"
}
