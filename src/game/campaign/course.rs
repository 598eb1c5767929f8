//! A set of levels laid out in rows: the campaign, a teacher's folder, or the player's own.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::campaign::{chapters, open_levels};
use crate::files::read_folder;
use crate::game::dialog::{Dialog, Item};
use crate::game::errand::{Errands, deliver};
use crate::game::session::{Career, Origin, Posting, StartGame};
use crate::game::toast::Toast;
use crate::game::workshop::Work;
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
    Loaded(Arc<Course>),
}

fn show_courses(
    mut wishes: MessageReader<ShowCourse>,
    mut course: Single<&mut Course>,
    in_play: Query<&Posting>,
    career: Res<Career>,
    mut screen: ResMut<NextState<Screen>>,
    mut errands: Errands,
) {
    let Some(wish) = wishes.read().last() else { return };
    match wish {
        ShowCourse::Current if in_play.iter().any(|posting| posting.origin == Origin::Lesson) => {}
        ShowCourse::Campaign | ShowCourse::Current => **course = Course::campaign(),
        ShowCourse::Loaded(loaded) => **course = Course::clone(loaded),
        ShowCourse::MyLevels => {
            let folder = career.store.my_levels();
            return errands.offer("Reading your levels…", move |_| match read_folder(&folder) {
                Ok(loaded) if !loaded.value.is_empty() => Box::new(|world: &mut World| {
                    let levels = loaded.value.into_iter().map(|(path, level)| (Some(path), level));
                    world.write_message(ShowCourse::Loaded(Arc::new(Course::lesson("My levels", levels))));
                    world.write_message_batch(loaded.notices.into_iter().map(Toast::warning));
                }),
                _ => {
                    let text =
                        format!("There are none yet. What you save in the workshop is kept in {}", folder.display());
                    deliver(
                        Dialog::new("My levels", [Item::action("To the workshop", Work::Enter), Item::back("Back")])
                            .saying(text),
                    )
                }
            });
        }
    }
    screen.set(Screen::Map);
}
