//! An instruction carried out on a copy, order by order and beat by beat, with all that an animation needs.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::roll::Roll;
use super::{
    Bookmark, Cell, Execution, Facing, Field, Ground, Hindrance, Instruction, March, Occupant, Position, Promotion,
    Reaction, Refusal, Report, Soldier, Stage,
};

/// A march with more paces than this is told without its beats.
const MOST_PACES: usize = 4_000_000;
/// What an order costs for each soldier, beats aside, where one step of his costs 1.
const WORK_FOR_AN_ORDER: usize = 10;

/// One soldier's whole story of one order. A deserter keeps the cell that he set out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub before: Soldier,
    pub after: Soldier,
    pub reaction: Reaction,
}

/// What one soldier did in one beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footstep {
    pub from: Cell,
    /// After any turn at a wall.
    pub facing: Facing,
    pub turned: bool,
    pub stepped: bool,
    /// At the start of the beat. A recruit is not, until the beat after the one that brings him.
    pub on_field: bool,
}

impl Footstep {
    fn yet_to_appear(recruit: &Fate) -> Self {
        Self {
            from: recruit.before.cell,
            facing: recruit.before.facing,
            turned: false,
            stepped: false,
            on_field: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub gates_open: bool,
    /// They match the scene's fates.
    pub paces: Vec<Footstep>,
}

/// One plain order, given by itself or inside a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub ground: Arc<Ground>,
    pub report: Report,
    /// From the outermost call inward; empty outside a call.
    pub place: Vec<Bookmark>,
    /// Of those who were on the field when the order began, and then of its recruits, whose `before` is in the tent. They
    /// keep their order from scene to scene.
    pub fates: Vec<Fate>,
    /// The beats in which anybody stepped or turned. It is empty unless the march is a winding one of modest size: in a
    /// straight march each man's stride tells all.
    pub beats: Vec<Beat>,
}

impl Scene {
    /// For each fate, why he stood in the last beat, if he did.
    pub fn hindrances(&self) -> Vec<Option<Hindrance>> {
        if self.report.blocked + self.report.recruited == 0 {
            return vec![None; self.fates.len()];
        }
        let occupant = |fate: &Fate| Occupant { facing: fate.after.facing, blocked: fate.reaction.stride.blocked };
        let occupants: FxHashMap<Cell, Occupant> = self.stayers().map(|it| (it.after.cell, occupant(it))).collect();
        let at = |cell| occupants.get(&cell).copied();
        let why = |fate: &Fate| Hindrance::of(fate.after, &self.ground, self.report.gates_open, at);
        self.fates.iter().map(|fate| fate.reaction.stride.blocked.then(|| why(fate))).collect()
    }

    /// The cells that the soldier of this fate stepped onto, in turn. It is empty for a winding march with no beats.
    pub fn path(&self, man: usize) -> impl Iterator<Item = Cell> {
        let (size, Fate { before, reaction, .. }) = (self.ground.size(), self.fates[man]);
        let straight_steps = if self.report.winding { 0 } else { reaction.stride.steps };
        let straight = (1..=straight_steps).filter_map(move |steps| size.ahead(before.cell, before.facing, steps));
        let paces = self.beats.iter().map(move |beat| beat.paces[man]).filter(|pace| pace.stepped);
        straight.chain(paces.filter_map(move |pace| size.ahead(pace.from, pace.facing, 1)))
    }

    /// The field as the order left it.
    pub fn field(&self) -> Field {
        Field::from_drilled(self.ground.clone(), self.stayers().map(|fate| fate.after).collect())
    }

    fn stayers(&self) -> impl Iterator<Item = &Fate> {
        self.fates.iter().filter(|fate| !fate.reaction.deserted)
    }
}

/// Yields each scene as it is asked for. A teaching has none.
pub struct Rehearsal {
    ground: Arc<Ground>,
    execution: Execution,
    /// The instructions that follow this one, the last first.
    waiting: Vec<Execution>,
    roll: Roll,
    /// Steps of one soldier, or looks at one cell, that may still be spent. `None` once they have run out.
    work: Option<usize>,
}

impl Rehearsal {
    pub fn new(position: &Position, instruction: &Instruction, promotion: Promotion) -> Result<Self, Refusal> {
        let execution = Execution::new(instruction, position, promotion)?;
        let roll = Roll::new(position.field.soldiers().to_vec());
        Ok(Self {
            ground: position.field.ground().clone(),
            execution,
            waiting: Vec::new(),
            roll,
            work: Some(usize::MAX),
        })
    }

