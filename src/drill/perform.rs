//! One whole order, carried out on plain soldiers.

use super::{
    Action, Cell, Dice, Facing, Formation, Ground, Lesson, March, MarchProgress, Order, Promotion, Report, Response,
    Scatter, Soldier, Stride, Ticket,
};

/// What one soldier did about one order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reaction {
    pub response: Response,
    pub stride: Stride,
    /// He moved, turned, froze, thawed or scattered.
    pub affected: bool,
    pub deserted: bool,
    /// The order was a new lesson to him.
    pub learned: bool,
    pub promoted: bool,
}

impl Reaction {
    pub fn new(response: Response) -> Self {
        Self { response, ..Self::default() }
    }

    #[inline]
    pub fn obeys(self) -> bool {
        self.response == Response::Obeys
    }

    /// Notes how far a march has taken a soldier who set out from `from`, and returns his cell.
    #[inline]
    pub fn take_stride(&mut self, stride: Stride, ground: &Ground, from: Cell, facing: Facing) -> Cell {
        let reached = ground.size().ahead(from, facing, stride.steps);
        (self.stride, self.affected, self.deserted) = (stride, stride.steps > 0, reached.is_none());
        reached.unwrap_or(from)
    }
}

/// One soldier's whole story of one order: all that an animation needs. A deserter keeps the cell that he left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub before: Soldier,
    pub after: Soldier,
    pub reaction: Reaction,
}

/// Carries out an order. The soldiers keep their places in the slice and the reactions match them, so the caller must
/// drop the deserters. `on_beat` is called after each beat of a march.
pub fn perform(
    ground: &Ground,
    soldiers: &mut [Soldier],
    order: Order,
    promotion: Promotion,
    dice: &mut Dice,
    on_beat: &mut dyn FnMut(MarchProgress),
) -> (Report, Vec<Reaction>) {
    let mut reactions = Vec::with_capacity(soldiers.len());
    let report =
        perform_and_tell(ground, soldiers, order, promotion, dice, on_beat, |reaction| reactions.push(reaction));
    (report, reactions)
}

/// As [`perform`], but hands over each reaction in turn: an army's would take more memory than the army.
pub(super) fn perform_and_tell(
    ground: &Ground,
    soldiers: &mut [Soldier],
    order: Order,
    promotion: Promotion,
    dice: &mut Dice,
    on_beat: &mut dyn FnMut(MarchProgress),
    tell: impl FnMut(Reaction),
) -> Report {
    let formation = Formation::survey(ground.size(), soldiers.iter().map(|soldier| soldier.cell));
    let call = Call { order, formation, promotion };
    if let Some(beats) = order.action.beats() {
        let (march, mut tickets) = (call.march(ground, soldiers, beats, on_beat), Ticket::in_order());
        call.settle(soldiers, tell, |soldier, reaction| {
            let stride = march.stride(tickets.next().unwrap_or_default());
            soldier.cell = reaction.take_stride(stride, ground, soldier.cell, soldier.facing);
        })
    } else if order.action == Action::Scatter {
        let scatter = Scatter::throw(ground, call.cells(soldiers, true), call.cells(soldiers, false), dice);
        call.settle(soldiers, tell, |soldier, reaction| {
            (soldier.cell, soldier.facing) = scatter.landing(soldier.cell);
            reaction.affected = true;
        })
    } else {
        call.settle(soldiers, tell, |soldier, reaction| {
            let after = (order.action.facing_after(soldier.facing), order.action.freezes());
            reaction.affected = after != (soldier.facing, soldier.frozen);
            (soldier.facing, soldier.frozen) = after;
        })
    }
}

/// An order as it was called to one formation.
struct Call {
    order: Order,
    formation: Formation,
    promotion: Promotion,
}

impl Call {
    #[inline]
    fn is_obeyed_by(&self, soldier: Soldier) -> bool {
        self.order.response(&self.formation, soldier) == Response::Obeys
    }

    /// The cells of those who obey, or of those who do not.
    fn cells(&self, soldiers: &[Soldier], obeying: bool) -> impl Iterator<Item = Cell> {
        soldiers.iter().filter(move |&&soldier| self.is_obeyed_by(soldier) == obeying).map(|soldier| soldier.cell)
    }

    fn march(
        &self,
        ground: &Ground,
        soldiers: &[Soldier],
        beats: u32,
        on_beat: &mut dyn FnMut(MarchProgress),
    ) -> March {
        let mut march = March::new(ground, beats);
        march.reserve(soldiers.len());
        for &soldier in soldiers {
            if self.is_obeyed_by(soldier) {
                march.enlist(soldier.cell, soldier.facing, soldier.rank);
            } else {
                march.stand(soldier.cell);
            }
        }
        while !march.is_over() {
            march.beat();
            on_beat(march.progress());
        }
        march
    }

    /// The one pass that changes soldiers: each hears the order, does `act` if he obeys, and learns.
    fn settle(
        &self,
        soldiers: &mut [Soldier],
        mut tell: impl FnMut(Reaction),
        mut act: impl FnMut(&mut Soldier, &mut Reaction),
    ) -> Report {
        let names_anybody = soldiers.iter().any(|soldier| self.formation.names(self.order.address, soldier.cell));
        let lesson = Lesson::taught_by(self.order, names_anybody, self.promotion);
        let mut report = Report::new(self.order, &self.formation);
        for soldier in soldiers {
            let mut reaction = Reaction::new(self.order.response(&self.formation, *soldier));
            report.hear(reaction.response, soldier.rank);
            if reaction.obeys() {
                act(soldier, &mut reaction);
            }
            if !reaction.deserted
                && let Some((rank, lessons)) = lesson.and_then(|lesson| lesson.teach(soldier.rank, soldier.lessons))
            {
                (reaction.learned, reaction.promoted) = (true, rank != soldier.rank);
                (soldier.rank, soldier.lessons) = (rank, lessons);
            }
            report.tally(reaction, soldier.rank);
            tell(reaction);
        }
        report
    }
}
