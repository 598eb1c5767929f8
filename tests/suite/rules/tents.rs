//! Tents: what a scatter, a rehearsal and a forecast make of them, and that they keep to the field's size.

use fall_in::internal::drill::{
    Account, Action, Cell, Dice, Field, Instruction, Order, Position, Promotion, Rank, Rehearsal, forecast,
};
use fall_in::internal::language::parse_instruction;
use proptest::prelude::*;

use super::strategies::{field, instructions, runner, with_gates, with_tents};
use super::{drawn, game, grid};

fn given(position: &mut Position, line: &str) -> Account {
    position.give(&parse_instruction(line).unwrap(), Promotion::Off).unwrap()
}

#[test]
fn a_tent_fills_again_unless_somebody_steps_in() {
    assert_eq!(drawn(game("c>= . . .", &["f2"]).field()), "c>= c> c> .");
    assert_eq!(drawn(game("s> c>= . . .", &["f"]).field()), ". s>= c> . .");
    assert_eq!(drawn(game("s> c>= . . .", &["f2"]).field()), ". s>= s> c> .");
}

#[test]
fn a_march_from_a_tent_ends_after_thirty_beats_and_may_change_nothing() {
    let mut field = grid("g<= .");
    let report = field.obey(Order::everybody(Action::Steps(1000)));
    assert_eq!((report.beats, report.cut_short, report.is_step()), (30, true, false));
    assert_eq!((report.obeyed, report.deserted, report.recruited, report.recruits_deserted), (1, 1, 30, 29));
    assert_eq!(field, grid("g<= ."));
}

#[test]
fn the_man_in_a_tent_stays_put_in_a_scatter() {
    for seed in 0..20 {
        let mut field = grid("c>= . . / . c^ .");
        let scatter = Order::everybody(Action::Scatter);
        let report = field.carry_out(scatter, Promotion::Off, &mut Dice::new(seed), &mut |_| {});
        assert_eq!((report.named, report.obeyed, report.in_tents), (2, 1, 1));
        assert_eq!(field.soldiers()[0], grid("c>=").soldiers()[0]);
    }
}

#[test]
fn a_recruit_has_the_skills_of_the_other_and_is_promoted_with_him() {
    let mut position = Position::new(grid(". . . . / . . . . / . . . . / ^= . . ."), 0);
    for line in ["e", "s", "w", "n", "scatter", "f", "f1"] {
        position.give(&parse_instruction(line).unwrap(), Promotion::On).unwrap();
    }
    assert_eq!(position.field.soldiers().iter().map(|man| man.rank).collect::<Vec<_>>(), [Rank::Corporal; 3]);
}

#[test]
fn deserters_from_a_tent_do_not_pile_up_in_a_long_call() {
    let mut position = Position::new(grid("g>= . ."), 0);
    given(&mut position, "Teach flood: f30");
    given(&mut position, "Teach deluge: Do flood 20 times");
    let call = parse_instruction("Do deluge 20 times").unwrap();
    let scenes = Rehearsal::new(&position, &call, Promotion::Off).unwrap();
    assert_eq!(scenes.map(|scene| scene.fates.len()).max(), Some(3 + 30));
    let Account::Call(report) = given(&mut position, "Do deluge 20 times") else { panic!("it is a call") };
    assert_eq!((report.obeyed, report.recruited, report.deserted), (1, 12_000, 11_998));
}

#[test]
fn scenes_and_forecasts_follow_every_recruit_from_his_tent() {
    let recruits = std::cell::Cell::new(0);
    let check = |(field, instructions): (Field, Vec<Instruction>)| {
        let mut position = Position::new(field, 0);
        for instruction in instructions.iter().filter(|it| it.actions().all(|action| action != Action::Scatter)) {
            let Ok(rehearsal) = Rehearsal::new(&position, instruction, Promotion::On) else { continue };
            let mut field = position.field.clone();
            for scene in rehearsal {
                // The beats alone, played on the field before, must give the field after.
                let mut cells: Vec<Cell> = field.soldiers().iter().map(|man| man.cell).collect();
                for (number, beat) in (1..).zip(&scene.beats) {
                    prop_assert_eq!(beat.paces.len(), scene.fates.len());
                    let present = beat.paces.iter().filter(|pace| pace.on_field);
                    let mut starts: Vec<Cell> = present.clone().map(|pace| pace.from).collect();
                    starts.sort();
                    prop_assert_eq!(&starts, &cells);
                    cells =
                        present.filter_map(|it| field.size().ahead(it.from, it.facing, it.stepped.into())).collect();
                    let new = scene.fates.iter().filter(|fate| fate.reaction.recruited_in == number);
                    cells.extend(new.map(|fate| fate.before.cell));
                    cells.sort();
                }
                field = scene.field();
                prop_assert!(!scene.report.winding || field.soldiers().iter().map(|man| man.cell).eq(cells));
                recruits.set(recruits.get() + scene.report.recruited);
            }
            let foretold = forecast(&position, std::slice::from_ref(instruction), Promotion::On).unwrap();
            let staying = foretold.iter().filter(|man| !man.deserts).map(|man| man.then).collect();
            position.give(instruction, Promotion::On).unwrap();
            prop_assert_eq!(&field, &position.field);
            prop_assert_eq!(Field::new(field.ground().clone(), staying), Ok(field));
        }
        Ok(())
    };
    runner(300).run(&(with_tents(with_gates(field())), instructions(3..10)), check).unwrap();
    assert!(recruits.get() > 300, "too few recruits: {recruits:?}");
}
