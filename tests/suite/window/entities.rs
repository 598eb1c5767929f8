//! The systems on entities against the console, which works on a plain field.

use std::io::Write;
use std::process::{Command as Process, Stdio};

use bevy::prelude::*;
use fall_in::internal::drill::{
    Action, Facing, Field, Ground, Instruction, Order, Position, Promotion, Rank, Size, Soldier,
};
use fall_in::internal::files::{OrderLine, write_grid};
use fall_in::internal::game::rules_plugin;
use fall_in::internal::game::soldiers::{
    self, Backlog, Drill, OrderIssued, Resolved, SoldierMarker, SoldierQuery, SquadIndex, TakeBack, Underway,
};
use fall_in::internal::language::{Command, Voice, parse_line};
use fall_in::internal::puzzle::{Controller, Event};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::rules::sheet::{commands, game};
use crate::rules::strategies::{field, instructions, order, runner, with_gates};

const SEED: u64 = 7;

struct Headless(App);

impl Headless {
    /// The soldiers are spawned in an order that `shuffle` decides.
    fn new(field: &Field, shuffle: u64) -> Self {
        Self::playing(&Controller::of_field(field.clone(), SEED, Promotion::On), shuffle)
    }

    fn playing(game: &Controller, shuffle: u64) -> Self {
        let mut app = App::new();
        app.add_plugins(rules_plugin);
        let world = app.world_mut();
        soldiers::begin(world, game.clone());
        for soldier in world.query_filtered::<Entity, With<SoldierMarker>>().iter(world).collect::<Vec<_>>() {
            world.despawn(soldier);
        }
        for (squad, field) in game.fields().enumerate() {
            let mut soldiers = field.soldiers().to_vec();
            soldiers.shuffle(&mut ChaCha8Rng::seed_from_u64(shuffle));
            soldiers::enlist(world, SquadIndex::new(squad), &soldiers, 0);
        }
        Self(app)
    }

    fn game(&mut self) -> Controller {
        let world = self.0.world_mut();
        Controller::clone(world.query::<&Drill>().single(world).unwrap())
    }

    fn issue(&mut self, commands: &[Command]) {
        self.0.world_mut().write_message_batch(commands.iter().cloned().map(OrderIssued::from));
    }

    fn frame(&mut self) -> Vec<Resolved> {
        self.0.update();
        self.0.world_mut().resource_mut::<Messages<Resolved>>().drain().collect()
    }

    fn is_busy(&mut self) -> bool {
        let world = self.0.world_mut();
        let (underway, backlog) = world.query::<(&Underway, &Backlog)>().single(world).unwrap();
        !underway.is_idle() || !backlog.0.is_empty()
    }

    fn carry_out(&mut self, commands: &[Command]) -> Vec<Resolved> {
        self.issue(commands);
        let mut resolved = self.frame();
        while self.is_busy() {
            resolved.extend(self.frame());
        }
        resolved
    }

    /// Straight from the components, in reading order.
    fn soldiers(&mut self) -> Vec<Soldier> {
        self.squad(0)
    }

    fn squad(&mut self, squad: usize) -> Vec<Soldier> {
        let world = self.0.world_mut();
        let mut soldiers: Vec<Soldier> = world
            .query::<SoldierQuery>()
            .iter(world)
            .filter(|man| man.squad.index() == squad)
            .filter_map(|man| man.on_field())
            .collect();
        soldiers.sort_by_key(|soldier| soldier.cell);
        soldiers
    }
}

fn console_lines(field: &Field, commands: &[Command]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, write_grid(field)).unwrap();
    let mut console = Process::new(env!("CARGO_BIN_EXE_fall-in"))
        .args(["orders", "--format", "json", "--seed", &SEED.to_string()])
        .arg(file.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let script: String = commands.iter().map(|command| command.wording(Voice::Gruff) + "\n").collect();
    console.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = console.wait_with_output().unwrap();
    assert!(output.status.success(), "{script}");
    String::from_utf8(output.stdout).unwrap()
}

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        20 => order().prop_map(Command::from),
        3 => Just(Command::Undo),
        2 => Just(Command::Redo),
        1 => Just(Command::Restart(None)),
        1 => Just(Command::Restart(Some(Rank::Corporal))),
    ]
}

