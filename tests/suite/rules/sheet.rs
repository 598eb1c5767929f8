//! The sheet: idle lines, edits, and the goal met on the way.

use std::ops::ControlFlow;
use std::sync::Arc;

use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{
    Allowed, Edit, Field, Ground, History, Instruction, Line, Position, Promotion, Rank, Sheet, Terrain,
};
use fall_in::internal::language::Command;
use fall_in::internal::puzzle::{Controller, Event, Goal, Level, MetOnTheWay, Squad};
use proptest::collection::vec;
use proptest::prelude::*;

use super::say;
use super::strategies::{field, instructions, order, runner, with_gates};

/// The sheet on one line, with idle lines in brackets.
pub fn written(game: &Controller) -> String {
    let word = |line: &Line| if line.idle { format!("({})", line.instruction) } else { line.instruction.to_string() };
    game.sheet().lines().into_iter().map(word).collect::<Vec<_>>().join(" | ")
}

/// A bare field, or a level of up to three squads in which some men stand in tents.
pub fn game() -> impl Strategy<Value = Controller> {
    let pitched = |(field, tents): (Field, usize)| {
        let tents = field.soldiers().iter().take(tents).map(|man| (man.cell, Terrain::Tent));
        let ground = Ground::with_terrain(field.size(), field.ground().features().chain(tents));
        Squad { field: Field::new(ground, field.soldiers().to_vec()).unwrap(), goal: Goal::default() }
    };
    let level = vec((with_gates(field()), 0..3_usize).prop_map(pitched), 1..4).prop_map(|squads| {
        let first = Level::new(squads[0].field.clone(), Goal::default()).unwrap();
        Controller::of_level(Arc::new(Level { squads, allowed: Allowed::ALL, ..first }))
    });
    prop_oneof![level, with_gates(field()).prop_map(|field| Controller::of_field(field, 9, Promotion::On))]
}

/// Orders, calls and teachings, with edits, undo, redo and restarts among them.
pub fn commands() -> impl Strategy<Value = Vec<Command>> {
    let new_lines = || prop_oneof![vec(order().prop_map(Instruction::from), 1..3), instructions(1..2)];
    let other = prop_oneof![
        3 => (0..6_usize, new_lines()).prop_map(|(line, new)| Command::Edit(Edit::Change(line, new))),
        3 => (0..6_usize, new_lines()).prop_map(|(line, new)| Command::Edit(Edit::Insert(line, new))),
        2 => (0..6_usize).prop_map(|line| Command::Edit(Edit::Delete(line))),
        2 => (0..6_usize, 0..6_usize).prop_map(|(from, to)| Command::Edit(Edit::Move { from, to })),
        6 => Just(Command::Undo),
        3 => Just(Command::Redo),
        1 => prop::option::of(Just(Rank::Corporal)).prop_map(Command::Restart),
    ];
    (instructions(1..20), vec(vec(other, 0..3), 20)).prop_map(|(given, others)| {
        given.into_iter().zip(others).flat_map(|(given, others)| [vec![given.into()], others].concat()).collect()
    })
}

/// What a player would write down: the lines, and the rank of the last restart.
type Paper = (Vec<Instruction>, Option<Rank>);

/// The paper after a command that the game has taken, by the plainest reading of the rules.
fn rewritten((mut lines, rank): Paper, command: &Command) -> Paper {
    match command.clone() {
        Command::Give(new) => {
            let same_name = |old: &Instruction| matches!((old, &new), (Instruction::Teach(old), Instruction::Teach(new)) if old.name == new.name);
            match lines.iter().position(same_name) {
                Some(line) => lines[line] = new,
                None => lines.push(new),
            }
        }
        Command::Edit(Edit::Change(line, new)) => _ = lines.splice(line..=line, new),
        Command::Edit(Edit::Insert(line, new)) => _ = lines.splice(line..line, new),
        Command::Edit(Edit::Delete(line)) => _ = lines.remove(line),
        Command::Edit(Edit::Move { from, to }) => {
            let moved = lines.remove(from);
            lines.insert(to, moved);
        }
        Command::Restart(new) => return (Vec::new(), new.or(rank)),
        other => panic!("{other:?} writes nothing"),
    }
    (lines, rank)
}

/// The positions, the sheet and the score of the same list typed afresh, with no controller.
fn typed_afresh(history: &History, (lines, rank): &Paper) -> (Vec<Position>, Vec<Line>, u32) {
    let recruited = |field: &Field| rank.map_or(field.clone(), |rank| field.recruited_as(rank));
    let mut positions: Vec<_> =
        history.starts().iter().map(|it| Position::new(recruited(it), history.seed())).collect();
    let (mut sheet, mut score) = (Vec::new(), 0);
    for instruction in lines {
        let costs = positions.iter_mut().map(|it| it.give(instruction, history.promotion()).unwrap().cost());
        let cost = costs.max().unwrap();
        sheet.push(Line { instruction: instruction.clone(), idle: cost == 0 });
        score += cost;
    }
    (positions, sheet, score)
}

fn state(game: &Controller) -> (Vec<Position>, Vec<Line>, u32) {
    let positions = game.positions().iter().map(|it| Position::clone(it)).collect();
    (positions, game.sheet().lines().into_iter().cloned().collect(), game.score())
}

