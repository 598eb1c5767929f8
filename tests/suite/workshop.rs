//! Drafts, and the levels that they amount to.

use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{Cell, Instruction, Rank, Size, Terrain};
use fall_in::internal::files::{Source, write_level};
use fall_in::internal::language::parse_instruction;
use fall_in::internal::puzzle::Level;
use fall_in::internal::workshop::{Draft, SquadPlan, Tool};

fn orders(line: &str) -> Vec<Instruction> {
    line.split(';').map(|order| parse_instruction(order).unwrap()).collect()
}

/// A corporal in the first row and column, and a mark at the end of that row.
fn corridor(columns: u16) -> SquadPlan {
    let mut plan = SquadPlan::empty(Size::clamped(1, columns));
    plan.apply(Tool::Soldier(Rank::Corporal), Cell::new(0, 0));
    plan.apply(Tool::Mark, Cell::new(0, columns - 1));
    plan
}

fn two_corridors() -> Draft {
    let mut draft = Draft::default();
    draft.change_squad(0, |plan| *plan = corridor(3));
    draft.add_squad(corridor(5));
    draft
}

#[test]
fn every_campaign_level_survives_the_workshop_and_its_save() {
    for level in chapters().iter().flat_map(|chapter| &chapter.levels) {
        let json = serde_json::to_string(&Draft::of(level).unwrap()).unwrap();
        let back = serde_json::from_str::<Draft>(&json).unwrap().puzzle().unwrap();
        assert_eq!(back, Level { par: None, target: level.target.or(level.par), ..level.clone() });
    }
}

#[test]
fn drafts_of_earlier_formats_open() {
    let sample = include_str!("../cases/saves/format-1/profiles/zo-17a3b76d1a6f5cbc/draft.json");
    let mut sample = serde_json::from_str::<serde_json::Value>(sample).unwrap()["draft"].take();
    sample["hint"] = "Thaw him.".into();
    let level = serde_json::from_value::<Draft>(sample).unwrap().puzzle().unwrap();
    let expected = Source::from_text("level", "field = 's>* . #'\ngoal = '. > #'").unwrap().level().unwrap().value;
    assert_eq!((level.title.as_str(), &level.squads), ("Half done", &expected.squads));
    assert_eq!((level.solution.len(), level.hints), (2, vec!["Thaw him.".to_owned()]));
}

#[test]
fn a_draft_that_is_no_rectangle_or_has_no_squad_counts_as_damaged() {
    let mut json = serde_json::to_value(Draft::default()).unwrap();
    for squads in ["[]", "[[]]", "[[[]]]", "[[[{}], [{}, {}]]]", "[[[{}]], [[{}]], [[{}]], [[{}]], [[{}]]]"] {
        json["squads"] = serde_json::from_str(squads).unwrap();
        assert!(serde_json::from_value::<Draft>(json.clone()).is_err(), "{squads}");
    }
}

#[test]
fn the_authors_best_win_is_the_target_for_as_long_as_it_wins() {
    let mut draft = two_corridors();
    let target = |draft: &Draft| draft.puzzle().unwrap().target;
    for (win, expected) in [("e;f2", None), ("e;f2;f2", Some(3)), ("e;f4", Some(2)), ("e;f;f;f2", Some(2))] {
        draft.note_win(&orders(win));
        assert_eq!(target(&draft), expected, "{win}");
    }
    draft.limit = Some(1);
    assert_eq!(target(&draft), None);
    draft.limit = Some(2);
    assert_eq!(target(&draft), Some(2));
    draft.change_squad(1, |plan| plan.apply(Tool::Sandbag, Cell::new(0, 2)));
    assert_eq!((target(&draft), draft.puzzle().unwrap().solution), (None, vec![]));
}

#[test]
fn squads_tents_the_limit_and_hints_reach_the_levels_file() {
    let mut draft = two_corridors();
    draft.change_squad(1, |plan| plan.apply(Tool::Tent, Cell::new(0, 0)));
    draft.limit = Some(9);
    draft.set_hint(0, "A nudge.");
    draft.set_hint(2, "The method.");
    let level = draft.puzzle().unwrap();
    assert_eq!((level.squads.len(), level.limit, level.hints.len()), (2, Some(9), 2));
    assert_eq!(level.squads[1].field.ground().terrain(Cell::new(0, 0)), Terrain::Tent);
    assert_eq!(Source::from_text("level", &write_level(&level)).unwrap().level().unwrap().value, level);
}

#[test]
fn a_tent_always_has_a_man_and_a_mark() {
    let (mut plan, [first, second]) = (SquadPlan::empty(Size::clamped(1, 2)), [0, 1].map(|at| Cell::new(0, at)));
    plan.apply(Tool::Tent, first);
    plan.apply(Tool::Mark, first);
    plan.spread(Tool::Tent, first, second);
    assert_eq!((plan.field().soldiers().len(), plan.goal().marks().len()), (2, 2));
    plan.apply(Tool::Soldier(Rank::Corporal), first);
    assert_eq!([first, second].map(|cell| plan.field().ground().terrain(cell)), [Terrain::Open, Terrain::Tent]);
}

#[test]
fn a_fault_names_its_squad() {
    let mut draft = two_corridors();
    draft.add_squad(SquadPlan::empty(Size::clamped(2, 2)));
    assert_eq!(draft.puzzle().unwrap_err(), "in squad 3, there are no soldiers yet");
    draft.remove_squad(2);
    assert!(draft.puzzle().is_ok());
}
