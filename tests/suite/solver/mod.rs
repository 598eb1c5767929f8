//! The solver, the hints and the level generator.

mod agreement;
mod generator;
mod hints;
mod oracle;
mod orders;
mod verdicts;

use fall_in::internal::drill::Order;
use fall_in::internal::files::Source;
use fall_in::internal::language::parse_order;
use fall_in::internal::puzzle::{Level, Limits};

fn level(field: &str, goal: &str) -> Level {
    let text = format!("field = '''\n{field}\n'''\ngoal = '''\n{goal}\n'''\n");
    Source::from_text("test", &text).unwrap().level().unwrap().value
}

fn orders(shorthand: &str) -> Vec<Order> {
    shorthand.split(';').map(|order| parse_order(order).unwrap()).collect()
}

fn work(positions: u64) -> Limits {
    Limits { work: Some(positions), ..Limits::default() }
}

fn given(orders: &[Order]) -> Vec<fall_in::internal::drill::Instruction> {
    orders.iter().copied().map(Into::into).collect()
}
