//! Starting a game, or carrying on with a saved one.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::journal::SaveState;
use super::{ActiveProfile, Course, is_same_puzzle};
use crate::art::Scenery;
use crate::campaign::Showpiece;
use crate::drill::{Field, History, Instruction, Promotion, Rank};
use crate::game::actions::{Ask, Asked, PlayAction, ShowCourse};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::soldiers::{self, Drill, Snapshot};
use crate::game::ui::{Delivery, Tasks, deliver, title_or_untitled};
use crate::launch::Opening;
use crate::puzzle::Level;
use crate::saves::{Journal, SaveSlot, SavedGame};

pub fn plugin(app: &mut App) {
    app.add_message::<StartGame>().add_systems(Startup, open_what_was_launched);
    app.add_systems(Update, (choose_game.in_set(Phase::Decide), start_games.in_set(Phase::Open)));
}

/// Where a game came from, which decides what follows a win. It is saved with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Training,
    Campaign,
    /// A level of a folder, or of a lesson's code.
    Lesson,
    /// A single generated level.
    Endless,
    Arcade,
    Daily,
    Parade,
    /// The workshop's level, being tried out.
    Workshop,
    /// A showpiece or a best solution, being watched.
    Show,
    /// The campaign's passing-out parade.
    Ending,
    /// A file or a code.
    #[default]
    Loose,
}

impl Origin {
    pub fn is_saved(self) -> bool {
        !matches!(self, Self::Workshop | Self::Show | Self::Ending)
    }
}

/// What the window knows about the drill in play, beyond its rules.
#[derive(Component, Clone)]
pub struct GameInfo {
    pub name: String,
    pub origin: Origin,
    pub scenery: Scenery,
    /// A hint has given an order away.
    pub helped: bool,
}

/// Instructions that the game gives by itself, one after another, for the player to watch.
#[derive(Component, Clone)]
pub struct Script {
    pub caption: &'static str,
    pub orders: Vec<Instruction>,
}

#[derive(Clone)]
enum Setup {
    Field(Arc<Field>),
    Level(Arc<Level>),
}

/// Opens a game. It carries on with an unfinished attempt at the same level, unless it is told not to.
#[derive(Message, Clone)]
pub struct StartGame {
    name: String,
    setup: Setup,
    origin: Origin,
    afresh: bool,
    script: Option<Script>,
}

impl StartGame {
    pub fn field(name: impl Into<String>, field: Field, origin: Origin) -> Self {
        Self { name: name.into(), setup: Setup::Field(Arc::new(field)), origin, afresh: false, script: None }
    }

    pub fn level(level: impl Into<Arc<Level>>, origin: Origin) -> Self {
        let level: Arc<Level> = level.into();
        let name = title_or_untitled(&level.title).to_owned();
        Self { name, setup: Setup::Level(level), origin, afresh: false, script: None }
    }

    fn training() -> Self {
        Self::field("Training", Field::training(Rank::Greenhorn), Origin::Training)
    }

    pub fn afresh(self) -> Self {
        Self { afresh: true, ..self }
    }

    pub fn showpiece(piece: &Showpiece, origin: Origin) -> Self {
        Self::field(piece.title, piece.field.clone(), origin).performing(piece.caption, piece.orders.clone())
    }

    pub fn performing(self, caption: &'static str, orders: Vec<Instruction>) -> Self {
        Self { script: Some(Script { caption, orders }), ..self.afresh() }
    }

    fn is_same_as(&self, drill: &Drill) -> bool {
        match &self.setup {
            Setup::Field(field) => drill.level.is_none() && drill.history.start() == field,
            Setup::Level(level) => drill.level.as_ref().is_some_and(|playing| is_same_puzzle(playing, level)),
        }
    }

    fn game(&self, seed: u64) -> SavedGame {
        let (history, level) = match &self.setup {
            Setup::Field(field) => {
                let promotion = if self.script.is_some() { Promotion::Off } else { Promotion::On };
                (History::new(field.clone(), seed, promotion), None)
            }
            Setup::Level(level) => {
                (History::new(level.first().field.clone(), seed, Promotion::Off), Some(level.clone()))
            }
        };
        let origin = serde_json::to_value(self.origin).unwrap_or_default();
        SavedGame { name: self.name.clone(), level, history, helped: false, origin }
    }
}

fn open_what_was_launched(launched: Res<Launched>, mut starts: MessageWriter<StartGame>) {
    starts.write_batch(match &launched.opening {
        Opening::Field(name, field) => Some(StartGame::field(name, field.clone(), Origin::Loose).afresh()),
        Opening::Level(level) => Some(StartGame::level(level.clone(), Origin::Loose)),
        Opening::Selection | Opening::Lesson(..) => None,
    });
}

