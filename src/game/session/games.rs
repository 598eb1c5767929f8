//! Starting a game, or taking one down from its shelf.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Career;
use super::journal::Keeping;
use crate::drill::{Field, History, Position, Promotion, Rank};
use crate::game::errand::{Delivery, Errands, deliver};
use crate::game::look::title_or_untitled;
use crate::game::toast::Toast;
use crate::game::yard::{self, Drill};
use crate::game::{Launched, Phase, Screen};
use crate::launch::Opening;
use crate::puzzle::Level;
use crate::saves::{SavedGame, Shelf, Store};

pub fn plugin(app: &mut App) {
    app.add_message::<StartGame>().add_message::<Resume>();
    app.add_systems(Update, (resume_games, start_games).chain().in_set(Phase::Open));
}

/// Where a game came from, which decides its shelf and what follows a win. It is saved with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Training,
    Campaign,
    /// A level of a folder.
    Lesson,
    Endless,
    Daily,
    /// The editor's level, being tried out.
    Workshop,
    /// A file, a code or a parade.
    #[default]
    Loose,
}

impl Origin {
    fn shelf(self) -> Option<Shelf> {
        match self {
            Self::Training => Some(Shelf::Training),
            Self::Campaign => Some(Shelf::Campaign),
            Self::Workshop => None,
            _ => Some(Shelf::Other),
        }
    }
}

/// What the window knows about the drill in play, beyond its rules.
#[derive(Component, Clone)]
pub struct Posting {
    pub name: String,
    pub origin: Origin,
    /// A hint has given an order away.
    pub helped: bool,
}

#[derive(Clone)]
enum Setup {
    Field(Arc<Field>),
    Level(Arc<Level>),
}

#[derive(Message, Clone)]
pub struct StartGame {
    name: String,
    setup: Setup,
    origin: Origin,
    /// Carry on with the game on the shelf, if it is this one and unfinished.
    carry_on: bool,
}

impl StartGame {
    pub fn field(name: impl Into<String>, field: Field) -> Self {
        Self { name: name.into(), setup: Setup::Field(Arc::new(field)), origin: Origin::Loose, carry_on: false }
    }

    pub fn level(level: impl Into<Arc<Level>>, origin: Origin) -> Self {
        let level: Arc<Level> = level.into();
        let name = title_or_untitled(&level.title).to_owned();
        Self { name, setup: Setup::Level(level), origin, carry_on: false }
    }

    pub fn training() -> Self {
        Self { origin: Origin::Training, ..Self::field("Training", Field::training(Rank::Greenhorn)) }.or_carry_on()
    }

    pub fn or_carry_on(self) -> Self {
        Self { carry_on: true, ..self }
    }

    fn is_same_as(&self, level: Option<&Arc<Level>>) -> bool {
        match &self.setup {
            Setup::Field(_) => level.is_none(),
            Setup::Level(wanted) => level == Some(wanted),
        }
    }

    fn into_game(self, seed: u64) -> SavedGame {
        let (history, level) = match self.setup {
            Setup::Field(field) => (History::new(field, seed, Promotion::On), None),
            Setup::Level(level) => (History::new(level.field.clone(), seed, Promotion::Off), Some(level)),
        };
        let origin = serde_json::to_value(self.origin).unwrap_or_default();
        SavedGame { name: self.name, level, history, helped: false, origin }
    }
}

#[derive(Message, Clone, Copy)]
pub enum Resume {
    /// The game in play, or else the last one saved, or else Training.
    Latest,
    Shelf(Shelf),
}

fn resume_games(
    mut wishes: MessageReader<Resume>,
    in_play: Query<(&Posting, &Keeping)>,
    career: Res<Career>,
    mut screen: ResMut<NextState<Screen>>,
    mut starts: MessageWriter<StartGame>,
    mut errands: Errands,
) {
    let Some(&wish) = wishes.read().last() else { return };
    let shelf = match wish {
        Resume::Latest => career.player.resume,
        Resume::Shelf(shelf) => Some(shelf),
    };
    let is_wanted = |(posting, keeping): (&Posting, &Keeping)| {
        posting.origin.shelf() == shelf && !matches!(keeping, Keeping::Due(..))
    };
    if in_play.iter().any(|game| matches!(wish, Resume::Latest) || is_wanted(game)) {
        screen.set(Screen::Yard);
    } else if let Some(shelf) = shelf.filter(|&shelf| shelf != Shelf::Training) {
        let store = career.store.clone();
        errands.insist("Calling the roll…", move || match take_down(&store, shelf) {
            Some(game) => game.delivery(),
            None => deliver(StartGame::training()),
        });
    } else {
        starts.write(StartGame::training());
    }
}

