//! Marching, for packed troops. Property tests hold this to the drill's own march.

use super::bits::{Bits, each_way, union};
use super::ground::PackedGround;
use super::troops::{FROZEN, RANKED, STANDING, Troops};
use crate::drill::MOST_CIRCLING_BEATS;

/// A march in progress.
pub struct PackedMarch<'a, const N: usize> {
    ground: &'a PackedGround<N>,
    /// Those who do not march, or march no more.
    standers: Troops<N>,
    standing_still: Bits<N>,
    /// The marchers, by facing.
    facing: [Bits<N>; 4],
    /// The marchers' traits. One that all share is every post, so that it need not be moved along with them.
    traits: [Bits<N>; FROZEN],
    /// Some trait is not shared.
    is_mixed: bool,
    has_standing_orders: bool,
    /// The fields on which it ends after [`MOST_CIRCLING_BEATS`].
    limited: Bits<N>,
    beats_to_limit: u32,
    /// Somebody has deserted or come out of a tent.
    pub has_changed_numbers: bool,
}

impl<'a, const N: usize> PackedMarch<'a, N> {
    #[inline]
    pub fn new(ground: &'a PackedGround<N>, troops: &Troops<N>, marchers: Bits<N>) -> Self {
        let (mut standers, mut traits, mut is_mixed) = (*troops, [Bits::NONE; FROZEN], false);
        standers.facing = each_way(|way| troops.facing[way] & !marchers);
        for (place, shared) in traits.iter_mut().enumerate() {
            let have_it = troops.traits[place] & marchers;
            standers.traits[place] ^= have_it;
            *shared = have_it | Bits::all_if(have_it == marchers);
            is_mixed |= (have_it != marchers) & !have_it.is_empty();
        }
        let with_standing_orders = troops.with_standing_orders() & marchers;
        let endless = with_standing_orders & !troops.traits[STANDING + 2] | ground.tents;
        Self {
            ground,
            standing_still: standers.everybody(),
            standers,
            facing: each_way(|way| troops.facing[way] & marchers),
            traits,
            is_mixed,
            has_standing_orders: !with_standing_orders.is_empty(),
            limited: if endless.is_empty() { Bits::NONE } else { ground.fields_with(endless) },
            beats_to_limit: MOST_CIRCLING_BEATS,
            has_changed_numbers: false,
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
        self.limited.contains(union(&self.facing))
    }

    #[inline]
    pub fn everybody(&self) -> Bits<N> {
        self.standing_still | union(&self.facing)
    }

    #[inline]
    pub fn troops(&self) -> Troops<N> {
        let (mut troops, marchers) = (self.standers, union(&self.facing));
        troops.facing = each_way(|way| troops.facing[way] | self.facing[way]);
        for (all, &of_marchers) in troops.traits.iter_mut().zip(&self.traits) {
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
        let mut walls = each_way(|way| ground.before_wall(way, self.traits[RANKED]));
        if ground.has_gates {
            let open = ground.fields_with(everybody & ground.plates);
            walls = each_way(|way| walls[way] | ground.before_gate[way] & !open);
        }
        let turned = self.has_standing_orders && self.turn_at(&walls);
        let free = each_way(|way| self.facing[way] & !walls[way]);
        let deserters = union(&each_way(|way| free[way] & ground.before_edge[way]));
        let aims = each_way(|way| ground.ahead(free[way] & !deserters, way));
        let [north, east, south, west] = aims;
        let contested = north & south | east & west | (north | south) & (east | west);
        let mut arrivals = each_way(|way| aims[way] & !contested & !self.facing[way ^ 2]);
        let leaving = loop {
            let leaving = deserters | union(&each_way(|way| ground.ahead(arrivals[way], way ^ 2)));
            let staying = everybody & !leaving;
            if !union(&arrivals).meets(staying) {
                break leaving;
            }
            arrivals = each_way(|way| arrivals[way] & !staying);
        };
        // A recruit is just like the man who has stepped out, so he is what is left behind in the tent.
        let recruits = ground.tents & leaving & !union(&arrivals);
        let vacated = leaving & !recruits;
        if self.is_mixed {
            for have_it in &mut self.traits {
                let arriving = each_way(|way| ground.ahead(*have_it & !ground.before_edge[way], way) & arrivals[way]);
                *have_it = *have_it & !vacated & !union(&arrivals) | union(&arriving);
            }
        }
        self.facing = each_way(|way| self.facing[way] & !vacated | arrivals[way]);
        self.has_changed_numbers |= !(deserters | recruits).is_empty();
        turned | !leaving.is_empty()
    }

    /// Follows the standing orders, and tells whether anybody turned.
    #[inline(always)]
    fn turn_at(&mut self, walls: &[Bits<N>; 4]) -> bool {
        let before = self.facing;
        let at_wall = union(&each_way(|way| before[way] & walls[way]));
        let [quarter, half, compass] = [0, 1, 2].map(|bit| self.traits[STANDING + bit] & at_wall);
        // A compass turn is the same as facing north and then turning so many quarters.
        let mut facing = each_way(|way| if way == 0 { before[way] | compass } else { before[way] & !compass });
        facing = each_way(|way| facing[way] & !quarter | facing[(way + 3) % 4] & quarter);
        facing = each_way(|way| facing[way] & !half | facing[way ^ 2] & half);
        self.facing = facing;
        !union(&each_way(|way| facing[way] ^ before[way])).is_empty()
    }

    /// On the other fields it goes on.
    #[cold]
    fn end_where_limited(&mut self) {
        let done = union(&self.facing) & self.limited;
        self.standers.facing = each_way(|way| self.standers.facing[way] | self.facing[way] & done);
        for (all, &of_marchers) in self.standers.traits.iter_mut().zip(&self.traits) {
            *all |= of_marchers & done;
        }
        self.standing_still |= done;
        self.facing = each_way(|way| self.facing[way] & !done);
    }
}
