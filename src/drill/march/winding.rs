//! A march with gates, tents or standing orders. Each beat reads the gates, makes the turns at walls, steps, and then
//! fills the tents.
//!
//! Whoever is stopped may move again, so aims and stops last for one beat only. A marcher leaves the list when he
//! deserts, or when he faces something that will never move and has no turn to make.

use super::index::{Index, SOLID, is_blocked, place, stop_file, stopping_bits, with_rim};
use super::tents::{Recruit, Tents};
use super::{MOST_CIRCLING_BEATS, MarchProgress, Stride, Ticket};
use crate::drill::{Facing, Ground, StandingOrder, Terrain};

#[derive(Clone, Copy)]
struct Marcher {
    at: u32,
    facing: Facing,
    standing: StandingOrder,
    deserts: bool,
    stride: Stride,
}

impl Marcher {
    /// `ahead` is `None` off the field.
    #[inline]
    fn sees_wall(&self, ahead: Option<Terrain>, gates_open: bool) -> bool {
        ahead.map_or(!self.deserts, |terrain| terrain.is_wall(gates_open))
    }
}

pub struct Winding {
    /// Laid out like the index; `None` on its rim.
    terrain: Vec<Option<Terrain>>,
    /// By ticket.
    marchers: Vec<Marcher>,
    /// The tickets of those who may yet step or turn.
    active: Vec<u32>,
    on_plates: usize,
    count: u32,
    /// About how many beats it takes to cross the field and turn one corner.
    crossing: u32,
    /// It might go on for ever, and so ends at [`MOST_CIRCLING_BEATS`].
    circles: bool,
    /// Those in which anybody stepped or turned.
    beats: u32,
    stepped: usize,
    over: bool,
    /// `None` on a field that has none. Boxed, so that it adds nothing to the size of any other march.
    pub tents: Option<Box<Tents>>,
    pub gates_open: bool,
    pub cut_short: bool,
}

impl Winding {
    pub fn new(ground: &Ground, count: u32) -> Self {
        let size = ground.size();
        let has_tents = !ground.tents().is_empty();
        let mut terrain = with_rim(size, Some(Terrain::Open), None);
        // Without gates a march turns winding only as it is enlisted, too late to count everybody on a plate.
        let features = ground.features().filter(|&(_, kind)| kind != Terrain::Plate || !ground.gates().is_empty());
        features.for_each(|(cell, kind)| terrain[place(size, cell)] = Some(kind));
        Self {
            terrain,
            marchers: Vec::new(),
            active: Vec::new(),
            on_plates: 0,
            count,
            crossing: u32::from(size.rows() + size.columns()),
            circles: has_tents,
            tents: has_tents.then(Box::default),
            beats: 0,
            stepped: 0,
            over: false,
            gates_open: false,
            cut_short: false,
        }
    }

    pub fn stand(&mut self, at: usize) {
        self.on_plates += usize::from(self.terrain[at] == Some(Terrain::Plate));
    }

    pub fn enlist(&mut self, at: usize, facing: Facing, deserts: bool, standing: StandingOrder) -> Ticket {
        let ticket = self.marchers.len() as u32;
        self.stand(at);
        self.circles |= standing.circles();
        self.marchers.push(Marcher { at: at as u32, facing, standing, deserts, stride: Stride::default() });
        self.active.push(ticket);
        Ticket(ticket)
    }

    pub fn is_over(&self) -> bool {
        self.over || self.active.is_empty()
    }

    pub fn beat(&mut self, index: &mut Index) {
        self.gates_open = self.on_plates > 0;
        let turned = self.turn_and_aim(index);
        self.stop_the_blocked(index, self.gates_open);
        self.note_tents(index);
        self.step_the_rest(index);
        self.fill_tents();
        let stirred = turned || self.stepped > 0;
        self.beats += u32::from(stirred);
        let capped = self.circles && self.beats == MOST_CIRCLING_BEATS;
        self.over = !stirred || capped || self.beats == self.count;
        self.cut_short = capped && self.beats < self.count && self.would_stir(index);
    }

    /// Returns whether anybody turned.
    fn turn_and_aim(&mut self, index: &mut Index) -> bool {
        let (terrain, marchers, gates_open, mut turned) = (&self.terrain, &mut self.marchers, self.gates_open, false);
        self.active.retain(|&ticket| {
            let man = &mut marchers[ticket as usize];
            let (at, ahead) = (man.at as usize, index.ahead(man.at as usize, man.facing));
            let sees_wall = man.sees_wall(terrain[ahead], gates_open);
            if sees_wall && man.standing.facing_after(man.facing) != man.facing {
                (man.facing, man.stride.wheeled, turned) = (man.standing.facing_after(man.facing), true, true);
            } else if (sees_wall || index.cells[ahead] & SOLID != 0) && terrain[ahead] != Some(Terrain::Gate) {
                // Nobody has been stopped for this beat yet, so whatever is solid stays for good, and so does he.
                index.cells[at] |= SOLID;
                man.stride.blocked = true;
                return false;
            }
            index.aim(at, man.facing);
            true
        });
        turned
    }