fn start_games(
    mut wishes: MessageReader<StartGame>,
    mut in_play: Query<(&Posting, &Drill, &yard::Present, &mut Keeping)>,
    career: Res<Career>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut errands: Errands,
) {
    let Some(start) = wishes.read().last().cloned() else { return };
    if let Ok((posting, drill, present, mut keeping)) = in_play.single_mut() {
        if start.carry_on && posting.origin == start.origin && start.is_same_as(drill.level.as_ref()) && !present.solved
        {
            return screen.set(Screen::Yard);
        }
        // The new game may need the shelf that this one has locked.
        *keeping = Keeping::Not;
    }
    // Short enough to read off the screen and type after `--seed`.
    let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let store = career.store.clone();
    errands.insist("Falling in…", move || {
        let shelf = start.origin.shelf();
        let shelved = shelf.filter(|&shelf| start.carry_on && store.peek(shelf).is_some_and(|name| name == start.name));
        let unfinished =
            |game: &Opened| game.saved.level.as_ref().is_none_or(|level| !level.goal.is_met(&game.position.field));
        let carried_on = shelved.and_then(|shelf| take_down(&store, shelf));
        match carried_on.filter(|game| start.is_same_as(game.saved.level.as_ref()) && unfinished(game)) {
            Some(game) => game.delivery(),
            None => Opened::fresh(start.into_game(seed), shelf, &store).delivery(),
        }
    });
}

fn take_down(store: &Store, shelf: Shelf) -> Option<Opened> {
    store.resume(shelf).map(|(saved, journal)| Opened::new(saved, journal.map_or(Keeping::Not, Keeping::In)))
}

/// A game with its position worked out, ready to become entities.
struct Opened {
    saved: SavedGame,
    position: Arc<Position>,
    keeping: Keeping,
    warning: Option<Toast>,
}

impl Opened {
    fn new(mut saved: SavedGame, keeping: Keeping) -> Self {
        let position = saved.history.arrive(saved.history.replay_to(saved.history.done()).run());
        Self { saved, position, keeping, warning: None }
    }

    fn fresh(saved: SavedGame, shelf: Option<Shelf>, store: &Store) -> Self {
        let Some(shelf) = shelf else { return Self::new(saved, Keeping::Not) };
        // An army's snapshot is too slow to write between two frames.
        if store.peek(shelf).is_some() && !yard::is_army(saved.history.start()) {
            return Self::new(saved.clone(), Keeping::Due(shelf, Box::new(saved)));
        }
        match store.begin(shelf, &saved) {
            Ok(journal) => Self::new(saved, Keeping::In(journal)),
            Err(error) => Self { warning: Some(Toast::warning(error)), ..Self::new(saved, Keeping::Not) },
        }
    }

    fn delivery(self) -> Delivery {
        Box::new(move |world| {
            let SavedGame { name, level, history, helped, origin } = self.saved;
            let origin: Origin = serde_json::from_value(origin).unwrap_or_default();
            let drill = yard::begin(world, Drill { level, history }, self.position);
            world.entity_mut(drill).insert((Posting { name, origin, helped }, self.keeping));
            world.write_message_batch(self.warning);
            world.resource_mut::<NextState<Screen>>().set(Screen::Yard);
            // What `play` opens is a visit: the next plain start goes back to the player's own game.
            let is_visit = !matches!(world.resource::<Launched>().opening, Opening::Selection);
            if let Some(shelf) = origin.shelf().filter(|&shelf| !is_visit || shelf != Shelf::Other) {
                world.resource_scope(|world, mut career: Mut<Career>| {
                    career.note(&mut world.commands(), |player| player.resume = Some(shelf));
                });
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Origin::*;

    #[test]
    fn origins_keep_the_names_that_saves_hold() {
        let names = serde_json::to_string(&[Training, Campaign, Lesson, Endless, Daily, Loose]).unwrap();
        assert_eq!(names, r#"["training","campaign","lesson","endless","daily","loose"]"#);
    }
}
