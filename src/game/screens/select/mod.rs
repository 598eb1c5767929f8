//! The selection screen: a cursor on a grid of fighters, and the choice of a commander.

mod pairing;
mod show;
mod tiles;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::json;

use crate::art::{Character, Sound};
use crate::game::actions::{Ask, Asked, Focus, KeyQueue, Place, PlayAction, SelectAction, Wait};
use crate::game::cursor::{Cursor, Grid, Hovered, spawn_grid};
use crate::game::flow::{Launched, Layer, Phase, Screen};
use crate::game::platform::clock::Instant;
use crate::game::platform::{Awake, Traced};
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::ui::{Announce, Play};
use crate::launch::RosterChoice;
use crate::roster::{BuiltIn, Roster};
use crate::saves::Pace;

const FLOURISH: Duration = Duration::from_millis(800);
/// More than the widest window shows.
const MOST_VISITED: usize = 40;

pub fn plugin(app: &mut App) {
    let rosters = Rosters::at_launch(app.world().resource(), app.world().resource());
    app.world_mut().spawn(rosters);
    app.add_plugins(pairing::plugin);
    app.add_systems(OnEnter(Screen::Select), line_up).add_systems(Update, handle_selection.in_set(Phase::Decide));
    app.add_systems(
        Update,
        (
            claim_keys.in_set(Phase::Gather),
            (follow_cursor.before(handle_selection), finish_flourish).in_set(Phase::Decide),
        )
            .run_if(in_state(Screen::Select)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        show::show_selection.run_if(in_state(Screen::Select)).in_set(Layer::Screen),
    );
}

#[derive(Component)]
struct Fighter {
    name: String,
}

/// The names that the cursor has been on, oldest first.
#[derive(Component, Default)]
struct Visited(VecDeque<String>);

/// The choice has been made, and is being celebrated. Keys wait for the game that follows.
#[derive(Component)]
struct Flourish {
    began: Instant,
    is_over: bool,
}

/// The rosters that Tab goes through, by name.
#[derive(Component)]
struct Rosters {
    all: Vec<(String, Roster)>,
    shown: usize,
}

impl Rosters {
    fn at_launch(launched: &Launched, profile: &ActiveProfile) -> Self {
        let remembered = profile.player.roster.as_deref().and_then(BuiltIn::named).unwrap_or_default();
        let all = BuiltIn::ALL.map(|roster| (roster.name().to_owned(), roster.roster())).into();
        let mut rosters = Self { all, shown: remembered as usize };
        match &launched.roster {
            Some(RosterChoice::BuiltIn(roster)) => rosters.shown = *roster as usize,
            Some(RosterChoice::Own(name, roster)) => rosters.add(name, roster),
            None => {}
        }
        rosters
    }

    fn roster(&self) -> &Roster {
        &self.all[self.shown].1
    }

    fn add(&mut self, name: &str, roster: &Roster) {
        self.all.truncate(BuiltIn::ALL.len());
        self.all.push((name.to_owned(), roster.clone()));
        self.shown = BuiltIn::ALL.len();
    }

    /// Spawns the shown roster's fighters, with the cursor on the first of `wanted` who is among them.
    fn line_up(&self, wanted: [Option<&str>; 2], commands: &mut Commands) {
        let roster = self.roster();
        let slot_of = |wanted| roster.fighters().find(|&(_, name)| name == wanted).map(|(slot, _)| slot);
        let start = wanted.into_iter().flatten().find_map(slot_of).unwrap_or(roster.default_start());
        let fighters = roster.fighters().map(|(slot, name)| (slot, Fighter { name: name.to_owned() }));
        let grid = spawn_grid(commands, (roster.rows(), roster.columns()), fighters, start);
        commands.entity(grid).insert((Visited::default(), DespawnOnExit(Screen::Select)));
    }
}

fn line_up(
    rosters: Single<&Rosters>,
    grids: Query<Entity, With<Visited>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    grids.iter().for_each(|grid| commands.entity(grid).try_despawn());
    rosters.line_up([None, profile.player.commander.as_deref()], &mut commands);
}

fn claim_keys(flourish: Query<&Flourish>, mut focus: ResMut<Focus>) {
    focus.places.push(Place::Select);
    if flourish.iter().any(|flourish| !flourish.is_over) {
        focus.wait = Wait::Required;
    }
}

fn follow_cursor(
    mut hovered: MessageReader<Hovered>,
    fighters: Query<&Fighter>,
    mut visited: Single<&mut Visited>,
    mut commands: Commands,
) {
    for Fighter { name } in fighters.iter_many(hovered.read().map(|hovered| hovered.0)) {
        commands.write_message(Traced(json!({ "hover": name })));
        commands.write_message(Announce(format!("{name}, {}.", Character::of(name).title)));
        if visited.0.len() == MOST_VISITED {
            visited.0.pop_front();
        }
        visited.0.push_back(name.clone());
    }
}

fn handle_selection(
    mut wishes: Asked<SelectAction>,
    mut rosters: Single<&mut Rosters>,
    grid: Query<(Entity, &Cursor), (With<Grid>, Without<Flourish>)>,
    fighters: Query<&Fighter>,
    mut profile: ResMut<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let hovered = grid.iter().find_map(|(grid, cursor)| Some((grid, &fighters.get(cursor.0).ok()?.name)));
    let mut has_turned = false;
    for wish in wishes.read() {
        match (wish, hovered) {
            (SelectAction::Enter, _) => screen.set(Screen::Select),
            (SelectAction::AddRoster(name, roster), _) => {
                rosters.add(name, roster);
                screen.set(Screen::Select);
            }
            (_, None) => {}
            // The commander under the cursor is about to leave the screen with his roster.
            (SelectAction::Choose, _) if has_turned => {}
            (SelectAction::Choose, Some((grid, name))) => {
                let built_in = BuiltIn::ALL.get(rosters.shown).map(|roster| roster.name().to_owned());
                profile.note(|player| (player.commander, player.roster) = (Some(name.clone()), built_in));
                commands.entity(grid).insert(Flourish { began: Instant::now(), is_over: false });
                commands.write_message(Traced(json!({ "chosen": name }))).write_message(Play(Sound::Choose));
            }
            (SelectAction::NextRoster, _) => {
                rosters.shown = (rosters.shown + 1) % rosters.all.len();
                has_turned = true;
            }
            (&SelectAction::ShowRoster(number), _) => {
                rosters.shown = number;
                has_turned = true;
            }
        }
    }
    if let Some((grid, name)) = hovered.filter(|_| has_turned) {
        commands.entity(grid).despawn();
        commands.write_message(Play(Sound::Pivot));
        rosters.line_up([Some(name), profile.player.commander.as_deref()], &mut commands);
    }
}

/// A player who is already typing his first order does not wait for the end of it.
fn finish_flourish(
    mut flourish: Single<&mut Flourish>,
    keys: Res<KeyQueue>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_due = flourish.began.elapsed() >= FLOURISH || keys.has_fresh_key() || preferences.pace == Pace::Instant;
    if !flourish.is_over {
        awake.stay();
        flourish.is_over = is_due;
        if is_due {
            commands.ask(PlayAction::Continue);
        }
    }
}
