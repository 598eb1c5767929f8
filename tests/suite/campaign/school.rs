//! The officers' school: every solution wins at its target, and is a method that also works on other fields.

use fall_in::internal::campaign::{SCHOOL, chapters, level_files};
use fall_in::internal::drill::{Allowed, Instruction};
use fall_in::internal::files::Source;
use fall_in::internal::puzzle::{Level, Limits, Verdict, Without, solve};

use super::levels;

fn school() -> impl Iterator<Item = &'static Level> {
    chapters()[SCHOOL].iter().flat_map(|chapter| &chapter.levels)
}

fn teachings(level: &Level) -> usize {
    level.solution.iter().filter(|line| matches!(line, Instruction::Teach(_))).count()
}

#[test]
fn every_solution_wins_at_its_target_with_a_limit_just_above() {
    for level in school() {
        let target = level.to_beat().unwrap();
        assert_eq!(level.score(&level.solution), Some(target), "{}", level.title);
        assert!((target + 1..=target + 4).contains(&level.limit.unwrap()), "{}", level.title);
        assert_eq!(teachings(level) > 0, level.allowed.routines > 0, "{}", level.title);
    }
}

#[test]
fn squads_tents_and_several_routines_each_have_their_share() {
    assert!(school().filter(|level| level.squads.len() > 1).count() >= 18);
    assert!(school().filter(|level| level.has_tents()).count() >= 8);
    assert!(school().filter(|level| teachings(level) > 1).count() >= 5);
}

/// Each file in `unseen` has other fields for the level of its name, with goals that were worked out from the brief.
#[test]
fn a_solution_for_several_squads_also_wins_on_fields_that_are_not_in_its_level() {
    for ((name, _), level) in level_files().zip(levels()).filter(|(_, level)| level.squads.len() > 1) {
        let path = format!("{}/tests/cases/unseen/{name}", env!("CARGO_MANIFEST_DIR"));
        let unseen = Source::from_path(path.as_ref()).unwrap().level().unwrap().value;
        assert!(unseen.squads.iter().all(|squad| !level.squads.contains(squad)), "{name}");
        assert!(Level { allowed: Allowed::ALL, ..unseen }.score(&level.solution).is_some(), "{name}");
    }
}

/// The other levels with routines take seconds to search, or are beyond it.
#[test]
fn the_limit_cannot_be_met_without_a_routine() {
    let limits = Limits {
        work: Some(20_000_000),
        without: Without { routines: true, ..Without::default() },
        ..Limits::default()
    };
    for title in ["Dress on the leader", "Stop the gaps", "The grandstand", "Long division", "Time and a half"] {
        let level = school().find(|level| level.title == title).expect(title);
        assert_eq!(solve(level, &limits, &mut |_| ()), Ok(Verdict::Impossible), "{title}");
    }
}
