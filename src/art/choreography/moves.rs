//! The moves that look the same whatever the rest of the company does.

use super::{CATCHING_ON, CEREMONY, Figure, LOST, QUICKEST_STEP, RUN};
use crate::art::Emote;
use crate::drill::{Facing, Fate, Soldier, Turn};

/// Slow, fast, slow, from 0 to 1.
pub fn eased(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// He glances both ways, out of step with his neighbours, and then it dawns on him.
pub fn catch_on(soldier: Soldier, seconds: f32) -> Figure {
    if seconds >= LOST {
        return Figure::at_rest(soldier).hopping(0.15, (seconds - LOST) / CATCHING_ON).showing(Emote::Exclamation);
    }
    let left_first = (soldier.cell.row ^ soldier.cell.column) & 1 == 0;
    let facing = match (seconds / LOST * 5.0) as u32 {
        0 => soldier.facing,
        moment => soldier.facing.turned(if (moment < 3) == left_first { Turn::Left } else { Turn::Right }),
    };
    Figure::at_rest(Soldier { facing, ..soldier }).wondering(seconds)
}

/// One who already faces that way just stamps.
pub fn pivot(before: Soldier, after: Soldier, progress: f32) -> Figure {
    let about_turn = after.facing == before.facing.turned(Turn::Backward);
    let figure = match (progress * 4.0) as u32 {
        0 => Figure::walking(before, 0.0),
        1 if about_turn => Figure::walking(Soldier { facing: before.facing.turned(Turn::Right), ..before }, 0.5),
        1 | 2 => Figure::walking(after, 0.5),
        _ => Figure::at_rest(after),
    };
    figure.hopping(if before.facing == after.facing { 0.04 } else { 0.12 }, progress)
}

/// He leans into what stopped him, and sees stars.
pub fn bump(soldier: Soldier, progress: f32) -> Figure {
    let lunge = (2.0 * progress).min(1.0);
    let figure = Figure::at_rest(soldier).moved(soldier.facing, 0.2 * (1.0 - (2.0 * lunge - 1.0).abs()));
    if (0.25..1.0).contains(&progress) { figure.showing(Emote::Stars) } else { figure }
}

/// A recruit comes out of the dark of his tent.
pub fn appear(soldier: Soldier, progress: f32) -> Figure {
    let figure = Figure { opacity: progress.clamp(0.0, 1.0), ..Figure::at_rest(soldier) };
    if (0.3..1.0).contains(&progress) { figure.showing(Emote::Twinkles) } else { figure }
}

/// A deserter strays on from where he left the field, until he has faded.
pub fn wander(walker: Figure, way: Facing, progress: f32) -> Option<Figure> {
    let astray = walker.moved(way, 0.7 * progress).moved(way.turned(Turn::Left), 0.15 * (progress * 5.0).sin());
    (progress < 1.0).then_some(Figure { opacity: 1.0 - progress, ..astray })
}

pub fn run(before: Soldier, after: Soldier, progress: f32) -> Figure {
    if progress >= 1.0 {
        return Figure::at_rest(after);
    }
    let (from, to) = (Figure::at_rest(before), Figure::at_rest(after));
    let (down, right, share) = (to.row - from.row, to.column - from.column, eased(progress));
    let headway = |way: &Facing| way.offset().0 * down as i32 + way.offset().1 * right as i32;
    let facing = Facing::ALL.into_iter().max_by_key(headway).unwrap_or(after.facing);
    let runner = Figure::walking(Soldier { facing, ..before }, progress * RUN / QUICKEST_STEP / 1.5);
    let runner = runner.moved(Facing::South, down * share).moved(Facing::East, right * share);
    runner.hopping(0.1, (progress * 4.0).fract()).showing(Emote::Dust)
}

/// He jumps and spins, gets his new uniform at the top, and lands among sparkles.
pub fn ceremony(fate: &Fate, seconds: f32) -> Figure {
    let jump = seconds / (CEREMONY / 2.0);
    let rank = if jump < 0.5 { fate.before.rank } else { fate.after.rank };
    let quarters = (jump.min(1.0) * 4.0) as usize;
    let facing = (0..quarters).fold(fate.after.facing, |facing, _| facing.turned(Turn::Right));
    let sparkles = if (seconds * 4.0).fract() < 0.5 { Emote::Sparkles } else { Emote::Twinkles };
    Figure::at_rest(Soldier { rank, facing, ..fate.after }).hopping(0.5, jump).showing(sparkles)
}
