//! Every level keeps its own unfinished attempt.

use fall_in::internal::saves::{Journal, MOST_ATTEMPTS, Player};

use super::*;

fn open(store: &Store, game: SavedGame) -> (SavedGame, Journal) {
    store.carry_on(SaveSlot::of(&game), game)
}

fn play(store: &Store, number: u16, order: &str) {
    open(store, fresh(numbered_level(number))).1.step(step(order));
}

fn unfinished(store: &Store) -> Vec<String> {
    store.unfinished().map(|(_, name)| name).collect()
}

#[test]
fn opening_a_level_again_carries_on_whatever_was_played_between() {
    let home = Home::new();
    home.window().begin(SaveSlot::Training, &training_game()).step(step("w"));
    let training = home.read("training.game");
    for order in ["s", "f2", "e"] {
        play(&home.window(), 7, order);
        play(&home.window(), 8, "n");
    }
    assert_eq!(in_effect(&open(&home.window(), fresh(numbered_level(7))).0), ["s", "f2", "e"].map(step));
    assert_eq!(unfinished(&home.window()), ["7", "8"]);
    assert_eq!(home.read("training.game"), training);
}

#[test]
fn a_renamed_level_has_the_same_attempt_under_its_new_words() {
    let store = window_on(&Arc::default());
    open(&store, SavedGame { origin: "campaign".into(), ..fresh(numbered_level(7)) }).1.step(step("s"));
    let renamed = Level { title: "Seven".into(), par: Some(1), ..numbered_level(7) };
    let (game, journal) = open(&store, fresh(renamed.clone()));
    assert_eq!((in_effect(&game), game.level.as_deref()), (vec![step("s")], Some(&renamed)));
    assert_eq!(game.origin, "loose");

    let slot = journal.slot();
    drop(journal);
    let (game, _) = store.resume(slot).unwrap();
    assert_eq!((game.name.as_str(), game.origin.as_str()), ("Seven", Some("campaign")));
}

#[test]
fn a_won_level_starts_afresh_but_a_hint_is_not_forgotten_by_leaving() {
    let store = window_on(&Arc::default());
    open(&store, fresh(numbered_level(3))).1.helped(true);
    assert!(open(&store, fresh(numbered_level(3))).0.helped);
    play(&store, 3, "f3");
    assert!(unfinished(&store).is_empty());
    let (game, _) = open(&store, fresh(numbered_level(3)));
    assert!(game.history.steps().is_empty() && !game.helped);
}

#[test]
fn a_bare_field_has_an_attempt_apart_from_training_on_the_same_field() {
    let store = window_on(&Arc::default());
    store.carry_on(SaveSlot::Training, training_game()).1.step(step("e"));
    open(&store, training_game()).1.step(step("w"));
    assert_eq!(in_effect(&open(&store, training_game()).0), [step("w")]);
    assert_eq!(in_effect(&store.carry_on(SaveSlot::Training, training_game()).0), [step("e")]);
}

#[test]
fn won_levels_never_push_an_unfinished_one_out() {
    let disk = Arc::default();
    let store = window_on(&disk);
    play(&store, 600, "s");
    for number in 1..MOST_ATTEMPTS as u16 + 20 {
        let (_, mut journal) = open(&store, fresh(numbered_level(number)));
        (0..number % 25).for_each(|_| journal.step(step("f")));
        journal.step(step("s"));
        (0..number / 25).for_each(|_| journal.step(step("f")));
    }
    assert_eq!(unfinished(&store), ["600"]);
    assert!(store.storage().list("data".as_ref()).unwrap().len() < 30);
}

#[test]
fn of_too_many_attempts_the_oldest_go_unless_in_play_or_due_to_be_resumed() {
    let store = window_on(&Arc::default());
    let (_, mut in_play) = open(&store, fresh(numbered_level(1)));
    in_play.step(step("s"));
    let resume = Some(SaveSlot::of(&fresh(numbered_level(2))));
    store.save_player(&Player { resume, ..Player::default() }).unwrap();
    let last = MOST_ATTEMPTS as u16 + 5;
    (2..=last).for_each(|number| play(&store, number, "s"));

    let kept: Vec<u16> = unfinished(&store).iter().map(|name| name.parse::<u16>().unwrap()).collect();
    assert_eq!(kept, (51..=last).rev().chain([2, 1]).collect::<Vec<_>>());
}