/// A command that is refused changes nothing, and is left out of the console's script, which it would end.
fn agrees_with_the_console(field: Field, commands: Vec<Command>, shuffle: u64) -> Result<(), TestCaseError> {
    let (mut app, mut lines, mut taken) = (Headless::new(&field, shuffle), Vec::new(), Vec::new());
    for command in commands {
        let [resolved] = &app.carry_out(std::slice::from_ref(&command))[..] else {
            panic!("{command:?} did not resolve once")
        };
        let Some(order) = resolved.event.wording(Voice::Gruff) else { continue };
        let obeyed = resolved.event.obeyed();
        let (field, score) = (&Field::new(field.ground().clone(), app.soldiers()).unwrap(), resolved.score);
        let line =
            OrderLine { order: Some(&order), obeyed, score, solved: false, fields: &[field], most_soldiers: None };
        line.write(&mut lines).unwrap();
        taken.push(command);
    }
    prop_assume!(!taken.is_empty());
    prop_assert_eq!(String::from_utf8(lines).unwrap(), console_lines(&field, &taken));
    Ok(())
}

#[test]
fn the_entities_and_the_console_agree_after_every_command_in_any_spawn_order() {
    let cases = (field(), prop::collection::vec(command(), 1..40), any::<u64>());
    runner(100).run(&cases, |(field, commands, shuffle)| agrees_with_the_console(field, commands, shuffle)).unwrap();
}

#[test]
fn they_agree_under_routines_standing_orders_and_gates_too() {
    let others = prop::collection::vec(prop::option::weighted(0.3, command()), 30);
    let agree = |(field, given, others, shuffle): (Field, Vec<Instruction>, Vec<Option<Command>>, u64)| {
        let commands = given.into_iter().zip(others).flat_map(|(given, other)| [Some(given.into()), other]);
        agrees_with_the_console(field, commands.flatten().collect(), shuffle)
    };
    runner(150).run(&(with_gates(field()), instructions(1..20), others, any::<u64>()), agree).unwrap();
}

#[test]
fn instructions_of_one_frame_run_in_the_order_typed_with_the_same_accounts_as_on_a_field() {
    let agree = |(field, given, shuffle): (Field, Vec<Instruction>, u64)| {
        let mut app = Headless::new(&field, shuffle);
        let resolved = app.carry_out(&given.iter().cloned().map(Command::Give).collect::<Vec<_>>());
        prop_assert_eq!(resolved.len(), given.len());
        let mut position = Position::new(field, SEED);
        for (instruction, resolved) in given.iter().zip(resolved) {
            if matches!(resolved.event, Event::Edited { .. }) {
                break;
            }
            let account = position.give(instruction, Promotion::On).ok();
            prop_assert_eq!(resolved.event.given().map(|given| given.first()), account.as_ref());
            prop_assert_eq!(&resolved.after[0].field, &position.field);
        }
        Ok(())
    };
    runner(200).run(&(with_gates(field()), instructions(1..30), any::<u64>()), agree).unwrap();
}

#[test]
fn an_army_gets_the_same_result_over_many_frames_and_undoes_it_on_another_thread() {
    let start = Field::parade(40_000, Rank::Greenhorn);
    let plain = "scatter; f5; east; f90; west; n; s; f; odd rows west; er f999";
    let lines = [plain, "Teach jig: at a wall, turn east; f7; last column s", "Do jig 3 times"];
    let commands: Vec<Command> = lines.into_iter().flat_map(|line| parse_line(line).unwrap()).collect();
    let (mut app, mut position) = (Headless::new(&start, 1), Position::new(start.clone(), SEED));
    for instruction in commands.iter().filter_map(Command::instruction) {
        position.give(instruction, Promotion::On).unwrap();
    }
    app.carry_out(&commands);
    let soldiers = position.field.soldiers();
    assert!(soldiers.len() < start.soldiers().len() && soldiers[0].rank == Rank::Corporal);
    assert!(app.soldiers() == soldiers);
    app.carry_out(&vec![Command::Undo; commands.len()]);
    assert!(app.soldiers() == start.soldiers());
}

