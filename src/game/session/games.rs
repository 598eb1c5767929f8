//! Opening a game, new or saved. Its mode says where it is kept, and adds its own components when it appears.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::journal::SaveState;
use super::{ActiveProfile, Aim, BestSoFar, FromOutside, HintTerms, Script, SidePanel, is_same_puzzle};
use crate::art::Scenery;
use crate::drill::{Field, History, Instruction, Promotion, Step};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::soldiers::{self, Drill, Snapshot};
use crate::game::ui::{Delivery, ModalTask, Tasks, deliver, title_or_untitled};
use crate::launch::Opening;
use crate::puzzle::{Controller, Level};
use crate::saves::{Journal, SaveSlot, SavedGame, Store};

pub fn plugin(app: &mut App) {
    app.add_message::<StartGame>().add_message::<ResumeGame>();
    app.add_systems(Update, open_games.in_set(Phase::Open));
}

/// The name that a save keeps of its game's mode. Only `modes` knows what follows from it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[require(SidePanel, HintTerms)]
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
    Showpiece,
    /// Orders on a level, being watched.
    Replay,
    Ending,
    /// A file or a code.
    #[default]
    Loose,
}

impl Origin {
    /// `None` if a save names no mode, or one that is not known.
    pub fn from_saved(saved: &serde_json::Value) -> Option<Self> {
        Self::deserialize(saved).ok()
    }

    fn to_saved(self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Without a slot, the next start goes to the mode and to no game of it.
    pub(super) fn note_for_next_start(self, slot: Option<SaveSlot>, profile: &mut ActiveProfile) {
        profile.note(|player| {
            player.resume = slot;
            player.resume_origin = self.to_saved();
        });
    }
}

/// What the window knows about the drill in play, beyond its rules.
#[derive(Component, Clone)]
pub struct GameInfo {
    pub name: String,
    pub scenery: Scenery,
    /// A hint has given an order away.
    pub helped: bool,
}

/// Where a game is saved, and what becomes of one that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// An unfinished attempt at the same level or field is carried on.
    Attempt,
    /// So is one that is won.
    AttemptEvenIfWon,
    /// The player has asked to begin again.
    InPlaceOfAttempt,
    Training,
    Unsaved,
}

#[derive(Clone)]
enum Setup {
    Field(Arc<Field>, Promotion),
    Level(Arc<Level>),
}

/// Opens a game. Modes make these.
#[derive(Message, Clone)]
pub struct StartGame {
    name: String,
    setup: Setup,
    origin: Origin,
    keeping: Keeping,
    /// Orders that count as given already.
    given: Vec<Instruction>,
    /// Each adds components to the game's entity.
    extras: Vec<Extra>,
}

type Extra = Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>;

/// Opens the game in a slot.
#[derive(Message, Clone)]
pub struct ResumeGame {
    pub slot: SaveSlot,
    /// A level has one attempt however it was reached, so it may go on in another mode than it began in.
    pub origin: Option<Origin>,
    /// In case the slot is empty.
    pub otherwise: StartGame,
}

impl StartGame {
    fn new(name: String, setup: Setup, origin: Origin, keeping: Keeping) -> Self {
        Self { name, setup, origin, keeping, given: Vec::new(), extras: Vec::new() }
    }

    pub fn field(name: &str, field: Arc<Field>, promotion: Promotion, origin: Origin, keeping: Keeping) -> Self {
        Self::new(name.into(), Setup::Field(field, promotion), origin, keeping)
    }

    pub fn level(level: Arc<Level>, origin: Origin, keeping: Keeping) -> Self {
        Self::new(title_or_untitled(&level.title).into(), Setup::Level(level), origin, keeping)
    }

    pub fn performing(self, orders: Vec<Instruction>) -> Self {
        self.with(Script(orders))
    }

    /// With components that a save cannot tell of.
    pub fn with(mut self, components: impl Bundle + Clone) -> Self {
        self.extras.push(Arc::new(move |game| _ = game.insert(components.clone())));
        self
    }

    pub fn after(self, given: Vec<Instruction>) -> Self {
        Self { given, ..self }
    }

    /// Whether opening it would only bring back the game in play.
    fn leads_to(&self, drill: &Drill, origin: Origin, is_solved: bool) -> bool {
        let carries_on = match self.keeping {
            Keeping::Attempt | Keeping::Training => !is_solved,
            Keeping::AttemptEvenIfWon => true,
            Keeping::InPlaceOfAttempt | Keeping::Unsaved => false,
        };
        let is_same = || match &self.setup {
            Setup::Field(field, _) => drill.level().is_none() && drill.history().start() == field,
            Setup::Level(level) => drill.level().is_some_and(|playing| is_same_puzzle(playing, level)),
        };
        carries_on && origin == self.origin && is_same()
    }

