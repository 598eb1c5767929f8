//! A profile carried to another computer as one file.

use fall_in::internal::arcade::{DailyResult, Run};
use fall_in::internal::puzzle::Day;
use fall_in::internal::roster::BuiltIn;
use fall_in::internal::saves::{DraftSaver, ProfileData, SaveError, Settings, Storage};

use super::*;

/// Saves something of every kind. Two numbers give profiles that differ in all of it.
fn fill(store: &Store, number: u8) {
    let (own_level, run) =
        (numbered_level(number.into()), Run::new(number.into(), "Ryu", &BuiltIn::default().roster()));
    let mut profile = ProfileData::open(store.clone());
    profile.record(&own_level, best("e", false));
    profile.note(|player| player.pupil = Some(format!("Zoë {number}")));
    profile.save_settings(&Settings { music: number, ..Settings::default() });
    store.begin_run(&run);
    let result = DailyResult { score: 5, helped: false, on_the_day: true };
    store.record_daily(Day::new(2027, 1, number as i8).unwrap(), result);
    DraftSaver::open(store, |_| false).0.set(number);
    store.begin(SaveSlot::Training, &training_game()).step(step(&format!("f{number}")));
    store.begin(SaveSlot::of(&fresh(own_level.clone())), &fresh(own_level)).step(step("s"));
    store.storage().write(&store.my_levels().join("week 1/étude.toml"), &[0xe9, b'\r', b'\n', number]).unwrap();
}

fn filled(number: u8) -> (Arc<Memory>, Store) {
    let disk = Arc::default();
    let store = window_on(&disk);
    fill(&store, number);
    (disk, store)
}

fn files(disk: &Memory) -> Vec<(PathBuf, Vec<u8>)> {
    disk.list("".as_ref()).unwrap().into_iter().map(|path| (path.clone(), disk.read(&path).unwrap().unwrap())).collect()
}

#[test]
fn a_profile_goes_to_a_disk_and_back_with_every_file_the_same() {
    let ((disk, store), home, back) = (filled(1), Home::new(), Arc::default());
    let told = home.window().import(&store.export().unwrap()).unwrap();
    assert_eq!(told, "Imported the profile \"default\": its medals, 2 saved games and 1 level.");
    window_on(&back).import(&home.window().export().unwrap()).unwrap();
    assert_eq!((files(&back), files(&disk).len()), (files(&disk), 9));
    assert_eq!(store.with_profile(Profile::new("../Zoë").unwrap()).export_name(), "fall-in-profile-zoë.json");
}

#[test]
fn an_import_adds_to_what_is_there_and_keeps_what_it_replaces() {
    let ((disk, store), export) = (filled(1), filled(2).1.export().unwrap());
    let before = files(&disk);
    assert!(store.import(&export).unwrap().contains("kept in 5 files"));
    assert!([1, 2].iter().all(|&number| store.records().best(&numbered_level(number)).is_some()));
    assert_eq!((store.dailies().longest_streak(), store.unfinished().count(), store.settings().music), (2, 2, 2));
    assert_eq!(in_effect(&store.peek(SaveSlot::Training).unwrap()), [step("f2")]);
    assert_eq!(disk.read(&store.my_levels().join("week 1/étude-2.toml")).unwrap().unwrap().last(), Some(&2));

    let after = files(&disk);
    let is_merged = |path: &PathBuf| path.ends_with("records.json") || path.ends_with("daily.json");
    assert!(before.iter().all(|(path, bytes)| is_merged(path) || after.iter().any(|(_, kept)| kept == bytes)));
    store.import(&export).unwrap();
    assert_eq!(files(&disk), after, "a second import changes nothing");
}

#[test]
fn an_older_export_does_not_take_a_game_back() {
    let (_, store) = filled(1);
    let export = store.export().unwrap();
    store.resume(SaveSlot::Training).unwrap().1.step(step("w"));
    assert!(!store.import(&export).unwrap().contains("replaced"));
    assert_eq!(in_effect(&store.peek(SaveSlot::Training).unwrap()), ["f1", "w"].map(step));
}

#[test]
fn a_file_that_is_refused_changes_nothing() {
    let ((disk, store), export) = (filled(1), String::from_utf8(filled(2).1.export().unwrap()).unwrap());
    let before = files(&disk);
    let faulty = [
        (String::new(), "not a profile"),
        (LEVEL.into(), "not a profile"),
        (r#"{"format":1,"volume":3}"#.into(), "not a profile"),
        (export[..export.len() / 2].into(), "damaged"),
        (export.replace("\"week 1\"", "\"..\""), "damaged"),
        (export.replace("training.game", "../training.game"), "damaged"),
        (export.replace("Training", "Trainers"), "damaged"),
        (export.replacen("\"format\":2", "\"format\":3", 1), "newer version"),
        (" ".repeat((64 << 20) + 1), "64 MiB"),
    ];
    for (text, cause) in faulty {
        assert!(store.import(text.as_bytes()).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(files(&disk), before);

    let (_, _in_play) = window_on(&disk).resume(SaveSlot::Training).unwrap();
    let before = files(&disk);
    assert!(matches!(store.import(export.as_bytes()), Err(SaveError::InUse)));
    assert_eq!(files(&disk), before);
}

#[test]
fn an_export_may_be_saved_by_an_editor_and_its_levels_stay_in_my_levels() {
    let export: serde_json::Value = serde_json::from_slice(&filled(1).1.export().unwrap()).unwrap();
    let edited = format!("\u{feff}{export:#}\n").replace('\n', "\r\n").replace("week 1", "/a:b/..");
    let store = window_on(&Arc::default());
    store.import(edited.as_bytes()).unwrap();
    assert_eq!(store.storage().list(&store.my_levels()).unwrap(), [store.my_levels().join("_a_b_../étude.toml")]);
}

#[test]
fn an_import_cut_short_by_a_full_disk_can_be_done_again() {
    let (source, store) = filled(1);
    let export = store.export().unwrap();
    for capacity in (0..source.used()).step_by(97) {
        let disk = Arc::new(Memory::default());
        disk.set_capacity(capacity);
        assert!(window_on(&disk).import(&export).unwrap_err().to_string().contains("the disk is full"));
        disk.set_capacity(usize::MAX);
        window_on(&disk).import(&export).unwrap();
        assert_eq!(files(&disk), files(&source));
    }
}
