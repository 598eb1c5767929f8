//! An order, a call or a whole drill, played forward in time on every squad's field at once.

use std::collections::VecDeque;

use super::{Act, Figure};
use crate::art::{Gate, Sound};
use crate::drill::{Address, Bookmark, Field, Instruction, Order, Position, Promotion, Rehearsal, Scene};

/// The least that an order inside a call is shown for, in seconds, so that one that changes nothing is still lit.
const GLIMPSE: f32 = 0.2;
/// A call gains its first speed again with every so many orders, so that even the longest is over in about a minute.
const ORDERS_TO_A_GEAR: f32 = 12.0;

/// Yields the acts of each plain order in turn, one for each squad. Each is worked out only when it is asked for.
pub struct Acts {
    /// Before `current`.
    positions: Vec<Position>,
    current: Option<Instruction>,
    rehearsals: Vec<Rehearsal>,
    waiting: VecDeque<Instruction>,
    /// How many instructions have been begun.
    begun: usize,
    promotion: Promotion,
}

impl Acts {
    /// It ends early at an instruction that is refused.
    pub fn new(starts: Vec<Position>, instructions: &[Instruction], promotion: Promotion) -> Self {
        let waiting = instructions.iter().cloned().collect();
        Self { positions: starts, current: None, rehearsals: Vec::new(), waiting, begun: 0, promotion }
    }

    fn begin_next_instruction(&mut self) -> Option<()> {
        let next = self.waiting.pop_front()?;
        self.rehearsals.clear();
        for position in &mut self.positions {
            if let Some(ended) = &self.current {
                position.give(ended, self.promotion).ok()?;
            }
            self.rehearsals.push(Rehearsal::new(position, &next, self.promotion).ok()?);
        }
        self.current = Some(next);
        self.begun += 1;
        Some(())
    }
}

impl Iterator for Acts {
    type Item = Vec<Act>;

    fn next(&mut self) -> Option<Vec<Act>> {
        loop {
            // An instruction comes to the same plain orders on every field, whomever they name there.
            let scenes: Vec<Scene> = self.rehearsals.iter_mut().filter_map(Iterator::next).collect();
            if !scenes.is_empty() {
                return Some(Act::in_step(scenes));
            }
            self.begin_next_instruction()?;
        }
    }
}

pub struct Playback {
    to_come: Acts,
    /// One for each squad.
    acts: Vec<Act>,
    /// As they were when this order began.
    fields: Vec<Field>,
    /// Those of this order that are still to come, latest first.
    sounds: Vec<(f32, Sound)>,
    /// Since this order began.
    seconds: f32,
    orders_done: u32,
    is_over: bool,
}

impl Playback {
    /// `starts` has a position for each squad. `None` if there is nothing to act, as in a teaching.
    pub fn new(starts: Vec<Position>, instructions: &[Instruction], promotion: Promotion) -> Option<Self> {
        let fields = starts.iter().map(|start| start.field.clone()).collect();
        let mut to_come = Acts::new(starts, instructions, promotion);
        let acts = to_come.next()?;
        let sounds = sounds_of(&acts);
        Some(Self { to_come, acts, fields, sounds, seconds: 0.0, orders_done: 0, is_over: false })
    }

    /// Lets time pass, and returns the sounds that fall due, each once.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<Sound> {
        let mut due = Vec::new();
        while !self.is_over && seconds >= self.seconds_left_in_order() {
            seconds -= self.seconds_left_in_order();
            self.next_order(&mut due);
        }
        self.seconds += seconds * tempo(self.orders_done);
        self.sound(&mut due);
        due
    }

    /// Goes to the start of the next order, or to the end.
    pub fn finish_order(&mut self) -> Vec<Sound> {
        let mut due = Vec::new();
        self.next_order(&mut due);
        due
    }

    pub fn seconds_left_in_order(&self) -> f32 {
        (length(&self.acts) - self.seconds).max(0.0) / tempo(self.orders_done)
    }

    /// Plays it to its end, and returns how long that would have taken.
    pub fn into_seconds(mut self) -> f32 {
        let mut seconds = 0.0;
        while !self.is_over {
            seconds += self.seconds_left_in_order();
            self.finish_order();
        }
        seconds
    }

    /// Once it is, the figures and gates stay as they ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Which of its instructions is being acted, counted from 0.
    pub fn instruction(&self) -> usize {
        self.to_come.begun - 1
    }

    /// The plain orders that have been acted to their end.
    pub fn orders_done(&self) -> u32 {
        self.orders_done
    }

    /// As it was when the order that is being acted began.
    pub fn field(&self, squad: usize) -> &Field {
        &self.fields[squad]
    }

    pub fn figures(&self, squad: usize) -> impl Iterator<Item = Figure> {
        self.acts[squad].figures(self.seconds)
    }

    pub fn gate(&self, squad: usize) -> Gate {
        self.acts[squad].gate(self.seconds)
    }

    pub fn order(&self) -> Order {
        order_of(&self.acts)
    }

    /// Where that order stands in its routines, outermost call first. Empty outside a call.
    pub fn place(&self) -> &[Bookmark] {
        &self.acts[0].scene().place
    }

    pub fn is_promoting(&self) -> bool {
        self.acts.iter().filter_map(Act::promotion_at).any(|start| self.seconds >= start)
    }

    fn sound(&mut self, due: &mut Vec<Sound>) {
        while let Some((_, sound)) = self.sounds.pop_if(|(at, _)| *at <= self.seconds) {
            if !due.contains(&sound) {
                due.push(sound);
            }
        }
    }

    fn next_order(&mut self, due: &mut Vec<Sound>) {
        self.seconds = f32::INFINITY;
        self.sound(due);
        let Some(acts) = self.to_come.next() else {
            self.is_over = true;
            return;
        };
        self.fields = self.acts.iter().map(|act| act.scene().field()).collect();
        self.sounds = sounds_of(&acts);
        self.acts = acts;
        self.seconds = 0.0;
        self.orders_done += 1;
    }
}

/// Latest first.
fn sounds_of(acts: &[Act]) -> Vec<(f32, Sound)> {
    let mut sounds: Vec<(f32, Sound)> = acts.iter().flat_map(Act::sounds).collect();
    sounds.sort_by(|one, other| other.0.total_cmp(&one.0));
    sounds
}

/// The order that these acts carry out. Their addresses differ only where each has given `Last row` its own number.
pub fn order_of(acts: &[Act]) -> Order {
    let order = acts[0].scene().report.order;
    let differs = acts.iter().any(|act| act.scene().report.order != order);
    match order.address.axis() {
        Some(axis) if differs => Order { address: Address::Last(axis), ..order },
        _ => order,
    }
}

/// How long an order is shown, before it is quickened. A squad that is done waits for the others.
pub fn length(acts: &[Act]) -> f32 {
    let least = if acts[0].scene().place.is_empty() { 0.0 } else { GLIMPSE };
    acts.iter().map(Act::seconds).fold(least, f32::max)
}

/// How many times as fast a call goes after so many orders.
pub fn tempo(orders_done: u32) -> f32 {
    1.0 + orders_done as f32 / ORDERS_TO_A_GEAR
}
