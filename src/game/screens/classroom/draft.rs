//! The lesson that is being made, and the levels that there are to choose from.

use std::sync::Arc;

use bevy::prelude::*;

use crate::files::{Lesson, LessonSettings, lesson_code, read_folder, read_lesson_code};
use crate::game::session::{Course, is_same_puzzle};
use crate::puzzle::Level;
use crate::roster::Move;
use crate::saves::ProfileData;

pub const NO_LEVELS: &str = "Choose some levels for the lesson first.";
/// Levels to a row of the shelf, and rows to a shelf.
pub const SIDE: usize = 3;

/// A chapter of the campaign, or as many of the player's own levels.
pub struct Shelf {
    pub title: String,
    /// Its place in the campaign, from 0.
    pub chapter: Option<usize>,
    pub levels: Vec<Arc<Level>>,
}

#[derive(Component, Default)]
pub struct Draft {
    pub title: String,
    pub settings: LessonSettings,
    /// In playing order.
    pub chosen: Vec<Arc<Level>>,
    pub shelves: Vec<Shelf>,
    /// The cursor's shelf, and its place on that.
    pub shelf: usize,
    pub place: usize,
}

impl Draft {
    /// The profile's draft, with the notices about own levels that would not load.
    pub fn of(profile: &ProfileData) -> (Self, Vec<String>) {
        let own = read_folder(&profile.store.my_levels()).ok();
        let (own, notices) = own.map(|own| (own.value, own.notices)).unwrap_or_default();
        let saved = profile.player.lesson_draft.as_deref().and_then(|code| read_lesson_code(code).ok());
        (Self::new(own.into_iter().map(|(_, level)| Arc::new(level)).collect(), saved), notices)
    }

    pub fn new(own: Vec<Arc<Level>>, saved: Option<Lesson>) -> Self {
        let mut draft = Self { settings: LessonSettings { polite: true, hints: true }, ..Self::default() };
        for (number, chapter) in Course::campaign().chapters.iter().enumerate() {
            let levels = chapter.entries.iter().map(|entry| entry.level.clone()).collect();
            draft.shelves.push(Shelf {
                title: format!("{} {}", number + 1, chapter.title),
                chapter: Some(number),
                levels,
            });
        }
        let mut pages: Vec<Vec<Arc<Level>>> = own.chunks(SIDE * SIDE).map(Vec::from).collect();
        pages.resize(pages.len().max(1), Vec::new());
        for (number, levels) in (1..).zip(pages) {
            let title = if number == 1 { "My levels".to_owned() } else { format!("My levels {number}") };
            draft.shelves.push(Shelf { title, chapter: None, levels });
        }
        if let Some(Lesson { title, levels, settings }) = saved {
            let chosen = levels.into_iter().map(|level| draft.original_of(level)).collect();
            draft = Self { title, settings, chosen, ..draft };
        }
        draft
    }

    /// A code holds no solutions, which the answer key needs.
    fn original_of(&self, level: Level) -> Arc<Level> {
        let mut all = self.shelves.iter().flat_map(|shelf| &shelf.levels);
        all.find(|other| is_same_level(other, &level)).cloned().unwrap_or_else(|| Arc::new(level))
    }

    /// `None` while it has no level.
    pub fn lesson(&self) -> Option<Lesson> {
        let levels: Vec<Level> = self.chosen.iter().map(|level| Level::clone(level)).collect();
        (!levels.is_empty()).then(|| Lesson { title: self.shown_title().to_owned(), levels, settings: self.settings })
    }

    pub fn code(&self) -> Option<String> {
        lesson_code(&self.lesson()?).ok()
    }

    pub fn shown_title(&self) -> &str {
        if self.title.trim().is_empty() { "Lesson" } else { self.title.trim() }
    }

    pub fn under_cursor(&self) -> Option<&Arc<Level>> {
        self.shelves.get(self.shelf)?.levels.get(self.place)
    }

    /// Its place in the lesson, from 0.
    pub fn place_of(&self, level: &Level) -> Option<usize> {
        self.chosen.iter().position(|chosen| is_same_level(chosen, level))
    }

    pub fn point(&mut self, shelf: usize, place: usize) {
        self.shelf = shelf.min(self.shelves.len() - 1);
        self.place = place.min(self.shelves[self.shelf].levels.len().saturating_sub(1));
    }

    pub fn turn_shelf(&mut self, later: bool) {
        let count = self.shelves.len();
        self.point((self.shelf + if later { 1 } else { count - 1 }) % count, 0);
    }

    /// The shelves lie one under another.
    pub fn step(&mut self, way: Move) {
        let (shelf, place) = (self.shelf, self.place);
        let last_row = self.shelves[shelf].levels.len().saturating_sub(1) / SIDE;
        match way {
            Move::Left => self.point(shelf, place.saturating_sub(1)),
            Move::Right => self.point(shelf, place + 1),
            Move::Up if place >= SIDE => self.point(shelf, place - SIDE),
            Move::Up if shelf > 0 => self.point(shelf - 1, place + SIDE * (SIDE - 1)),
            Move::Down if place / SIDE < last_row => self.point(shelf, place + SIDE),
            Move::Down if shelf + 1 < self.shelves.len() => self.point(shelf + 1, place % SIDE),
            Move::Up | Move::Down => {}
        }
    }

    pub fn toggle(&mut self) {
        let Some(level) = self.under_cursor().cloned() else { return };
        match self.place_of(&level) {
            Some(place) => self.remove(place),
            None => self.chosen.push(level),
        }
    }

    pub fn remove(&mut self, place: usize) {
        if place < self.chosen.len() {
            self.chosen.remove(place);
        }
    }

    /// Swaps a level with its neighbour: the one at `place` in the lesson, or else the one under the cursor.
    pub fn shift(&mut self, place: Option<usize>, later: bool) {
        let Some(place) = place.or_else(|| self.place_of(self.under_cursor()?)) else { return };
        let other = if later { place + 1 } else { place.saturating_sub(1) };
        if place.max(other) < self.chosen.len() {
            self.chosen.swap(place, other);
        }
    }
}

/// One's own copy of a level, under another title, is another level.
fn is_same_level(one: &Level, other: &Level) -> bool {
    one.title == other.title && is_same_puzzle(one, other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_comes_back_from_its_code_in_order_with_settings_and_solutions() {
        let own =
            Arc::new(Level { title: "Mine".into(), ..Level::clone(&Course::campaign().chapters[1].entries[0].level) });
        let mut draft = Draft::new(vec![own.clone()], None);
        for (shelf, place) in [(9, 8), (0, 0), (0, 1), (usize::MAX, 5), (0, 0)] {
            draft.point(shelf, place);
            draft.toggle();
        }
        draft.shift(Some(2), false);
        draft.shift(Some(0), false);
        draft.settings.hints = false;

        let again = Draft::new(vec![own], read_lesson_code(&draft.code().unwrap()).ok());
        let titles: Vec<&str> = again.chosen.iter().map(|level| level.title.as_str()).collect();
        assert_eq!(titles[1..], ["Mine", "Spearhead"]);
        assert_eq!(again.lesson(), draft.lesson());
        assert!(again.chosen.iter().all(|level| !level.solution.is_empty()));
    }
}
