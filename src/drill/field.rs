//! A field as plain data: the ground and the soldiers on it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::reading_order::ReadingOrder;
use super::roll::Roll;
use super::{
    Book, Call, CallReport, Cell, Dice, Execution, Facing, Fate, Formation, Ground, MarchProgress, Order, Promotion,
    Rank, Refusal, Report, Size, Soldier, Stage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Outside(Cell),
    Crowded,
    OnSandbag(Cell),
    FrozenBelowSergeant(Cell),
    EmptyTent(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    ground: Arc<Ground>,
    /// In reading order, so that equal formations are equal values.
    soldiers: Vec<Soldier>,
}

impl Field {
    /// The soldiers may come in any order.
    pub fn new(ground: impl Into<Arc<Ground>>, soldiers: Vec<Soldier>) -> Result<Self, FieldError> {
        let ground: Arc<Ground> = ground.into();
        for soldier in &soldiers {
            if !ground.size().contains(soldier.cell) {
                return Err(FieldError::Outside(soldier.cell));
            } else if soldier.frozen && !soldier.rank.freezes() {
                return Err(FieldError::FrozenBelowSergeant(soldier.cell));
            }
        }
        let occupied = ReadingOrder::new(ground.size(), soldiers.iter().map(|soldier| soldier.cell));
        if occupied.len() != soldiers.len() {
            return Err(FieldError::Crowded);
        }
        if let Some(&cell) = ground.tents().iter().find(|&&cell| !occupied.contains(cell)) {
            return Err(FieldError::EmptyTent(cell));
        }
        match ground.sandbags().iter().find(|&&cell| occupied.contains(cell)) {
            Some(&cell) => Err(FieldError::OnSandbag(cell)),
            None => Ok(Self::from_drilled(ground, soldiers)),
        }
    }

    /// For soldiers that only the rules have moved since they were a valid field.
    pub fn from_drilled(ground: Arc<Ground>, soldiers: Vec<Soldier>) -> Self {
        let mut field = Self { ground, soldiers };
        field.sort();
        field
    }

    /// The default field: 7 × 7, with nine soldiers in the middle who face north.
    pub fn training(rank: Rank) -> Self {
        Self::block(9, 2, rank)
    }

    /// `count` soldiers in a square block (its last row may be short), with a tenth of its side free all round.
    pub fn parade(count: u32, rank: Rank) -> Self {
        Self::block(count, (count.isqrt() / 10).max(2), rank)
    }

    fn block(count: u32, margin: u32, rank: Rank) -> Self {
        let files = count.saturating_sub(1).isqrt() + 1;
        let side = |lines: u32| u16::try_from(lines + 2 * margin).unwrap_or(u16::MAX);
        let size = Size::clamped(side(count.div_ceil(files)), side(files));
        let posts = (0..count).map(|man| Cell::new((margin + man / files) as u16, (margin + man % files) as u16));
        let soldiers = posts.filter(|&cell| size.contains(cell)).map(|cell| Soldier::new(cell, Facing::North, rank));
        Self { ground: Arc::new(Ground::new(size, [])), soldiers: soldiers.collect() }
    }

    /// The same formation with everybody fresh at one rank.
    pub fn recruited_as(&self, rank: Rank) -> Self {
        let soldiers = self.soldiers.iter().map(|soldier| Soldier::new(soldier.cell, soldier.facing, rank)).collect();
        Self { ground: self.ground.clone(), soldiers }
    }

    pub fn ground(&self) -> &Arc<Ground> {
        &self.ground
    }

    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// In reading order.
    pub fn soldiers(&self) -> &[Soldier] {
        &self.soldiers
    }

    pub fn soldier_at(&self, cell: Cell) -> Option<Soldier> {
        self.soldiers.binary_search_by_key(&cell, |soldier| soldier.cell).ok().map(|place| self.soldiers[place])
    }

    /// Whether one order on this field may take longer than a frame.
    pub fn is_army(&self) -> bool {
        self.most_soldiers() > 2_000 || self.size().area() > 100_000
    }

    /// The most that orders can ever put on it.
    pub fn most_soldiers(&self) -> usize {
        if self.ground.tents().is_empty() { self.soldiers.len() } else { self.size().area() }
    }

    pub fn formation(&self) -> Formation {
        Formation::survey(self.size(), self.soldiers.iter().map(|soldier| soldier.cell))
    }

    pub fn gates_open(&self) -> bool {
        self.ground.opens_gates(self.soldiers.iter().map(|soldier| soldier.cell))
    }

    /// Carries out an order; `on_beat` is called after each beat of a march.
    pub fn carry_out(
        &mut self,
        order: Order,
        promotion: Promotion,
        dice: &mut Dice,
        on_beat: &mut dyn FnMut(MarchProgress),
    ) -> Report {
        let mut execution = Execution::of_order(order, self, promotion, *dice);
        let _ = self.perform(&mut execution, &mut |stage, execution, _| {
            execution.march().filter(|_| stage == Stage::March).inspect(|march| on_beat(march.progress()));
            ControlFlow::Continue(())
        });
        *dice = execution.dice();
        *execution.report()
    }

    /// Carries out an order as in a level: no promotion, and dice of no account.
    pub fn obey(&mut self, order: Order) -> Report {
        self.carry_out(order, Promotion::Off, &mut Dice::default(), &mut |_| {})
    }

    /// Carries out an order and tells what became of each soldier.
    pub fn watch(&mut self, order: Order, promotion: Promotion, dice: &mut Dice) -> (Report, Vec<Fate>) {
        let (before, mut fates) = (self.soldiers.clone(), Vec::new());
        let mut execution = Execution::of_order(order, self, promotion, *dice);
        let _ = self.perform(&mut execution, &mut |stage, _, roll| {
            if stage == Stage::OrderEnded {
                fates = roll.fates(&before).collect();
            }
            ControlFlow::Continue(())
        });
        *dice = execution.dice();
        (*execution.report(), fates)
    }

    /// Carries out a whole call, or else changes nothing.
    pub fn call(&mut self, call: Call, book: &Book) -> Result<CallReport, Refusal> {
        let mut execution = Execution::of_call(call, self, book)?;
        let _ = self.perform(&mut execution, &mut |_, _, _| ControlFlow::Continue(()));
        Ok(execution.call_report().unwrap_or(CallReport::new(call, 0)))
    }

    /// Takes the soldiers through every stage, and shows `watch` each one as it ends. If that breaks off, the field is
    /// left as far as it had got.
    pub(super) fn perform(
        &mut self,
        execution: &mut Execution,
        watch: &mut dyn FnMut(Stage, &Execution, &Roll) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut roll = Roll::new(std::mem::take(&mut self.soldiers));
        let (mut before, mut moved, mut flow) = (None, false, ControlFlow::Continue(()));
        while flow.is_continue() && execution.stage() != Stage::Finished {
            let stage = execution.stage();
            // A march has moved nobody yet by the time that it is known to be a winding one.
            if before.is_none() && execution.may_come_full_circle() {
                before = Some(roll.soldiers.clone());
            }
            roll.run_stage(execution);
            moved |= matches!(stage, Stage::Arrive | Stage::Scatter) && execution.report().affected > 0;
            flow = watch(stage, execution, &roll);
            if stage == Stage::OrderEnded {
                roll.make_room_after(execution.report());
            }
            execution.advance();
        }
        self.soldiers = roll.into_soldiers(execution.deserted() > 0);
        if moved {
            self.sort();
        }
        execution.conclude(|| before.is_some_and(|before| before == self.soldiers));
        flow
    }

    fn sort(&mut self) {
        /// Below this a comparison sort beats building a map of the field.
        const FEW: usize = 256;
        if self.soldiers.len() < FEW {
            self.soldiers.sort_unstable_by_key(|soldier| soldier.cell);
        } else if !self.soldiers.is_sorted_by_key(|soldier| soldier.cell) {
            let order = ReadingOrder::new(self.size(), self.soldiers.iter().map(|soldier| soldier.cell));
            // The order knows the cells, so only the rest of each soldier is thrown about in memory.
            let mut men = vec![Default::default(); self.soldiers.len()];
            for &Soldier { cell, facing, rank, frozen, skills, standing } in &self.soldiers {
                men[order.place(cell)] = (facing, rank, frozen, skills, standing);
            }
            let mut places = self.soldiers.iter_mut().zip(men);
            order.for_each(|cell| {
                if let Some((soldier, (facing, rank, frozen, skills, standing))) = places.next() {
                    *soldier = Soldier { cell, facing, rank, frozen, skills, standing };
                }
            });
        }
    }
}
