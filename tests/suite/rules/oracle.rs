//! The beat rule as it is worded, with hash maps and no memory between beats. `March` is tested and timed against it.

use std::collections::{HashMap, HashSet};

use fall_in::internal::drill::{Cell, Facing, Ground, Rank, Soldier};

/// Signed, so that a cell off the field is a place like any other.
type Place = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct Man {
    pub soldier: Soldier,
    pub marching: bool,
}

pub fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.column.into())
}

fn aim(soldier: Soldier) -> Place {
    let (row, column) = place(soldier.cell);
    match soldier.facing {
        Facing::North => (row - 1, column),
        Facing::East => (row, column + 1),
        Facing::South => (row + 1, column),
        Facing::West => (row, column - 1),
    }
}

fn is_on(ground: &Ground, (row, column): Place) -> bool {
    (0..ground.size().rows().into()).contains(&row) && (0..ground.size().columns().into()).contains(&column)
}

/// The places of those who do not step in the next beat.
pub fn standing(ground: &Ground, men: &[Man]) -> HashSet<Place> {
    let sandbags: HashSet<Place> = ground.sandbags().iter().copied().map(place).collect();
    let occupants: HashMap<Place, Man> = men.iter().map(|&man| (place(man.soldier.cell), man)).collect();
    // For each place that is aimed at: how many aim at it, and where one of them stands.
    let mut aimers: HashMap<Place, (u8, Place)> = HashMap::with_capacity(men.len());
    for man in men.iter().filter(|man| man.marching) {
        aimers.entry(aim(man.soldier)).or_insert((0, place(man.soldier.cell))).0 += 1;
    }

    let stands_at_once = |man: &&Man| {
        let (here, ahead) = (place(man.soldier.cell), aim(man.soldier));
        !man.marching
            || sandbags.contains(&ahead)
            || aimers[&ahead].0 > 1
            || occupants.get(&ahead).is_some_and(|other| other.marching && aim(other.soldier) == here)
            || (!is_on(ground, ahead) && man.soldier.rank != Rank::Greenhorn)
    };
    let mut in_the_way: Vec<Place> = men.iter().filter(stands_at_once).map(|man| place(man.soldier.cell)).collect();
    let mut standing = HashSet::new();
    while let Some(here) = in_the_way.pop() {
        if standing.insert(here) {
            in_the_way.extend(aimers.get(&here).map(|&(_, follower)| follower));
        }
    }
    standing
}

/// Runs one beat, drops the deserters and returns how many stepped.
pub fn beat(ground: &Ground, men: &mut Vec<Man>) -> usize {
    let standing = standing(ground, men);
    let stepped = men.len() - standing.len();
    men.retain_mut(|man| {
        if standing.contains(&place(man.soldier.cell)) {
            return true;
        }
        let ahead = aim(man.soldier);
        man.soldier.cell = Cell::new(ahead.0 as u16, ahead.1 as u16);
        is_on(ground, ahead)
    });
    stepped
}
