//! Saves: what comes back after a quit, a kill, damage, a bad disk or a second window.

mod arcade;
mod attempts;
mod documents;
mod exports;
mod games;
mod ledger;
mod mishaps;
mod profiles;
mod remembered;
mod samples;
mod taught;
mod versus;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use fall_in::internal::drill::{Cell, Facing, Field, Ground, History, Order, Promotion, Rank, Size, Soldier, Step};
use fall_in::internal::files::Source;
use fall_in::internal::language::{parse_instruction, parse_order};
use fall_in::internal::puzzle::{Goal, Level, Mark};
use fall_in::internal::saves::{Best, DraftSaver, Import, Memory, Profile, SaveError, SaveSlot, SavedGame, Store};
use fall_in::internal::workshop::Draft;

const LEVEL: &str = r#"
title = "Étude \"№ 1\""
brief = "Two\nlines"
hint = "Thaw him."
par = 2
solution = ["Move your asses!", "1st row, Go forward 2 steps!"]
field = """
s>* .  .  #
g^  cv s< .
"""
goal = """
.   .  s> #
o   v  so .
"""
"#;

/// A computer of its own for one test.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The store of a newly started window.
    fn window(&self) -> Store {
        Store::at(self.0.path().join("data"), self.0.path().join("config"), Profile::default())
    }

    /// A file of the default profile, with its folder made.
    fn file(&self, name: &str) -> PathBuf {
        let root = if name.starts_with("settings") { "config" } else { "data" };
        let folder = self.0.path().join(root).join("profiles/default");
        fs::create_dir_all(&folder).unwrap();
        folder.join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.file(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.file(name), bytes).unwrap();
    }
}

/// The store of a newly started window, on a computer whose disk the test controls.
fn window_on(disk: &Arc<Memory>) -> Store {
    Store::on(disk.clone(), "data".into(), "config".into(), Profile::default())
}

/// One of 625 levels that differ only in their goal.
fn numbered_level(number: u16) -> Level {
    let soldier = Soldier::new(Cell::new(0, 0), Facing::East, Rank::Corporal);
    let field = Field::new(Ground::new(Size::clamped(25, 25), []), vec![soldier]).unwrap();
    let mark = Mark { cell: Cell::new(number / 25, number % 25), facing: None, rank: None };
    let level = Level::new(field, Goal::new([mark])).unwrap();
    Level { title: number.to_string(), ..level }
}

fn fresh(level: Level) -> SavedGame {
    let history = level.new_history();
    SavedGame {
        name: level.title.clone(),
        level: Some(Arc::new(level)),
        history,
        helped: false,
        origin: "loose".into(),
    }
}

fn in_effect(game: &SavedGame) -> Vec<Step> {
    game.history.steps()[..game.history.done()].to_vec()
}

fn orders(line: &str) -> Vec<Order> {
    line.split(';').map(|order| parse_order(order).unwrap()).collect()
}

fn step(instruction: &str) -> Step {
    Step::Give(parse_instruction(instruction).unwrap())
}

fn best(line: &str, helped: bool) -> Best {
    Best { orders: line.split(';').map(|instruction| parse_instruction(instruction).unwrap()).collect(), helped }
}

fn level() -> Level {
    Source::from_text("level", LEVEL).unwrap().level().unwrap().value
}

fn level_game() -> SavedGame {
    let steps = vec![step("e"), Step::Restart(None), step("release"), step("r1 f2")];
    SavedGame {
        name: level().title,
        level: Some(Arc::new(level())),
        history: History::new(level().first().field.clone(), 0, Promotion::Off).with_steps(steps, 3),
        helped: true,
        origin: serde_json::json!({"chapter": 3, "level": 1}),
    }
}

fn bare_game(history: History) -> SavedGame {
    SavedGame { name: "Training".into(), level: None, history, helped: false, origin: serde_json::Value::Null }
}

fn training_game() -> SavedGame {
    bare_game(History::new(Field::training(Rank::Greenhorn), u64::MAX - 1, Promotion::On))
}

fn unsaved(title: &str) -> Draft {
    let mut draft = Draft::default().changed();
    draft.title = title.into();
    draft
}

fn save_draft(store: &Store, draft: Draft) {
    let (saver, _) = DraftSaver::open(store);
    saver.set(draft);
    saver.flush();
}

/// That of the draft on the bench, and then those of the others.
fn draft_titles(store: &Store) -> Vec<String> {
    [DraftSaver::open(store).1].into_iter().chain(store.spare_drafts()).map(|draft| draft.title).collect()
}

/// Returns what the player is told.
fn import(store: &Store, bytes: &[u8]) -> Result<String, SaveError> {
    Ok(store.import(Import::read(bytes)?)?.summary())
}

/// The name and the steps of each game under Unfinished.
fn unfinished_games(store: &Store) -> Vec<(String, Vec<Step>)> {
    store.unfinished().map(|(slot, name)| (name, store.peek(slot).unwrap().history.steps())).collect()
}

#[track_caller]
fn assert_same(one: &SavedGame, other: &SavedGame) {
    assert_eq!(
        (&one.name, &one.level, one.helped, &one.origin),
        (&other.name, &other.level, other.helped, &other.origin)
    );
    let (one, other) = (&one.history, &other.history);
    assert_eq!((one.seed(), one.promotion()), (other.seed(), other.promotion()));
    assert_eq!((one.steps(), one.done()), (other.steps(), other.done()));
    assert!(one.start() == other.start(), "the first fields differ");
}

#[track_caller]
fn assert_told(store: &Store, words: &str) {
    let notices = store.take_notices();
    assert!(matches!(&notices[..], [notice] if notice.contains(words)), "{notices:?} is not about {words:?}");
}
