//! The map of a course: its chapters, the nine levels of one of them, and the level under the cursor.

mod card;
mod chapters;
mod show;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::json;

use crate::art::Sound;
use crate::game::actions::{Ask, Asked, CopyText, Focus, MapAction, MoveCursor, Place, ShareAction, WorkshopAction};
use crate::game::cursor::{Cursor, Grid, Hovered, spawn_grid};
use crate::game::flow::{Launched, Layer, Phase, Screen};
use crate::game::modes::{course, replay};
use crate::game::platform::Traced;
use crate::game::session::{ActiveProfile, Course, CourseKind, Entry, Preferences};
use crate::game::soldiers::Drill;
use crate::game::ui::{Announce, Play, title_or_untitled};
use crate::roster::Slot;
use crate::saves::Best;

/// A chapter is three rows of three, and the chapters lie one under another.
const SIDE: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), lay_out_map);
    app.add_systems(
        Update,
        (claim_keys.in_set(Phase::Gather), (follow_cursor, use_level).chain().in_set(Phase::Decide))
            .run_if(in_state(Screen::Map)),
    );
    app.add_systems(EguiPrimaryContextPass, show::show_map.run_if(in_state(Screen::Map)).in_set(Layer::Screen));
}

/// A level on the map.
#[derive(Component)]
struct Tile {
    chapter: usize,
    place: usize,
    is_open: bool,
    best: Option<Best>,
}

impl Tile {
    fn entry<'a>(&self, course: &'a Course) -> Option<&'a Entry> {
        course.chapters.get(self.chapter)?.entries.get(self.place)
    }

    fn medals(&self, course: &Course) -> u8 {
        self.best.as_ref().zip(self.entry(course)).map_or(0, |(best, entry)| entry.aim.medals(best.score()))
    }

    /// For a screen reader.
    fn label(&self, course: &Course) -> String {
        let named = |entry| format!("{} {}", course.number(entry), title_or_untitled(&entry.level.title));
        let state = if self.is_open { format!("{} of 3 medals", self.medals(course)) } else { "locked".into() };
        let duty = if self.entry(course).is_some_and(|entry| entry.is_extra_duty) { ", extra duty" } else { "" };
        format!("{}, {state}{duty}", self.entry(course).map(named).unwrap_or_default())
    }
}

fn slot(chapter: usize, place: usize) -> Slot {
    Slot::new(chapter * SIDE + place / SIDE, place % SIDE)
}

fn lay_out_map(
    course: Single<&Course>,
    in_play: Query<&Drill>,
    earlier: Query<Entity, With<Grid>>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    earlier.iter().for_each(|grid| commands.entity(grid).try_despawn());
    let open = course.open(&profile.records, launched.unlock_all);
    let playing = in_play.iter().find_map(|drill| course.find(drill.level()?));
    let start = playing.or_else(|| course.next_to_solve(None, &profile.records, launched.unlock_all));
    let tiles = course.entries().map(|&Entry { ref level, chapter, place, .. }| {
        (
            slot(chapter, place),
            Tile { chapter, place, is_open: open[chapter][place], best: profile.records.best(level).cloned() },
        )
    });
    let start = start.map(|entry| slot(entry.chapter, entry.place)).unwrap_or_default();
    let grid = spawn_grid(&mut commands, (course.chapters.len() * SIDE, SIDE), tiles, start);
    commands.entity(grid).insert(DespawnOnExit(Screen::Map));
}

fn claim_keys(cursor: Single<&Cursor>, tiles: Query<&Tile>, course: Single<&Course>, mut focus: ResMut<Focus>) {
    focus.places.push(Place::Map);
    focus.places.extend(tiles.get(cursor.0).is_ok_and(|tile| tile.best.is_some()).then_some(Place::Solved));
    focus.places.extend((course.kind == CourseKind::MyLevels).then_some(Place::MyLevels));
    focus.places.extend((course.kind == CourseKind::Lesson).then_some(Place::Lesson));
}

fn use_level(
    mut wishes: Asked<MapAction>,
    cursor: Single<&Cursor>,
    tiles: Query<&Tile>,
    course: Single<&Course>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        let Some((tile, entry)) = tiles.get(cursor.0).ok().and_then(|tile| Some((tile, tile.entry(&course)?))) else {
            continue;
        };
        let (level, best) =
            (entry.level.clone(), tile.best.as_ref().map(|best| best.orders.clone()).unwrap_or_default());
        match wish {
            MapAction::Chapter { later } => {
                let count = course.chapters.len();
                commands.ask(MoveCursor::To(slot((tile.chapter + if later { 1 } else { count - 1 }) % count, 0)));
            }
            _ if !tile.is_open => _ = commands.write_message(Play(Sound::Error)),
            MapAction::Play => {
                _ = commands.write_message(course::start(&course, entry)).write_message(Play(Sound::Choose))
            }
            MapAction::Edit => commands.ask(WorkshopAction::Edit(level, entry.own_file.clone())),
            MapAction::Delete => {
                if let Some(file) = entry.own_file.clone() {
                    commands.ask(WorkshopAction::AskDelete { title: level.title.clone(), file });
                }
            }
            MapAction::CopyCode => commands.ask(ShareAction::CodeOf(level)),
            MapAction::WatchBest => {
                if let Some(best) = &tile.best {
                    commands.write_message(replay::watch_best(&course, entry, best));
                }
            }
            MapAction::CopyBest => {
                let text = best.iter().map(|order| order.wording(preferences.voice()) + "\n").collect();
                commands.ask(CopyText { text, what: "your best orders" });
            }
        }
    }
}

fn follow_cursor(
    mut hovered: MessageReader<Hovered>,
    tiles: Query<&Tile>,
    course: Single<&Course>,
    mut commands: Commands,
) {
    for tile in tiles.iter_many(hovered.read().map(|hovered| hovered.0)) {
        let title = tile.entry(&course).map(|entry| &entry.level.title);
        commands.write_message(Traced(json!({ "hover": title, "medals": tile.medals(&course) })));
        commands.write_message(Announce(tile.label(&course)));
    }
}
