//! Rewords a solution, at the same score, the way a person would give it.

use super::{Task, takes_step};
use crate::drill::{Action, Address, Axis, Facing, Instruction, Order, Part, Position};

/// Puts a plainer order or call in the place of each, for as long as the solution still works.
pub fn polish(task: Task, mut solution: Vec<Instruction>) -> Vec<Instruction> {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut before = task.positions.to_vec();
        for place in 0..solution.len() {
            let works = |plainer: &Instruction| {
                let mut positions = before.clone();
                [plainer].into_iter().chain(&solution[place + 1..]).all(|next| takes_step(&mut positions, next))
                    && task.is_met(&positions)
            };
            let choices = solution[place].part().map_or_else(Vec::new, |part| plainer_than(part, &before));
            if let Some(plainer) = choices.into_iter().map(Instruction::from).find(works) {
                (solution[place], changed) = (plainer, true);
            }
            takes_step(&mut before, &solution[place]);
        }
    }
    solution
}

/// The plainest first.
fn plainer_than(part: Part, positions: &[Position]) -> Vec<Part> {
    let mut addresses = Vec::new();
    if part.address() != Address::Everybody {
        addresses.push(Address::Everybody);
    }
    if let Address::Alternate(..) = part.address() {
        let most = |axis| positions.iter().map(|position| position.field.formation().count(axis)).max().unwrap_or(0);
        let lines = |axis| (1..=most(axis).into()).map(move |number| Address::Nth(axis, number));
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
