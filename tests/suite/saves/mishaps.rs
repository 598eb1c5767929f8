//! Full disks, drives with no locks, and second windows.

use fall_in::internal::saves::{ProfileData, Settings, Storage};

use super::*;

const GAME: &str = "data/profiles/default/training.game";

fn saved_steps(disk: &Arc<Memory>) -> Vec<Step> {
    // A copy, since opening a game writes to it.
    let copy = Arc::new(Memory::default());
    copy.write(GAME.as_ref(), &disk.read(GAME.as_ref()).unwrap().unwrap()).unwrap();
    let store = window_on(&copy);
    let (game, _) = store.resume(SaveSlot::Training).unwrap();
    assert_eq!(store.take_notices(), [""; 0]);
    in_effect(&game).to_vec()
}

#[test]
fn a_disk_that_fills_at_any_byte_warns_once_and_loses_nothing_once_there_is_room() {
    let play = |capacity, quits: bool| {
        let disk = Arc::new(Memory::default());
        disk.set_capacity(capacity);
        let store = window_on(&disk);
        let mut journal = store.begin(SaveSlot::Training, &training_game());
        ["e", "f2", "w"].into_iter().for_each(|order| journal.step(step(order)));
        journal.seek(2);
        let used = disk.used();
        disk.set_capacity(usize::MAX);
        if quits {
            drop(journal);
            assert_eq!(saved_steps(&disk), ["e", "f2"].map(step), "with room for {capacity}");
        } else {
            journal.step(step("s"));
            assert_eq!(saved_steps(&disk), ["e", "f2", "s"].map(step), "with room for {capacity}");
        }
        (store, used)
    };
    for capacity in 0..play(usize::MAX, true).1 {
        assert_told(&play(capacity, true).0, "the disk is full");
        assert_told(&play(capacity, false).0, "the disk is full");
    }
}

#[test]
fn a_disk_that_fills_again_is_news_again() {
    let disk = Arc::new(Memory::default());
    let store = window_on(&disk);
    let mut journal = store.begin(SaveSlot::Training, &training_game());
    for _ in 0..2 {
        disk.set_capacity(0);
        journal.step(step("e"));
        assert_told(&store, "the disk is full");
        disk.set_capacity(usize::MAX);
        journal.step(step("w"));
    }
}

#[test]
fn a_game_resumed_on_a_full_disk_is_kept_and_saved_later() {
    let disk = Arc::new(Memory::default());
    window_on(&disk).begin(SaveSlot::Training, &training_game()).step(step("e"));
    disk.set_capacity(0);
    let (_, mut journal) = window_on(&disk).resume(SaveSlot::Training).unwrap();
    journal.step(step("f"));
    assert_eq!(saved_steps(&disk), [step("e")]);
    disk.set_capacity(usize::MAX);
    journal.flush().unwrap();
    assert_eq!(saved_steps(&disk), ["e", "f"].map(step));
}

#[test]
fn a_game_begun_where_no_folder_can_be_made_is_saved_once_one_can() {
    let home = Home::new();
    let obstacle = home.0.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let store = home.window().with_profile(Profile::new("Ada").unwrap());
    let mut journal = store.begin(SaveSlot::Training, &training_game());
    journal.step(step("e"));
    assert_told(&store, "a file is where a folder should be");
    fs::remove_file(obstacle).unwrap();
    journal.step(step("f"));
    drop(store.begin(SaveSlot::Training, &training_game()));
    assert_told(&store, "Another window");
    assert_eq!(in_effect(&store.resume(SaveSlot::Training).unwrap().0), ["e", "f"].map(step));
    assert_eq!(home.window().profiles().len(), 2);
}

#[test]
fn a_game_whose_file_is_deleted_in_play_is_written_again() {
    let disk = Arc::new(Memory::default());
    let mut journal = window_on(&disk).begin(SaveSlot::Training, &training_game());
    journal.step(step("e"));
    disk.remove(GAME.as_ref()).unwrap();
    journal.step(step("f"));
    assert_eq!(saved_steps(&disk), ["e", "f"].map(step));
}

#[test]
fn all_that_a_full_disk_held_up_goes_out_with_the_next_save_of_anything() {
    let disk = Arc::new(Memory::default());
    disk.set_capacity(0);
    let mut profile = ProfileData::open(window_on(&disk));
    let (store, half_played) = (profile.store.clone(), fresh(numbered_level(9)));
    profile.record(&level(), best("e", false));
    profile.note(|player| player.pupil = Some("Ada".into()));
    profile.save_settings(&Settings { music: 9, ..Settings::default() });
    save_draft(&store, unsaved("Mine"));
    store.begin(SaveSlot::of(&half_played), &half_played).step(step("s"));
    let mut training = store.begin(SaveSlot::Training, &training_game());
    assert_told(&store, "the disk is full");

    disk.set_capacity(usize::MAX);
    training.step(step("e"));
    let other = window_on(&disk);
    assert!(other.records().best(&level()).is_some() && other.player().pupil.is_some());
    assert_eq!((other.settings().music, draft_titles(&other)), (9, vec!["Mine".into()]));
    assert_eq!(unfinished_games(&other), [("9".into(), vec![step("s")])]);
}

