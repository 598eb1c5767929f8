//! Saves as each format wrote them. They must open for ever, so a sample is never regenerated.

use std::path::Path;

use fall_in::internal::arcade::DailyResult;
use fall_in::internal::files::write_grid;
use fall_in::internal::puzzle::{Controller, Day};
use fall_in::internal::saves::{LessonSource, Pace, Player, SavedLesson, Scale, Settings};

use super::taught::{gated_level, taught_steps};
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

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/saves")
}

fn sample(home: &Home, format: u32) -> Store {
    let root = home.0.path();
    copy(&cases().join(format!("format-{format}")), root);
    let store = Store::at(root.into(), root.into(), Profile::default());
    assert_eq!(store.profiles(), [Profile::default(), Profile::new("Zoë").unwrap()]);
    store.with_profile(Profile::new("Zoë").unwrap())
}

#[test]
fn format_1_opens() {
    let home = Home::new();
    let store = sample(&home, 1);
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
    assert_eq!(draft_titles(&store), ["Half done"]);
    assert_same(&store.resume(SaveSlot::Campaign).unwrap().0, &level_game());
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn an_attempt_of_format_1_is_found_by_its_level_and_outlives_other_games() {
    let home = Home::new();
    let store = sample(&home, 1);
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
    let mut history = sample(&home, 1).resume(SaveSlot::Training).unwrap().0.history;
    assert_eq!((history.steps().len(), history.done()), (5, 4));
    let position = history.present().remove(0);
    let landed = ".  .  .  .  .  .  .
                  .  .  .  .  c< .  .
                  .  c< .  .  .  .  c^
                  .  .  .  .  cv .  .
                  .  .  cv c^ c< .  .
                  .  .  .  .  .  .  .
                  .  cv .  c^ .  .  .";
    assert!(write_grid(&position.field).split_whitespace().eq(landed.split_whitespace()));
}

#[test]
fn format_1_is_exported_whole() {
    let (home, store) = (Home::new(), window_on(&Arc::default()));
    let old = sample(&home, 1);
    import(&store, &old.export().unwrap()).unwrap();
    assert_eq!((store.settings(), store.player(), store.records()), (old.settings(), old.player(), old.records()));
    assert_same(&store.peek(SaveSlot::Campaign).unwrap(), &level_game());
}

#[test]
fn format_2_opens_from_its_folder_and_from_its_export() {
    let (home, imported) = (Home::new(), window_on(&Arc::default()));
    import(&imported, &fs::read(cases().join("format-2-export.json")).unwrap()).unwrap();
    for store in [sample(&home, 2), imported] {
        assert_eq!(store.settings(), Settings { music: 9, no_hints: true, ..Settings::default() });
        let (player, start) = (store.player(), fresh(gated_level()));
        let lesson = SavedLesson { name: "Loops".into(), source: LessonSource::Code("CODE".into()) };
        assert_eq!((player.lesson, player.pupil.as_deref()), (Some(lesson), Some("Zoë Ng")));
        assert!(player.shown.contains("routines") && player.resume_origin == "lesson");
        assert_eq!(player.resume, Some(SaveSlot::of(&start)));
        let played = SavedGame { history: start.history.clone().with_steps(taught_steps(), 4), helped: true, ..start };
        assert_same(&store.resume(SaveSlot::of(&played)).unwrap().0, &played);
        assert_eq!(in_effect(&store.peek(SaveSlot::Training).unwrap()), ["stair: f; e", "Do stair 2 times!"].map(step));
        assert_eq!(store.records().best(&gated_level()), Some(&Best { orders: gated_level().solution, helped: false }));
        let (run, day) = (store.arcade().run.unwrap(), Day::new(2026, 12, 26).unwrap());
        assert_eq!((run.wins(), run.purse(), run.score(), store.arcade().best), (1, 4, 200, 200));
        assert_eq!(store.dailies().result(day), Some(DailyResult { score: 7, helped: true, on_the_day: true }));
        assert_eq!(draft_titles(&store), ["Half done"]);
        assert!(store.storage().read(&store.my_levels().join("mine.toml")).unwrap().is_some());
        assert_eq!(store.take_notices(), [""; 0]);
    }
}

const CAMP: &str = r#"
format = 3
title = "Camp"
hint = ["A nudge.", "The method."]
limit = 9
target = 4
[[squad]]
field = "c>= . . ."
goal = "o o o ."
[[squad]]
field = "c^ . ."
goal = ". o ."
"#;

fn camp() -> Level {
    Source::from_text("camp", CAMP).unwrap().level().unwrap().value
}

/// With a line that is idle, an edit, and an order that can be redone.
fn camp_game() -> Controller {
    let mut game = Controller::of_level(camp().into());
    for line in ["s", "s", "f", "change 1: e", "w", "undo"] {
        game.apply(&game.read(line).unwrap()[0]);
    }
    game
}

#[test]
fn format_3_opens_from_its_folder_and_from_its_export() {
    let (home, imported) = (Home::new(), window_on(&Arc::default()));
    import(&imported, &fs::read(cases().join("format-3-export.json")).unwrap()).unwrap();
    let folder = sample(&home, 3);
    assert_eq!(folder.chosen_profile().name(), "Zoë");
    for store in [folder, imported] {
        let played = SavedGame { history: camp_game().history().clone(), ..fresh(camp()) };
        let (saved, _) = store.resume(SaveSlot::of(&played)).unwrap();
        assert_same(&saved, &played);
        assert!(Controller::new(saved.level, saved.history).fields().eq(camp_game().fields()));
        assert!(unfinished_games(&store).contains(&("Training (copy)".into(), vec![step("w")])));
        assert_eq!(DraftSaver::open(&store).1.puzzle().unwrap(), camp());
        assert_eq!(draft_titles(&store), ["Camp", "Spare"]);
        assert_eq!(store.records().best(&camp()), Some(&best("e; f", true)));
        assert_eq!(store.arcade().run.map(|run| (run.wins(), run.is_hinted())), Some((1, true)));
        assert_eq!((store.player().mark.as_deref(), store.take_notices()), (Some("k3x9"), vec![]));
    }
}
