//! The last few orders: a depth-first search that follows only the plans that might work.

use std::ops::ControlFlow::{Break, Continue};

use super::address::{AddressSet, Named};
use super::bits::Bits;
use super::failures::Failures;
use super::flow::{Flow, Stop};
use super::limits::Meter;
use super::man::Man;
use super::march::PackedMarch;
use super::moves::Moves;
use super::pairing::{cover, pair_off};
use super::plans::{Plans, Prospect, Row, sift};
use super::step::{Move, Step, Verb};
use super::troops::Troops;

/// Each thread has one.
pub struct Probe<'a, const N: usize, const T: usize> {
    moves: &'a Moves<'a, N, T>,
    plans: &'a Plans<'a>,
    pub meter: Meter<'a>,
    /// Room for three sets of plans and one roll of each length, and for a squad's rows, so that it need not allocate.
    scratch: Vec<u64>,
    rolls: Vec<Vec<Listed<'a>>>,
    rows: Vec<Row<'a>>,
    failures: Failures<N, T>,
}

/// A man before the next order, with his prospects if it leaves him as he is, and if it turns him or the like.
struct Listed<'a> {
    man: Man,
    staying: Prospect<'a>,
    changed: Prospect<'a>,
}

impl<'a, const N: usize, const T: usize> Probe<'a, N, T> {
    pub fn new(moves: &'a Moves<N, T>, plans: &'a Plans, meter: Meter<'a>) -> Self {
        let scratch = vec![0; (0..=plans.longest()).map(|length| 3 * plans.words(length)).sum()];
        Self {
            moves,
            plans,
            meter,
            scratch,
            rolls: (0..=plans.longest()).map(|_| Vec::new()).collect(),
            rows: Vec::new(),
            failures: Failures::default(),
        }
    }

    /// A probe for another thread.
    pub fn helper(&self) -> Self {
        Self::new(self.moves, self.plans, Meter::new(self.meter.budget))
    }

    /// For a search that goes on after it has found something.
    pub fn forget_failures(&mut self) {
        self.failures = Failures::default();
    }

    /// How many orders it can look ahead.
    #[inline]
    pub fn reach(&self) -> usize {
        self.plans.longest()
    }

    /// Whether `group` might be left as it stands until only `orders` orders remain.
    #[inline]
    pub fn may_leave(&mut self, troops: &Troops<N, T>, group: Bits<N>, orders: usize) -> bool {
        if orders == 0 {
            return !self.moves.marks.astray(troops).meets(group);
        }
        orders > self.reach() || {
            let men = prospects(self.plans, orders, troops, group, self.moves.fields_with_spare_men(troops));
            sift(men, self.plans.all(orders), &mut self.scratch[..self.plans.words(orders)]).is_some()
        }
    }

    /// Looks for a solution of exactly `orders` orders, at most [`Probe::reach`], given that there is no shorter one.
    #[inline]
    pub fn run(&mut self, troops: &Troops<N, T>, last: Move<N>, orders: usize) -> Flow {
        self.meter.tick()?;
        if orders == 0 { self.check(troops) } else { self.begin(troops, last, orders) }
    }

    fn begin(&mut self, troops: &Troops<N, T>, last: Move<N>, orders: usize) -> Flow {
        let mut scratch = std::mem::take(&mut self.scratch);
        let (plans, rest) = scratch.split_at_mut(self.plans.words(orders));
        let men = prospects(self.plans, orders, troops, troops.everybody(), self.moves.fields_with_spare_men(troops));
        let may_work = sift(men, self.plans.all(orders), plans) == Some(self.plans.all_marks);
        let result = if may_work { self.visit(troops, last, orders, plans, rest) } else { Continue(()) };
        self.scratch = scratch;
        result
    }

    #[inline]
    fn check(&self, troops: &Troops<N, T>) -> Flow {
        if self.moves.marks.are_met(troops) { Break(Stop::at_goal()) } else { Continue(()) }
    }

