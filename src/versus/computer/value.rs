//! What a position is worth to the side that is to go.

use super::bits::{Board, State, each};
use super::race::{finish, runners};
use crate::versus::{LAST_GO, Side};

/// The value of a win on this go. A sooner win is better by more than any whim or style, or the computer would dawdle.
#[inline]
pub const fn win_on(go: u32) -> i32 {
    1_000_000 - 1_000 * go as i32
}

/// Values at least this large, either way, are proved.
pub const PROVED: i32 = win_on(LAST_GO);

/// A man's worth, by his steps from the last column. These weights were tuned by self-play.
const MAN: [i32; 8] = [187, 172, 157, 144, 132, 120, 109, 100];
/// Added for a man with a comrade just ahead of him in his row, and for one who faces the far edge.
const IN_FILE: i32 = 20;
const FACING_ONWARD: i32 = 6;

/// The exact value if the game is over or its end is certain, and otherwise an estimate.
#[inline]
pub fn value(board: &Board, state: &State) -> i32 {
    let side = state.to_go();
    if state.own() == 0 {
        return -win_on(state.goes);
    } else if state.goes >= LAST_GO {
        return PROVED * state.own().count_ones().cmp(&state.enemy().count_ones()) as i32;
    }
    if let Some(go) = finish(board, state, runners(board, state, side), side) {
        return win_on(go);
    }
    if let Some(go) = finish(board, state, runners(board, state, side.other()), side.other()) {
        return -win_on(go);
    }
    worth(board, state, side) - worth(board, state, side.other())
}

#[inline]
fn worth(board: &Board, state: &State, side: Side) -> i32 {
    let (men, onward) = (state.men[side as usize], side.onward() as usize);
    let alone: i32 = each(men).map(|cell| MAN[usize::from(board.distance[side as usize][cell])]).sum();
    let (in_file, facing_onward) = (men & board.behind(men, onward), men & state.facing[onward]);
    alone + IN_FILE * in_file.count_ones() as i32 + FACING_ONWARD * facing_onward.count_ones() as i32
}