    fn stop_the_blocked(&self, index: &mut Index, gates_open: bool) {
        for man in self.active.iter().map(|&ticket| &self.marchers[ticket as usize]) {
            let (at, stopped_by) = (man.at as usize, stopping_bits(man.facing, man.deserts));
            if man.sees_wall(self.terrain[index.ahead(at, man.facing)], gates_open)
                || is_blocked(&index.cells, index.offsets, at, man.facing as usize, stopped_by)
            {
                stop_file(&mut index.cells, index.offsets, at);
            }
        }
    }

    /// Notes who is about to step out of a tent, or into one.
    fn note_tents(&mut self, index: &Index) {
        let Some(tents) = &mut self.tents else { return };
        for &ticket in &self.active {
            let man = &self.marchers[ticket as usize];
            let at = man.at as usize;
            if index.cells[at] & SOLID != 0 {
                continue;
            }
            if self.terrain[at] == Some(Terrain::Tent) {
                tents.left.push((Ticket(ticket), at));
            }
            let ahead = index.ahead(at, man.facing);
            if self.terrain[ahead] == Some(Terrain::Tent) {
                tents.entered.push(ahead);
            }
        }
    }

    /// Puts a recruit into each tent that was left empty. He joins the march.
    fn fill_tents(&mut self) {
        let Some(mut tents) = self.tents.take() else { return };
        let beat = (self.beats + 1) as u8;
        for (Ticket(other), at) in tents.take_empty() {
            let Marcher { facing, standing, deserts, .. } = self.marchers[other as usize];
            let (rank, skills) = tents.kinds[other as usize];
            let ticket = self.enlist(at, facing, deserts, standing);
            tents.kinds.push((rank, skills));
            tents.recruits.push(Recruit { ticket, at, facing, standing, rank, skills, beat });
        }
        self.tents = Some(tents);
    }

    /// Also wipes this beat's aims and stops from the index.
    fn step_the_rest(&mut self, index: &mut Index) {
        let (terrain, marchers, mut on_plates, mut stepped) = (&self.terrain, &mut self.marchers, self.on_plates, 0);
        let is_plate = |at: usize| usize::from(terrain[at] == Some(Terrain::Plate));
        self.active.retain(|&ticket| {
            let man = &mut marchers[ticket as usize];
            let (at, ahead) = (man.at as usize, index.ahead(man.at as usize, man.facing));
            index.withdraw_aim(at, man.facing);
            man.stride.blocked = index.cells[at] & SOLID != 0;
            index.cells[at] &= !SOLID;
            if !man.stride.blocked {
                (man.at, man.stride.steps, stepped) = (ahead as u32, man.stride.steps + 1, stepped + 1);
                on_plates = on_plates + is_plate(ahead) - is_plate(at);
            }
            terrain[man.at as usize].is_some()
        });
        (self.on_plates, self.stepped) = (on_plates, stepped);
    }

    /// Whether anybody would step or turn in one more beat. It spoils the index, so the march must be over.
    fn would_stir(&self, index: &mut Index) -> bool {
        let (gates_open, active) = (self.on_plates > 0, self.active.iter().map(|&it| self.marchers[it as usize]));
        active.clone().for_each(|man| index.aim(man.at as usize, man.facing));
        self.stop_the_blocked(index, gates_open);
        active.into_iter().any(|man| {
            let sees_wall = man.sees_wall(self.terrain[index.ahead(man.at as usize, man.facing)], gates_open);
            let turns = sees_wall && man.standing.facing_after(man.facing) != man.facing;
            turns || index.cells[man.at as usize] & SOLID == 0
        })
    }

    /// His place in the index, his facing and his stride.
    #[inline]
    pub fn whereabouts(&self, ticket: Ticket) -> (usize, Facing, Stride) {
        let man = &self.marchers[ticket.0 as usize];
        (man.at as usize, man.facing, man.stride)
    }

    pub fn progress(&self) -> MarchProgress {
        let likely = if self.circles { MOST_CIRCLING_BEATS } else { self.crossing.max(self.beats + 1) };
        MarchProgress { beats: self.beats, most_beats: likely.min(self.count), moving: self.stepped }
    }
}
