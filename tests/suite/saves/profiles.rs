//! Choosing and deleting profiles.

use fall_in::internal::saves::{ProfileData, Settings};

use super::*;

fn named(store: &Store, name: &str) -> Store {
    store.with_profile(Profile::new(name).unwrap())
}

fn names(store: &Store) -> Vec<String> {
    store.profiles().iter().map(|profile| profile.name().to_owned()).collect()
}

#[test]
fn the_chosen_profile_is_that_of_the_next_start_until_it_is_deleted() {
    let disk = Arc::default();
    assert!(window_on(&disk).chosen_profile().is_default());
    named(&window_on(&disk), "Zoë").choose_profile();
    assert_eq!(window_on(&disk).chosen_profile().name(), "Zoë");
    assert_eq!(names(&window_on(&disk)), ["default", "Zoë"]);
    named(&window_on(&disk), "Zoë").delete_profile().unwrap();
    assert!(window_on(&disk).chosen_profile().is_default());
    assert_eq!(names(&window_on(&disk)), ["default"]);
}

#[test]
fn deleting_takes_all_of_one_profile_and_nothing_of_another_and_waits_for_other_windows() {
    let home = Home::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| named(&home.window(), name));
    for store in [&ada, &bo] {
        store.record(&level(), best("e", false)).unwrap();
        store.save_settings(&Settings { music: 9, ..Settings::default() }).unwrap();
        store.save_level(&store.my_levels().join("own.toml"), LEVEL).unwrap();
    }
    let in_play = named(&home.window(), "Ada").begin(SaveSlot::Training, &training_game());
    assert!(matches!(ada.delete_profile(), Err(SaveError::ProfileInUse)));
    assert!(ada.records().best(&level()).is_some());

    drop(in_play);
    ada.delete_profile().unwrap();
    let files = ada.storage().list(home.0.path()).unwrap();
    assert!(files.iter().all(|file| file.parent().unwrap().to_string_lossy().contains("bo-")), "{files:?}");
    assert!(bo.records().best(&level()).is_some() && bo.settings().music == 9);
}

#[test]
fn what_a_full_disk_holds_up_of_one_profile_goes_out_with_a_save_of_another() {
    let disk = Arc::new(Memory::default());
    let store = window_on(&disk);
    disk.set_capacity(0);
    ProfileData::open(named(&store, "Ada")).record(&level(), best("e", false));
    assert_eq!(names(&store), ["default", "Ada"]);
    disk.set_capacity(usize::MAX);
    store.save_settings(&Settings::default()).unwrap();
    assert!(named(&window_on(&disk), "Ada").records().best(&level()).is_some());
}

#[test]
fn a_window_does_not_undo_what_another_has_noted_of_the_player() {
    let disk = Arc::default();
    let [mut first, mut second] = [(); 2].map(|()| ProfileData::open(window_on(&disk)));
    first.note(|player| player.pupil = Some("Ada".into()));
    second.note(|player| player.commander = Some("Ken".into()));
    let player = window_on(&disk).player();
    assert_eq!((player.pupil.as_deref(), player.commander.as_deref()), (Some("Ada"), Some("Ken")));
}
