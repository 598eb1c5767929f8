//! The systems on entities against the console, which works on a plain field.

use std::io::Write;
use std::process::{Command as Process, Stdio};
use std::sync::Arc;

use bevy::prelude::*;
use fall_in::internal::drill::{
    Action, Dice, Facing, Field, Ground, History, Order, Position, Promotion, Rank, Size, Soldier,
};
use fall_in::internal::files::{OrderLine, write_grid};
use fall_in::internal::game::rules_plugin;
use fall_in::internal::game::yard::{
    self, Backlog, Drill, OrderIssued, Outcome, Resolved, TakeBack, Trooper, Underway,
};
use fall_in::internal::language::{Command, parse_line};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::rules::strategies::{field, order, runner};

const SEED: u64 = 7;

struct Headless(App);

impl Headless {
    /// The soldiers are spawned in an order that `shuffle` decides.
    fn new(field: &Field, shuffle: u64) -> Self {
        let mut app = App::new();
        app.add_plugins(rules_plugin);
        let world = app.world_mut();
        let drill = Drill { level: None, history: History::new(field.clone(), SEED, Promotion::On) };
        yard::begin(world, drill, Arc::new(Position { field: field.clone(), dice: Dice::new(SEED) }));
        for soldier in world.query_filtered::<Entity, With<Facing>>().iter(world).collect::<Vec<_>>() {
            world.despawn(soldier);
        }
        let mut soldiers = field.soldiers().to_vec();
        soldiers.shuffle(&mut ChaCha8Rng::seed_from_u64(shuffle));
        yard::enlist(world, &soldiers, 0);
        Self(app)
    }

    fn issue(&mut self, commands: &[Command]) {
        self.0.world_mut().write_message_batch(commands.iter().copied().map(OrderIssued::from));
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
        let world = self.0.world_mut();
        let mut soldiers: Vec<Soldier> =
            world.query::<Trooper>().iter(world).filter_map(|trooper| trooper.on_field()).collect();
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
    let script: String = commands.iter().map(|command| command.wording(false) + "\n").collect();
    console.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8(console.wait_with_output().unwrap().stdout).unwrap()
}

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        20 => order().prop_map(Command::Order),
        3 => Just(Command::Undo),
        2 => Just(Command::Redo),
        1 => Just(Command::Restart(None)),
        1 => Just(Command::Restart(Some(Rank::Corporal))),
    ]
}

#[test]
fn the_entities_and_the_console_agree_after_every_command_in_any_spawn_order() {
    let cases = (field(), prop::collection::vec(command(), 1..40), any::<u64>());
    let agree = |(field, commands, shuffle): (Field, Vec<Command>, u64)| {
        let (mut app, mut lines) = (Headless::new(&field, shuffle), Vec::new());
        for &command in &commands {
            let [resolved] = &app.carry_out(&[command])[..] else { panic!("{command:?} did not resolve once") };
            let (order, obeyed) = match resolved.outcome {
                Outcome::Order(report) => (report.order.to_string(), report.obeyed),
                Outcome::Restart(_) => ("restart".into(), 0),
                _ => (command.wording(false), 0),
            };
            let field = &Field::new(field.ground().clone(), app.soldiers()).unwrap();
            OrderLine { order: Some(&order), obeyed, solved: false, field, most_soldiers: None }
                .write(&mut lines)
                .unwrap();
        }
        prop_assert_eq!(String::from_utf8(lines).unwrap(), console_lines(&field, &commands));
        Ok(())
    };
    runner(120).run(&cases, agree).unwrap();
}

#[test]
fn orders_of_one_frame_run_in_the_order_typed_with_the_same_reports_as_on_a_field() {
    let agree = |(mut field, orders, shuffle): (Field, Vec<Order>, u64)| {
        let mut app = Headless::new(&field, shuffle);
        let resolved = app.carry_out(&orders.iter().copied().map(Command::Order).collect::<Vec<_>>());
        prop_assert_eq!(resolved.len(), orders.len());
        let mut dice = Dice::new(SEED);
        for (order, resolved) in orders.into_iter().zip(resolved) {
            prop_assert_eq!(
                resolved.outcome,
                Outcome::Order(field.carry_out(order, Promotion::On, &mut dice, &mut |_| {}))
            );
            prop_assert_eq!(&resolved.position.field, &field);
        }
        Ok(())
    };
    runner(200).run(&(field(), prop::collection::vec(order(), 1..30), any::<u64>()), agree).unwrap();
}

#[test]
fn an_army_gets_the_same_result_over_many_frames_and_undoes_it_on_another_thread() {
    let start = Field::parade(40_000, Rank::Greenhorn);
    let commands = parse_line("scatter; f5; east; f90; west; n; s; f; odd rows west; er f999").unwrap();
    let (mut app, mut field, mut dice) = (Headless::new(&start, 1), start.clone(), Dice::new(SEED));
    for order in commands.iter().filter_map(|command| command.order()) {
        field.carry_out(order, Promotion::On, &mut dice, &mut |_| {});
    }
    app.carry_out(&commands);
    assert!(field.soldiers().len() < start.soldiers().len() && field.soldiers()[0].rank == Rank::Corporal);
    assert_eq!(app.soldiers(), field.soldiers());
    app.carry_out(&vec![Command::Undo; commands.len()]);
    assert_eq!(app.soldiers(), start.soldiers());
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
    app.issue(&[Command::Order(march), Command::Order(Order::everybody(Action::Scatter))]);
    while app.soldiers() == start.soldiers() {
        assert!(app.frame().is_empty());
    }
    app.0.world_mut().write_message(TakeBack);
    let outcomes: Vec<_> = app.frame().iter().map(|resolved| (resolved.outcome, resolved.done)).collect();
    assert_eq!(outcomes, [(Outcome::TakenBack(march), 0)]);
    assert!(!app.is_busy());
    assert!(app.soldiers() == start.soldiers());
}
