//! How the company as a whole took an order.

use std::sync::Arc;

use super::{Axis, Call, Formation, Instruction, Obedience, Order, Rank, Reaction, Routine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// With `last row` given its number.
    pub order: Order,
    /// Soldiers whom the address named, whether they obeyed or not.
    pub named: usize,
    /// Those who took the order, blocked or not.
    pub obeyed: usize,
    /// Named soldiers whose rank is too low, by rank.
    pub puzzled: [usize; 3],
    /// Named soldiers who ignored it because they are frozen.
    pub frozen: usize,
    /// Those who obeyed and are now elsewhere, turned, frozen, released or under a new standing order. Deserters and all who scatter count.
    pub affected: usize,
    /// Marchers who stood in the last beat.
    pub blocked: usize,
    /// Of the blocked, those who could not take one step.
    pub stuck: usize,
    pub deserted: usize,
    /// Men who appeared in tents. They did not hear the order, so the other counts of a march leave them out.
    pub recruited: usize,
    /// Of those, the ones who have gone over the edge already.
    pub recruits_deserted: usize,
    /// Named soldiers who stayed in their tents during a scatter.
    pub in_tents: usize,
    /// The most steps that anybody took.
    pub longest_stride: u16,
    /// The march had gates, tents or a marcher with a standing order.
    pub winding: bool,
    /// The beats in which anybody stepped or turned.
    pub beats: u32,
    /// Marchers who turned at a wall.
    pub wheeled: usize,
    /// The march would have gone on but for [`MOST_CIRCLING_BEATS`](super::MOST_CIRCLING_BEATS).
    pub cut_short: bool,
    /// The gates were open in the last beat.
    pub gates_open: bool,
    /// The march left the field as it found it.
    pub full_circle: bool,
    /// Soldiers to whom the order taught a new skill.
    pub learned: usize,
    /// By the rank reached.
    pub promoted: [usize; 3],
    /// The formation's rows and columns when the order was given.
    lines: [u16; 2],
}

impl Report {
    /// An empty tally for an order that is about to be given to this formation.
    pub(super) fn new(order: Order, formation: &Formation) -> Self {
        Self {
            order: order.resolved(formation),
            named: 0,
            obeyed: 0,
            puzzled: [0; 3],
            frozen: 0,
            affected: 0,
            blocked: 0,
            stuck: 0,
            deserted: 0,
            recruited: 0,
            recruits_deserted: 0,
            in_tents: 0,
            longest_stride: 0,
            winding: false,
            beats: 0,
            wheeled: 0,
            cut_short: false,
            gates_open: false,
            full_circle: false,
            learned: 0,
            promoted: [0; 3],
            lines: Axis::ALL.map(|axis| formation.count(axis)),
        }
    }

    /// Counts a soldier as he hears the order.
    #[inline]
    pub(super) fn hear(&mut self, obedience: Obedience, rank: Rank) {
        self.named += usize::from(obedience != Obedience::NotNamed);
        self.obeyed += usize::from(obedience == Obedience::Obeys);
        self.frozen += usize::from(obedience == Obedience::Frozen);
        if obedience == Obedience::NotUnderstood {
            self.puzzled[rank as usize] += 1;
        }
    }

    /// Counts a soldier who has obeyed.
    #[inline]
    pub(super) fn tally(&mut self, reaction: Reaction) {
        self.affected += usize::from(reaction.affected);
        self.blocked += usize::from(reaction.stride.blocked);
        self.stuck += usize::from(reaction.stride.blocked && reaction.stride.steps == 0);
        self.deserted += usize::from(reaction.deserted);
        // Not `max`, whose store for every soldier stalls the load for the next.
        if reaction.stride.steps > self.longest_stride {
            self.longest_stride = reaction.stride.steps;
        }
        self.wheeled += usize::from(reaction.stride.wheeled);
    }

    /// How many rows or columns the formation had. They are counted only for an order with an address.
    pub fn lines(&self, axis: Axis) -> u16 {
        self.lines[axis as usize]
    }

    /// Whether the order counts toward the score and can be undone.
    pub fn is_step(&self) -> bool {
        (self.affected > 0 || self.learned > 0) && !self.full_circle
    }
}

/// How the company took a whole call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallReport {
    /// With `last row` given its number.
    pub call: Call,
    /// Soldiers whom the call's address named.
    pub named: usize,
    /// Of those, the greenhorns, who understand no address.
    pub puzzled: usize,
    /// Those who obeyed any order in it.
    pub obeyed: usize,
    /// The plain orders that it came to, and how many of them nobody acted on.
    pub orders: u32,
    pub idle_orders: u32,
    /// Recruits included.
    pub deserted: usize,
    /// Men who appeared in tents.
    pub recruited: usize,
    /// A march in it was ended by [`MOST_CIRCLING_BEATS`](super::MOST_CIRCLING_BEATS).
    pub cut_short: bool,
    /// The field did not end as it began.
    pub changed: bool,
    /// How many lines the formation had along the address's axis.
    pub lines: u16,
}

impl CallReport {
    pub(super) fn new(call: Call, orders: u32) -> Self {
        let [named, puzzled, obeyed, deserted] = [0; 4];
        Self {
            call,
            named,
            puzzled,
            obeyed,
            orders,
            idle_orders: 0,
            recruited: 0,
            deserted,
            cut_short: false,
            changed: false,
            lines: 0,
        }
    }

    pub(super) fn add(&mut self, order: &Report) {
        self.idle_orders += u32::from(order.affected == 0);
        self.deserted += order.deserted + order.recruits_deserted;
        self.recruited += order.recruited;
        self.cut_short |= order.cut_short;
    }
}

/// What came of an instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    Order(Report),
    Call(CallReport),
    Teach(Arc<Routine>),
}

impl Account {
    /// With `last row` given its number, except inside a routine.
    pub fn instruction(&self) -> Instruction {
        match self {
            Self::Order(report) => Instruction::Order(report.order),
            Self::Call(report) => Instruction::Call(report.call),
            Self::Teach(routine) => Instruction::Teach(routine.clone()),
        }
    }

    /// Whether it counts toward the score and can be undone.
    pub fn is_step(&self) -> bool {
        match self {
            Self::Order(report) => report.is_step(),
            Self::Call(report) => report.changed,
            Self::Teach(_) => true,
        }
    }

    /// What it adds to the score.
    pub fn cost(&self) -> u32 {
        if self.is_step() { self.instruction().cost() } else { 0 }
    }

    /// Those who took it, blocked or not. A teaching is given to nobody.
    pub fn obeyed(&self) -> usize {
        match self {
            Self::Order(report) => report.obeyed,
            Self::Call(report) => report.obeyed,
            Self::Teach(_) => 0,
        }
    }
}
