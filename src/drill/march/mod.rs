//! Simultaneous marching.
//!
//! In a straight march nobody turns and no gate moves, so whoever stops stays stopped and need not be visited again.
//! A march with gates, tents or standing orders is winding, and works out every beat afresh.

mod index;
mod straight;
mod tents;
mod winding;

use index::Index;
use straight::Straight;
use tents::Recruit;
use winding::Winding;

use super::{Cell, Facing, Ground, Soldier, StandingOrder};

/// The most beats of a march that begins with a marcher who turns left, right or backward at a wall, and of
/// any march on a field with a tent.
pub const MOST_CIRCLING_BEATS: u32 = 30;

/// Names a marcher to [`March::follow`]. Tickets count up in the order of enlistment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

/// How far one marcher has come. A deserter's last step is the one off the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride {
    pub steps: u16,
    /// He stood in the last beat.
    pub blocked: bool,
    /// He has turned at a wall.
    pub wheeled: bool,
}

/// The state of an unfinished march, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarchProgress {
    pub beats: u32,
    /// A straight march ends by this beat at the latest. For a winding one it is an estimate, which may grow.
    pub most_beats: u32,
    pub moving: usize,
}

/// One order's march. Enter everybody with [`March::stand`] or [`March::enlist`], then call [`March::beat`].
pub struct March {
    index: Index,
    count: u32,
    course: Course,
}

enum Course {
    Straight(Straight),
    Winding(Winding),
}

impl March {
    pub fn new(ground: &Ground, count: u32) -> Self {
        let course = match ground.gates().is_empty() && ground.tents().is_empty() {
            true => Course::Straight(Straight::new(ground.size(), count)),
            false => Course::Winding(Winding::new(ground, count)),
        };
        Self { index: Index::new(ground), count, course }
    }

    /// Makes room for this many marchers at once, which spares an army the regrowth of its lists.
    pub fn reserve(&mut self, marchers: usize) {
        if let Course::Straight(straight) = &mut self.course {
            straight.reserve(marchers);
        }
    }

    /// Enters a soldier who does not march.
    #[inline]
    pub fn stand(&mut self, cell: Cell) {
        self.index.fill(cell);
        if let Course::Winding(winding) = &mut self.course {
            winding.stand(self.index.of(cell));
        }
    }

    /// Enters a marcher.
    #[inline]
    pub fn enlist(&mut self, soldier: Soldier, ground: &Ground) -> Ticket {
        let at = self.index.of(soldier.cell);
        if soldier.standing != StandingOrder::Halt && !self.is_winding() {
            self.wind(ground);
        }
        match &mut self.course {
            Course::Straight(straight) => straight.enlist(&mut self.index, at, soldier.facing, soldier.rank.deserts()),
            Course::Winding(winding) => {
                if let Some(tents) = &mut winding.tents {
                    tents.kinds.push((soldier.rank, soldier.skills));
                }
                winding.enlist(at, soldier.facing, soldier.rank.deserts(), soldier.standing)
            }
        }
    }

    /// The first marcher with a standing order makes the march a winding one, for those enlisted before him too.
    #[cold]
    fn wind(&mut self, ground: &Ground) {
        let mut winding = Winding::new(ground, self.count);
        if let Course::Straight(straight) = &self.course {
            for (at, facing, deserts) in straight.marchers() {
                self.index.withdraw_aim(at, facing);
                winding.enlist(at, facing, deserts, StandingOrder::Halt);
            }
        }
        self.course = Course::Winding(winding);
    }

    pub fn is_winding(&self) -> bool {
        matches!(self.course, Course::Winding(_))
    }

    pub fn is_over(&self) -> bool {
        match &self.course {
            Course::Straight(straight) => straight.is_over(),
            Course::Winding(winding) => winding.is_over(),
        }
    }

    /// Runs one beat, unless the march is over.
    pub fn beat(&mut self) {
        if !self.is_over() {
            match &mut self.course {
                Course::Straight(straight) => straight.beat(&mut self.index),
                Course::Winding(winding) => winding.beat(&mut self.index),
            }
        }
    }

    /// Where a marcher is now (`None` off the field), how he faces and how far he has come, given where he was after
    /// `steps` of his steps.
    #[inline]
    pub fn follow(&self, ticket: Ticket, cell: Cell, facing: Facing, steps: u16) -> (Option<Cell>, Facing, Stride) {
        match &self.course {
            Course::Straight(straight) => {
                let stride = straight.stride(ticket);
                (self.index.size().ahead(cell, facing, stride.steps - steps), facing, stride)
            }
            Course::Winding(winding) => {
                let (at, facing, stride) = winding.whereabouts(ticket);
                (self.index.cell(at), facing, stride)
            }
        }
    }

    /// How many men have appeared in tents so far.
    pub fn recruited(&self) -> usize {
        self.recruit_list().len()
    }

    /// The recruits from the one numbered `first` on, each as he appeared, with his ticket and the beat that brought him.
    pub fn recruits(&self, first: usize) -> impl Iterator<Item = (Soldier, Ticket, u8)> {
        self.recruit_list()[first..].iter().filter_map(|recruit| {
            let fresh = Soldier::new(self.index.cell(recruit.at)?, recruit.facing, recruit.rank);
            Some((
                Soldier { skills: recruit.skills, standing: recruit.standing, ..fresh },
                recruit.ticket,
                recruit.beat,
            ))
        })
    }

    fn recruit_list(&self) -> &[Recruit] {
        match &self.course {
            Course::Winding(Winding { tents: Some(tents), .. }) => &tents.recruits,
            Course::Winding(_) | Course::Straight(_) => &[],
        }
    }

    /// Whether the gates were open in the latest beat.
    pub fn gates_open(&self) -> bool {
        matches!(&self.course, Course::Winding(winding) if winding.gates_open)
    }

    /// Whether it would have gone on but for [`MOST_CIRCLING_BEATS`].
    pub fn was_cut_short(&self) -> bool {
        matches!(&self.course, Course::Winding(winding) if winding.cut_short)
    }

    pub fn progress(&self) -> MarchProgress {
        match &self.course {
            Course::Straight(straight) => straight.progress(),
            Course::Winding(winding) => winding.progress(),
        }
    }
}
