//! Which levels the player may start. Several are open at a time, so that one hard level blocks nobody.

/// An open chapter offers this many of its unsolved levels.
pub const OPEN_AT_ONCE: usize = 3;
/// This many wins in a chapter open the next. Fewer than [`OPEN_AT_ONCE`], so that no one level is required.
pub const WINS_TO_OPEN_CHAPTER: usize = 2;

/// Takes what is solved and tells what is open, both by chapter and then level. A win never closes anything.
pub fn open_levels(solved: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let wins = |chapter: usize| solved[chapter].iter().filter(|&&won| won).count();
    // A chapter can hold a win before its turn, from `--unlock-all` or an exported level. It then stays open.
    let is_open = |chapter: usize| chapter == 0 || wins(chapter - 1) >= WINS_TO_OPEN_CHAPTER || wins(chapter) > 0;
    (0..solved.len()).map(|chapter| offer(&solved[chapter], if is_open(chapter) { OPEN_AT_ONCE } else { 0 })).collect()
}

/// Opens every solved level and the first `count` of the others.
fn offer(solved: &[bool], count: usize) -> Vec<bool> {
    let mut open = solved.to_vec();
    open.iter_mut().filter(|open| !**open).take(count).for_each(|open| *open = true);
    open
}