#[test]
fn while_the_disk_is_full_a_game_that_was_left_carries_on_and_can_be_exported() {
    let (disk, start) = (Arc::new(Memory::default()), fresh(numbered_level(9)));
    let (store, slot) = (window_on(&disk), SaveSlot::of(&start));
    store.begin(slot, &start).step(step("s"));
    disk.set_capacity(0);
    for order in ["f", "e"] {
        store.carry_on(slot, start.clone()).1.step(step(order));
    }
    let (played, elsewhere) = ([("9".into(), ["s", "f", "e"].map(step).to_vec())], window_on(&Arc::default()));
    import(&elsewhere, &store.export().unwrap()).unwrap();
    assert_eq!((unfinished_games(&store), unfinished_games(&elsewhere)), (played.to_vec(), played.to_vec()));

    disk.set_capacity(usize::MAX);
    drop(ProfileData::open(store));
    assert_eq!(unfinished_games(&window_on(&disk)), played);
}

#[test]
fn a_drive_with_no_locks_gets_every_save() {
    // EINVAL, ENOLCK, ENOSYS and ENOTSUP as Linux numbers them; the last three on macOS; two errors of Windows.
    for error in [22, 37, 38, 95, 77, 78, 45, 1, 50] {
        let disk = Arc::new(Memory::default());
        disk.refuse_locks(error);
        let store = window_on(&disk);
        store.record(&level(), best("e", false)).unwrap();
        store.begin(SaveSlot::Training, &training_game()).step(step("e"));
        assert_eq!((saved_steps(&disk), store.take_notices()), (vec![step("e")], vec![]));
        assert!(window_on(&disk).records().best(&level()).is_some());
    }
}

#[test]
fn with_no_locks_the_window_opened_last_keeps_the_game_and_the_other_gets_a_copy() {
    let disk = Arc::new(Memory::default());
    disk.refuse_locks(37);
    let (first, second) = (window_on(&disk), window_on(&disk));
    let mut older = first.begin(SaveSlot::Training, &training_game());
    older.step(step("f"));
    let (_, mut newer) = second.resume(SaveSlot::Training).unwrap();
    for _ in 0..2 {
        newer.step(step("w"));
        older.step(step("e"));
    }
    drop((newer, older));
    assert_told(&first, "Another window");
    assert_eq!(saved_steps(&disk), ["f", "w", "w"].map(step));
    assert_eq!(unfinished_games(&second), [("Training (copy)".into(), ["f", "e", "e"].map(step).into())]);
}

#[test]
fn a_second_window_takes_over_only_if_the_first_has_left_and_played_no_further() {
    for (plays_on, leaves) in [(false, true), (true, true), (false, false)] {
        let disk = Arc::new(Memory::default());
        let mut first = window_on(&disk).begin(SaveSlot::Training, &training_game());
        let (_, mut second) = window_on(&disk).resume(SaveSlot::Training).unwrap();
        assert_eq!(unfinished_games(&window_on(&disk)), [], "opening alone makes no copy");
        if plays_on {
            first.step(step("e"));
        }
        let _first = (!leaves).then_some(first);
        second.step(step("w"));
        assert_eq!(second.slot() == SaveSlot::Training, leaves && !plays_on);
        assert_eq!(window_on(&disk).peek(second.slot()).unwrap().history.steps(), [step("w")]);
        assert_eq!(saved_steps(&disk).contains(&step("e")), plays_on);
    }
}

#[test]
fn a_draft_reaches_the_disk_only_when_flushed_and_then_the_newest() {
    let disk = Arc::new(Memory::default());
    let (saver, _) = DraftSaver::open(&window_on(&disk));
    saver.set(unsaved("0"));
    assert_eq!(disk.used(), 0);
    std::thread::scope(|scope| {
        for number in 1..=20 {
            saver.set(unsaved(&number.to_string()));
            scope.spawn(|| saver.flush());
        }
    });
    assert_eq!(draft_titles(&window_on(&disk)), ["20"]);
}

#[test]
fn a_second_windows_draft_is_a_spare_until_the_first_ones_is_saved() {
    let disk = Arc::new(Memory::default());
    let store = window_on(&disk);
    let [first, second] = [&window_on(&disk), &store].map(|store| DraftSaver::open(store).0);
    for (saver, draft, kept) in [
        (&first, unsaved("A"), &["A"][..]),
        (&second, unsaved("B"), &["A", "B"]),
        (&second, unsaved("BB"), &["A", "BB"]),
        (&first, Draft::default(), &["", "BB"]),
        (&second, unsaved("BBB"), &["BBB"]),
    ] {
        saver.set(draft);
        saver.flush();
        assert_eq!(draft_titles(&store), kept);
    }
    assert_told(&store, "Another window has unsaved work");
}
