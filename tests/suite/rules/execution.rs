//! The sequence of stages, driven as the window drives it, and the rehearsal that animation and the preview rest on.

use std::ops::ControlFlow;

use fall_in::internal::drill::{
    Account, Action, Execution, Field, Hindrance, Instruction, Position, Progress, Promotion, Rehearsal, Response,
    Scene, Soldier, Stage, forecast,
};
use fall_in::internal::language::parse_instruction;
use fall_in::internal::puzzle::Event;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::strategies::{field, field_with_sides, instructions, runner, with_gates, with_tents};
use super::{drawn, game};

/// Keeps its deserters, and whatever earlier instructions left in each conduct.
struct Entity {
    soldier: Soldier,
    deserted: bool,
    response: Response,
}

/// The entities come in a new order at every stage, and are moved after every beat.
fn perform(entities: &mut Vec<Entity>, execution: &mut Execution, shuffler: &mut ChaCha8Rng) {
    while execution.stage() != Stage::Finished {
        entities.shuffle(shuffler);
        match execution.stage() {
            Stage::Survey => execution.survey(entities.iter().filter(|it| !it.deserted).map(|it| it.soldier.cell)),
            Stage::March => execution.beat(),
            Stage::Recruit => {
                let recruits = execution.take_recruits().into_iter();
                entities.extend(recruits.map(|(soldier, response)| Entity { soldier, deserted: false, response }));
            }
            _ => {}
        }
        for Entity { soldier: man, deserted, response } in &mut *entities {
            match execution.stage() {
                Stage::Hold => execution.hold((!*deserted).then_some(*man), response),
                Stage::Address => execution.address((!*deserted).then_some(*man), response),
                Stage::Turn => execution.turn(&mut man.facing, response),
                Stage::Freeze => execution.freeze(&mut man.frozen, response),
                Stage::Instruct => execution.instruct(&mut man.standing, response),
                Stage::March => execution.show_progress(&mut man.cell, &mut man.facing, response),
                Stage::Arrive => execution.arrive(&mut man.cell, &mut man.facing, response),
                Stage::Scatter => execution.scatter(&mut man.cell, &mut man.facing, response),
                Stage::Promote => execution.promote(&mut man.rank, &mut man.skills, response),
                Stage::Survey | Stage::Recruit | Stage::OrderEnded | Stage::Finished => {}
            }
            *deserted |= matches!(execution.stage(), Stage::March | Stage::Arrive) && response.is_gone();
        }
        execution.advance();
    }
}

#[test]
fn neither_the_order_of_storage_nor_a_glimpse_matters() {
    let check = |(field, instructions, seed): (Field, Vec<Instruction>, u64)| {
        let entity = |&soldier| Entity { soldier, deserted: false, response: Response::default() };
        let mut entities: Vec<Entity> = field.soldiers().iter().map(entity).collect();
        let (mut position, mut shuffler) = (Position::new(field, seed), ChaCha8Rng::seed_from_u64(seed));
        for instruction in instructions {
            let Ok(mut execution) = Execution::new(&instruction, &position, Promotion::On) else { continue };
            perform(&mut entities, &mut execution, &mut shuffler);
            let present = entities.iter().filter(|it| !it.deserted).map(|it| it.soldier).collect();
            let field = Field::new(position.field.ground().clone(), present).unwrap();
            execution.conclude(|| field == position.field);

            let before = position.clone();
            prop_assert_eq!(position.give(&instruction, Promotion::On), Ok(execution.account()));
            prop_assert_eq!(&position, &Position { field, dice: execution.dice(), book: execution.book().clone() });
            prop_assert_eq!(execution.account().is_step(), position != before);
        }
        Ok(())
    };
    let fields = with_gates(prop_oneof![20 => field(), 1 => field_with_sides(18..=24)]);
    runner(400).run(&(fields, instructions(1..14), any::<u64>()), check).unwrap();
    runner(200).run(&(with_tents(with_gates(field())), instructions(1..10), any::<u64>()), check).unwrap();
}

fn check_scene(scene: &Scene) -> Result<(), TestCaseError> {
    prop_assert_eq!(scene.beats.len() as u32, if scene.report.winding { scene.report.beats } else { 0 });
    for (man, fate) in scene.fates.iter().enumerate().filter(|_| scene.report.order.action != Action::Scatter) {
        let path: Vec<_> = [fate.before.cell].into_iter().chain(scene.path(man)).collect();
        prop_assert!(
            path.windows(2).all(|it| it[0].row.abs_diff(it[1].row) + it[0].column.abs_diff(it[1].column) == 1)
        );
        prop_assert_eq!(path.len() - usize::from(!fate.reaction.deserted), usize::from(fate.reaction.stride.steps));
        prop_assert!(fate.reaction.deserted || path.last() == Some(&fate.after.cell));
        prop_assert_eq!(scene.beats.iter().any(|beat| beat.paces[man].turned), fate.reaction.stride.wheeled);
    }
    let hindrances: Vec<Hindrance> = scene.hindrances().into_iter().flatten().collect();
    prop_assert_eq!(hindrances.len(), scene.report.blocked);
    prop_assert!(hindrances.is_empty() || hindrances.iter().any(|it| it.is_cause()), "a queue with no head");
    Ok(())
}

