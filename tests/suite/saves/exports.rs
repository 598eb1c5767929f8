//! A profile carried to another computer as one file.

use fall_in::internal::arcade::{DailyResult, Run};
use fall_in::internal::puzzle::Day;
use fall_in::internal::roster::BuiltIn;
use fall_in::internal::saves::{ProfileData, Settings, Storage, resembles_export};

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
    save_draft(store, unsaved(&number.to_string()));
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

/// Less the Arcade's, which notes when its run came.
fn files(disk: &Memory) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = disk.list("".as_ref()).unwrap().into_iter().filter(|path| !path.ends_with("arcade.json"));
    paths.map(|path| (path.clone(), disk.read(&path).unwrap().unwrap())).collect()
}

#[test]
fn a_profile_goes_to_a_disk_and_back_with_every_file_the_same() {
    let ((disk, store), home, back) = (filled(1), Home::new(), Arc::default());
    let told = import(&home.window(), &store.export().unwrap()).unwrap();
    assert_eq!(told, "Imported the profile \"default\": its medals, 2 saved games and 1 level.");
    import(&window_on(&back), &home.window().export().unwrap()).unwrap();
    assert_eq!((files(&back), files(&disk).len()), (files(&disk), 8));
    assert_eq!(window_on(&back).arcade(), store.arcade());
    assert_eq!(store.with_profile(Profile::new("../Zoë").unwrap()).export_name(), "fall-in-profile-zoë.json");
}

#[test]
fn an_import_replaces_nothing_and_keeps_both_where_they_differ() {
    let ((disk, store), (_, other)) = (filled(1), filled(2));
    let (before, export) = (files(&disk), other.export().unwrap());
    let imported = store.import(Import::read(&export).unwrap()).unwrap();
    assert!(["Unfinished", "Other drafts"].iter().all(|place| imported.summary().contains(place)));
    assert_eq!((imported.rival_run, store.arcade().run.unwrap().seed()), (other.arcade().run, 1));
    assert!([1, 2].iter().all(|&number| store.records().best(&numbered_level(number)).is_some()));
    assert_eq!((store.dailies().longest_streak(), draft_titles(&store)), (2, vec!["1".into(), "2".into()]));
    assert!(unfinished_games(&store).contains(&("Training (copy)".into(), vec![step("f2")])));
    assert_eq!(disk.read(&store.my_levels().join("week 1/étude-2.toml")).unwrap().unwrap().last(), Some(&2));

    let after = files(&disk);
    let is_merged = |path: &PathBuf| path.ends_with("records.json") || path.ends_with("daily.json");
    assert!(before.iter().all(|file| is_merged(&file.0) || after.contains(file)));
    import(&store, &export).unwrap();
    assert_eq!(files(&disk), after, "a second import changes nothing");

    let onward = window_on(&Arc::default());
    import(&onward, &store.export().unwrap()).unwrap();
    assert_eq!((unfinished_games(&onward), draft_titles(&onward)), (unfinished_games(&store), draft_titles(&store)));
}

#[test]
fn a_game_in_play_refuses_no_import_and_is_continued_once_it_is_left() {
    let store = window_on(&Arc::default());
    let in_play = store.begin(SaveSlot::Training, &training_game());
    let mut imported = store.import(Import::read(&filled(1).1.export().unwrap()).unwrap()).unwrap();
    assert!(store.peek(SaveSlot::Training).unwrap().history.is_unplayed());
    drop(in_play);
    store.finish_import(&mut imported);
    assert_eq!(in_effect(&store.peek(SaveSlot::Training).unwrap()), [step("f1")]);
    assert!(store.unfinished().count() == 1 && !imported.summary().contains("Unfinished"));
}