    /// The instructions in turn, up to any that is refused, for as long as `work` lasts. Each starts from the same dice.
    /// `None` if the field is too large for even one order.
    pub(super) fn of_line(start: &Position, line: &[Instruction], promotion: Promotion, work: usize) -> Option<Self> {
        let field = &start.field;
        if line.len().max(1) * (WORK_FOR_AN_ORDER * field.soldiers().len() + field.size().area()) > work {
            return None;
        }
        let mut position = start.clone();
        let mut prepare = |instruction| {
            let execution = Execution::new(instruction, &position, promotion).ok()?;
            position.book = execution.book().clone();
            Some(execution)
        };
        let mut waiting: Vec<Execution> = line.iter().map_while(&mut prepare).collect();
        waiting.reverse();
        let (execution, roll) = (Execution::idle(field), Roll::new(field.soldiers().to_vec()));
        Some(Self { ground: field.ground().clone(), execution, waiting, roll, work: Some(work) })
    }

    /// Whether it stopped for want of work to spend.
    pub(super) fn gave_up(&self) -> bool {
        self.work.is_none()
    }

    /// Counts the cost of a stage, unless that is more than is left.
    fn afford(&mut self, stage: Stage) -> Option<()> {
        let soldiers = self.roll.soldiers.len() + self.execution.march().map_or(0, March::recruited);
        let cost = if stage == Stage::Address { WORK_FOR_AN_ORDER * soldiers + self.ground.size().area() } else { 0 };
        self.work = self.work?.checked_sub(cost + if stage == Stage::March { soldiers } else { 0 });
        self.work.map(drop)
    }

    pub fn execution(&self) -> &Execution {
        &self.execution
    }

    /// The beat that has just been run. `shown` is where the one before left everybody, and is brought up to date.
    fn note_beat(&self, shown: &mut Roll, gates_open: bool) -> Beat {
        let men = shown.soldiers.iter_mut().zip(&mut shown.responses).filter(|(_, response)| !response.was_absent());
        let paces = men.map(|(man, response)| {
            let (Soldier { cell: from, facing, .. }, before) = (*man, response.reaction);
            self.execution.show_progress(&mut man.cell, &mut man.facing, response);
            let stepped = response.reaction.stride.steps > before.stride.steps;
            Footstep { from, facing: man.facing, turned: man.facing != facing, stepped, on_field: !before.deserted }
        });
        Beat { gates_open, paces: paces.collect() }
    }
}

impl Iterator for Rehearsal {
    type Item = Scene;

    fn next(&mut self) -> Option<Scene> {
        let mut before = self.roll.soldiers.clone();
        let mut beats = Vec::new();
        let mut shown = None;
        while self.execution.stage() != Stage::OrderEnded {
            let stage = self.execution.stage();
            if stage == Stage::Finished {
                self.execution = self.waiting.pop()?;
                continue;
            }
            self.afford(stage)?;
            if stage == Stage::Recruit {
                before.extend(self.execution.fresh_recruits(0).into_iter().map(|(soldier, _)| soldier));
            }
            self.roll.run_stage(&mut self.execution);
            if let Some(march) = self.execution.march().filter(|march| stage == Stage::March && march.is_winding()) {
                let count = march.progress().beats as usize;
                if count * (before.len() + march.recruited()) > MOST_PACES {
                    beats = Vec::new();
                } else if count > beats.len() {
                    let shown = shown.get_or_insert_with(|| self.roll.clone());
                    beats.push(self.note_beat(shown, march.gates_open()));
                    shown.extend(self.execution.fresh_recruits(shown.soldiers.len() - before.len()));
                }
            }
            self.execution.advance();
        }
        let report = *self.execution.report();
        let place = self.execution.place();
        let fates: Vec<Fate> = self.roll.fates(&before).collect();
        for beat in &mut beats {
            beat.paces.extend(fates[beat.paces.len()..].iter().map(Footstep::yet_to_appear));
        }
        self.roll.make_room_after(&report);
        self.execution.advance();
        Some(Scene { ground: self.ground.clone(), report, place, fates, beats })
    }
}
