//! Proofs that a goal is out of reach which need no search.

use std::fmt;

use super::{Goal, Level, Mark};
use crate::drill::{Allowed, Cell, Facing, Field, Rank, Soldier, StandingOrder, Terrain};

/// On larger fields the enclosures are not surveyed, so that the answer always comes at once.
const LARGEST_SURVEY: usize = 128 * 128;

/// `Display` is a clause for the player, with no capital and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hopeless {
    #[error("too few soldiers are left: the goal needs {needed}, and the field has {left}")]
    TooFewSoldiers { left: usize, needed: usize },
    #[error("the goal asks for more {}s than there are", .0.name())]
    TooFewOfRank(Rank),
    #[error("the corporals and sergeants have too few marks, and only greenhorns can leave the field")]
    TooManyOfRank,
    #[error("sandbags part the soldiers from the marks that they would need")]
    WalledOff,
    #[error("greenhorns all turn together, so they cannot face the different ways that the goal asks for")]
    GreenhornsTurnTogether,
    #[error("a tent has no mark, and is never empty")]
    UnmarkedTent,
}

/// Why a level cannot be won from where its squads stand. `Display` is a clause, like that of the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// Its place in the level, if there are several.
    pub squad: Option<usize>,
    pub reason: Hopeless,
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.squad {
            Some(place) => write!(out, "in squad {}, {}", place + 1, self.reason),
            None => self.reason.fmt(out),
        }
    }
}

/// The first squad that is [`hopeless`], given their fields in order.
pub fn dead_end<'a>(level: &Level, fields: impl IntoIterator<Item = &'a Field>) -> Option<DeadEnd> {
    level.squads.iter().zip(fields).enumerate().find_map(|(place, (squad, field))| {
        let reason = hopeless(field, &squad.goal, level.allowed)?;
        Some(DeadEnd { squad: (level.squads.len() > 1).then_some(place), reason })
    })
}

/// Why no orders can meet the goal, if a count shows it. `None` does not mean that some can.
pub fn hopeless(field: &Field, goal: &Goal, allowed: Allowed) -> Option<Hopeless> {
    let tents = field.ground().tents();
    let mut headcount = Headcount { has_exit: true, has_tent: !tents.is_empty(), ..Headcount::default() };
    field.soldiers().iter().for_each(|soldier| headcount.add_soldier(soldier));
    goal.marks().iter().for_each(|mark| headcount.add_mark(mark));
    headcount
        .shortfall()
        .or_else(|| tents.iter().any(|&tent| goal.mark_at(tent).is_none()).then_some(Hopeless::UnmarkedTent))
        .or_else(|| is_walled_off(field, goal).then_some(Hopeless::WalledOff))
        .or_else(|| needs_greenhorns_to_differ(field, goal, allowed).then_some(Hopeless::GreenhornsTurnTogether))
}

/// The soldiers and marks of a field, or of a part that nobody can walk into or out of.
#[derive(Clone, Copy, Default)]
struct Headcount {
    /// By rank.
    soldiers: [usize; 3],
    /// By the rank asked for.
    ranked_marks: [usize; 3],
    marks: usize,
    /// It touches the edge, so greenhorns can desert.
    has_exit: bool,
    has_tent: bool,
}

impl Headcount {
    fn add_soldier(&mut self, soldier: &Soldier) {
        self.soldiers[soldier.rank as usize] += 1;
    }

    fn add_mark(&mut self, mark: &Mark) {
        self.marks += 1;
        if let Some(rank) = mark.rank {
            self.ranked_marks[rank as usize] += 1;
        }
    }

    fn shortfall(&self) -> Option<Hopeless> {
        let (left, greenhorn) = (self.soldiers.iter().sum(), Rank::Greenhorn as usize);
        let is_short =
            |&rank: &Rank| is_too_few(self.soldiers[rank as usize], self.ranked_marks[rank as usize], self.has_tent);
        if is_too_few(left, self.marks, self.has_tent) {
            Some(Hopeless::TooFewSoldiers { left, needed: self.marks })
        } else if let Some(rank) = Rank::ALL.into_iter().find(is_short) {
            Some(Hopeless::TooFewOfRank(rank))
        } else if left - self.soldiers[greenhorn] > self.marks - self.ranked_marks[greenhorn] {
            Some(Hopeless::TooManyOfRank)
        } else {
            (left > self.marks && !self.has_exit).then_some(Hopeless::WalledOff)
        }
    }
}

/// Whoever can walk through a tent leaves any number like him.
fn is_too_few(men: usize, marks: usize, has_tent: bool) -> bool {
    men < marks && (men == 0 || !has_tent)
}

/// Any gate may open some time, so only sandbags part the field.
fn is_walled_off(field: &Field, goal: &Goal) -> bool {
    let (size, ground) = (field.size(), field.ground());
    if goal.marks().iter().any(|mark| !size.contains(mark.cell) || ground.has_sandbag(mark.cell)) {
        return true;
    } else if ground.sandbags().is_empty() || size.area() > LARGEST_SURVEY {
        return false;
    }
    let mut seen = vec![false; size.area()];
    let mut is_new = |cell: Cell| !std::mem::replace(&mut seen[size.index(cell)], true) && !ground.has_sandbag(cell);
    size.cells().any(|first| {
        let (mut headcount, mut pending) = (Headcount::default(), Vec::from_iter(is_new(first).then_some(first)));
        while let Some(cell) = pending.pop() {
            field.soldier_at(cell).inspect(|soldier| headcount.add_soldier(soldier));
            goal.mark_at(cell).inspect(|mark| headcount.add_mark(mark));
            headcount.has_tent |= ground.terrain(cell) == Terrain::Tent;
            for next in Facing::ALL.map(|facing| size.ahead(cell, facing, 1)) {
                headcount.has_exit |= next.is_none();
                pending.extend(next.filter(|&next| is_new(next)));
            }
        }
        headcount.shortfall().is_some()
    })
}

/// After any turn that greenhorns obey they all face one way, so marks that differ must be met as they face now.
/// A standing order turns each by himself.
fn needs_greenhorns_to_differ(field: &Field, goal: &Goal, allowed: Allowed) -> bool {
    if allowed.standing_orders || field.soldiers().iter().any(|soldier| soldier.standing != StandingOrder::Halt) {
        return false;
    }
    let (mut facing, mut asked, mut ranked) = ([0; 4], [0; 4], false);
    for soldier in field.soldiers() {
        ranked |= soldier.rank != Rank::Greenhorn;
        facing[soldier.facing as usize] += usize::from(soldier.rank == Rank::Greenhorn);
    }
    let for_greenhorns = goal.marks().iter().filter(|mark| !ranked || mark.rank == Some(Rank::Greenhorn));
    for_greenhorns.filter_map(|mark| mark.facing).for_each(|way| asked[way as usize] += 1);
    let has_tent = !field.ground().tents().is_empty();
    asked.iter().filter(|&&marks| marks > 0).count() > 1
        && asked.into_iter().zip(facing).any(|(marks, men)| is_too_few(men, marks, has_tent))
}
