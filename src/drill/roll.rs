//! Plain soldiers going through the stages of a performance. Recruits join the end of the list.

use super::{Execution, Fate, Report, Response, Soldier, Stage};

#[derive(Clone)]
pub struct Roll {
    pub soldiers: Vec<Soldier>,
    pub responses: Vec<Response>,
}

impl Roll {
    pub fn new(soldiers: Vec<Soldier>) -> Self {
        Self { responses: vec![Response::default(); soldiers.len()], soldiers }
    }

    /// Does the work of the performance's present stage. The caller then advances it.
    pub fn run_stage(&mut self, execution: &mut Execution) {
        let on_field = |soldier: &Soldier, response: &Response| (!response.is_gone()).then_some(*soldier);
        let men = self.soldiers.iter_mut().zip(&mut self.responses);
        match execution.stage() {
            Stage::Survey => execution.survey(men.filter_map(|(man, response)| Some(on_field(man, response)?.cell))),
            Stage::Hold => men.for_each(|(man, response)| execution.hold(on_field(man, response), response)),
            Stage::Address => men.for_each(|(man, response)| execution.address(on_field(man, response), response)),
            Stage::Turn => men.for_each(|(man, response)| execution.turn(&mut man.facing, response)),
            Stage::Freeze => men.for_each(|(man, response)| execution.freeze(&mut man.frozen, response)),
            Stage::Instruct => men.for_each(|(man, response)| execution.instruct(&mut man.standing, response)),
            Stage::March => execution.beat(),
            Stage::Arrive => men.for_each(|(man, response)| execution.arrive(&mut man.cell, &mut man.facing, response)),
            Stage::Recruit => self.extend(execution.take_all_recruits()),
            Stage::Scatter => men.for_each(|(man, it)| execution.scatter(&mut man.cell, &mut man.facing, it)),
            Stage::Promote => men.for_each(|(man, it)| execution.promote(&mut man.rank, &mut man.skills, it)),
            Stage::OrderEnded | Stage::Finished => {}
        }
    }

    pub fn extend(&mut self, recruits: Vec<(Soldier, Response)>) {
        for (soldier, response) in recruits {
            self.soldiers.push(soldier);
            self.responses.push(response);
        }
    }

    /// Between two orders. Without it, the list would grow with every man whom a long call sends from a tent over the edge.
    pub fn make_room_after(&mut self, report: &Report) {
        if report.recruited > 0 {
            self.drop_deserters();
            self.responses.retain(|response| !response.is_gone());
        }
    }

    /// Leaves the responses as they are.
    fn drop_deserters(&mut self) {
        let mut responses = self.responses.iter();
        self.soldiers.retain(|_| responses.next().is_some_and(|response| !response.is_gone()));
    }

    /// The latest order's story of each who was on the field when it began, given the list as it was then.
    pub fn fates(&self, before: &[Soldier]) -> impl Iterator<Item = Fate> {
        let stories = before.iter().zip(&self.soldiers).zip(&self.responses);
        let present = stories.filter(|(_, response)| !response.was_absent());
        present.map(|((&before, &after), response)| Fate { before, after, reaction: response.reaction })
    }

    /// Those who are still on the field.
    pub fn into_soldiers(mut self, any_deserted: bool) -> Vec<Soldier> {
        if any_deserted {
            self.drop_deserters();
        }
        self.soldiers
    }
}
