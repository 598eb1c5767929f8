//! The one sequence of stages by which every instruction is carried out, wherever the soldiers are stored.
//!
//! Whoever stores them asks for [`Execution::stage`], does what that stage says, and calls [`Execution::advance`].
//! He may pause between any two stages for as long as he likes, or drop the performance and put the soldiers back.

mod recruits;
mod response;
mod stages;

use std::sync::Arc;

pub use response::{Reaction, Response};

use super::itinerary::Itinerary;
use super::{
    Action, Address, Book, Call, CallReport, Cell, Dice, Field, Formation, Ground, Instruction, March, MarchProgress,
    Obedience, Order, Part, Position, Promotion, Rank, Refusal, Report, Routine, Scatter, Skill,
};

/// Each names the method of [`Execution`] that does its work. Those that take a [`Response`] are called for every
/// soldier, deserters included, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// [`Execution::survey`], once.
    Survey,
    /// [`Execution::hold`]
    Hold,
    /// [`Execution::address`]. It is where each plain order begins, and changes no soldier.
    Address,
    /// [`Execution::turn`]
    Turn,
    /// [`Execution::freeze`]
    Freeze,
    /// [`Execution::instruct`]
    Instruct,
    /// [`Execution::beat`], once. The stage comes again until the march is over.
    March,
    /// [`Execution::arrive`]
    Arrive,
    /// [`Execution::take_recruits`], once. It comes only after a march that brought men out of tents.
    Recruit,
    /// [`Execution::scatter`]
    Scatter,
    /// [`Execution::promote`]
    Promote,
    /// No work. The soldiers are as one plain order left them, and [`Execution::report`] is complete.
    OrderEnded,
    /// [`Execution::conclude`], and then [`Execution::account`] is complete. No stage follows.
    Finished,
}

/// How far an unfinished instruction has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The plain orders that have ended, of all that it comes to.
    pub orders_done: u32,
    pub orders: u32,
    pub march: Option<MarchProgress>,
}

enum Whole {
    Order,
    Call(CallReport),
    Teach(Arc<Routine>),
}

/// One instruction, between its first stage and its last.
pub struct Execution {
    ground: Arc<Ground>,
    /// How many soldiers there are at most, for making room.
    company: usize,
    promotion: Promotion,
    dice: Dice,
    book: Book,
    whole: Whole,
    itinerary: Itinerary,
    orders_done: u32,
    /// The plain order to end with, counted from 0, and the most beats of it.
    stop: Option<(u32, u32)>,
    stage: Stage,
    /// The order or call in hand.
    part: Part,
    /// How many calls around it choose who takes part.
    holds: u8,
    /// It is surveyed only when an address needs it.
    formation: Formation,
    surveyed: bool,
    report: Report,
    /// How a named soldier takes the order, by his rank and whether he is frozen. An army looks it up a million times.
    obediences: [[Obedience; 2]; 3],
    march: Option<March>,
    /// The cells of those who stay and of those who run, until the dice are thrown.
    scatter_cells: [Vec<Cell>; 2],
    scatter: Option<Scatter>,
    skill: Option<Skill>,
}

impl Execution {
    /// It is refused only for what the book of routines forbids. What a level forbids is for [`Permitted`](super::Permitted).
    pub fn new(instruction: &Instruction, position: &Position, promotion: Promotion) -> Result<Self, Refusal> {
        let Position { field, dice, book } = position;
        let execution = match instruction {
            Instruction::Order(order) => Self::of_order(*order, field, promotion, *dice),
            Instruction::Call(call) => Self::of_call(*call, field, book)?,
            Instruction::Teach(routine) => Self::finished(Whole::Teach(routine.clone()), field),
        };
        Ok(Self { dice: *dice, book: book.after(instruction)?, ..execution })
    }

    pub(super) fn of_order(order: Order, field: &Field, promotion: Promotion, dice: Dice) -> Self {
        let mut execution = Self { promotion, dice, ..Self::finished(Whole::Order, field) };
        execution.stage = execution.take_up(order.into());
        execution
    }

    /// Calls teach no skill and throw no dice.
    pub(super) fn of_call(call: Call, field: &Field, book: &Book) -> Result<Self, Refusal> {
        let whole = Whole::Call(CallReport::new(call, book.length(call.into())?));
        let mut execution = Self { book: book.clone(), ..Self::finished(whole, field) };
        execution.stage = execution.take_up(call.into());
        Ok(execution)
    }

    pub(super) fn idle(field: &Field) -> Self {
        Self::finished(Whole::Order, field)
    }

    /// One with nothing to do, whose order is never looked at.
    fn finished(whole: Whole, field: &Field) -> Self {
        let (order, formation) = (Order::everybody(Action::Forward), Formation::default());
        Self {
            ground: field.ground().clone(),
            company: field.soldiers().len(),
            promotion: Promotion::Off,
            dice: Dice::default(),
            book: Book::default(),
            whole,
            itinerary: Itinerary::default(),
            orders_done: 0,
            stop: None,
            stage: Stage::Finished,
            part: order.into(),
            holds: 0,
            report: Report::new(order, &formation),
            obediences: Default::default(),
            formation,
            surveyed: false,
            march: None,
            scatter_cells: Default::default(),
            scatter: None,
            skill: None,
        }
    }

