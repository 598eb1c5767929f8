//! Matches of Versus, between one start and the next.

use fall_in::internal::roster::BuiltIn;
use fall_in::internal::versus::computer::Strength;
use fall_in::internal::versus::{Commander, Ladder, Match, Mode, Rival, Sitting, Stage, write_rows};

use super::*;
use crate::versus::go;

fn after(line: &str, rival: Rival) -> Sitting {
    let mut contest = Match::new(["Ken", "Vega"].map(Commander::named), Stage::Outposts, Match::BEST_OF, 0);
    contest.game_mut().play(go(line)).unwrap();
    Sitting { contest, rival, seed: u64::MAX }
}

#[test]
fn each_way_to_play_keeps_its_own_match_whichever_window_saves_it() {
    let disk = Arc::default();
    let (first, second) = (window_on(&disk), window_on(&disk));
    let (one, other) = (after("r1 e", Rival::Keyboard), after("c2 n", Rival::Computer(Strength::Champion)));
    first.save_match(&one);
    second.save_strength(Strength::Veteran);
    second.save_match(&other);
    let saved = window_on(&disk).matches();
    assert_eq!(
        [Mode::Keyboard, Mode::Computer, Mode::Link].map(|mode| saved.unfinished(mode)),
        [Some(&one), Some(&other), None]
    );
    assert_eq!(saved.strength, Some(Strength::Veteran));
}

#[test]
fn a_second_window_cannot_wind_the_ladder_back() {
    let (store, ladder) =
        (window_on(&Arc::default()), Ladder::new(&BuiltIn::Classic.roster(), "Ken", Strength::Recruit, 1));
    let higher = after("r1 e", Rival::Ladder(Ladder { rung: 3, ..ladder.clone() }));
    store.save_match(&higher);
    store.save_match(&after("r2 e", Rival::Ladder(ladder.clone())));
    assert_eq!(store.matches().unfinished(Mode::Ladder), Some(&higher));
    let fresh = Sitting::on_ladder(Commander::named("Ken"), ladder, 1);
    store.save_match(&fresh);
    assert_eq!(store.matches().unfinished(Mode::Ladder), Some(&fresh));
}

/// It pins the formations, the stages and the bytes of a code too, since a match is saved as its goes.
#[test]
fn the_first_file_of_matches_still_opens() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join("profiles/default")).unwrap();
    std::fs::write(home.path().join("profiles/default/versus.json"), include_str!("../../cases/versus-saved.json"))
        .unwrap();
    let saved = Store::at(home.path().into(), home.path().into(), Profile::default()).matches();
    let row = |mode, row: usize| write_rows(saved.matches[&mode].contest.game().position())[row].clone();
    assert_eq!(row(Mode::Ladder, 1), "W> W> . . E< E< E< .");
    assert_eq!(row(Mode::Link, 2), ". W> W> # . . E< E<");
    assert_eq!(saved.matches[&Mode::Keyboard].contest.winner(), Some(1));
}

#[test]
fn an_import_brings_matches_along_but_replaces_none_that_is_in_progress() {
    let (own, other) = (window_on(&Arc::default()), window_on(&Arc::default()));
    let (kept, added) = (after("r1 e", Rival::Keyboard), after("c2 n", Rival::Computer(Strength::Champion)));
    own.save_match(&kept);
    other.save_match(&after("c2 n", Rival::Keyboard));
    other.save_match(&added);
    assert!(import(&own, &other.export().unwrap()).unwrap().contains("yours stays"));
    assert_eq!(own.matches().matches.into_values().filter(|it| [&kept, &added].contains(&it)).count(), 2);
}
