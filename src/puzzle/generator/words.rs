//! The title, brief and hint of a generated level.

use super::rng::GeneratorRng;
use super::shape::Shape;
use super::{Mechanic, Recipe};
use crate::drill::{Action, Address, Dice, Fate, Instruction, Order, Promotion, Rank};
use crate::language::count;
use crate::puzzle::Level;

const WHEN: [&str; 12] = [
    "Dawn", "Morning", "Noon", "Evening", "Midnight", "Sunday", "Rainy", "Frosty", "Foggy", "Summer", "Harvest",
    "Surprise",
];
const WHAT: [&str; 10] =
    ["muster", "parade", "drill", "inspection", "review", "patrol", "manoeuvre", "roll call", "exercise", "salute"];

pub fn title(rng: &mut GeneratorRng) -> String {
    format!("{} {}", rng.pick(&WHEN), rng.pick(&WHAT))
}

pub fn brief(recipe: Recipe, level: &Level) -> String {
    let (soldiers, marks) = (level.first().field.soldiers().len(), level.first().goal.marks());
    let who = count(soldiers, recipe.company.rank().map_or("soldier", Rank::name));
    let place = |shape: Shape, otherwise: &str| match shape.name() {
        Some(name) => format!("{} {name}", if name.starts_with(['a', 'e', 'o']) { "an" } else { "a" }),
        None => otherwise.to_owned(),
    };
    let from = place(Shape::of(&level.first().field), "formation");
    let to = place(Shape::new(marks.iter().map(|mark| mark.cell)), "the figure");
    let spare = match soldiers - marks.len() {
        0 => String::new(),
        spare => format!(" {} must leave the field.", count(spare, "greenhorn")),
    };
    let mechanic = match recipe.mechanic {
        None => "",
        Some(Mechanic::Routines) => " You may teach one routine.",
        Some(Mechanic::StandingOrders) => " You may give standing orders.",
        Some(Mechanic::Gates) => " The gates are open while somebody stands on a plate.",
    };
    format!("{who} stand in {from}. Form {to} on the marks.{spare}{mechanic}")
}

/// One sentence that is true of the level's solution: how often it marches, and its most telling tricks.
pub fn hint(level: &Level) -> String {
    match level.solution.first() {
        Some(Instruction::Teach(routine)) => {
            format!("One shortest way teaches a routine of {}.", count(routine.parts.len(), "order"))
        }
        _ => plain_hint(level, &Vec::from_iter(level.solution.iter().filter_map(Instruction::order))),
    }
}

fn plain_hint(level: &Level, solution: &[Order]) -> String {
    let mut field = level.first().field.clone();
    let mut watch = |&order: &Order| (order, field.watch(order, Promotion::Off, &mut Dice::default()).1);
    let story: Vec<(Order, Vec<Fate>)> = solution.iter().map(&mut watch).collect();
    let any_order = |test: fn(Order) -> bool| solution.iter().any(|&order| test(order));
    let stopped_by = |is_obstacle: &dyn Fn(Option<_>) -> bool| {
        let mut stopped = story.iter().flat_map(|(_, fates)| fates).filter(|fate| fate.reaction.stride.blocked);
        stopped.any(|fate| is_obstacle(level.first().field.size().ahead(fate.after.cell, fate.after.facing, 1)))
    };
    let by_sandbag = stopped_by(&|ahead| ahead.is_some_and(|cell| level.first().field.ground().has_sandbag(cell)));
    let splits = story.iter().any(|(_, fates)| {
        let mut ways = fates.iter().filter(|fate| fate.reaction.stride.steps > 0).map(|fate| fate.after.facing);
        ways.next().is_some_and(|first| ways.any(|way| way != first))
    });
    let tricks = [
        (any_order(|order| matches!(order.action, Action::AtWall(_))), "has men turn at a wall"),
        (any_order(|order| order.action == Action::Freeze), "freezes some men so that an order passes them by"),
        (any_order(|order| matches!(order.action, Action::Turn(_))), "turns men from their own facings"),
        (by_sandbag, "lets a sandbag hold somebody back"),
        (splits, "sends men different ways with one order"),
        (stopped_by(&|ahead| ahead.is_none()), "uses the edge as a stop"),
        (any_order(|order| matches!(order.address, Address::Alternate(..))), "calls on odd or even lines"),
    ];
    let marches = match solution.iter().filter(|order| order.action.beats().is_some()).count() {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        times => format!("{times} times"),
    };
    let tricks: Vec<&str> = tricks.into_iter().filter_map(|(used, trick)| used.then_some(trick)).collect();
    match tricks[..] {
        [] => format!("One shortest way marches {marches}."),
        [trick] => format!("One shortest way marches {marches} and {trick}."),
        [first, second, ..] => format!("One shortest way marches {marches}, {first} and {second}."),
    }
}
