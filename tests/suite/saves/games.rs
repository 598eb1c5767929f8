//! The game in play.

use fall_in::internal::drill::{Dice, Field, History, Promotion, Rank, Step};
use fall_in::internal::saves::{Journal, SaveError, SavedGame, Store};

use super::*;

const FILE: &str = "training.game";

fn resumed(home: &Home) -> SavedGame {
    home.window().peek(SaveSlot::Training).unwrap()
}

/// Plays a short game, and returns the file's length and the steps in effect after each line.
fn play(home: &Home) -> Vec<(usize, Vec<Step>)> {
    let mut journal = home.window().begin(SaveSlot::Training, &training_game());
    let mut states = Vec::new();
    let mut note = |steps: &[Step]| states.push((home.read(FILE).len(), steps.to_vec()));
    note(&[]);
    journal.step(step("scatter"));
    note(&[step("scatter")]);
    journal.step(step("f2"));
    note(&[step("scatter"), step("f2")]);
    journal.seek(1);
    note(&[step("scatter")]);
    journal.step(Step::Restart(Some(Rank::Sergeant)));
    note(&[step("scatter"), Step::Restart(Some(Rank::Sergeant))]);
    states
}

#[test]
fn each_slot_gives_back_its_own_game_whole() {
    let home = Home::new();
    let mut schooled = Field::training(Rank::Corporal);
    for order in orders("r1 e; ec f") {
        schooled.carry_out(order, Promotion::On, &mut Dice::default(), &mut |_| {});
    }
    let elsewhere = SavedGame { history: History::new(schooled, 1, Promotion::On), ..level_game() };
    let parade = bare_game(History::new(Field::parade(9, Rank::Sergeant), 1, Promotion::On));
    let games =
        [(SaveSlot::Training, elsewhere), (SaveSlot::of(&level_game()), level_game()), (SaveSlot::of(&parade), parade)];
    for (slot, game) in &games {
        assert!(home.window().resume(*slot).is_none());
        home.window().begin(*slot, game);
    }
    for (slot, game) in &games {
        assert_same(&home.window().resume(*slot).unwrap().0, game);
    }
}

#[test]
fn redo_and_help_survive_and_a_new_step_clears_redo() {
    let home = Home::new();
    let mut journal = home.window().begin(SaveSlot::Training, &level_game());
    journal.seek(1);
    journal.helped(false);
    let game = resumed(&home);
    assert_eq!((game.history.steps().len(), game.history.done(), game.helped), (4, 1, false));
    journal.step(step("last row, w"));
    assert_eq!(resumed(&home).history.steps(), [step("e"), step("last row, w")]);
}

#[test]
fn an_army_is_written_once_and_small() {
    let home = Home::new();
    let game = bare_game(History::new(Field::parade(1_000_000, Rank::Sergeant), 1, Promotion::On));
    let mut journal = home.window().begin(SaveSlot::Training, &game);
    assert_same(&resumed(&home), &game);
    let before = home.read(FILE);
    journal.step(step("scatter"));
    let after = home.read(FILE);
    assert!(before.len() < 100_000 && after.starts_with(&before) && after.len() < before.len() + 40);
}

#[test]
fn a_journal_cut_at_any_byte_loses_only_the_torn_line_and_goes_on() {
    let home = Home::new();
    let (states, whole) = (play(&home), home.read(FILE));
    for cut in states[0].0..=whole.len() {
        home.write(FILE, &whole[..cut]);
        let (store, (_, expected)) = (home.window(), states.iter().rfind(|(end, _)| *end <= cut).unwrap());
        let (game, mut journal) = store.resume(SaveSlot::Training).unwrap();
        assert_eq!(&in_effect(&game), expected, "cut at {cut}");
        assert_eq!(store.take_notices(), [""; 0]);
        journal.step(step("w"));
        assert_eq!(in_effect(&resumed(&home)), [&expected[..], &[step("w")]].concat());
    }
}

