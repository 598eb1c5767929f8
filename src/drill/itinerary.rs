//! The way through a call: its routine's orders in turn, round after round, and into the routines that it calls.

use std::sync::Arc;

use super::{Book, Call, Name, Part, Routine};

/// Where one call has got to in its routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub name: Name,
    /// Counted from 0.
    pub part: usize,
    /// Counted from 1.
    pub round: u32,
    pub times: u32,
}

struct OpenCall {
    routine: Arc<Routine>,
    times: u32,
    /// How many parts have been begun, over all rounds.
    begun: usize,
    holds: bool,
}

#[derive(Default)]
pub struct Itinerary {
    /// The outermost first.
    open: Vec<OpenCall>,
}

impl Itinerary {
    /// Goes into a call that the book allows. `holds` is whether it chooses who takes part.
    pub fn enter(&mut self, call: Call, holds: bool, book: &Book) {
        let open = |routine: &Arc<Routine>| OpenCall { routine: routine.clone(), times: call.times, begun: 0, holds };
        self.open.extend(book.get(call.name).map(open));
    }

    /// `None` once the outermost call has ended.
    pub fn next_part(&mut self) -> Option<Part> {
        while self.open.pop_if(|call| call.begun == call.routine.parts.len() * call.times as usize).is_some() {}
        let OpenCall { routine, begun, .. } = self.open.last_mut()?;
        *begun += 1;
        Some(routine.parts[(*begun - 1) % routine.parts.len()])
    }

    /// How many of the open calls choose who takes part.
    pub fn holds(&self) -> u8 {
        self.open.iter().filter(|call| call.holds).count() as u8
    }

    /// The outermost first.
    pub fn place(&self) -> Vec<Bookmark> {
        let bookmark = |call: &OpenCall| {
            let (done, parts) = (call.begun.saturating_sub(1), call.routine.parts.len());
            Bookmark {
                name: call.routine.name,
                part: done % parts,
                round: (done / parts) as u32 + 1,
                times: call.times,
            }
        };
        self.open.iter().map(bookmark).collect()
    }
}
