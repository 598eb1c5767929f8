//! The routines that have been taught, and the limits on teaching and calling them.

use std::sync::Arc;

use super::{Action, Call, Instruction, Name, Part, Refusal, Routine};

pub const MOST_ROUTINES: u8 = 8;
/// The most orders in one routine.
pub const MOST_PARTS: usize = 12;
/// The highest count of a call.
pub const MOST_TIMES: u32 = 20;
/// The most plain orders that a call may come to, written out in full.
pub const MOST_CALLED_ORDERS: u32 = 10_000;

/// A clone shares the routines, so every step of a history can have its own book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Book(Option<Arc<Pages>>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Pages {
    routines: Vec<Arc<Routine>>,
    /// How many plain orders each comes to.
    lengths: Vec<u32>,
}

impl Book {
    pub const EMPTY: Self = Self(None);

    /// In the order of their teaching.
    pub fn routines(&self) -> &[Arc<Routine>] {
        self.0.as_ref().map_or(&[], |pages| &pages.routines)
    }

    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.routines().iter().map(|routine| routine.name)
    }

    pub fn get(&self, name: Name) -> Option<&Arc<Routine>> {
        self.routines().iter().find(|routine| routine.name == name)
    }

    /// How many plain orders it comes to, written out in full, or why it cannot be given.
    pub fn length(&self, part: Part) -> Result<u32, Refusal> {
        let Part::Call(Call { name, times, .. }) = part else { return Ok(1) };
        let page = self.0.as_ref().zip(self.names().position(|taught| taught == name));
        let once = page.map(|(pages, place)| pages.lengths[place]).ok_or(Refusal::NotTaught(name))?;
        if !(1..=MOST_TIMES).contains(&times) {
            return Err(Refusal::Times);
        }
        Some(once * times).filter(|&orders| orders <= MOST_CALLED_ORDERS).ok_or(Refusal::LongCall(once * times))
    }

    /// Adds a routine, or else changes nothing.
    pub fn teach(&mut self, routine: Arc<Routine>) -> Result<(), Refusal> {
        if self.get(routine.name).is_some() {
            return Err(Refusal::TaughtTwice(routine.name));
        } else if self.routines().len() >= MOST_ROUTINES.into() {
            return Err(Refusal::TooManyRoutines(MOST_ROUTINES));
        } else if routine.parts.is_empty() {
            return Err(Refusal::EmptyRoutine);
        } else if routine.parts.len() > MOST_PARTS {
            return Err(Refusal::LongRoutine);
        }
        let length = |&part: &Part| match part {
            Part::Order(order) if order.action == Action::Scatter => Err(Refusal::ScatterInRoutine),
            Part::Call(call) if call.name == routine.name => Err(Refusal::CallsItself),
            _ => self.length(part),
        };
        let length = routine.parts.iter().map(length).sum::<Result<u32, Refusal>>()?;
        let pages = Arc::make_mut(self.0.get_or_insert_default());
        pages.routines.push(routine);
        pages.lengths.push(length);
        Ok(())
    }

    /// The book as it is once the instruction has been given, or why it cannot be given.
    pub fn after(&self, instruction: &Instruction) -> Result<Self, Refusal> {
        let mut book = self.clone();
        match instruction {
            Instruction::Order(_) => {}
            Instruction::Call(call) => _ = self.length(Part::Call(*call))?,
            Instruction::Teach(routine) => book.teach(routine.clone())?,
        }
        Ok(book)
    }
}