#[test]
fn a_snapshot_cut_at_any_byte_is_set_aside() {
    let home = Home::new();
    let (snapshot_end, whole) = (play(&home)[0].0, home.read(FILE));
    for cut in 0..snapshot_end {
        home.write(FILE, &whole[..cut]);
        let store = home.window();
        assert!(store.resume(SaveSlot::Training).is_none());
        assert_told(&store, "set aside");
        assert_eq!(home.read("training.game.damaged-1"), whole[..cut]);
        fs::remove_file(home.file("training.game.damaged-1")).unwrap();
    }
}

#[test]
fn any_changed_byte_is_noticed_and_kept_and_no_false_game_comes_back() {
    let home = Home::new();
    let (states, whole) = (play(&home), home.read(FILE));
    for place in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[place] ^= 1;
        home.write(FILE, &bytes);
        let store = home.window();
        let steps = store.resume(SaveSlot::Training).map(|(game, _)| in_effect(&game).to_vec());
        assert_eq!(steps.as_ref(), states.iter().rfind(|(end, _)| *end <= place).map(|(_, steps)| steps));
        assert_told(&store, "set aside");
        assert_eq!(home.read("training.game.damaged-1"), bytes);
        fs::remove_file(home.file("training.game.damaged-1")).unwrap();
    }
}

#[test]
fn a_missing_line_ends_the_game_there() {
    let home = Home::new();
    let (states, mut bytes) = (play(&home), home.read(FILE));
    bytes.drain(states[1].0..states[2].0);
    home.write(FILE, bytes);
    assert_eq!(in_effect(&resumed(&home)), states[1].1);
}

#[test]
fn a_new_game_overwrites_no_damaged_one() {
    let home = Home::new();
    play(&home);
    let damaged = [b"rubbish".to_vec(), [home.read(FILE), vec![0; 9]].concat()];
    for bytes in &damaged {
        home.write(FILE, bytes);
        let store = home.window();
        store.begin(SaveSlot::Training, &level_game());
        assert_told(&store, "set aside");
        assert_same(&resumed(&home), &level_game());
    }
    assert_eq!([home.read("training.game.damaged-1"), home.read("training.game.damaged-2")], damaged);
}

#[test]
fn a_newer_game_is_left_alone() {
    let (home, newer) = (Home::new(), b"{\"format\":4,\"name\":[]}\n\xff\x00");
    home.write(FILE, newer);
    let store = home.window();
    assert!(store.resume(SaveSlot::Training).is_none());
    assert_told(&store, "newer version");
    assert!(matches!(store.begin(SaveSlot::Training, &training_game()).flush(), Err(SaveError::Newer(_))));
    assert_eq!(home.read(FILE), newer);
}

#[test]
fn a_slot_has_one_journal_at_a_time() {
    let home = Home::new();
    let (first, second) = (home.window(), home.window());
    let mut journal = first.begin(SaveSlot::Training, &training_game());
    journal.step(step("e"));
    assert_eq!(in_effect(&second.resume(SaveSlot::Training).unwrap().0), [step("e")]);
    assert_told(&second, "Another window");
    drop(second.begin(SaveSlot::Training, &level_game()));
    assert!(second.begin(SaveSlot::of(&level_game()), &level_game()).flush().is_ok());

    drop(journal);
    first.begin(SaveSlot::Training, &level_game());
    assert_same(&resumed(&home), &level_game());
}

#[test]
fn saves_can_be_handed_to_another_thread() {
    fn shareable<T: Send + Sync + 'static>(_: &T) {}
    let home = Home::new();
    let store: Store = home.window();
    shareable(&store);
    let worker = std::thread::spawn(move || store.begin(SaveSlot::Training, &training_game()));
    let mut journal: Journal = worker.join().unwrap();
    shareable(&journal);
    journal.step(step("e"));
    assert_eq!(in_effect(&resumed(&home)), [step("e")]);
}
