//! A march with no gates and no standing orders. Whoever stops stays stopped and keeps his aim, so he leaves the list
//! and later beats never visit him.

use super::index::{Index, OUTSIDE, SOLID, is_blocked, stop_file, stopping_bits};
use super::{MarchProgress, Stride, Ticket};
use crate::drill::{Facing, MAX_SIDE, Size};

#[derive(Clone, Copy)]
struct Marcher {
    /// From the top: his cell's index, the six bits of the cell ahead that stop him, and two for his facing.
    packed: u32,
    ticket: Ticket,
}

impl Marcher {
    fn new(at: usize, stopped_by: u8, facing: Facing, ticket: Ticket) -> Self {
        Self { packed: (at as u32) << 8 | u32::from(stopped_by << 2 | facing as u8), ticket }
    }

    fn at(self) -> usize {
        (self.packed >> 8) as usize
    }

    fn stopped_by(self) -> u8 {
        self.packed as u8 >> 2
    }

    /// As an index into [`Facing::ALL`].
    fn facing(self) -> usize {
        (self.packed & 3) as usize
    }

    fn moved_to(self, at: usize) -> Self {
        Self { packed: (at as u32) << 8 | self.packed & 0xff, ..self }
    }
}

const _: () = assert!((MAX_SIDE as u32 + 2).pow(2) <= 1 << 24, "a cell's index must fit in a marcher");

pub struct Straight {
    moving: Vec<Marcher>,
    /// By ticket, from the first beat on; `None` while he is on the move.
    ended: Vec<Option<Stride>>,
    beats: u16,
    most_beats: u16,
}

impl Straight {
    pub fn new(size: Size, count: u32) -> Self {
        // Marchers never turn, so after this many beats each has stopped or left.
        let crossing = size.rows().max(size.columns());
        let most_beats = u16::try_from(count).map_or(crossing, |count| count.min(crossing));
        Self { moving: Vec::new(), ended: Vec::new(), beats: 0, most_beats }
    }

    pub fn reserve(&mut self, marchers: usize) {
        self.moving.reserve_exact(marchers);
    }

    #[inline]
    pub fn enlist(&mut self, index: &mut Index, at: usize, facing: Facing, deserts: bool) -> Ticket {
        index.aim(at, facing);
        let ticket = Ticket(self.moving.len() as u32);
        self.moving.push(Marcher::new(at, stopping_bits(facing, deserts), facing, ticket));
        ticket
    }

    /// Each marcher as he was enlisted, so long as no beat has run.
    pub fn marchers(&self) -> impl Iterator<Item = (usize, Facing, bool)> {
        self.moving.iter().map(|man| (man.at(), Facing::ALL[man.facing()], man.stopped_by() & OUTSIDE == 0))
    }

    pub fn is_over(&self) -> bool {
        self.moving.is_empty() || self.beats == self.most_beats
    }

    pub fn beat(&mut self, index: &mut Index) {
        if self.beats == 0 {
            self.ended = vec![None; self.moving.len()];
        }
        self.stop_the_blocked(&mut index.cells, index.offsets);
        self.step_the_rest(&mut index.cells, index.offsets);
        self.beats += 1;
    }

    fn stop_the_blocked(&self, cells: &mut [u8], offsets: [isize; 4]) {
        for marcher in &self.moving {
            if is_blocked(cells, offsets, marcher.at(), marcher.facing(), marcher.stopped_by()) {
                stop_file(cells, offsets, marcher.at());
            }
        }
    }

    fn step_the_rest(&mut self, cells: &mut [u8], offsets: [isize; 4]) {
        let beats = self.beats;
        let (moving, ended, mut kept) = (self.moving.as_mut_slice(), self.ended.as_mut_slice(), 0);
        for place in 0..moving.len() {
            let marcher = moving[place];
            let (at, offset) = (marcher.at(), offsets[marcher.facing()]);
            if cells[at] & SOLID != 0 {
                ended[marcher.ticket.0 as usize] = Some(Stride { steps: beats, blocked: true, wheeled: false });
                continue;
            }
            // Aims are toggled, not set and cleared, so it does not matter whether he or his follower goes first.
            let (to, aim) = (at.wrapping_add_signed(offset), 1 << marcher.facing());
            cells[to] ^= aim;
            if cells[to] & OUTSIDE != 0 {
                ended[marcher.ticket.0 as usize] = Some(Stride { steps: beats + 1, blocked: false, wheeled: false });
                continue;
            }
            cells[to.wrapping_add_signed(offset)] ^= aim;
            moving[kept] = marcher.moved_to(to);
            kept += 1;
        }
        self.moving.truncate(kept);
    }

    #[inline]
    pub fn stride(&self, ticket: Ticket) -> Stride {
        self.ended.get(ticket.0 as usize).copied().flatten().unwrap_or(Stride {
            steps: self.beats,
            blocked: false,
            wheeled: false,
        })
    }

    pub fn progress(&self) -> MarchProgress {
        MarchProgress { beats: self.beats.into(), most_beats: self.most_beats.into(), moving: self.moving.len() }
    }
}
