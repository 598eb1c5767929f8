//! A set of levels in chapters: the campaign, a teacher's lesson, or the player's own.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::Aim;
use crate::campaign::{self, Honour, SCHOOL, open_levels};
use crate::files::{Lesson, LessonSettings};
use crate::game::actions::ShowEnding;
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
    /// It lies off the main path, and "Next level" passes over it.
    pub is_extra_duty: bool,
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
    /// What its last level earns.
    pub ending: Option<ShowEnding>,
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
    pub settings: LessonSettings,
}

fn campaign_chapter(number: usize, chapter: &campaign::Chapter) -> Chapter {
    let entry = |(place, level): (usize, &Level)| Entry {
        level: Arc::new(level.clone()),
        aim: Aim::as_stated(level),
        own_file: None,
        chapter: number,
        place,
        is_extra_duty: chapter.extra_duty[place],
    };
    let ending = match number + 1 {
        next if next == SCHOOL.start => Some(ShowEnding::PassingOut),
        next if next == SCHOOL.end => Some(ShowEnding::School),
        _ => None,
    };
    let entries = chapter.levels.iter().enumerate().map(entry).collect();
    Chapter { title: chapter.title.clone(), motto: chapter.motto.clone(), entries, ending }
}

fn chapter_of_files(number: usize, levels: &[(Option<PathBuf>, Level)]) -> Chapter {
    let entry = |(place, (own_file, level)): (usize, &(Option<PathBuf>, Level))| Entry {
        level: Arc::new(level.clone()),
        aim: Aim::as_claimed(level),
        own_file: own_file.clone(),
        chapter: number,
        place,
        is_extra_duty: false,
    };
    let first = number * CHAPTER_LENGTH + 1;
    let title = match levels.len() {
        1 => format!("Level {first}"),
        many => format!("Levels {first} to {}", first + many - 1),
    };
    Chapter { title, motto: String::new(), entries: levels.iter().enumerate().map(entry).collect(), ending: None }
}

impl Course {
    pub fn campaign() -> &'static Self {
        static CAMPAIGN: LazyLock<Course> = LazyLock::new(|| {
            let chapters = campaign::chapters().iter().enumerate();
            let chapters = chapters.map(|(number, chapter)| campaign_chapter(number, chapter)).collect();
            Course { title: "Campaign".into(), kind: CourseKind::Campaign, chapters, settings: default() }
        });
        &CAMPAIGN
    }

    pub fn new(title: &str, kind: CourseKind, levels: Vec<(Option<PathBuf>, Level)>) -> Self {
        let chapters = levels.chunks(CHAPTER_LENGTH).enumerate();
        let chapters = chapters.map(|(number, levels)| chapter_of_files(number, levels)).collect();
        Self { title: title.into(), kind, chapters, settings: default() }
    }

    pub fn of_lesson(lesson: Lesson) -> Self {
        let levels = lesson.levels.into_iter().map(|level| (None, level)).collect();
        Self { settings: lesson.settings, ..Self::new(&lesson.title, CourseKind::Lesson, levels) }
    }

    pub fn lesson(&self) -> Lesson {
        let levels = self.entries().map(|entry| (*entry.level).clone()).collect();
        Lesson { title: self.title.clone(), levels, settings: self.settings }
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

    /// The first open level of the main path that is still unsolved, looking on from `after` and then round from the start.
    pub fn next_to_solve(&self, after: Option<&Entry>, records: &Records, unlock_all: bool) -> Option<&Entry> {
        let (open, order) = (self.open(records, unlock_all), |entry: &Entry| (entry.chapter, entry.place));
        let on_main_path = self.entries().filter(|entry| !entry.is_extra_duty);
        let waiting = on_main_path.filter(|it| open[it.chapter][it.place] && records.best(&it.level).is_none());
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
}