#[test]
fn a_draft_never_belongs_to_a_file_of_another_profile() {
    let disk = Arc::default();
    let (own, ada) = (window_on(&disk), window_on(&disk).with_profile(Profile::new("Ada").unwrap()));
    let draft = unsaved("Hers").belonging_to(Some(ada.my_levels().join("hers.toml")), Some(1));
    save_draft(&ada, draft.clone());
    import(&own, &ada.export().unwrap()).unwrap();
    assert_eq!((DraftSaver::open(&ada).1, DraftSaver::open(&own).1), (draft.clone(), unsaved("Hers")));

    // Version 0.1.0 imported it with its path.
    save_draft(&own, draft);
    assert_eq!(DraftSaver::open(&own).1.file, None);
}

#[test]
fn what_an_earlier_version_set_aside_in_an_import_can_be_reached() {
    let (disk, store) = filled(1);
    for name in ["training.game", "draft.json"] {
        let file = PathBuf::from("data/profiles/default").join(name);
        disk.rename(&file, &file.with_added_extension("before-import-1")).unwrap();
    }
    drop(ProfileData::open(store.clone()));
    assert!(unfinished_games(&store).contains(&("Training (copy)".into(), vec![step("f1")])));
    assert_eq!(draft_titles(&store), ["", "1"]);
}

#[test]
fn an_export_is_told_from_a_roster() {
    let export = String::from_utf8(filled(1).1.export().unwrap()).unwrap();
    let sorted = format!("{:#}", serde_json::from_str::<serde_json::Value>(&export).unwrap());
    assert!([&export[..], &export[..100], &sorted].into_iter().all(resembles_export));
    assert!(![r#"[["format","profile"]]"#, "format,profile", LEVEL].into_iter().any(resembles_export));
}

#[test]
fn an_older_export_does_not_take_a_game_back() {
    let (_, store) = filled(1);
    let export = store.export().unwrap();
    store.resume(SaveSlot::Training).unwrap().1.step(step("w"));
    assert!(!import(&store, &export).unwrap().contains("differed"));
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
        (export.replacen("\"format\":3", "\"format\":4", 1), "newer version"),
        (" ".repeat((64 << 20) + 1), "64 MiB"),
    ];
    for (text, cause) in faulty {
        assert!(import(&store, text.as_bytes()).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(files(&disk), before);
}

#[test]
fn an_export_may_be_saved_by_an_editor_and_its_levels_stay_in_my_levels() {
    let export: serde_json::Value = serde_json::from_slice(&filled(1).1.export().unwrap()).unwrap();
    let edited = format!("\u{feff}{export:#}\n").replace('\n', "\r\n").replace("week 1", "/a:b/..");
    let store = window_on(&Arc::default());
    import(&store, edited.as_bytes()).unwrap();
    assert_eq!(store.storage().list(&store.my_levels()).unwrap(), [store.my_levels().join("_a_b_../étude.toml")]);
}

#[test]
fn an_import_cut_short_by_a_full_disk_can_be_done_again() {
    let (source, store) = filled(1);
    let export = store.export().unwrap();
    for capacity in (0..source.used() - 1).step_by(97) {
        let disk = Arc::new(Memory::default());
        disk.set_capacity(capacity);
        assert!(import(&window_on(&disk), &export).unwrap_err().to_string().contains("the disk is full"));
        disk.set_capacity(usize::MAX);
        import(&window_on(&disk), &export).unwrap();
        assert_eq!(files(&disk), files(&source));
    }
}

#[test]
fn an_import_that_runs_out_of_room_leaves_all_that_the_profile_had() {
    let export = filled(2).1.export().unwrap();
    let is_merged = |path: &PathBuf| path.ends_with("records.json") || path.ends_with("daily.json");
    let mut failures = 0;
    for room in (0..).step_by(61) {
        let (disk, store) = filled(1);
        let before = files(&disk);
        disk.set_capacity(disk.used() + room);
        let outcome = import(&store, &export);
        let after = files(&disk);
        assert!(before.iter().all(|file| is_merged(&file.0) || after.contains(file)), "with room for {room} bytes");
        assert!(window_on(&disk).records().best(&numbered_level(1)).is_some());
        match outcome {
            Ok(_) => break,
            Err(error) => assert!(error.to_string().contains("the disk is full"), "{error}"),
        }
        failures += 1;
    }
    assert!(failures > 5);
}
