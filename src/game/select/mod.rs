//! The selection screen: a cursor on a grid of fighters, and the choice of a commander.

mod draw;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::json;

use super::grid::{Cursor, Grid, Hovered, MoveCursor, spawn_grid};
use super::input::{HoldsKeys, Key, KeyQueue, Keys};
use super::look::Layer;
use super::session::{Career, Preferences, Resume};
use super::sound::Play;
use super::trace::Traced;
use super::wake::Awake;
use super::{Launched, Phase, Screen};
use crate::art::Sound;
use crate::launch::RosterChoice;
use crate::roster::{BuiltIn, Roster};
use crate::saves::Pace;

const FLOURISH: Duration = Duration::from_millis(800);
/// More than the widest window shows.
const TRAIL_LENGTH: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_message::<ShowRoster>().add_message::<Choose>().add_message::<AddRoster>();
    let rosters = Rosters::at_launch(app.world().resource(), app.world().resource());
    app.world_mut().spawn(rosters);
    app.add_systems(OnEnter(Screen::Select), line_up);
    app.add_systems(Update, add_rosters.in_set(Phase::Decide));
    app.add_systems(
        Update,
        (
            read_keys.in_set(Phase::Input),
            (follow_cursor, switch_roster, choose, finish_flourish).chain().in_set(Phase::Decide),
        )
            .run_if(in_state(Screen::Select)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw::draw_selection.run_if(in_state(Screen::Select)).in_set(Layer::Screen),
    );
}

#[derive(Component)]
struct Fighter {
    name: String,
}

/// The names that the cursor has been on, oldest first.
#[derive(Component, Default)]
struct Trail(VecDeque<String>);

/// The choice has been made, and is being celebrated.
#[derive(Component)]
#[require(HoldsKeys)]
struct Flourish(Instant);

/// The rosters that Tab goes through, by name.
#[derive(Component)]
struct Rosters {
    all: Vec<(String, Roster)>,
    shown: usize,
}

#[derive(Message, Clone, Copy)]
enum ShowRoster {
    Next,
    Numbered(usize),
}

#[derive(Message, Clone, Copy)]
struct Choose;

/// A roster from a file joins the built-in ones, and is shown.
#[derive(Message, Clone)]
pub struct AddRoster(pub String, pub Roster);

impl Rosters {
    fn at_launch(launched: &Launched, career: &Career) -> Self {
        let remembered = career.player.roster.as_deref().and_then(BuiltIn::named).unwrap_or_default();
        let all = BuiltIn::ALL.map(|roster| (roster.name().to_owned(), roster.roster())).into();
        let mut rosters = Self { all, shown: remembered as usize };
        match &launched.roster {
            Some(RosterChoice::BuiltIn(roster)) => rosters.shown = *roster as usize,
            Some(RosterChoice::Own(name, roster)) => rosters.add(name, roster),
            None => {}
        }
        rosters
    }

    fn add(&mut self, name: &str, roster: &Roster) {
        self.all.truncate(BuiltIn::ALL.len());
        self.all.push((name.to_owned(), roster.clone()));
        self.shown = BuiltIn::ALL.len();
    }

    /// Spawns the shown roster's fighters, with the cursor on `wanted` if he is among them.
    fn line_up(&self, wanted: Option<&str>, commands: &mut Commands) {
        let roster = &self.all[self.shown].1;
        let start =
            roster.fighters().find(|&(_, name)| Some(name) == wanted).map_or(roster.default_start(), |(slot, _)| slot);
        let fighters = roster.fighters().map(|(slot, name)| (slot, Fighter { name: name.to_owned() }));
        let grid = spawn_grid(commands, (roster.rows(), roster.columns()), fighters, start);
        commands.entity(grid).insert((Trail::default(), DespawnOnExit(Screen::Select)));
    }
}

fn line_up(rosters: Single<&Rosters>, grids: Query<Entity, With<Trail>>, career: Res<Career>, mut commands: Commands) {
    grids.iter().for_each(|grid| commands.entity(grid).try_despawn());
    rosters.line_up(career.player.commander.as_deref(), &mut commands);
}

fn read_keys(mut keys: Keys, mut commands: Commands) {
    for stroke in keys.on(Screen::Select) {
        match (&stroke.key, stroke.movement()) {
            (_, Some(step)) => commands.write_message(MoveCursor::Step(step)),
            (Key::Tab, _) => commands.write_message(ShowRoster::Next),
            (Key::Enter, _) => commands.write_message(Choose),
            _ => continue,
        };
    }
}

fn follow_cursor(
    mut hovered: MessageReader<Hovered>,
    fighters: Query<&Fighter>,
    mut trail: Single<&mut Trail>,
    mut traced: MessageWriter<Traced>,
) {
    for fighter in fighters.iter_many(hovered.read().map(|hovered| hovered.0)) {
        traced.write(Traced(json!({ "hover": fighter.name })));
        if trail.0.len() == TRAIL_LENGTH {
            trail.0.pop_front();
        }
        trail.0.push_back(fighter.name.clone());
    }
}

fn switch_roster(
    mut wishes: MessageReader<ShowRoster>,
    mut rosters: Single<&mut Rosters>,
    grid: Single<Entity, With<Grid>>,
    career: Res<Career>,
    mut commands: Commands,
) {
    let Some(&wish) = wishes.read().last() else { return };
    rosters.shown = match wish {
        ShowRoster::Next => (rosters.shown + 1) % rosters.all.len(),
        ShowRoster::Numbered(number) => number,
    };
    commands.entity(*grid).despawn();
    commands.write_message(Play(Sound::Pivot));
    rosters.line_up(career.player.commander.as_deref(), &mut commands);
}

fn add_rosters(
    mut added: MessageReader<AddRoster>,
    mut rosters: Single<&mut Rosters>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for AddRoster(name, roster) in added.read() {
        rosters.add(name, roster);
        screen.set(Screen::Select);
    }
}

fn choose(
    mut choices: MessageReader<Choose>,
    grid: Single<(Entity, &Cursor), Without<Flourish>>,
    fighters: Query<&Fighter>,
    rosters: Single<&Rosters>,
    mut career: ResMut<Career>,
    mut commands: Commands,
) -> Result {
    let (grid, cursor) = *grid;
    if choices.read().count() > 0 {
        let name = &fighters.get(cursor.0)?.name;
        let built_in = BuiltIn::ALL.get(rosters.shown).map(|roster| roster.name().to_owned());
        career.note(&mut commands, |player| (player.commander, player.roster) = (Some(name.clone()), built_in));
        commands.entity(grid).insert(Flourish(Instant::now()));
        commands.write_message(Traced(json!({ "chosen": name })));
        commands.write_message(Play(Sound::Choose));
    }
    Ok(())
}

/// A player who is already typing his first order does not wait for the end of it.
fn finish_flourish(
    grid: Single<(Entity, &Flourish), With<HoldsKeys>>,
    keys: Res<KeyQueue>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (grid, flourish) = *grid;
    awake.stay();
    if flourish.0.elapsed() >= FLOURISH || keys.has_fresh_key() || preferences.pace == Pace::Instant {
        commands.entity(grid).remove::<HoldsKeys>();
        commands.write_message(Resume::Latest);
    }
}
