//! How the company as a whole took an order.

use super::{Axis, Formation, Order, Rank, Reaction, Response};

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
    /// Those who obeyed and are now elsewhere, turned, frozen or released. Deserters and all who scatter count.
    pub affected: usize,
    /// Marchers who were stopped before the count ran out.
    pub blocked: usize,
    /// Of the blocked, those who could not take one step.
    pub stuck: usize,
    pub deserted: usize,
    /// The most steps that anybody took.
    pub longest_stride: u16,
    /// Soldiers for whom the order was a new lesson.
    pub learned: usize,
    /// By the rank reached.
    pub promoted: [usize; 3],
    /// The formation's rows and columns when the order was given.
    lines: [u16; 2],
}

impl Report {
    /// An empty tally for an order that is about to be given to this formation.
    pub fn new(order: Order, formation: &Formation) -> Self {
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
            longest_stride: 0,
            learned: 0,
            promoted: [0; 3],
            lines: Axis::ALL.map(|axis| formation.count(axis)),
        }
    }

    /// Counts a soldier as he hears the order.
    #[inline]
    pub fn hear(&mut self, response: Response, rank: Rank) {
        self.named += usize::from(response != Response::NotNamed);
        self.obeyed += usize::from(response == Response::Obeys);
        self.frozen += usize::from(response == Response::Frozen);
        if response == Response::NotUnderstood {
            self.puzzled[rank as usize] += 1;
        }
    }

    /// Counts a soldier when the order has ended; `rank` is his rank by then.
    #[inline]
    pub fn tally(&mut self, reaction: Reaction, rank: Rank) {
        self.affected += usize::from(reaction.affected);
        self.blocked += usize::from(reaction.stride.blocked);
        self.stuck += usize::from(reaction.stride.blocked && reaction.stride.steps == 0);
        self.deserted += usize::from(reaction.deserted);
        // Not `max`, whose store for every soldier stalls the load for the next.
        if reaction.stride.steps > self.longest_stride {
            self.longest_stride = reaction.stride.steps;
        }
        self.learned += usize::from(reaction.learned);
        if reaction.promoted {
            self.promoted[rank as usize] += 1;
        }
    }

    /// How many rows or columns the formation had.
    pub fn lines(&self, axis: Axis) -> u16 {
        self.lines[axis as usize]
    }

    /// Whether the order counts toward the score and can be undone.
    pub fn is_step(&self) -> bool {
        self.affected > 0 || self.learned > 0
    }
}
