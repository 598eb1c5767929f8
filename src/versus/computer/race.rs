//! Men who cannot be caught. They settle most games several goes before the end, and counting steps proves it.

use super::bits::{Board, COLUMN, State};
use crate::versus::{LAST_GO, Side};

/// The men of `side` with a clear run to the far edge whom no enemy can reach on the way.
#[inline]
pub fn runners(board: &Board, state: &State, side: Side) -> u64 {
    let widened = |cells: u64| cells | cells << 8 | cells >> 8;
    let (east, west) = (|cells: u64| (cells << 1) & !COLUMN, |cells: u64| (cells & !COLUMN) >> 1);
    // An enemy catches whoever starts in the wedge that opens from him toward the runners' home. Sandbags could only
    // slow him, so they are left out.
    let mut guarded = state.men[side.other() as usize];
    if side != state.to_go() {
        guarded = widened(guarded) | east(guarded) | west(guarded);
    }
    for _ in 0..7 {
        guarded |= widened(if side == Side::West { west(guarded) } else { east(guarded) });
    }
    state.men[side as usize] & board.clear_run[side as usize] & !guarded
}

/// The goes that the foremost of these men needs to leave the field, with nothing in his way.
#[inline]
pub fn goes_needed(board: &Board, men: u64, side: Side) -> u32 {
    let columns = |cells: u64| [32, 16, 8].iter().fold(cells, |cells, shift| cells | cells >> shift) as u8;
    match side {
        Side::West => columns(men).leading_zeros() + 1 - columns(board.last_column[0]).leading_zeros(),
        Side::East => columns(men).trailing_zeros() + 1,
    }
}

/// The number of the go on which one of these runners is sure to break through, if nothing can end the game sooner.
#[inline]
pub fn finish(board: &Board, state: &State, runners: u64, side: Side) -> Option<u32> {
    if runners == 0 {
        return None;
    }
    let arrival = |men, side| state.goes + 2 * goes_needed(board, men, side) - u32::from(side == state.to_go());
    let own = arrival(runners, side);
    (own <= LAST_GO && own < arrival(state.men[side.other() as usize], side.other())).then_some(own)
}
