//! A set of levels laid out in rows: the campaign, a teacher's folder, or the player's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use crate::campaign::{chapters, open_levels};
use crate::files::{Loaded, read_folder};
use crate::game::dialog::{Dialog, Item};
use crate::game::errand::{Delivery, Errands, deliver, with_notices};
use crate::game::menu::WILL_NOT_OPEN;
use crate::game::session::{Career, Origin, Posting, StartGame};
use crate::game::workshop::Work;
use crate::game::yard::Drill;
use crate::game::{Launched, Phase, Screen};
use crate::launch::Opening;
use crate::puzzle::Level;
use crate::roster::Slot;
use crate::saves::Records;

/// Levels to a row, as in a chapter.
pub const ROW_LENGTH: usize = 9;

pub fn plugin(app: &mut App) {
    let course = match &app.world().resource::<Launched>().opening {
        Opening::Lesson(name, levels) => Course::lesson(name, levels.iter().map(|level| (None, level.clone()))),
        _ => Course::campaign(),
    };
    app.world_mut().spawn(course);
    app.add_message::<ShowCourse>().add_systems(Update, show_courses.in_set(Phase::Decide));
}

#[derive(Clone)]
pub struct Entry {
    pub level: Arc<Level>,
    /// Its file, if it is one of the player's own, which the editor may write over.
    pub own_file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Row {
    pub title: String,
    pub motto: String,
    pub entries: Vec<Entry>,
}

/// The one that the map shows. It is never empty.
#[derive(Component, Clone)]
pub struct Course {
    pub title: String,
    pub origin: Origin,
    pub rows: Vec<Row>,
}

impl Course {
    pub fn campaign() -> Self {
        let row = |chapter: &crate::campaign::Chapter| Row {
            title: chapter.title.clone(),
            motto: chapter.motto.clone(),
            entries: chapter
                .levels
                .iter()
                .map(|level| Entry { level: Arc::new(level.clone()), own_file: None })
                .collect(),
        };
        Self { title: "Campaign".into(), origin: Origin::Campaign, rows: chapters().iter().map(row).collect() }
    }

    pub fn lesson(title: &str, levels: impl IntoIterator<Item = (Option<PathBuf>, Level)>) -> Self {
        let entries: Vec<Entry> =
            levels.into_iter().map(|(own_file, level)| Entry { level: Arc::new(level), own_file }).collect();
        let row = |(first, entries): (usize, &[Entry])| {
            let title = match entries.len() {
                1 => format!("Level {first}"),
                many => format!("Levels {first} to {}", first + many - 1),
            };
            Row { title, motto: String::new(), entries: entries.into() }
        };
        let rows = (1..).step_by(ROW_LENGTH).zip(entries.chunks(ROW_LENGTH)).map(row).collect();
        Self { title: title.into(), origin: Origin::Lesson, rows }
    }

    /// In playing order.
    pub fn entries(&self) -> impl Iterator<Item = (Slot, &Entry)> + Clone {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, levels)| {
            levels.entries.iter().enumerate().map(move |(column, entry)| (Slot::new(row, column), entry))
        })
    }

    pub fn slot_of(&self, level: &Level) -> Option<Slot> {
        self.entries().find(|(_, entry)| *entry.level == *level).map(|(slot, _)| slot)
    }

    /// By row and column. Only the campaign locks any.
    pub fn open(&self, records: &Records, unlock_all: bool) -> Vec<Vec<bool>> {
        let all_open = unlock_all || self.origin != Origin::Campaign;
        let solved =
            |row: &Row| row.entries.iter().map(|entry| all_open || records.best(&entry.level).is_some()).collect();
        let solved: Vec<Vec<bool>> = self.rows.iter().map(solved).collect();
        if all_open { solved } else { open_levels(&solved) }
    }

    /// The first open level that is still unsolved, looking on from `after` and then round from the start.
    pub fn next_to_solve(&self, after: Option<Slot>, records: &Records, unlock_all: bool) -> Option<(Slot, &Entry)> {
        let open = self.open(records, unlock_all);
        let waiting =
            self.entries().filter(|(slot, entry)| open[slot.row][slot.column] && records.best(&entry.level).is_none());
        waiting.min_by_key(|&(slot, _)| (Some(slot) <= after, slot))
    }

    pub fn start(&self, entry: &Entry) -> StartGame {
        StartGame::level(entry.level.clone(), self.origin).or_carry_on()
    }
}

#[derive(Message, Clone)]
pub enum ShowCourse {
    Campaign,
    /// The lesson that is being played, or else the campaign.
    Current,
    MyLevels,
    Folder(PathBuf),
    /// A folder that has been read.
    Loaded(PathBuf, Arc<Course>),
}

fn show_courses(
    mut wishes: MessageReader<ShowCourse>,
    mut course: Single<&mut Course>,
    in_play: Query<(&Posting, &Drill)>,
    mut career: ResMut<Career>,
    mut screen: ResMut<NextState<Screen>>,
    mut errands: Errands,
    mut commands: Commands,
) {
    let Some(wish) = wishes.read().last() else { return };
    let lesson_level = in_play
        .iter()
        .find(|(posting, _)| posting.origin == Origin::Lesson)
        .and_then(|(_, drill)| drill.level.as_ref());
    let folder = match (wish, lesson_level) {
        (ShowCourse::MyLevels, _) => Some(career.store.my_levels()),
        (ShowCourse::Folder(folder), _) => Some(folder.clone()),
        (ShowCourse::Current, Some(level)) if course.slot_of(level).is_some() => None,
        // The level has been resumed without its folder.
        (ShowCourse::Current, Some(_)) if career.player.lesson.is_some() => {
            career.player.lesson.clone().map(PathBuf::from)
        }
        (ShowCourse::Campaign | ShowCourse::Current, _) => {
            **course = Course::campaign();
            None
        }
        (ShowCourse::Loaded(folder, loaded), _) => {
            **course = Course::clone(loaded);
            career.note(&mut commands, |player| player.lesson = folder.to_str().map(str::to_owned));
            None
        }
    };
    match folder {
        Some(folder) => {
            let is_own = folder == career.store.my_levels();
            errands.offer("Reading the levels…", move |_| read_course(&folder, is_own));
        }
        None => screen.set(Screen::Map),
    }
}

fn read_course(folder: &Path, is_own: bool) -> Delivery {
    let Loaded { value: levels, notices } = match read_folder(folder) {
        Ok(loaded) => loaded,
        Err(error) => return deliver(Dialog::fault(WILL_NOT_OPEN, error)),
    };
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let shown = match (levels.is_empty(), is_own) {
        (true, true) => {
            let text = format!("There are none yet. What you save in the workshop is kept in {}", folder.display());
            deliver(
                Dialog::new("My levels", [Item::action("To the workshop", Work::Enter), Item::back("Back")])
                    .saying(text),
            )
        }
        (true, false) => deliver(Dialog::fault(WILL_NOT_OPEN, format!("{} holds no level.", folder.display()))),
        (false, _) => {
            let title =
                if is_own { "My levels".into() } else { folder.file_name().unwrap_or_default().to_string_lossy() };
            let course =
                Course::lesson(&title, levels.into_iter().map(|(path, level)| (is_own.then_some(path), level)));
            deliver(ShowCourse::Loaded(folder, Arc::new(course)))
        }
    };
    with_notices(shown, notices)
}
