//! The rules again, for speed, with a bit for each cell of a field of up to 8 × 8. A property test holds them to the
//! plain rules.
//!
//! Nobody steps off the field here: a side that is to go with a man on its last column has won, and a search stops there.

use crate::drill::{Cell, Facing};
use crate::versus::{Position, Side};

/// The most rows, and the most columns, of a field that the computer plays on.
pub const MOST_LINES: u16 = 8;

const ROW: u64 = 0xff;
pub const COLUMN: u64 = 0x0101_0101_0101_0101;
/// How far a cell's bit rotates for a step each way.
const ROTATIONS: [u32; 4] = [56, 1, 8, 63];
/// The `way` of `Go forward!`. The others are facings.
pub const FORWARD: u8 = 4;
/// Eight rows, eight columns and four parities, each with five ways.
pub const MOST_MARCHES: usize = 100;

pub fn bit(cell: Cell) -> u64 {
    1 << (cell.row * MOST_LINES + cell.column)
}

/// The number of each bit that is set.
#[inline]
pub fn each(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

/// All that a go can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// By side.
    pub men: [u64; 2],
    /// By facing, of both sides.
    pub facing: [u64; 4],
    pub goes: u32,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let mut state = Self { goes: position.goes(), ..Self::default() };
        for man in position.men() {
            state.men[man.side as usize] |= bit(man.cell);
            state.facing[man.facing as usize] |= bit(man.cell);
        }
        state
    }

    #[inline]
    pub fn to_go(&self) -> Side {
        Side::after(self.goes)
    }

    #[inline]
    pub fn own(&self) -> u64 {
        self.men[self.to_go() as usize]
    }

    #[inline]
    pub fn enemy(&self) -> u64 {
        self.men[self.to_go().other() as usize]
    }

    /// Offers each go once for all the addresses that name the same men. Some will turn out to move nobody.
    #[inline]
    pub fn marches(&self, mut offer: impl FnMut(March)) {
        let own = self.own();
        let mut offer_ways = |line: usize, named: u64| {
            // If they all face one way, `Go forward!` is one of the other four.
            let ways = if self.facing.iter().any(|facing| named & !facing == 0) { FORWARD } else { FORWARD + 1 };
            for way in 0..ways {
                offer(March { named, way, id: line as u8 * 5 + way });
            }
        };
        let mut lone_men = 0;
        for (axis, (line, pitch)) in [(ROW, 8), (COLUMN, 1)].into_iter().enumerate() {
            let (mut parities, mut count) = ([0; 2], 0);
            for number in 0..8 {
                let named = own & (line << (number * pitch));
                if named == 0 {
                    continue;
                }
                parities[count % 2] |= named;
                count += 1;
                if named & !lone_men != 0 || !named.is_power_of_two() {
                    offer_ways(axis * 8 + number, named);
                }
                if named.is_power_of_two() {
                    lone_men |= named;
                }
            }
            for (parity, &named) in parities.iter().enumerate() {
                if count > 2 + parity {
                    offer_ways(16 + axis * 2 + parity, named);
                }
            }
        }
    }
}

/// A go, by the men whom it names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct March {
    pub named: u64,
    pub way: u8,
    /// Below [`MOST_MARCHES`]. It is the same for the same line of the field and way in another position.
    pub id: u8,
}

/// All that no go changes.
#[derive(Clone, Debug)]
pub struct Board {
    /// By facing: the cells from which a step that way lands on open ground.
    can_step: [u64; 4],
    /// By side.
    pub last_column: [u64; 2],
    /// By side: the cells with no sandbag between them and the far edge.
    pub clear_run: [u64; 2],
    /// By side and bit: the steps to the last column, going round sandbags, up to 7.
    pub distance: [[u8; 64]; 2],
}

impl Board {
    /// `None` if the field is too large.
    pub fn of(position: &Position) -> Option<Self> {
        let (ground, size) = (position.ground(), position.ground().size());
        if size.rows() > MOST_LINES || size.columns() > MOST_LINES {
            return None;
        }
        let open = |is_wanted: &dyn Fn(Cell) -> bool| -> u64 {
            size.cells().filter(|&cell| !ground.has_sandbag(cell) && is_wanted(cell)).map(bit).sum()
        };
        let can_step =
            Facing::ALL.map(|way| open(&|cell| size.ahead(cell, way, 1).is_some_and(|to| !ground.has_sandbag(to))));
        let last_column = Side::ALL.map(|side| open(&|cell| size.ahead(cell, side.onward(), 1).is_none()));
        let mut board = Self { can_step, last_column, clear_run: last_column, distance: [[7; 64]; 2] };
        for side in Side::ALL {
            let (onward, side) = (side.onward() as usize, side as usize);
            let (mut reached, mut newest) = (last_column[side], last_column[side]);
            for steps in 0..7 {
                for cell in each(newest) {
                    board.distance[side][cell] = steps;
                }
                newest = board.beside(reached) & !reached;
                reached |= newest;
                board.clear_run[side] |= board.behind(board.clear_run[side], onward);
            }
        }
        Some(board)
    }

