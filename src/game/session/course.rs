//! A set of levels in chapters: the campaign, a teacher's lesson, or the player's own.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::Aim;
use crate::campaign::{self, Honour, Showpiece, open_levels};
use crate::puzzle::Level;
use crate::saves::Records;

/// Levels to a page of the map, as in a chapter of the campaign.
const CHAPTER_LENGTH: usize = 9;

/// Whether two levels differ only in their words, par, target and solution.
pub fn is_same_puzzle(one: &Level, other: &Level) -> bool {
    one.allowed == other.allowed && one.limit == other.limit && one.squads == other.squads
}

#[derive(Clone)]
pub struct Entry {
    pub level: Arc<Level>,
    pub aim: Aim,
    /// Its file, if it is one of the player's own, which the workshop may write over.
    pub own_file: Option<PathBuf>,
    /// Both counted from 0.
    pub chapter: usize,
    pub place: usize,
}

impl Entry {
    pub fn medals(&self, records: &Records) -> u8 {
        records.best(&self.level).map_or(0, |best| self.aim.medals(best.score()))
    }
}

#[derive(Clone)]
pub struct Chapter {
    pub title: String,
    pub motto: String,
    pub entries: Vec<Entry>,
}

impl Chapter {
    pub fn honour(&self, records: &Records) -> Option<Honour> {
        Honour::of(self.entries.iter().map(|entry| entry.medals(records)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseKind {
    Campaign,
    Lesson,
    MyLevels,
}

/// The one that the map shows. It is never empty.
#[derive(Component, Clone)]
pub struct Course {
    pub title: String,
    pub kind: CourseKind,
    pub chapters: Vec<Chapter>,
}

fn entries(
    chapter: usize,
    aim: fn(&Level) -> Aim,
    levels: impl Iterator<Item = (Option<PathBuf>, Level)>,
) -> Vec<Entry> {
    let entry =
        |(place, (own_file, level))| Entry { aim: aim(&level), level: Arc::new(level), own_file, chapter, place };
    levels.enumerate().map(entry).collect()
}

impl Course {
    pub fn campaign() -> &'static Self {
        static CAMPAIGN: LazyLock<Course> = LazyLock::new(|| {
            let chapter = |(number, chapter): (usize, &campaign::Chapter)| Chapter {
                title: chapter.title.clone(),
                motto: chapter.motto.clone(),
                entries: entries(number, Aim::as_stated, chapter.levels.iter().map(|level| (None, level.clone()))),
            };
            let chapters = campaign::chapters().iter().enumerate().map(chapter).collect();
            Course { title: "Campaign".into(), kind: CourseKind::Campaign, chapters }
        });
        &CAMPAIGN
    }

    pub fn new(title: &str, kind: CourseKind, levels: Vec<(Option<PathBuf>, Level)>) -> Self {
        let chapter = |(number, levels): (usize, &[(Option<PathBuf>, Level)])| {
            let first = number * CHAPTER_LENGTH + 1;
            let title = match levels.len() {
                1 => format!("Level {first}"),
                many => format!("Levels {first} to {}", first + many - 1),
            };
            Chapter { title, motto: String::new(), entries: entries(number, Aim::as_claimed, levels.iter().cloned()) }
        };
        Self { title: title.into(), kind, chapters: levels.chunks(CHAPTER_LENGTH).enumerate().map(chapter).collect() }
    }

    /// In playing order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    pub fn find(&self, level: &Level) -> Option<&Entry> {
        self.entries().find(|entry| is_same_puzzle(&entry.level, level))
    }

    /// As the console's commands take it.
    pub fn number(&self, entry: &Entry) -> String {
        match self.kind {
            CourseKind::Campaign => format!("{}-{}", entry.chapter + 1, entry.place + 1),
            CourseKind::Lesson | CourseKind::MyLevels => (entry.chapter * CHAPTER_LENGTH + entry.place + 1).to_string(),
        }
    }

    /// By chapter and place. Only the campaign locks any.
    pub fn open(&self, records: &Records, unlock_all: bool) -> Vec<Vec<bool>> {
        match unlock_all || self.kind != CourseKind::Campaign {
            true => self.chapters.iter().map(|chapter| vec![true; chapter.entries.len()]).collect(),
            false => open_levels(&self.solved(records)),
        }
    }

    /// The first open level that is still unsolved, looking on from `after` and then round from the start.
    pub fn next_to_solve(&self, after: Option<&Entry>, records: &Records, unlock_all: bool) -> Option<&Entry> {
        let (open, order) = (self.open(records, unlock_all), |entry: &Entry| (entry.chapter, entry.place));
        let waiting = self.entries().filter(|it| open[it.chapter][it.place] && records.best(&it.level).is_none());
        waiting.min_by_key(|entry| (Some(order(entry)) <= after.map(order), order(entry)))
    }

    /// The level to offer when this one has been solved.
    pub fn after(&self, level: &Level, records: &Records, unlock_all: bool) -> Option<&Entry> {
        self.next_to_solve(Some(self.find(level)?), records, unlock_all)
    }

    /// By chapter and place.
    pub fn solved(&self, records: &Records) -> Vec<Vec<bool>> {
        let solved = |it: &Chapter| it.entries.iter().map(|entry| records.best(&entry.level).is_some()).collect();
        self.chapters.iter().map(solved).collect()
    }

    /// The campaign's parade, once its last level is solved.
    pub fn ending(&self, records: &Records) -> Option<&'static Showpiece> {
        campaign::ending(self.entries().map(|entry| entry.medals(records)))
            .filter(|_| self.kind == CourseKind::Campaign)
    }
}