#[test]
fn a_long_call_on_an_army_lets_frames_pass_and_can_be_taken_back() {
    let start = Field::parade(200_000, Rank::Sergeant);
    let mut app = Headless::new(&start, 1);
    app.carry_out(&parse_line("Teach jig: left; f9; left; f9; odd rows right; f9; even columns left; f9").unwrap());
    let call = parse_line("Do jig 20 times").unwrap();
    app.issue(&call);
    while app.soldiers() == start.soldiers() {
        assert!(app.frame().is_empty());
    }
    app.0.world_mut().write_message(TakeBack);
    let outcomes: Vec<_> = app.frame().into_iter().map(|resolved| resolved.event).collect();
    assert_eq!(outcomes, [Event::Interrupted]);
    assert!(!app.is_busy() && app.soldiers() == start.soldiers());
}

#[test]
fn taking_back_an_unfinished_march_restores_everybody_and_drops_the_orders_behind_it() {
    // Two thousand million steps, which no machine takes in one frame.
    let block = Field::parade(1_000_000, Rank::Greenhorn);
    let ground = Ground::new(Size::new(2048, 1200).unwrap(), []);
    let start =
        Field::new(ground, block.soldiers().iter().map(|&man| Soldier { facing: Facing::South, ..man }).collect())
            .unwrap();
    let march = Order::everybody(Action::Steps(2000));
    let mut app = Headless::new(&start, 1);
    app.issue(&[march.into(), Order::everybody(Action::Scatter).into()]);
    while app.soldiers() == start.soldiers() {
        assert!(app.frame().is_empty());
    }
    app.0.world_mut().write_message(TakeBack);
    let outcomes: Vec<_> = app.frame().into_iter().map(|resolved| (resolved.event, resolved.done)).collect();
    assert_eq!(outcomes, [(Event::Interrupted, 0)]);
    assert!(!app.is_busy());
    assert!(app.soldiers() == start.soldiers());
}

#[test]
fn the_entities_follow_the_controller_through_edits_and_undo_with_any_squads_and_tents() {
    let agree = |(mut plain, commands, shuffle): (Controller, Vec<Command>, u64)| {
        let mut app = Headless::playing(&plain, shuffle);
        for command in commands {
            let events: Vec<Event> =
                app.carry_out(std::slice::from_ref(&command)).into_iter().map(|it| it.event).collect();
            prop_assert_eq!(events, Vec::from_iter(plain.apply(&command)));
            let game = app.game();
            prop_assert_eq!((game.sheet(), game.positions()), (plain.sheet(), plain.positions()));
            for (squad, field) in plain.fields().enumerate() {
                prop_assert_eq!(app.squad(squad), field.soldiers());
            }
        }
        Ok(())
    };
    runner(120).run(&(game(), commands(), any::<u64>()), agree).unwrap();
}

#[test]
fn an_edit_on_an_army_lets_frames_pass_and_breaking_it_off_at_any_frame_loses_nothing() {
    let mut app = Headless::new(&Field::parade(100_000, Rank::Sergeant), 1);
    for line in ["e", "Teach jig: left; f9; odd rows right; f9", "Do jig 6 times; s; f2"] {
        app.carry_out(&parse_line(line).unwrap());
    }
    let (before, soldiers) = (app.game(), app.soldiers());
    let edit = parse_line("Teach jig: right; f9; left; f9").unwrap();
    for frames in 1..4 {
        app.issue(&edit);
        for _ in 0..frames {
            assert!(app.frame().is_empty());
        }
        app.0.world_mut().write_message(TakeBack);
        assert_eq!(app.frame().pop().unwrap().event, Event::Interrupted);
        let after = app.game();
        assert!(after.history().steps() == before.history().steps() && app.soldiers() == soldiers);
    }
    app.carry_out(&edit);
    assert!(app.soldiers() != soldiers && app.game().sheet().len() == 5);
    app.carry_out(&[Command::Undo]);
    assert!(app.soldiers() == soldiers);
}
