//! The positions that some orders lead through.

use super::known::Fingerprint;
use crate::drill::{Instruction, Position};
use crate::puzzle::solver::takes_step;

pub struct Trail<'a> {
    start: &'a Position,
    /// The orders that changed something: those that undo takes back.
    pub steps: Vec<Instruction>,
    /// By the number of steps that lead to them.
    pub positions: Vec<Fingerprint>,
    pub present: Position,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a Position, orders: &[Instruction]) -> Self {
        let mut trail =
            Self { start, steps: Vec::new(), positions: vec![Fingerprint::of(start)], present: start.clone() };
        for order in orders {
            if takes_step(&mut trail.present, order) {
                trail.steps.push(order.clone());
                trail.positions.push(Fingerprint::of(&trail.present));
            }
        }
        trail
    }

    pub fn position_at(&self, done: usize) -> Position {
        let mut position = self.start.clone();
        for order in &self.steps[..done] {
            takes_step(&mut position, order);
        }
        position
    }
}