    /// Each of `plans` has a use for every man.
    fn visit(
        &mut self,
        troops: &Troops<N, T>,
        last: Move<N>,
        orders: usize,
        plans: &mut [u64],
        scratch: &mut [u64],
    ) -> Flow {
        let hash = Failures::hash(troops);
        if self.failures.has(hash, troops, orders) {
            return Continue(());
        } else if orders == 1 {
            self.finish(troops, last, plans)?;
        } else if self.give_marks_men(troops, orders, plans) {
            self.follow(troops, last, orders, plans, scratch)?;
        } else {
            return Continue(());
        }
        self.failures.note(hash, troops, orders);
        Continue(())
    }

    /// Keeps the plans under which every mark might get a man, and tells whether there are any.
    fn give_marks_men(&mut self, troops: &Troops<N, T>, orders: usize, plans: &mut [u64]) -> bool {
        self.moves.ground.fields.iter().all(|field| {
            self.rows.clear();
            self.rows.extend(troops.men(troops.everybody() & field.posts).map(|man| self.plans.row(orders, man)));
            let mut any = 0;
            for (word, kept) in plans.iter_mut().enumerate().filter(|(_, kept)| **kept != 0) {
                let options = self.rows.iter().map(|row| row.by_mark(word, field.marks));
                *kept = match field.has_tents {
                    true => cover(*kept, options, field.marks),
                    false => pair_off(*kept, options, field.marks, self.rows.len() > field.marks),
                };
                any |= *kept;
            }
            any != 0
        })
    }

    fn follow(
        &mut self,
        troops: &Troops<N, T>,
        last: Move<N>,
        orders: usize,
        plans: &[u64],
        scratch: &mut [u64],
    ) -> Flow {
        let (moves, tables, left) = (self.moves, self.plans, orders - 1);
        let (named, spare) = (Named::new(&moves.ground, troops), moves.fields_with_spare_men(troops));
        let worth_trying = named.in_use(moves.vocabulary.addresses);
        let (rests, scratch) = scratch.split_at_mut(tables.words(left));
        let (kept, scratch) = scratch.split_at_mut(rests.len());
        let prospect = |man: Man| tables.prospect(left, man, spare.has(man.post()));
        let mut roll = std::mem::take(&mut self.rolls[left]);
        roll.clear();
        for man in troops.men(troops.everybody()) {
            let staying = prospect(man);
            roll.push(Listed { man, staying, changed: staying });
        }
        for (number, sketch) in tables.first_sketches(orders).iter().enumerate() {
            if last.rules_out_all(sketch.verb) || !tables.after(orders, plans, number, rests) {
                continue;
            }
            let (hearers, affected) = (sketch.verb.hearers(troops), moves.affected(troops, sketch.verb));
            let change = sketch.verb.change();
            // Who must obey, and who must not, rules out most addresses at once.
            let (mut must, mut must_not) = (Bits::NONE, Bits::NONE);
            for listed in roll.iter_mut().filter(|listed| affected.has(listed.man.post())) {
                must.set_if(listed.man.post(), !listed.staying.is_among(rests));
                if let Some(change) = change {
                    listed.changed = prospect(listed.man.changed(change));
                    must_not.set_if(listed.man.post(), !listed.changed.is_among(rests));
                }
            }
            let fits = |group: Bits<N>| group.contains(must) & !group.meets(must_not);
            let addresses = worth_trying.among(sketch.addresses).those(|address| fits(named.by(address)));
            for (address, reached) in named.groups(addresses, affected) {
                let order = Move::new(sketch.verb, address, named.by(address) & hearers);
                if last.rules_out(order, affected) {
                    continue;
                }
                self.meter.tick()?;
                let obeys = |listed: &Listed| reached.has(listed.man.post());
                if let Some(change) = change {
                    let men = roll.iter().map(|listed| *if obeys(listed) { &listed.changed } else { &listed.staying });
                    if sift(men, rests, kept) == Some(tables.all_marks) {
                        let mut next = *troops;
                        next.change(reached, change);
                        self.visit(&next, order, left, kept, scratch).map_break(|stop| stop.after(order.step))?;
                    }
                } else if let Some(marks) =
                    sift(roll.iter().filter(|listed| !obeys(listed)).map(|listed| listed.staying), rests, kept)
                {
                    let others = Others { posts: troops.everybody() & !reached, plans: kept, marks };
                    self.follow_movers(troops, order, &others, left, spare, scratch)?;
                }
            }
        }
        self.rolls[left] = roll;
        Continue(())
    }