    /// Where a step this way leads from these cells.
    #[inline]
    pub fn ahead(&self, cells: u64, way: usize) -> u64 {
        (cells & self.can_step[way]).rotate_left(ROTATIONS[way])
    }

    /// The cells from which a step this way leads to one of these.
    #[inline]
    pub fn behind(&self, cells: u64, way: usize) -> u64 {
        cells.rotate_right(ROTATIONS[way]) & self.can_step[way]
    }

    #[inline]
    pub fn beside(&self, cells: u64) -> u64 {
        (0..4).fold(0, |found, way| found | self.ahead(cells, way))
    }

    /// Whether the side that is to go can step off the field.
    #[inline]
    pub fn is_won(&self, state: &State) -> bool {
        state.own() & self.last_column[state.to_go() as usize] != 0
    }

    /// By way, and last for `Go forward!`: the men who might take an enemy, if they and the right others are named.
    #[inline]
    pub fn takers(&self, state: &State) -> [u64; 5] {
        let mut takers = [0; 5];
        for way in 0..4 {
            let in_contact = state.own() & self.behind(state.enemy(), way);
            if in_contact != 0 {
                takers[way] = in_contact & !self.outfiled(state, state.own(), way);
                takers[usize::from(FORWARD)] |= takers[way] & state.facing[way];
            }
        }
        takers
    }

    /// Of these marchers, who all face this way, those who meet a file that is at least as long as their own.
    #[inline]
    fn outfiled(&self, state: &State, marchers: u64, way: usize) -> u64 {
        let mut enemies = self.behind(state.enemy() & state.facing[way ^ 2], way);
        let mut losers = marchers & enemies;
        // Both files are slid up to the front man, a man at a time, to see which runs out first.
        let (mut undecided, mut marchers) = (losers, marchers);
        while undecided != 0 {
            marchers = self.ahead(marchers, way);
            enemies = self.behind(enemies, way);
            undecided &= marchers;
            losers &= !(undecided & !enemies);
            undecided &= enemies;
        }
        losers
    }

    /// `None` if nobody would step.
    #[inline]
    pub fn after(&self, state: &State, march: March) -> Option<State> {
        let mut next = *state;
        let (left, entered) = if march.way == FORWARD {
            self.go_forward(state, march.named, &mut next.facing)
        } else {
            self.turn_and_step(state, march.named, march.way.into(), &mut next.facing)
        };
        let side = state.to_go();
        next.men[side as usize] = state.own() & !left | entered;
        next.men[side.other() as usize] &= !entered;
        next.goes += 1;
        (left != 0).then_some(next)
    }

    /// Returns the cells that men leave and enter.
    #[inline]
    fn turn_and_step(&self, state: &State, named: u64, way: usize, facing: &mut [u64; 4]) -> (u64, u64) {
        let mut stepping = named & self.can_step[way] & !self.outfiled(state, named, way);
        loop {
            let held = stepping & self.behind(state.own() & !stepping, way);
            if held == 0 {
                break;
            }
            stepping &= !held;
        }
        let entered = self.ahead(stepping, way);
        *facing = facing.map(|men| men & !(named | entered));
        facing[way] |= named & !stepping | entered;
        (stepping, entered)
    }

    /// Returns the cells that men leave and enter.
    fn go_forward(&self, state: &State, named: u64, facing: &mut [u64; 4]) -> (u64, u64) {
        let marchers = state.facing.map(|men| men & named);
        let (mut aimed_at, mut contested) = (0, 0);
        for (way, &men) in marchers.iter().enumerate() {
            contested |= aimed_at & self.ahead(men, way);
            aimed_at |= self.ahead(men, way);
        }
        let mut stepping = 0;
        for (way, &men) in marchers.iter().enumerate() {
            stepping |= men & self.behind(!(contested | marchers[way ^ 2]), way) & !self.outfiled(state, men, way);
        }
        loop {
            let standing = state.own() & !stepping;
            let held = (0..4).fold(0, |held, way| held | marchers[way] & self.behind(standing, way)) & stepping;
            if held == 0 {
                break;
            }
            stepping &= !held;
        }
        let arrivals: [u64; 4] = std::array::from_fn(|way| self.ahead(marchers[way] & stepping, way));
        let entered = arrivals.iter().fold(0, |entered, men| entered | men);
        for (men, arrived) in facing.iter_mut().zip(arrivals) {
            *men = *men & !(stepping | entered) | arrived;
        }
        (stepping, entered)
    }
}
