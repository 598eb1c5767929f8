//! What is noted about each soldier while an instruction is carried out.

use crate::drill::{Obedience, Stride, Ticket};

/// What one soldier did about one plain order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reaction {
    pub obedience: Obedience,
    pub stride: Stride,
    /// He moved, turned, froze, thawed, scattered or took a new standing order.
    pub affected: bool,
    pub deserted: bool,
    /// The order taught him a new skill.
    pub learned: bool,
    pub promoted: bool,
    /// For a recruit: the beat, from 1, at whose end he appeared in a tent. 0 for a man who heard the order.
    pub recruited_in: u8,
}

impl Reaction {
    pub fn new(obedience: Obedience) -> Self {
        Self { obedience, ..Self::default() }
    }

    #[inline]
    pub fn obeys(self) -> bool {
        self.obedience == Obedience::Obeys
    }
}

/// It is stored with each soldier. What an earlier instruction left in it does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Response {
    /// To the latest plain order.
    pub reaction: Reaction,
    pub(super) ticket: Ticket,
    /// How many of the open calls, from the outermost, hold him.
    pub(super) holds: u8,
    pub(super) attendance: Attendance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Attendance {
    #[default]
    Present,
    /// He has obeyed an order of this call.
    TookPart,
    /// He had deserted before the latest order.
    Absent,
}

impl Response {
    /// Whether he has deserted, in the latest order or before it.
    #[inline]
    pub fn is_gone(&self) -> bool {
        self.reaction.deserted || self.was_absent()
    }

    /// Whether he had deserted before the latest order.
    #[inline]
    pub fn was_absent(&self) -> bool {
        self.attendance == Attendance::Absent
    }
}
