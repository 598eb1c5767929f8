//! Rewords a solution, at the same score, the way a person would give it.

use super::{Task, takes_step};
use crate::drill::{Action, Address, Axis, Facing, Field, Instruction, Order, Part};

/// Puts a plainer order or call in the place of each, for as long as the solution still works.
pub fn polish(task: Task, mut solution: Vec<Instruction>) -> Vec<Instruction> {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut before = task.position.clone();
        for place in 0..solution.len() {
            let works = |plainer: &Instruction| {
                let mut position = before.clone();
                [plainer].into_iter().chain(&solution[place + 1..]).all(|next| takes_step(&mut position, next))
                    && task.target.is_met(&position.field)
            };
            let choices = solution[place].part().map_or_else(Vec::new, |part| plainer_than(part, &before.field));
            if let Some(plainer) = choices.into_iter().map(Instruction::from).find(works) {
                (solution[place], changed) = (plainer, true);
            }
            takes_step(&mut before, &solution[place]);
        }
    }
    solution
}

/// The plainest first.
fn plainer_than(part: Part, field: &Field) -> Vec<Part> {
    let mut addresses = Vec::new();
    if part.address() != Address::Everybody {
        addresses.push(Address::Everybody);
    }
    if let Address::Alternate(..) = part.address() {
        let formation = field.formation();
        let lines = |axis| (1..=formation.count(axis).into()).map(move |number| Address::Nth(axis, number));
        addresses.extend(Axis::ALL.into_iter().flat_map(lines));
    }
    let actions = match part.action() {
        Some(Action::Steps(count)) => [Action::Forward].into_iter().chain((2..count).map(Action::Steps)).collect(),
        Some(Action::Turn(_)) => Facing::ALL.map(Action::Face).to_vec(),
        _ => Vec::new(),
    };
    let readdressed = addresses.into_iter().map(|address| part.addressed(address));
    readdressed.chain(actions.into_iter().map(|action| Order::new(part.address(), action).into())).collect()
}
