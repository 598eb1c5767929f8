//! Which levels the player may start. Several are open at a time, so that one hard level blocks nobody.
//!
//! Every function takes what is solved, by chapter and then level.

use super::contents::CONTENTS;

/// An open chapter offers this many of its unsolved levels, and this many of those on its main path.
pub const OPEN_AT_ONCE: usize = 3;
/// A chapter opens with this many wins in each that it comes after. Fewer than [`OPEN_AT_ONCE`], so that no one level
/// is required.
pub const WINS_TO_OPEN_CHAPTER: usize = 2;

/// By chapter and then level. A win never closes anything.
pub fn open_levels(solved: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let mut open = solved.to_vec();
    for (chapter, levels) in open.iter_mut().enumerate().filter(|&(chapter, _)| is_open(chapter, solved)) {
        let unsolved = (0..levels.len()).filter(|&place| !solved[chapter][place]);
        let on_main_path = unsolved.clone().filter(|&place| !is_extra_duty(chapter, place));
        for place in unsolved.take(OPEN_AT_ONCE).chain(on_main_path.take(OPEN_AT_ONCE)) {
            levels[place] = true;
        }
    }
    open
}

fn is_extra_duty(chapter: usize, place: usize) -> bool {
    CONTENTS.get(chapter).is_some_and(|chapter| chapter.extra_duty.contains(&(place + 1)))
}

/// The chapters that keep this one shut, each with the number of wins that it lacks. None if it is open.
pub fn waits_for(chapter: usize, solved: &[Vec<bool>]) -> Vec<(usize, usize)> {
    let wins = |chapter: usize| solved.get(chapter).map_or(0, |levels| levels.iter().filter(|&&won| won).count());
    // A chapter can hold a win before its turn, from `--unlock-all` or an exported level. It then stays open.
    let after = CONTENTS.get(chapter).filter(|_| wins(chapter) == 0).map_or(&[][..], |chapter| chapter.after);
    let lacking = after.iter().map(|&earlier| (earlier, WINS_TO_OPEN_CHAPTER.saturating_sub(wins(earlier))));
    lacking.filter(|&(_, wins)| wins > 0).collect()
}

/// The chapters that were shut `before` a win and are open `after` it.
pub fn newly_opened(before: &[Vec<bool>], after: &[Vec<bool>]) -> Vec<usize> {
    (0..after.len()).filter(|&chapter| !is_open(chapter, before) && is_open(chapter, after)).collect()
}

fn is_open(chapter: usize, solved: &[Vec<bool>]) -> bool {
    waits_for(chapter, solved).is_empty()
}
