//! What each stage does to one soldier, and what can be asked of a performance between stages.

use super::response::Attendance;
use super::{Execution, Progress, Reaction, Response, Whole};
use crate::drill::{
    Account, Action, Book, Bookmark, CallReport, Cell, Dice, Facing, Formation, March, Obedience, Rank, Report, Skills,
    Soldier, StandingOrder, Terrain,
};

impl Execution {
    /// Numbers the formation's lines, from the cells of all who are on the field.
    pub fn survey(&mut self, cells: impl IntoIterator<Item = Cell>) {
        (self.formation, self.surveyed) = (Formation::survey(self.ground.size(), cells), true);
    }

    /// Fixes whether a call holds him, for all its rounds. A deserter is `None`.
    #[inline]
    pub fn hold(&mut self, soldier: Option<Soldier>, response: &mut Response) {
        let (Some(soldier), address) = (soldier, self.part.address()) else { return };
        let named = response.holds >= self.holds && self.formation.names(address, soldier.cell);
        let held = named && soldier.rank >= address.lowest_rank();
        response.holds = if held { self.holds + 1 } else { response.holds.min(self.holds) };
        if let (Whole::Call(report), 0) = (&mut self.whole, self.holds) {
            *response = Response { holds: response.holds, ..Response::default() };
            report.named += usize::from(named);
            report.puzzled += usize::from(named && !held);
        }
    }

    /// Fixes whether he obeys, for all the order's beats. A deserter is `None`.
    #[inline]
    pub fn address(&mut self, soldier: Option<Soldier>, response: &mut Response) {
        let Some(soldier) = soldier else {
            *response = Response { attendance: Attendance::Absent, ..Response::default() };
            return;
        };
        let order = &self.report.order;
        let named = response.holds >= self.holds && self.formation.names(order.address, soldier.cell);
        let obedience = if named {
            self.obediences[soldier.rank as usize][usize::from(soldier.frozen)]
        } else {
            Obedience::NotNamed
        };
        self.report.hear(obedience, soldier.rank);
        response.reaction = Reaction::new(obedience);
        let obeys = response.reaction.obeys();
        match &mut self.whole {
            Whole::Call(report) if obeys && response.attendance != Attendance::TookPart => {
                response.attendance = Attendance::TookPart;
                report.obeyed += 1;
            }
            Whole::Call(_) => {}
            Whole::Order | Whole::Teach(_) => response.attendance = Attendance::Present,
        }
        match &mut self.march {
            Some(march) if obeys => response.ticket = march.enlist(soldier, &self.ground),
            Some(march) => march.stand(soldier.cell),
            None if self.report.order.action == Action::Scatter => self.line_up_for_scatter(soldier.cell, response),
            None => {}
        }
    }

    /// A man in a tent stays put, as if the order had not been meant for him.
    #[inline]
    fn line_up_for_scatter(&mut self, cell: Cell, response: &mut Response) {
        if !self.ground.tents().is_empty() && response.reaction.obeys() && self.ground.terrain(cell) == Terrain::Tent {
            response.reaction = Reaction::new(Obedience::NotNamed);
            self.report.obeyed -= 1;
            self.report.in_tents += 1;
        }
        self.scatter_cells[usize::from(response.reaction.obeys())].push(cell);
    }

    #[inline]
    pub fn turn(&mut self, facing: &mut Facing, response: &mut Response) {
        self.set(facing, self.report.order.action.facing_after(*facing), response);
    }

    /// Freezes him or releases him.
    #[inline]
    pub fn freeze(&mut self, frozen: &mut bool, response: &mut Response) {
        self.set(frozen, self.report.order.action.freezes(), response);
    }

    /// Gives him the standing order.
    #[inline]
    pub fn instruct(&mut self, standing: &mut StandingOrder, response: &mut Response) {
        if let Action::AtWall(given) = self.report.order.action {
            self.set(standing, given, response);
        }
    }

