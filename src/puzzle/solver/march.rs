//! Marching, for packed troops. Property tests hold this to the drill's own march.

use super::bits::{Bits, each_way, union};
use super::ground::PackedGround;
use super::troops::{RANKED, STANDING, Troops};
use crate::drill::MOST_CIRCLING_BEATS;

/// A march in progress.
pub struct PackedMarch<'a, const N: usize, const T: usize> {
    ground: &'a PackedGround<N>,
    /// Those who do not march, or march no more.
    standers: Troops<N, T>,
    standing_still: Bits<N>,
    /// A trait that they all share is had by every post, so that it need not be moved along with them.
    marchers: Troops<N, T>,
    /// Some trait is not shared.
    is_mixed: bool,
    has_standing_orders: bool,
    /// The fields on which it ends after [`MOST_CIRCLING_BEATS`].
    limited: Bits<N>,
    beats_to_limit: u32,
    /// Somebody has deserted or come out of a tent.
    pub has_changed_numbers: bool,
    /// Marchers who will never step again in this march, though perhaps not all of them.
    pub halted: Bits<N>,
}

impl<'a, const N: usize, const T: usize> PackedMarch<'a, N, T> {
    #[inline]
    pub fn new(ground: &'a PackedGround<N>, troops: &Troops<N, T>, group: Bits<N>) -> Self {
        let (mut standers, mut marchers, mut is_mixed) = (*troops, *troops, false);
        standers.facing = each_way(|way| troops.facing[way] & !group);
        marchers.facing = each_way(|way| troops.facing[way] & group);
        for place in 0..T {
            let have_it = troops.traits[place] & group;
            standers.traits[place] ^= have_it;
            marchers.traits[place] = have_it | Bits::all_if(have_it == group);
            is_mixed |= (have_it != group) & !have_it.is_empty();
        }
        let with_standing_orders = troops.with_standing_orders() & group;
        let endless = with_standing_orders & !troops.with(STANDING + 2) | ground.tents;
        Self {
            ground,
            standing_still: standers.everybody(),
            standers,
            marchers,
            is_mixed,
            has_standing_orders: !with_standing_orders.is_empty(),
            limited: if endless.is_empty() { Bits::NONE } else { ground.fields_with(endless) },
            beats_to_limit: MOST_CIRCLING_BEATS,
            has_changed_numbers: false,
            halted: Bits::NONE,
        }
    }

    /// Whether it stops after [`MOST_CIRCLING_BEATS`] somewhere, so that two such marches can do what one cannot.
    #[inline]
    pub fn is_limited(&self) -> bool {
        !self.limited.is_empty()
    }

    /// Lets it also run the beats that a march before it could have had after its first `beats`. It refuses unless all
    /// the marchers are under the limit, since only then do the two marches keep in step.
    pub fn add_rest_of_earlier(&mut self, beats: u32) -> bool {
        self.beats_to_limit += MOST_CIRCLING_BEATS.saturating_sub(beats);
        self.limited.contains(self.marchers.everybody())
    }

    #[inline]
    pub fn everybody(&self) -> Bits<N> {
        self.standing_still | self.marchers.everybody()
    }

    #[inline]
    pub fn troops(&self) -> Troops<N, T> {
        let (mut troops, marchers) = (self.standers, self.marchers.everybody());
        troops.facing = each_way(|way| troops.facing[way] | self.marchers.facing[way]);
        for (all, &of_marchers) in troops.traits.iter_mut().zip(&self.marchers.traits) {
            *all |= of_marchers & marchers;
        }
        troops
    }

    /// Runs a beat, and tells whether anybody stepped or turned. If not, the march is over.
    pub fn beat(&mut self) -> bool {
        if self.beats_to_limit == 0 {
            self.end_where_limited();
        }
        self.beats_to_limit = self.beats_to_limit.wrapping_sub(1);
        let (ground, everybody) = (self.ground, self.everybody());
        let mut walls = each_way(|way| ground.before_wall(way, self.marchers.with(RANKED)));
        if ground.has_gates {
            let open = ground.fields_with(everybody & ground.plates);
            walls = each_way(|way| walls[way] | ground.before_gate[way] & !open);
        }
        let turned = T > STANDING && self.has_standing_orders && self.turn_at(&walls);
        let free = each_way(|way| self.marchers.facing[way] & !walls[way]);
        if union(&free).is_empty() {
            return turned;
        }
        let deserters = union(&each_way(|way| free[way] & ground.before_edge[way]));
        let aims = each_way(|way| ground.ahead(free[way] & !deserters, way));
        let [north, east, south, west] = aims;
        let contested = north & south | east & west | (north | south) & (east | west);
        let taken = contested | self.standing_still | self.halted;
        let mut arrivals = each_way(|way| aims[way] & !taken & !self.marchers.facing[way ^ 2]);
        let leaving = loop {
            let leaving = deserters | union(&each_way(|way| ground.ahead(arrivals[way], way ^ 2)));
            let staying = everybody & !leaving;
            if !union(&arrivals).meets(staying) {
                break leaving;
            }
            arrivals = each_way(|way| arrivals[way] & !staying);
        };
        // Whoever is stopped stays stopped, unless a gate may open or a man at a wall will turn again.
        let stopped = self.marchers.everybody() & !leaving;
        let circling =
            (self.marchers.with(STANDING) | self.marchers.with(STANDING + 1)) & !self.marchers.with(STANDING + 2);
        let may_change = ground.has_gates | (stopped & !union(&free)).meets(circling);
        self.halted |= stopped & Bits::all_if(!may_change);
        // A recruit is just like the man who has stepped out, so he is what is left behind in the tent.
        let recruits = ground.tents & leaving & !union(&arrivals);
        let vacated = leaving & !recruits;
        if self.is_mixed {
            for have_it in &mut self.marchers.traits {
                let arriving = each_way(|way| ground.ahead(*have_it & !ground.before_edge[way], way) & arrivals[way]);
                *have_it = *have_it & !vacated & !union(&arrivals) | union(&arriving);
            }
        }
        self.marchers.facing = each_way(|way| self.marchers.facing[way] & !vacated | arrivals[way]);
        self.has_changed_numbers |= !(deserters | recruits).is_empty();
        turned | !leaving.is_empty()
    }

    /// Follows the standing orders, and tells whether anybody turned.
    #[inline(always)]
    fn turn_at(&mut self, walls: &[Bits<N>; 4]) -> bool {
        let before = self.marchers.facing;
        let at_wall = union(&each_way(|way| before[way] & walls[way]));
        let [quarter, half, compass] = [0, 1, 2].map(|bit| self.marchers.with(STANDING + bit) & at_wall);
        // A compass turn is the same as facing north and then turning so many quarters.
        let mut facing = each_way(|way| if way == 0 { before[way] | compass } else { before[way] & !compass });
        facing = each_way(|way| facing[way] & !quarter | facing[(way + 3) % 4] & quarter);
        facing = each_way(|way| facing[way] & !half | facing[way ^ 2] & half);
        self.marchers.facing = facing;
        !union(&each_way(|way| facing[way] ^ before[way])).is_empty()
    }

    /// On the other fields it goes on.
    #[cold]
    fn end_where_limited(&mut self) {
        let done = self.marchers.everybody() & self.limited;
        self.standers.facing = each_way(|way| self.standers.facing[way] | self.marchers.facing[way] & done);
        for (all, &of_marchers) in self.standers.traits.iter_mut().zip(&self.marchers.traits) {
            *all |= of_marchers & done;
        }
        self.standing_still |= done;
        self.marchers.facing = each_way(|way| self.marchers.facing[way] & !done);
    }
}