    /// Tries each count of a march or a call, after which `left` orders remain.
    fn follow_movers(
        &mut self,
        troops: &Troops<N, T>,
        order: Move<N>,
        others: &Others<N>,
        left: usize,
        spare: Bits<N>,
        scratch: &mut [u64],
    ) -> Flow {
        let (moves, tables) = (self.moves, self.plans);
        let (kept, scratch) = scratch.split_at_mut(others.plans.len());
        let mut is_marching_on_futile = None;
        moves.give(troops, order, |next, mut order| {
            self.meter.tick()?;
            let movers = next.everybody() & !others.posts;
            let marks = sift(prospects(tables, left, next, movers, spare), others.plans, kept);
            if marks.is_none_or(|marks| marks | others.marks != tables.all_marks) {
                return Continue(());
            }
            // Two limited marches by the same men follow one course, which is tried once and not after every count.
            if left == 1
                && order.step.verb == Verb::March
                && order.group.is_empty()
                && *is_marching_on_futile.get_or_insert_with(|| self.is_marching_on_futile(next, movers, order.step))
            {
                order.group = movers;
            }
            self.visit(next, order, left, kept, scratch).map_break(|stop| stop.after(order.step))
        })
    }

    /// Whether no second march by the same men can meet the goal, after `first` or after the same with a higher count.
    fn is_marching_on_futile(&self, troops: &Troops<N, T>, marchers: Bits<N>, first: Step) -> bool {
        let mut march = PackedMarch::new(&self.moves.ground, troops, marchers);
        march.add_rest_of_earlier(first.count.into()) && self.march_home(march).is_none()
    }

    /// The last order, which must name everybody who does not meet a mark yet.
    fn finish(&mut self, troops: &Troops<N, T>, last: Move<N>, plans: &[u64]) -> Flow {
        let (moves, astray) = (self.moves, self.moves.marks.astray(troops));
        let named = Named::new(&moves.ground, troops);
        let naming_all = named.in_use(moves.vocabulary.addresses).those(|address| named.by(address).contains(astray));
        for (verb, addresses) in self.plans.last_orders(plans) {
            let addresses = addresses.among(naming_all);
            let (hearers, affected) = (verb.hearers(troops), moves.affected(troops, verb));
            if addresses == AddressSet::NONE || !affected.contains(astray) || last.rules_out_all(verb) {
                continue;
            }
            for (address, _) in named.groups(addresses, affected) {
                let order = Move::new(verb, address, named.by(address) & hearers);
                if last.rules_out(order, affected) {
                    continue;
                }
                self.meter.tick()?;
                if verb == Verb::March {
                    if let Some(count) = self.march_home(PackedMarch::new(&moves.ground, troops, order.group)) {
                        return Break(Stop::at_goal().after(Step { count, ..order.step }));
                    }
                } else {
                    moves
                        .give(troops, order, |next, order| self.check(next).map_break(|stop| stop.after(order.step)))?;
                }
            }
        }
        Continue(())
    }

    /// After how many beats the march meets the goal.
    fn march_home(&self, mut march: PackedMarch<N, T>) -> Option<u16> {
        let (marks, mut count) = (&self.moves.marks, 0);
        while march.beat() && marks.posts.contains(march.halted) && !self.moves.is_lost(&march) {
            count += 1;
            if march.everybody() == marks.posts && marks.are_met(&march.troops()) {
                return Some(count);
            }
        }
        None
    }
}

/// Those whom a march or a call leaves where they are, and what [`sift`] makes of them.
struct Others<'p, const N: usize> {
    posts: Bits<N>,
    plans: &'p [u64],
    marks: u64,
}

/// Men may desert from the posts of `spare`.
#[inline(always)]
fn prospects<'a, const N: usize, const T: usize>(
    plans: &'a Plans,
    length: usize,
    troops: &Troops<N, T>,
    group: Bits<N>,
    spare: Bits<N>,
) -> impl Iterator<Item = Prospect<'a>> {
    troops.men(group).map(move |man| plans.prospect(length, man, spare.has(man.post())))
}