    #[inline]
    fn set<T: Copy + PartialEq>(&mut self, value: &mut T, new: T, response: &mut Response) {
        if response.reaction.obeys() {
            response.reaction.affected = std::mem::replace(value, new) != new;
            self.report.affected += usize::from(response.reaction.affected);
        }
    }

    /// Runs one beat. The soldiers are not touched until they arrive, or are glimpsed.
    pub fn beat(&mut self) {
        self.march.iter_mut().for_each(March::beat);
    }

    /// Moves him to where an unfinished march has got, so that it can be shown. It may be called after any beat.
    #[inline]
    pub fn show_progress(&self, cell: &mut Cell, facing: &mut Facing, response: &mut Response) {
        let Response { reaction, ticket, .. } = response;
        if let Some(march) = self.march.as_ref().filter(|_| reaction.obeys() && !reaction.deserted) {
            let reached;
            (reached, *facing, reaction.stride) = march.follow(*ticket, *cell, *facing, reaction.stride.steps);
            *cell = reached.unwrap_or(*cell);
            reaction.affected = reaction.stride.steps > 0 || reaction.stride.wheeled;
            reaction.deserted = reached.is_none();
        }
    }

    /// Moves him to where the march has taken him. A deserter keeps the cell that he was last given.
    #[inline]
    pub fn arrive(&mut self, cell: &mut Cell, facing: &mut Facing, response: &mut Response) {
        if response.reaction.obeys() {
            self.show_progress(cell, facing, response);
            self.report.tally(response.reaction);
        }
    }

    #[inline]
    pub fn scatter(&mut self, cell: &mut Cell, facing: &mut Facing, response: &mut Response) {
        if let Some(scatter) = self.scatter.as_ref().filter(|_| response.reaction.obeys()) {
            (*cell, *facing) = scatter.landing(*cell);
            response.reaction.affected = true;
            self.report.affected += 1;
        }
    }

    /// Teaches him the order's skill, if he is still on the field.
    #[inline]
    pub fn promote(&mut self, rank: &mut Rank, skills: &mut Skills, response: &mut Response) {
        let skill = self.skill.filter(|_| !response.is_gone());
        if let Some(taught) = skill.and_then(|skill| skill.teach(*rank, *skills)) {
            (response.reaction.learned, response.reaction.promoted) = (true, taught.0 != *rank);
            (*rank, *skills) = taught;
            self.report.learned += 1;
            self.report.promoted[*rank as usize] += usize::from(response.reaction.promoted);
        }
    }

    /// How the latest plain order has been taken so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// `None` unless the instruction is a call.
    pub fn call_report(&self) -> Option<CallReport> {
        if let Whole::Call(report) = self.whole { Some(report) } else { None }
    }

    /// How the whole instruction has been taken so far.
    pub fn account(&self) -> Account {
        match &self.whole {
            Whole::Order => Account::Order(self.report),
            Whole::Call(report) => Account::Call(*report),
            Whole::Teach(routine) => Account::Teach(routine.clone()),
        }
    }

    /// How many have deserted in the orders that have ended, recruits included.
    pub fn deserted(&self) -> usize {
        self.call_report().map_or(self.report.deserted + self.report.recruits_deserted, |report| report.deserted)
    }

    /// Which order of which routine is in hand, from the outermost call inward. It is empty for a plain order.
    pub fn place(&self) -> Vec<Bookmark> {
        self.itinerary.place()
    }

    /// The march in hand, until its marchers have arrived.
    pub fn march(&self) -> Option<&March> {
        self.march.as_ref()
    }

    pub fn progress(&self) -> Progress {
        let orders = self.call_report().map_or(1, |report| report.orders);
        Progress { orders_done: self.orders_done, orders, march: self.march().map(March::progress) }
    }

    /// The dice for the position after the instruction.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The book for the position after the instruction.
    pub fn book(&self) -> &Book {
        &self.book
    }
}
