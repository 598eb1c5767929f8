//! The field as a screen reader says it.

use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{Cell, Dice, Facing, Field, Promotion, Rank};
use fall_in::internal::language::{Detail, MarkToTell, field_in_words, parse_order};

use super::field;

fn short(field: &Field) -> String {
    field_in_words(field, None, Detail::Short)
}

#[test]
fn a_block_of_like_men_is_one_phrase() {
    assert_eq!(
        short(&Field::training(Rank::Greenhorn)),
        "9 greenhorns, facing north. Rows 1 to 3 at y 3 to 5: x 3 to 5."
    );
    assert_eq!(short(&field(". ./. .")), "Nobody is on the field.");
}

#[test]
fn rows_and_columns_are_those_that_orders_address() {
    assert_eq!(
        field_in_words(&field(". . . . ./. c> . c> c>/. . . . ./. c> . c> c>"), None, Detail::Full),
        "The field runs east from x 1 to 5, and south from y 1 to 4. 6 corporals, facing east. \
         Row 1 at y 2: x 2 and 4 to 5. Row 2 at y 4: x 2 and 4 to 5. 3 columns, at x 2 and 4 to 5."
    );
}

#[test]
fn what_sets_a_man_apart_is_said_with_his_place() {
    let mut field = field("^ s^* ^/c^ . .");
    assert_eq!(
        short(&field),
        "4 soldiers, facing north. Row 1 at y 1: x 1 and 3, greenhorn; x 2, sergeant, frozen. Row 2 at y 2: x 1, corporal."
    );
    field.obey(parse_order("r2 @e").unwrap());
    assert!(short(&field).ends_with("x 1, corporal, will turn east at a wall."), "{}", short(&field));
}

#[test]
fn the_full_form_adds_the_ground_and_the_marks() {
    let field = field(">_ # .+/v= # .");
    let goal = [
        MarkToTell { cell: Cell::new(0, 2), facing: Some(Facing::West), rank: None, is_met: false },
        MarkToTell { cell: Cell::new(1, 0), facing: None, rank: None, is_met: true },
    ];
    let men = "2 greenhorns. Row 1 at y 1: x 1, facing east. Row 2 at y 2: x 1, facing south.";
    assert_eq!(field_in_words(&field, Some(&goal), Detail::Short), format!("{men} Gates open. 1 of 2 marks met."));
    assert_eq!(
        field_in_words(&field, Some(&goal), Detail::Full),
        format!(
            "The field runs east from x 1 to 3, and south from y 1 to 2. {men} 1 column, at x 1. \
             2 sandbags. At y 1 to 2: x 2. 1 plate. At y 1: x 1. 1 gate. At y 1: x 3. 1 tent. At y 2: x 1. Gates open. \
             1 of 2 marks met. Each mark asks for a soldier. At y 1: x 3, facing west. At y 2: x 1, met."
        )
    );
    assert!(field_in_words(&field, Some(&goal[1..]), Detail::Short).ends_with("1 of 1 mark met. 1 soldier too many."));
}

#[test]
fn a_scattered_army_is_summed_up() {
    let mut army = Field::parade(10_000, Rank::Corporal);
    assert_eq!(short(&army), "10,000 corporals, facing north. Rows 1 to 100 at y 11 to 110: x 11 to 110.");
    army.carry_out(parse_order("scatter").unwrap(), Promotion::Off, &mut Dice::default(), &mut |_| {});
    assert_eq!(short(&army), "10,000 corporals. Too many to list, within x 1 to 120 and y 1 to 120.");
}

#[test]
fn every_built_in_level_is_told_in_full() {
    for level in chapters().iter().flat_map(|chapter| &chapter.levels) {
        for squad in &level.squads {
            let marks = squad.goal.marks().iter();
            let goal: Vec<MarkToTell> = marks
                .map(|mark| MarkToTell { cell: mark.cell, facing: mark.facing, rank: mark.rank, is_met: false })
                .collect();
            let words = field_in_words(&squad.field, Some(&goal), Detail::Full);
            assert!(!words.contains("Too many"), "{}: {words}", level.title);
        }
    }
}
