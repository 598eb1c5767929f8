//! Simultaneous marching.
//!
//! The only index is one byte for each cell: four bits for the ways from which marchers aim at it, and one for "whatever
//! is here stays". Whether a marcher is stopped can be read from his own cell and the one ahead, and the man behind him
//! from his own. Whoever stops stays stopped and keeps his aim, so he leaves the list and later beats never visit him.

use super::{Cell, Facing, Ground, MAX_SIDE, Rank};

const AIMS: u8 = 0b1111;
const SOLID: u8 = 1 << 4;
/// The rim of cells around the field, which only deserters enter.
const OUTSIDE: u8 = 1 << 5;

/// Names a marcher to [`March::stride`]. Tickets count up in the order of enlistment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

impl Ticket {
    /// The tickets as [`March::enlist`] hands them out.
    pub fn in_order() -> impl Iterator<Item = Self> {
        (0..).map(Self)
    }
}

/// How far one marcher has come. A deserter's last step is the one off the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride {
    pub steps: u16,
    /// He was stopped before the count ran out.
    pub blocked: bool,
}

/// The state of an unfinished march, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarchProgress {
    pub beats: u32,
    /// The march ends by this beat at the latest.
    pub most_beats: u32,
    pub moving: usize,
}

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

/// One order's march. Enter everybody with [`March::stand`] or [`March::enlist`], then call [`March::beat`].
pub struct March {
    cells: Vec<u8>,
    width: usize,
    /// What one step adds to a cell's index, by facing.
    offsets: [isize; 4],
    moving: Vec<Marcher>,
    /// By ticket; `None` while he is on the move.
    ended: Vec<Option<Stride>>,
    beats: u16,
    most_beats: u16,
}

impl March {
    pub fn new(ground: &Ground, beats: u32) -> Self {
        let size = ground.size();
        let width = usize::from(size.columns()) + 2;
        let mut cells = vec![OUTSIDE; width * (usize::from(size.rows()) + 2)];
        for row in cells.chunks_exact_mut(width).skip(1).take(size.rows().into()) {
            row[1..width - 1].fill(0);
        }
        // Marchers never turn, so after this many beats each has stopped or left.
        let crossing = size.rows().max(size.columns());
        let mut march = Self {
            cells,
            width,
            offsets: Facing::ALL
                .map(Facing::offset)
                .map(|(down, right)| down as isize * width as isize + right as isize),
            moving: Vec::new(),
            ended: Vec::new(),
            beats: 0,
            most_beats: u16::try_from(beats).map_or(crossing, |beats| beats.min(crossing)),
        };
        ground.sandbags().iter().for_each(|&cell| march.stand(cell));
        march
    }

    /// Makes room for this many marchers at once, which spares an army the regrowth of its lists.
    pub fn reserve(&mut self, marchers: usize) {
        self.moving.reserve_exact(marchers);
        self.ended.reserve_exact(marchers);
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.width + usize::from(cell.column) + 1
    }

    /// Enters a soldier who does not march.
    #[inline]
    pub fn stand(&mut self, cell: Cell) {
        let at = self.index(cell);
        self.cells[at] |= SOLID;
    }

    /// Enters a marcher.
    #[inline]
    pub fn enlist(&mut self, cell: Cell, facing: Facing, rank: Rank) -> Ticket {
        let (at, aim) = (self.index(cell), 1 << facing as u8);
        self.cells[at.wrapping_add_signed(self.offsets[facing as usize])] |= aim;
        let ticket = Ticket(self.ended.len() as u32);
        let stopped_by = SOLID | (AIMS ^ aim) | if rank.deserts() { 0 } else { OUTSIDE };
        self.moving.push(Marcher::new(at, stopped_by, facing, ticket));
        self.ended.push(None);
        ticket
    }

    pub fn is_over(&self) -> bool {
        self.moving.is_empty() || self.beats == self.most_beats
    }

    /// Runs one beat, unless the march is over.
    pub fn beat(&mut self) {
        if !self.is_over() {
            self.stop_the_blocked();
            self.step_the_rest();
            self.beats += 1;
        }
    }

    fn stop_the_blocked(&mut self) {
        let (cells, offsets) = (self.cells.as_mut_slice(), self.offsets);
        for marcher in &self.moving {
            let (at, facing) = (marcher.at(), marcher.facing());
            let head_on = cells[at] & 1 << ((facing + 2) % 4);
            if head_on | cells[at.wrapping_add_signed(offsets[facing])] & marcher.stopped_by() != 0 {
                stop_file(cells, offsets, at);
            }
        }
    }

    fn step_the_rest(&mut self) {
        let (cells, offsets, beats) = (self.cells.as_mut_slice(), self.offsets, self.beats);
        let (moving, ended, mut kept) = (self.moving.as_mut_slice(), self.ended.as_mut_slice(), 0);
        for place in 0..moving.len() {
            let marcher = moving[place];
            let (at, offset) = (marcher.at(), offsets[marcher.facing()]);
            if cells[at] & SOLID != 0 {
                ended[marcher.ticket.0 as usize] = Some(Stride { steps: beats, blocked: true });
                continue;
            }
            // Aims are toggled, not set and cleared, so it does not matter whether he or his follower goes first.
            let (to, aim) = (at.wrapping_add_signed(offset), 1 << marcher.facing());
            cells[to] ^= aim;
            if cells[to] & OUTSIDE != 0 {
                ended[marcher.ticket.0 as usize] = Some(Stride { steps: beats + 1, blocked: false });
                continue;
            }
            cells[to.wrapping_add_signed(offset)] ^= aim;
            moving[kept] = marcher.moved_to(to);
            kept += 1;
        }
        self.moving.truncate(kept);
    }

    /// How far a marcher has come so far.
    #[inline]
    pub fn stride(&self, ticket: Ticket) -> Stride {
        self.ended[ticket.0 as usize].unwrap_or(Stride { steps: self.beats, blocked: false })
    }

    pub fn progress(&self) -> MarchProgress {
        MarchProgress { beats: self.beats.into(), most_beats: self.most_beats.into(), moving: self.moving.len() }
    }
}

/// Stops the marcher at `at` and the file behind him. Where several aim at one cell it follows one of them; the contest
/// stops the others in their own turn.
#[inline]
fn stop_file(cells: &mut [u8], offsets: [isize; 4], mut at: usize) {
    while cells[at] & SOLID == 0 {
        let followers = cells[at] & AIMS;
        cells[at] |= SOLID;
        if followers == 0 {
            return;
        }
        let way = followers.trailing_zeros() as usize % 4;
        at = at.wrapping_add_signed(-offsets[way]);
        // A straight stretch needs no lookup of the way, so the processor can run ahead along it.
        while cells[at] == 1 << way {
            cells[at] |= SOLID;
            at = at.wrapping_add_signed(-offsets[way]);
        }
    }
}