    fn new_game(&self, seed: u64) -> SavedGame {
        let (history, level) = match &self.setup {
            Setup::Field(field, promotion) => (History::new(field.clone(), seed, *promotion), None),
            Setup::Level(level) => (level.new_history(), Some(level.clone())),
        };
        let history = history.with_steps(self.given.iter().cloned().map(Step::Give).collect(), self.given.len());
        SavedGame { name: self.name.clone(), level, history, helped: false, origin: self.origin.to_saved() }
    }

    fn open(self, store: &Store, seed: u64) -> Delivery {
        let new = self.new_game(seed);
        let (game, journal) = match self.keeping {
            Keeping::Unsaved => return opening(new, self.origin, None, self.extras),
            Keeping::Training => store.carry_on(SaveSlot::Training, new),
            Keeping::Attempt => store.carry_on(SaveSlot::of(&new), new),
            Keeping::AttemptEvenIfWon => match store.resume(SaveSlot::of(&new)) {
                Some((saved, journal)) => (SavedGame { name: new.name, level: new.level, ..saved }, journal),
                None => store.carry_on(SaveSlot::of(&new), new),
            },
            Keeping::InPlaceOfAttempt => {
                let journal = store.begin(SaveSlot::of(&new), &new);
                (new, journal)
            }
        };
        opening(game, self.origin, Some(journal), self.extras)
    }
}

impl ResumeGame {
    fn open(self, store: &Store) -> Delivery {
        let Some((saved, journal)) = store.resume(self.slot) else { return deliver(self.otherwise) };
        let origin = self.origin.or_else(|| Origin::from_saved(&saved.origin));
        opening(saved, origin.unwrap_or_default(), Some(journal), Vec::new())
    }
}

enum Wish {
    Start(StartGame),
    Resume(ResumeGame),
}

/// Games open one at a time, in the order in which they were asked for, since each may need the lock of the last.
fn open_games(
    mut starts: MessageReader<StartGame>,
    mut resumes: MessageReader<ResumeGame>,
    mut waiting: Local<VecDeque<Wish>>,
    under_way: Query<(), With<ModalTask>>,
    mut in_play: Query<(Entity, &Origin, &Drill, &Snapshot, &mut SaveState)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    waiting.extend(starts.read().cloned().map(Wish::Start));
    waiting.extend(resumes.read().cloned().map(Wish::Resume));
    while under_way.is_empty()
        && let Some(wish) = waiting.pop_front()
    {
        if let Ok((entity, &origin, drill, snapshot, mut save)) = in_play.single_mut() {
            let is_in_play = match &wish {
                Wish::Start(start) => start.leads_to(drill, origin, snapshot.solved),
                Wish::Resume(resume) => save.0.as_ref().map(Journal::slot) == Some(resume.slot),
            };
            if is_in_play {
                if let Wish::Start(start) = wish {
                    commands.entity(entity).queue(move |mut game: EntityWorldMut| add_extras(&start.extras, &mut game));
                }
                screen.set(Screen::Drill);
                continue;
            }
            save.0 = None;
        }
        // Short enough to read off the screen and type after `--seed`.
        let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let store = profile.store.clone();
        return match wish {
            Wish::Start(start) => tasks.required("Falling in…", move || start.open(&store, seed)),
            Wish::Resume(resume) => tasks.required("Calling the roll…", move || resume.open(&store)),
        };
    }
}

fn add_extras(extras: &[Extra], game: &mut EntityWorldMut) {
    for add in extras {
        add(game);
    }
}

/// Works out the game's position, and returns what turns it into entities.
fn opening(saved: SavedGame, origin: Origin, journal: Option<Journal>, extras: Vec<Extra>) -> Delivery {
    let SavedGame { name, level, history, helped, .. } = saved;
    let controller = Controller::new(level.clone(), history);
    let scenery = level.as_deref().map(Scenery::of_level).unwrap_or_default();
    Box::new(move |world| {
        let records = &world.resource::<ActiveProfile>().records;
        let best = BestSoFar(level.as_deref().and_then(|level| records.best(level)).cloned());
        let aim = level.as_deref().map(Aim::as_stated).unwrap_or_default();
        let slot = journal.as_ref().map(Journal::slot);

        let game = soldiers::begin(world, controller);
        let info = GameInfo { name, scenery, helped };
        world.entity_mut(game).insert((info, SaveState(journal), best, aim, origin));
        add_extras(&extras, &mut world.entity_mut(game));
        world.flush();

        // What `play` opens is a visit: the next plain start goes back to the player's own game.
        let is_visit = !matches!(world.resource::<Launched>().opening, Opening::Selection)
            && world.entity(game).contains::<FromOutside>();
        if slot.is_some() && !is_visit {
            origin.note_for_next_start(slot, &mut world.resource_mut());
        }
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
