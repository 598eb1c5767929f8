//! Saves as format 1 wrote them. They must open for ever, so the sample is never regenerated.

use std::path::Path;

use fall_in::internal::files::write_grid;
use fall_in::internal::saves::{DraftSaver, Pace, Player, Scale, Settings};

use super::*;

/// Opening a game writes beside it, so the tests work on a copy.
fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn sample(home: &Home) -> Store {
    let root = home.0.path();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/saves/format-1"), root);
    let store = Store::at(root.into(), root.into(), Profile::default());
    assert_eq!(store.profiles(), [Profile::default(), Profile::new("Zoë").unwrap()]);
    store.with_profile(Profile::new("Zoë").unwrap())
}

#[test]
fn format_1_opens() {
    let home = Home::new();
    let store = sample(&home);
    let settings = Settings {
        volume: 3,
        music: 3,
        pace: Pace::Fast,
        scale: Scale::Percent(150),
        full_screen: true,
        polite: true,
        no_hints: false,
    };
    assert_eq!(store.settings(), settings);
    let (commander, roster) = (Some("Chun Li".into()), Some("super".into()));
    assert_eq!(store.player(), Player { commander, roster, resume: Some(SaveSlot::Campaign), ..Player::default() });
    assert_eq!(store.records().best(&level()), Some(&best("release; r1 f2", true)));
    assert_eq!(DraftSaver::<serde_json::Value>::open(&store, |_| true).1.unwrap()["title"], "Half done");
    assert_same(&store.resume(SaveSlot::Campaign).unwrap().0, &level_game());
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn an_attempt_of_format_1_is_found_by_its_level_and_outlives_other_games() {
    let home = Home::new();
    let store = sample(&home);
    store.carry_on(SaveSlot::of(&fresh(numbered_level(1))), fresh(numbered_level(1))).1.step(step("e"));
    let (game, mut journal) = store.carry_on(SaveSlot::of(&level_game()), fresh(level()));
    assert_eq!((game.history.steps(), game.helped), (level_game().history.steps(), true));
    journal.step(step("s"));
    drop(journal);
    let (game, _) = store.resume(store.player().resume.unwrap()).unwrap();
    assert_eq!((in_effect(&game).last(), &game.origin), (Some(&step("s")), &level_game().origin));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn format_1_replays_its_scatters() {
    let home = Home::new();
    let mut history = sample(&home).resume(SaveSlot::Training).unwrap().0.history;
    assert_eq!((history.steps().len(), history.done()), (5, 4));
    let position = history.arrive(history.replay_to(4).run());
    let landed = ".  .  .  .  .  .  .
                  .  .  .  .  c< .  .
                  .  c< .  .  .  .  c^
                  .  .  .  .  cv .  .
                  .  .  cv c^ c< .  .
                  .  .  .  .  .  .  .
                  .  cv .  c^ .  .  .";
    assert!(write_grid(&position.field).split_whitespace().eq(landed.split_whitespace()));
}
