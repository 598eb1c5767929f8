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
    let formation = Formation::survey(ground.size(), soldiers.iter().map(|soldier| soldier.cell));
    let mut report = Report::new(order, &formation);
    let hear = |soldier: &Soldier| {
        let response = order.response(&formation, *soldier);
        report.hear(response, soldier.rank);
        Reaction::new(response)
    };
    let mut reactions: Vec<Reaction> = soldiers.iter().map(hear).collect();

    if let Some(beats) = order.action.beats() {
        let mut column = March::new(ground, beats);
        column.reserve(report.obeyed);
        march(column, ground, soldiers, &mut reactions, on_beat);
    } else if order.action == Action::Scatter {
        scatter(ground, soldiers, &mut reactions, dice);
    } else {
        for (soldier, reaction) in obedient(soldiers, &mut reactions) {
            let after = (order.action.facing_after(soldier.facing), order.action.freezes());
            reaction.affected = after != (soldier.facing, soldier.frozen);
            (soldier.facing, soldier.frozen) = after;
        }
    }

    let lesson = Lesson::taught_by(order, report.named, promotion);
    for (soldier, reaction) in soldiers.iter_mut().zip(&mut reactions) {
        if !reaction.deserted
            && let Some((rank, lessons)) = lesson.and_then(|lesson| lesson.teach(soldier.rank, soldier.lessons))
        {
            (reaction.learned, reaction.promoted) = (true, rank != soldier.rank);
            (soldier.rank, soldier.lessons) = (rank, lessons);
        }
        report.tally(*reaction, soldier.rank);
    }
    (report, reactions)
}

fn obedient<'a>(
    soldiers: &'a mut [Soldier],
    reactions: &'a mut [Reaction],
) -> impl Iterator<Item = (&'a mut Soldier, &'a mut Reaction)> {
    soldiers.iter_mut().zip(reactions).filter(|(_, reaction)| reaction.obeys())
}

fn march(
    mut march: March,
    ground: &Ground,
    soldiers: &mut [Soldier],
    reactions: &mut [Reaction],
    on_beat: &mut dyn FnMut(MarchProgress),
) {
    for (soldier, reaction) in soldiers.iter().zip(&*reactions) {
        if reaction.obeys() {
            march.enlist(soldier.cell, soldier.facing, soldier.rank);
        } else {
            march.stand(soldier.cell);
        }
    }
    while !march.is_over() {
        march.beat();
        on_beat(march.progress());
    }
    for ((soldier, reaction), ticket) in obedient(soldiers, reactions).zip(Ticket::in_order()) {
        soldier.cell = reaction.take_stride(march.stride(ticket), ground, soldier.cell, soldier.facing);
    }
}

impl Reaction {
    /// Notes how far a march has taken a soldier who set out from `from`, and returns his cell.
    #[inline]
    pub fn take_stride(&mut self, stride: Stride, ground: &Ground, from: Cell, facing: Facing) -> Cell {
        let reached = ground.size().ahead(from, facing, stride.steps);
        (self.stride, self.affected, self.deserted) = (stride, stride.steps > 0, reached.is_none());
        reached.unwrap_or(from)
    }
}

fn scatter(ground: &Ground, soldiers: &mut [Soldier], reactions: &mut [Reaction], dice: &mut Dice) {
    let cells = |obeying: bool| {
        let chosen = soldiers.iter().zip(&*reactions).filter(move |(_, reaction)| reaction.obeys() == obeying);
        chosen.map(|(soldier, _)| soldier.cell)
    };
    let scatter = Scatter::throw(ground, cells(true), cells(false), dice);
    for (soldier, reaction) in obedient(soldiers, reactions) {
        (soldier.cell, soldier.facing) = scatter.landing(soldier.cell);
        reaction.affected = true;
    }
}
