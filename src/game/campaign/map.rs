//! The map of a course. It is a roster of levels, walked with the selection cursor.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::json;

use super::course::{Course, Entry, ROW_LENGTH};
use super::draw_map::draw_map;
use crate::art::Sound;
use crate::campaign::medals;
use crate::game::grid::{Cursor, Grid, Hovered, MoveCursor, spawn_grid};
use crate::game::input::{Key, Keys};
use crate::game::look::Layer;
use crate::game::menu::Share;
use crate::game::session::Career;
use crate::game::sound::Play;
use crate::game::trace::Traced;
use crate::game::workshop::Work;
use crate::game::yard::Drill;
use crate::game::{Launched, Phase, Screen};
use crate::saves::Best;

pub fn plugin(app: &mut App) {
    app.add_message::<UseLevel>().add_systems(OnEnter(Screen::Map), lay_out_map);
    app.add_systems(
        Update,
        (read_keys.in_set(Phase::Input), (use_level, trace_cursor).in_set(Phase::Decide)).run_if(in_state(Screen::Map)),
    );
    app.add_systems(EguiPrimaryContextPass, draw_map.run_if(in_state(Screen::Map)).in_set(Layer::Screen));
}

/// A level on the map.
#[derive(Component)]
pub struct Objective {
    pub entry: Entry,
    pub open: bool,
    pub best: Option<Best>,
}

impl Objective {
    pub fn medals(&self) -> u8 {
        self.best.as_ref().map_or(0, |best| medals(best.orders.len() as u32, self.entry.level.par))
    }
}

/// What to do with the level under the cursor.
#[derive(Message, Clone, Copy)]
pub enum UseLevel {
    Play,
    Edit,
    Share,
}

fn lay_out_map(
    course: Single<&Course>,
    in_play: Query<&Drill>,
    earlier: Query<Entity, With<Grid>>,
    career: Res<Career>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    earlier.iter().for_each(|grid| commands.entity(grid).try_despawn());
    let open = course.open(&career.records, launched.unlock_all);
    let playing = in_play.iter().find_map(|drill| course.slot_of(drill.level.as_deref()?));
    let start =
        playing.or_else(|| course.next_to_solve(None, &career.records, launched.unlock_all).map(|(slot, _)| slot));
    let objectives = course.entries().map(|(slot, entry)| {
        let best = career.records.best(&entry.level).cloned();
        (slot, Objective { entry: entry.clone(), open: open[slot.row][slot.column], best })
    });
    let grid = spawn_grid(&mut commands, (course.rows.len(), ROW_LENGTH), objectives, start.unwrap_or_default());
    commands.entity(grid).insert(DespawnOnExit(Screen::Map));
}

fn read_keys(mut keys: Keys, mut commands: Commands) {
    for stroke in keys.on(Screen::Map) {
        match (&stroke.key, stroke.movement()) {
            (_, Some(step)) => commands.write_message(MoveCursor::Step(step)),
            (Key::Enter, _) => commands.write_message(UseLevel::Play),
            (Key::Function(4), _) => commands.write_message(UseLevel::Edit),
            (Key::Chord('k'), _) => commands.write_message(UseLevel::Share),
            _ => continue,
        };
    }
}

fn use_level(
    mut uses: MessageReader<UseLevel>,
    cursor: Single<&Cursor>,
    objectives: Query<&Objective>,
    course: Single<&Course>,
    mut commands: Commands,
) -> Result {
    for wish in uses.read() {
        let Objective { entry, open, .. } = objectives.get(cursor.0)?;
        commands.write_message(Play(if *open { Sound::Choose } else { Sound::Error }));
        match wish {
            _ if !open => continue,
            UseLevel::Play => commands.write_message(course.start(entry)),
            UseLevel::Edit => commands.write_message(Work::Edit(entry.level.clone(), entry.own_file.clone())),
            UseLevel::Share => commands.write_message(Share::CodeOf(entry.level.clone())),
        };
    }
    Ok(())
}

fn trace_cursor(mut hovered: MessageReader<Hovered>, objectives: Query<&Objective>, mut traced: MessageWriter<Traced>) {
    for objective in objectives.iter_many(hovered.read().map(|hovered| hovered.0)) {
        traced.write(Traced(json!({ "hover": objective.entry.level.title, "medals": objective.medals() })));
    }
}