#[test]
fn every_sheet_is_the_same_list_typed_afresh_through_edits_undo_breaking_off_and_reopening() {
    let check = |(mut game, commands, breaks): (Controller, Vec<Command>, Vec<Option<u8>>)| {
        let unplayed = game.history().clone();
        let (mut papers, mut done) = (vec![Paper::default()], 0);
        for (command, mut patience) in commands.into_iter().zip(breaks) {
            let mut watch = |_| match patience.as_mut() {
                Some(0) => ControlFlow::Break(()),
                Some(left) => {
                    *left -= 1;
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Continue(()),
            };
            let event = game.apply_watched(&command, &mut watch).unwrap();
            match event {
                Event::Undo(moved) => done -= usize::from(moved),
                Event::Redo { moved, .. } => done += usize::from(moved),
                Event::Given(given) if !given.is_step() => papers[done] = rewritten(papers[done].clone(), &command),
                _ if event.moved_the_history() => {
                    papers.truncate(done + 1);
                    papers.push(rewritten(papers[done].clone(), &command));
                    done += 1;
                }
                _ => {}
            }
            let history = game.history();
            prop_assert_eq!((history.done(), history.step_count() + 1), (done, papers.len()));
            prop_assert_eq!(state(&game), typed_afresh(history, &papers[done]));
            if patience == Some(0) {
                game = Controller::new(game.level().cloned(), unplayed.clone().with_steps(history.steps(), done));
                prop_assert_eq!(state(&game), typed_afresh(game.history(), &papers[done]));
            }
        }
        Ok(())
    };
    runner(200).run(&(game(), commands(), vec(prop::option::weighted(0.2, 0..12_u8), 60)), check).unwrap();
}

fn level(chapter: usize, place: usize) -> Controller {
    Controller::of_level(Arc::new(chapters()[chapter - 1].levels[place - 1].clone()))
}

#[test]
fn teaching_again_loses_no_line_and_undo_brings_the_old_routine_back() {
    let mut game = level(6, 1);
    for line in ["a: n; f", "a; e; f; n; f"] {
        say(&mut game, line);
    }
    let first = state(&game);
    say(&mut game, "Reteach a: s; f");
    let second = state(&game);
    say(&mut game, "a: n; f");
    assert_eq!((second.1.len(), state(&game)), (6, first));
    say(&mut game, "undo");
    assert_eq!(state(&game), second);
}

#[test]
fn an_idle_line_stays_costs_nothing_and_may_come_to_life() {
    let mut game = Controller::of_field(Field::training(Rank::Sergeant), 1, Promotion::On);
    say(&mut game, "e; e; last row f");
    assert_eq!((written(&game).as_str(), game.score()), ("Turn East! | (Turn East!) | Last row, Go forward!", 2));
    say(&mut game, "change 1: n");
    assert_eq!(written(&game), "(Turn to me!) | Turn East! | Last row, Go forward!");
    say(&mut game, "undo; undo; undo");
    assert_eq!(written(&game), "");
}

#[test]
fn an_edit_that_would_spoil_a_later_line_names_it() {
    let mut game = Controller::of_field(Field::training(Rank::Sergeant), 1, Promotion::On);
    for line in ["hop: e; f", "s; hop"] {
        say(&mut game, line);
    }
    let refusal = |line: &str| game.read(line).unwrap_err().to_string().to_lowercase();
    assert!(refusal("delete 1").contains("line 2 of the changed sheet would be refused: no routine called \"hop\""));
    assert!(refusal("move 3 to 1").contains("line 1 of the changed sheet would"));
    assert!(refusal("delete 3; delete 3").contains("only 2 lines"));
    assert!(refusal("insert 5: e").contains("only 3 lines") && game.read("insert 4: e").is_ok());
}

#[test]
fn a_count_that_is_one_too_high_is_cut_where_the_goal_was_met() {
    let mut game = level(7, 9);
    let solution = game.level().unwrap().solution.clone();
    let (line, call) = solution.iter().enumerate().rfind(|(_, it)| matches!(it, Instruction::Call(_))).unwrap();
    let &Instruction::Call(mut call) = call else { unreachable!() };
    let rounds = call.times;
    call.times += 1;
    for instruction in solution[..line].iter().cloned().chain([call.into()]) {
        game.apply(&instruction.into());
    }
    assert_eq!((game.is_solved(), game.goal_on_the_way(0)), (false, Some(MetOnTheWay { line, rounds: Some(rounds) })));
    assert!(say(&mut game, "cut").can_win() && game.is_solved());
    assert_eq!((game.sheet().instructions(), game.goal_on_the_way(0)), (solution, None));
}

#[test]
fn a_long_sheet_is_dropped_without_overflowing_the_stack() {
    let line = Line { instruction: fall_in::internal::language::parse_instruction("e").unwrap(), idle: false };
    let sheet = (0..300_000).fold(Sheet::default(), |sheet, _| sheet.with(line.clone()));
    assert_eq!((sheet.len(), sheet.beginning(5).score()), (300_000, 5));
}
