//! The drills to watch are performed under the game's own rules, and end in the pictures that their files show.

use std::fs;
use std::path::Path;

use fall_in::internal::campaign::{Showpiece, ending, school_ending, showpieces};
use fall_in::internal::drill::{Position, Promotion};
use fall_in::internal::files::Source;

fn all() -> Vec<&'static Showpiece> {
    showpieces()
        .iter()
        .chain([[1; 90], [3; 90]].map(|medals| ending(medals).unwrap()))
        .chain(school_ending([1; 117]))
        .collect()
}

#[test]
fn every_file_is_built_in_and_ends_in_its_picture_with_nobody_lost() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/showpieces");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), all().len());
    for file in files {
        let level = Source::from_path(&file).unwrap().level().unwrap().value;
        let showpiece = all().into_iter().find(|showpiece| showpiece.title == level.title).expect(&level.title);
        let mut position = Position::new(showpiece.field.clone(), 0);
        for order in &showpiece.orders {
            position.give(order, Promotion::Off).unwrap();
        }
        assert!(level.first().goal.is_met(&position.field), "{}", level.title);
        assert!(position.field.soldiers().len() >= showpiece.field.soldiers().len(), "{}", level.title);
        assert!((1..=150).contains(&showpiece.caption.len()), "{}", level.title);
    }
}

#[test]
fn the_last_level_brings_the_parade_and_all_medals_a_greater_one() {
    let title = |others: u8, last: u8| ending([others; 89].into_iter().chain([last])).map(|parade| parade.title);
    assert_eq!(title(3, 0), None);
    assert_eq!([title(0, 1), title(3, 2), title(2, 3)], [Some("The passing-out parade"); 3]);
    assert_eq!(title(3, 3), Some("The last medal"));
    assert!(ending([1; 90]).unwrap().caption.contains("whistle"), "Full house promises it");
}

#[test]
fn the_school_has_an_ending_of_its_own() {
    let only = |won: usize| (0..117).map(move |level| u8::from(level == won));
    assert_eq!(school_ending(only(116)).unwrap().title, "The commission");
    assert!(ending(only(116)).is_none() && school_ending(only(89)).is_none() && ending(only(89)).is_some());
}