fn choose_game(
    mut wishes: Asked<PlayAction>,
    mut in_play: Query<(&GameInfo, &Drill, &mut SaveState)>,
    shown_course: Single<&Course>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let Some(wish) = wishes.read().last() else { return };
    let mut game = in_play.single_mut().ok();
    let playing = game.as_ref().and_then(|(.., save)| save.0.as_ref().map(Journal::slot));
    let (slot, origin) = match (wish, &game) {
        (PlayAction::Continue, Some(_)) => return screen.set(Screen::Drill),
        (&PlayAction::Resume(slot), _) if Some(slot) == playing => return screen.set(Screen::Drill),
        (&PlayAction::Resume(slot), _) => (Some(slot), serde_json::Value::Null),
        (PlayAction::Continue, None) => (profile.player.resume, profile.player.resume_origin.clone()),
        (PlayAction::Training, _) => (None, serde_json::Value::Null),
        (PlayAction::Ending, _) => {
            let parade = Course::campaign().ending(&profile.records);
            return parade
                .into_iter()
                .for_each(|it| _ = commands.write_message(StartGame::showpiece(it, Origin::Ending)));
        }
        (PlayAction::NextLevel, Some((info, Drill { level: Some(level), .. }, _))) => {
            let course = if info.origin == Origin::Campaign { Course::campaign() } else { *shown_course };
            return match course.after(level, &profile.records, launched.unlock_all) {
                Some(next) => _ = commands.write_message(course.start(next)),
                None => commands.ask(ShowCourse::Current),
            };
        }
        (PlayAction::NextLevel, _) => return,
    };
    let Some(slot) = slot.filter(|&slot| slot != SaveSlot::Training) else {
        commands.write_message(StartGame::training());
        return;
    };
    game.iter_mut().for_each(|(.., save)| save.0 = None);
    let store = profile.store.clone();
    tasks.required("Calling the roll…", move || match store.resume(slot) {
        Some((saved, journal)) if origin.is_null() => opening(saved, Some(journal), None),
        Some((saved, journal)) => opening(SavedGame { origin, ..saved }, Some(journal), None),
        None => deliver(StartGame::training()),
    });
}

fn start_games(
    mut wishes: MessageReader<StartGame>,
    mut in_play: Query<(&GameInfo, &Drill, &Snapshot, &mut SaveState)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
) {
    let Some(start) = wishes.read().last().cloned() else { return };
    if let Ok((info, drill, present, mut save)) = in_play.single_mut() {
        if !start.afresh && info.origin == start.origin && start.is_same_as(drill) && !present.solved {
            return screen.set(Screen::Drill);
        }
        // The new game may need the slot that this one has locked.
        save.0 = None;
    }
    // Short enough to read off the screen and type after `--seed`.
    let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let store = profile.store.clone();
    tasks.required("Falling in…", move || {
        let fresh = start.game(seed);
        if !start.origin.is_saved() {
            return opening(fresh, None, start.script);
        }
        let slot = if start.origin == Origin::Training { SaveSlot::Training } else { SaveSlot::of(&fresh) };
        let (game, journal) = match start.afresh {
            true => (fresh.clone(), store.begin(slot, &fresh)),
            false => store.carry_on(slot, fresh),
        };
        opening(game, Some(journal), None)
    });
}

/// Works out the game's position, and returns what turns it into entities.
fn opening(saved: SavedGame, journal: Option<Journal>, script: Option<Script>) -> Delivery {
    let SavedGame { name, level, mut history, helped, origin: stored_origin } = saved;
    let position = history.arrive(history.replay_to(history.done()).run());
    let origin: Origin = serde_json::from_value(stored_origin.clone()).unwrap_or_default();

    let scenery = if origin == Origin::Ending {
        Scenery::Palace
    } else {
        level.as_deref().map(Scenery::of_level).unwrap_or_default()
    };
    Box::new(move |world| {
        // What `play` opens is a visit: the next plain start goes back to the player's own game.
        let is_visit = !matches!(world.resource::<Launched>().opening, Opening::Selection)
            && matches!(origin, Origin::Loose | Origin::Lesson);
        if let Some(slot) = journal.as_ref().map(Journal::slot).filter(|_| !is_visit) {
            let mut profile = world.resource_mut::<ActiveProfile>();
            profile.note(|player| (player.resume, player.resume_origin) = (Some(slot), stored_origin));
        }
        let drill = soldiers::begin(world, Drill { level, history }, position);
        world.entity_mut(drill).insert((GameInfo { name, origin, scenery, helped }, SaveState(journal)));
        script.into_iter().for_each(|script| _ = world.entity_mut(drill).insert(script));
        world.resource_mut::<NextState<Screen>>().set(Screen::Drill);
    })
}

#[cfg(test)]
mod tests {
    use super::Origin::*;

    #[test]
    fn origins_keep_the_names_that_saves_hold() {
        let names =
            serde_json::to_string(&[Training, Campaign, Lesson, Endless, Daily, Loose, Arcade, Parade]).unwrap();
        assert_eq!(names, r#"["training","campaign","lesson","endless","daily","loose","arcade","parade"]"#);
    }
}
