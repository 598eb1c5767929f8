//! The sentences of a hint.

use super::{BetterWay, Stuck, Way, WayBack};
use crate::drill::{Action, Address, Instruction, Part};
use crate::language::count;
use crate::puzzle::Level;
use crate::puzzle::solver::cost;

pub fn stuck(why: Stuck, level: &Level) -> String {
    match (why, level.limit) {
        (Stuck::OverLimit, Some(limit)) => format!("From here the drill cannot win within the limit of {limit}."),
        (Stuck::OutOfReach | Stuck::OverLimit, _) => "The goal is out of reach from here.".to_owned(),
        (Stuck::Unknown, _) => "No way from here was found, but there may be one.".to_owned(),
    }
}

pub fn go_back(back: WayBack) -> String {
    let orders = count(back.undos, "order");
    match back.keep {
        0 => format!("Go back to the start: undo {orders}, or restart."),
        line => format!("Go back to line {line}: undo {orders}, or delete the lines after it."),
    }
}

pub fn missed_score(way: &Way, better: BetterWay, level: &Level) -> String {
    let aim = match (level.par, level.target) {
        (Some(par), _) => format!("par is {par}"),
        (None, Some(target)) => format!("the target is {target}"),
        (None, None) => format!("{} can be had", better.score),
    };
    let found = if way.shortest { "" } else { " that was found" };
    format!("The best score from here{found} is {}, and {aim}.", better.score_from_here)
}

pub fn distance(way: &Way) -> String {
    let orders = count(cost(&way.orders) as usize, "order");
    match way.shortest {
        true => format!("The shortest way from here takes {orders}."),
        false => format!("There is a way from here in {orders}, and perhaps a shorter one."),
    }
}

pub fn idle_routine(way: &Way) -> Option<String> {
    way.idle_routine.map(|name| format!("Par needs another routine in the place of \"{name}\"."))
}

/// What kinds of order come first. It leaves the player to find who, which way and how far.
pub fn outline(orders: &[Instruction]) -> String {
    match orders {
        [] => String::new(),
        [only] => format!("It is {}.", kind(only)),
        [first, second, ..] => format!("It begins with {}, and then comes {}.", kind(first), kind(second)),
    }
}

fn kind(instruction: &Instruction) -> String {
    let Some(part) = instruction.part() else {
        return format!("the teaching of a routine of {}", count(instruction.cost() as usize, "order"));
    };
    let what = match part {
        Part::Call(_) => "a call",
        Part::Order(order) => match order.action {
            Action::Face(_) | Action::Turn(_) => "a turn",
            Action::Forward | Action::Steps(_) => "a march",
            Action::AtWall(_) => "a standing order",
            Action::Freeze => "a freeze",
            Action::Release => "a release",
            Action::Scatter => "a scatter",
        },
    };
    match part.address() {
        Address::Everybody => what.to_owned(),
        Address::Nth(axis, _) | Address::Last(axis) => format!("{what} for one {}", axis.name()),
        Address::Alternate(axis, _) => format!("{what} for every other {}", axis.name()),
    }
}