#[test]
fn a_rehearsal_and_a_forecast_end_where_the_instructions_do() {
    let check = |(field, instructions): (Field, Vec<Instruction>)| {
        let (start, mut given) = (Position::new(field, 3), Vec::new());
        let mut position = start.clone();
        for instruction in instructions.into_iter().filter(|it| it.actions().all(|action| action != Action::Scatter)) {
            let Ok(rehearsal) = Rehearsal::new(&position, &instruction, Promotion::On) else { continue };
            let scenes: Vec<Scene> = rehearsal.collect();
            let orders = instruction.part().map_or(0, |part| position.book.length(part).unwrap());
            position.give(&instruction, Promotion::On).unwrap();
            prop_assert_eq!(scenes.len() as u32, orders);
            prop_assert!(scenes.last().is_none_or(|last| last.field() == position.field));
            scenes.iter().try_for_each(check_scene)?;
            given.push(instruction);
        }
        let staying = forecast(&start, &given, Promotion::On).unwrap().into_iter().filter(|it| !it.deserts);
        let ends = staying.map(|it| Soldier { cell: *it.path.last().unwrap(), ..it.then }).collect();
        prop_assert_eq!(Field::new(start.field.ground().clone(), ends), Ok(position.field));
        Ok(())
    };
    runner(400).run(&(with_gates(field()), instructions(1..10)), check).unwrap();
}

fn rehearse(rows: &str, before: &[&str], line: &str) -> Vec<Scene> {
    Rehearsal::new(&game(rows, before).positions()[0], &parse_instruction(line).unwrap(), Promotion::Off)
        .unwrap()
        .collect()
}

#[test]
fn each_scene_of_a_call_knows_its_place_in_the_routines() {
    let scenes = rehearse("c^", &["a: e; w", "x: s; r1 a 2"], "do x 2");
    let place = |scene: &Scene| {
        let marks = scene.place.iter().map(|it| format!("{}{} {}/{}", it.name, it.part, it.round, it.times));
        marks.collect::<Vec<_>>().join(", ")
    };
    let places: Vec<String> = scenes.iter().map(place).collect();
    assert_eq!(
        places[..6],
        ["x0 1/2", "x1 1/2, a0 1/2", "x1 1/2, a1 1/2", "x1 1/2, a0 2/2", "x1 1/2, a1 2/2", "x0 2/2"]
    );
}

#[test]
fn beats_tell_when_the_gates_were_open() {
    let [scene] = &rehearse("c> ._ . . . / c> .+ . . .", &[], "f3")[..] else { panic!() };
    let beats: Vec<_> = scene.beats.iter().map(|beat| (beat.gates_open, beat.paces[1].stepped)).collect();
    assert_eq!(beats, [(false, false), (true, true), (false, true)]);
}

#[test]
fn each_stopped_marcher_is_told_why() {
    use Hindrance::*;
    let why = |rows| rehearse(rows, &[], "f")[0].hindrances().into_iter().flatten().collect::<Vec<_>>();
    assert_eq!(why("c> c> # c>"), [Queue, Sandbag, Edge]);
    assert_eq!(why("c> .+ c> s^*"), [Gate, Standing]);
    assert_eq!(why("c> c> c< c> . c<"), [Queue, HeadOn, HeadOn, Contested, Contested]);
    // A ring that would go round but for the man who wants to join it.
    assert_eq!(why("c> c> cv / . c^ c<"), [Contested, Queue, Queue, Contested, Queue]);
}

#[test]
fn a_forecast_gives_up_on_more_work_than_a_keystroke_allows() {
    let session = game(&"c^ . ".repeat(200), &["a: e; f9; w; f9", "x: a 20"]);
    let foretell = |line| forecast(&session.positions()[0], &[parse_instruction(line).unwrap()], Promotion::Off);
    assert!(foretell("do x").is_some() && foretell("do x 20").is_none());
}

#[test]
fn a_call_that_is_broken_off_changes_nothing() {
    let mut session = game("c> . . . .", &["x: f"]);
    let call = session.read("x 4").unwrap().remove(0);
    let mut watch = |it: Progress| {
        if it.orders_done == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    assert_eq!(session.apply_watched(&call, &mut watch), Some(Event::Interrupted));
    assert_eq!((drawn(session.field()).as_str(), session.score()), ("c> . . . .", 1));
    assert!(
        matches!(session.apply(&call), Some(Event::Given(given)) if matches!(given.first(), Account::Call(report) if report.orders == 4))
    );
}