    /// Ends it early, for a timeline: after this plain order, counted from 0, and after at most so many beats of that.
    pub(super) fn stopping_at(self, order: u32, beats: u32) -> Self {
        Self { stop: Some((order, beats)), ..self }
    }

    /// The stage whose work is to be done next.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Moves on, once the work of the present stage is done.
    pub fn advance(&mut self) {
        self.stage = match self.stage {
            Stage::Survey => self.take_up(self.part),
            Stage::Hold => self.enter_call(true),
            Stage::Address => self.begin_action(),
            Stage::March => self.march_on(),
            Stage::Arrive if self.march().is_some_and(|march| march.recruited() > 0) => Stage::Recruit,
            Stage::Turn | Stage::Freeze | Stage::Instruct | Stage::Arrive | Stage::Recruit | Stage::Scatter => {
                self.end_action()
            }
            Stage::Promote => Stage::OrderEnded,
            Stage::OrderEnded => self.end_order(),
            Stage::Finished => Stage::Finished,
        };
    }

    fn take_up(&mut self, part: Part) -> Stage {
        (self.part, self.holds) = (part, self.itinerary.holds());
        match part {
            _ if part.address() != Address::Everybody && !self.surveyed => Stage::Survey,
            // The outermost call holds even with no address, which clears what earlier calls left in each conduct.
            Part::Call(call) if call.address != Address::Everybody || self.holds == 0 => Stage::Hold,
            Part::Call(_) => self.enter_call(false),
            Part::Order(order) => {
                self.report = Report::new(order, &self.formation);
                self.obediences =
                    Rank::ALL.map(|rank| [false, true].map(|frozen| order.obedience_when_named(rank, frozen)));
                self.march = order.action.beats().map(|count| March::new(&self.ground, count));
                self.march.iter_mut().for_each(|march| march.reserve(self.company));
                Stage::Address
            }
        }
    }

    fn enter_call(&mut self, holds: bool) -> Stage {
        if let Part::Call(call) = self.part {
            if let (Whole::Call(report), 0) = (&mut self.whole, self.holds) {
                report.call.address = call.address.resolved(&self.formation);
                report.lines = call.address.axis().map_or(0, |axis| self.formation.count(axis));
            }
            self.itinerary.enter(call, holds, &self.book);
        }
        self.next_part()
    }

    fn next_part(&mut self) -> Stage {
        self.itinerary.next_part().map_or(Stage::Finished, |part| self.take_up(part))
    }

    fn begin_action(&mut self) -> Stage {
        match self.report.order.action {
            Action::Face(_) | Action::Turn(_) => Stage::Turn,
            Action::Freeze | Action::Release => Stage::Freeze,
            Action::AtWall(_) => Stage::Instruct,
            Action::Forward | Action::Steps(_) => self.march_on(),
            Action::Scatter => {
                let [stayers, runners] = std::mem::take(&mut self.scatter_cells);
                self.scatter = Some(Scatter::throw(&self.ground, runners, stayers, &mut self.dice));
                Stage::Scatter
            }
        }
    }

    fn march_on(&self) -> Stage {
        let is_stopped = |march: &March| self.stop == Some((self.orders_done, march.progress().beats));
        if self.march.as_ref().is_none_or(|march| march.is_over() || is_stopped(march)) {
            Stage::Arrive
        } else {
            Stage::March
        }
    }

    fn end_action(&mut self) -> Stage {
        let report = &mut self.report;
        if let Some(march) = self.march.take() {
            (report.winding, report.cut_short) = (march.is_winding(), march.was_cut_short());
            report.beats = if report.winding { march.progress().beats } else { report.longest_stride.into() };
            report.gates_open = march.gates_open();
        }
        self.surveyed &= self.scatter.take().is_none() && report.longest_stride == 0;
        self.skill = Skill::taught_by(report.order, report.named > 0, self.promotion);
        if self.skill.is_some() { Stage::Promote } else { Stage::OrderEnded }
    }

    fn end_order(&mut self) -> Stage {
        self.orders_done += 1;
        if let Whole::Call(whole) = &mut self.whole {
            whole.add(&self.report);
        }
        if self.stop.is_some_and(|(order, _)| order < self.orders_done) { Stage::Finished } else { self.next_part() }
    }

    /// Whether soldiers may move and yet leave the field as it was.
    pub fn may_come_full_circle(&self) -> bool {
        matches!(self.whole, Whole::Call(_)) || self.report.winding || self.march().is_some_and(March::is_winding)
    }

    /// Completes the account. `is_as_before` compares the field with what it was, and is asked only if that is in doubt.
    pub fn conclude(&mut self, is_as_before: impl FnOnce() -> bool) {
        let as_before = self.may_come_full_circle() && is_as_before();
        match &mut self.whole {
            Whole::Order => self.report.full_circle = as_before && self.report.affected > 0,
            Whole::Call(report) => report.changed = !as_before,
            Whole::Teach(_) => {}
        }
    }
}
