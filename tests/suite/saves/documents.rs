//! Settings, player, records, draft and profiles.

use fall_in::internal::saves::{Player, ProfileData, Records, Scale, Settings};

use super::*;

type Save = fn(&Store);
type IsSaved = fn(&Store) -> bool;

/// Each JSON file, with a way to save it and to see whether that save is there.
const DOCUMENTS: [(&str, Save, IsSaved); 4] = [
    (
        "settings.json",
        |it| ProfileData::open(it.clone()).save_settings(&Settings { polite: true, ..Settings::default() }),
        |it| it.settings().polite,
    ),
    (
        "player.json",
        |it| ProfileData::open(it.clone()).note(|player| player.resume = Some(SaveSlot::Other)),
        |it| it.player().resume == Some(SaveSlot::Other),
    ),
    (
        "records.json",
        |it| ProfileData::open(it.clone()).record(&level(), best("e", false)),
        |it| it.records().best(&level()).is_some(),
    ),
    (
        "draft.json",
        |it| save_draft(it, unsaved("a \"draft\"\n\u{1b}")),
        |it| draft_titles(it) == ["a \"draft\"\n\u{1b}"],
    ),
];

#[test]
fn a_first_run_has_defaults_and_writes_nothing() {
    let home = Home::new();
    let store = home.window();
    assert_eq!((store.settings(), store.player()), (Settings::default(), Player::default()));
    assert_eq!((store.records(), DraftSaver::open(&store).1), (Records::default(), Draft::default()));
    assert!(store.resume(SaveSlot::Training).is_none());
    assert_eq!(store.profiles(), [Profile::default()]);
    assert!(store.take_notices().is_empty() && fs::read_dir(home.0.path()).unwrap().next().is_none());
}

#[test]
fn what_is_saved_comes_back() {
    let home = Home::new();
    for (name, save, is_saved) in DOCUMENTS {
        save(&home.window());
        assert!(is_saved(&home.window()) && home.read(name).starts_with(b"{\n  \"format\": 3,"), "{name}");
    }
}

#[test]
fn damage_is_set_aside_whether_reading_or_saving_finds_it() {
    let home = Home::new();
    let wrong_types = r#"{"format":1,"volume":"x","resume":7,"bests":{"a":{"orders":["Dance!"],"helped":false}}}"#;
    for (name, save, is_saved) in DOCUMENTS {
        for (number, damage) in (1..).zip(["", "{\"format\":1,", wrong_types]) {
            home.write(name, damage);
            let store = home.window();
            assert!(number == 2 || !is_saved(&store));
            save(&store);
            assert_told(&store, &format!("{name}.damaged-{number}"));
            assert_eq!(home.read(&format!("{name}.damaged-{number}")), damage.as_bytes());
            assert!(is_saved(&home.window()));
        }
    }
}

#[test]
fn newer_files_are_left_alone() {
    let (home, newer) = (Home::new(), r#"{"format":4,"volume":"loud"}"#);
    for (name, save, is_saved) in DOCUMENTS {
        home.write(name, newer);
        let store = home.window();
        assert!(!is_saved(&store) && !is_saved(&store));
        assert_told(&store, "newer version");
        save(&store);
        assert_eq!(home.read(name), newer.as_bytes());
    }
}

#[test]
fn an_unwritable_disk_gives_errors_and_a_best_waits_for_it() {
    let home = Home::new();
    let roots = ["data", "config"].map(|root| home.0.path().join(root));
    roots.iter().for_each(|root| fs::write(root, "").unwrap());
    let store = home.window();
    for (_, save, _) in DOCUMENTS {
        save(&store);
    }
    assert_told(&store, "Could not save to ");
    assert!(store.begin(SaveSlot::Training, &training_game()).flush().is_err());
    assert_eq!(store.records().best(&level()), Some(&best("e", false)));
    assert_eq!(store.with_profile(Profile::new("Other").unwrap()).records(), Records::default());

    fs::remove_file(&roots[0]).unwrap();
    store.record(&numbered_level(0), best("w", false)).unwrap();
    assert_eq!(home.window().records().best(&level()), Some(&best("e", false)));
}

#[test]
fn edited_settings_are_kept_within_bounds() {
    let home = Home::new();
    home.write("settings.json", "\u{feff}{\"format\":1,\"volume\":99,\"scale\":{\"percent\":0}}");
    assert_eq!(home.window().settings(), Settings { volume: 10, scale: Scale::Percent(50), ..Settings::default() });
}

#[test]
fn fewer_orders_win_and_then_unhelped() {
    let home = Home::new();
    let offers = [
        (best("e;f;f", false), true),
        (best("e;f", true), true),
        (best("w;f;f", false), false),
        (best("w;f", true), false),
        (best("s;f", false), true),
        (best("n;f", true), false),
    ];
    for (offer, kept) in offers {
        assert_eq!(home.window().record(&level(), offer.clone()).unwrap().best(&level()) == Some(&offer), kept);
    }
}

#[test]
fn a_level_is_known_by_its_field_and_goal() {
    let records = Home::new().window().record(&level(), best("e", false)).unwrap();
    assert!(records.best(&Level::new(level().first().field.clone(), level().first().goal.clone()).unwrap()).is_some());
    for (from, to) in [("s>*", "s>"), ("cv", "c^"), ("cv", "sv"), ("so .", "o  ."), ("o   v", "o   <")] {
        let other = Source::from_text("level", &LEVEL.replace(from, to)).unwrap().level().unwrap().value;
        assert!(records.best(&other).is_none(), "{from} to {to}");
    }
}

#[test]
fn windows_that_record_at_once_lose_nothing() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let store = home.window();
            let record = move |number| drop(store.record(&numbered_level(number), best("e", false)).unwrap());
            scope.spawn(move || (window * 6..window * 6 + 6).for_each(record));
        }
    });
    let records = home.window().records();
    assert!((0..24).all(|number| records.best(&numbered_level(number)).is_some()));
}

#[test]
fn any_name_is_a_profile_of_its_own_and_none_is_a_path() {
    let (home, long) = (Home::new(), "語".repeat(100));
    let names =
        ["..", "../../up", "/root", "C:\\x", "CON", "a/b", "a\0b", "Ann", "ann", "Default", "Юля", "花子", &long];
    let store = |name| home.window().with_profile(Profile::new(name).unwrap());
    names.iter().for_each(|name| save_draft(&store(name), unsaved(name)));
    for name in names {
        assert_eq!(draft_titles(&store(name)), [name]);
        let folder = store(name).my_levels().canonicalize().unwrap();
        assert_eq!(folder.ancestors().nth(2).unwrap(), home.0.path().join("data/profiles").canonicalize().unwrap());
    }
    assert_eq!(draft_titles(&home.window()), [""]);
    let listed = home.window().profiles();
    assert!(listed[0].is_default() && listed.len() == names.len() + 1);
    assert!(names.iter().all(|name| listed.iter().any(|profile| profile.name() == *name)));
    assert!(Profile::new(" \t").is_err() && Profile::new(&(long.clone() + "x")).is_err());
    assert_eq!(Profile::new(" default ").unwrap(), Profile::default());
}
