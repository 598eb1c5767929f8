//! The positions that the lines of a sheet lead through.

use super::WayBack;
use super::known::Fingerprint;
use crate::drill::{Instruction, Position};
use crate::puzzle::solver::takes_step;

pub struct Trail<'a> {
    start: &'a [Position],
    /// The lines that changed something.
    pub steps: Vec<Instruction>,
    /// For each step, how many lines come before it.
    places: Vec<usize>,
    /// By the number of steps that lead to them, as are the scores.
    pub positions: Vec<Fingerprint>,
    scores: Vec<u32>,
    /// One for each squad.
    pub present: Vec<Position>,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a [Position], lines: &[Instruction]) -> Self {
        let (positions, present) = (vec![Fingerprint::of(start)], start.to_vec());
        let mut trail = Self { start, steps: Vec::new(), places: Vec::new(), positions, scores: vec![0], present };
        for (place, line) in lines.iter().enumerate() {
            if takes_step(&mut trail.present, line) {
                trail.scores.push(trail.score_at(trail.steps.len()) + line.cost());
                trail.steps.push(line.clone());
                trail.places.push(place);
                trail.positions.push(Fingerprint::of(&trail.present));
            }
        }
        trail
    }

    pub fn score_at(&self, done: usize) -> u32 {
        self.scores[done]
    }

    pub fn positions_at(&self, done: usize) -> Vec<Position> {
        let mut positions = self.start.to_vec();
        for order in &self.steps[..done] {
            takes_step(&mut positions, order);
        }
        positions
    }

    /// `done` is fewer than all the steps.
    pub fn way_back_to(&self, done: usize) -> WayBack {
        WayBack { keep: self.places[done], undos: self.steps.len() - done }
    }
}
