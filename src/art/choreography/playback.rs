//! An order or a whole call, played forward in time.

use super::{Act, Figure};
use crate::art::{Gate, Sound};
use crate::drill::{Bookmark, Instruction, Order, Position, Promotion, Rehearsal, Scene};

/// The least that an order inside a call is shown for, in seconds, so that one that changes nothing is still lit.
const GLIMPSE: f32 = 0.2;
/// A call gains its first speed again with every so many orders, so that even the longest is over in about a minute.
const ORDERS_TO_A_GEAR: f32 = 12.0;

/// Each order is worked out only when its turn comes.
pub struct Playback {
    to_come: Rehearsal,
    act: Act,
    /// Those of this act that are still to come, latest first.
    sounds: Vec<(f32, Sound)>,
    /// Since this act began.
    seconds: f32,
    acts_done: u32,
    is_over: bool,
}

impl Playback {
    /// `None` if there is nothing to act: a teaching, or an instruction that is refused.
    pub fn new(before: &Position, instruction: &Instruction, promotion: Promotion) -> Option<Self> {
        let mut to_come = Rehearsal::new(before, instruction, promotion).ok()?;
        let act = Act::new(to_come.next()?);
        let sounds = act.sounds().into_iter().rev().collect();
        Some(Self { to_come, act, sounds, seconds: 0.0, acts_done: 0, is_over: false })
    }

    /// Lets time pass, and returns the sounds that fall due, each once.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<Sound> {
        let mut due = Vec::new();
        while !self.is_over && seconds >= self.seconds_left_in_order() {
            seconds -= self.seconds_left_in_order();
            self.next_act(&mut due);
        }
        self.seconds += seconds * tempo(self.acts_done);
        self.sound(&mut due);
        due
    }

    /// Goes to the start of the next order, or to the end.
    pub fn finish_order(&mut self) -> Vec<Sound> {
        let mut due = Vec::new();
        self.next_act(&mut due);
        due
    }

    pub fn seconds_left_in_order(&self) -> f32 {
        (length(&self.act) - self.seconds).max(0.0) / tempo(self.acts_done)
    }

    /// Once it is, the figures and gates stay as they ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.act.figures(self.seconds)
    }

    pub fn gate(&self) -> Gate {
        self.act.gate(self.seconds)
    }

    /// The order that is being acted, and what comes of it.
    pub fn scene(&self) -> &Scene {
        self.act.scene()
    }

    pub fn order(&self) -> Order {
        self.scene().report.order
    }

    /// Where that order stands in the drill book, outermost call first. Empty outside a call.
    pub fn place(&self) -> &[Bookmark] {
        &self.scene().place
    }

    pub fn is_promoting(&self) -> bool {
        self.act.promotion_at().is_some_and(|start| self.seconds >= start)
    }

    fn sound(&mut self, due: &mut Vec<Sound>) {
        while let Some((_, sound)) = self.sounds.pop_if(|(at, _)| *at <= self.seconds) {
            due.extend((!due.contains(&sound)).then_some(sound));
        }
    }

    fn next_act(&mut self, due: &mut Vec<Sound>) {
        self.seconds = f32::INFINITY;
        self.sound(due);
        match self.to_come.next() {
            Some(scene) => {
                self.act = Act::new(scene);
                self.sounds = self.act.sounds().into_iter().rev().collect();
                (self.seconds, self.acts_done) = (0.0, self.acts_done + 1);
            }
            None => self.is_over = true,
        }
    }
}

/// How long an act is shown, before it is quickened.
pub fn length(act: &Act) -> f32 {
    act.seconds().max(if act.scene().place.is_empty() { 0.0 } else { GLIMPSE })
}

/// How many times as fast a call goes after so many orders.
pub fn tempo(orders_done: u32) -> f32 {
    1.0 + orders_done as f32 / ORDERS_TO_A_GEAR
}
