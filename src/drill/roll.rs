//! Plain soldiers going through the stages of a performance. Each keeps his place in the list, deserters too.

use super::{Conduct, Fate, Performance, Soldier, Stage};

#[derive(Clone)]
pub struct Roll {
    pub soldiers: Vec<Soldier>,
    pub conducts: Vec<Conduct>,
}

impl Roll {
    pub fn new(soldiers: Vec<Soldier>) -> Self {
        Self { conducts: vec![Conduct::default(); soldiers.len()], soldiers }
    }

    /// Does the work of the performance's present stage. The caller then advances it.
    pub fn run_stage(&mut self, performance: &mut Performance) {
        let on_field = |soldier: &Soldier, conduct: &Conduct| (!conduct.is_gone()).then_some(*soldier);
        let men = self.soldiers.iter_mut().zip(&mut self.conducts);
        match performance.stage() {
            Stage::Survey => performance.survey(men.filter_map(|(man, conduct)| Some(on_field(man, conduct)?.cell))),
            Stage::Hold => men.for_each(|(man, conduct)| performance.hold(on_field(man, conduct), conduct)),
            Stage::Address => men.for_each(|(man, conduct)| performance.address(on_field(man, conduct), conduct)),
            Stage::Turn => men.for_each(|(man, conduct)| performance.turn(&mut man.facing, conduct)),
            Stage::Freeze => men.for_each(|(man, conduct)| performance.freeze(&mut man.frozen, conduct)),
            Stage::Instruct => men.for_each(|(man, conduct)| performance.instruct(&mut man.standing, conduct)),
            Stage::March => performance.beat(),
            Stage::Arrive => men.for_each(|(man, conduct)| performance.arrive(&mut man.cell, &mut man.facing, conduct)),
            Stage::Scatter => men.for_each(|(man, it)| performance.scatter(&mut man.cell, &mut man.facing, it)),
            Stage::Promote => men.for_each(|(man, it)| performance.promote(&mut man.rank, &mut man.skills, it)),
            Stage::OrderEnded | Stage::Finished => {}
        }
    }

    /// The latest order's story of each who was on the field when it began, given the list as it was then.
    pub fn fates(&self, before: &[Soldier]) -> impl Iterator<Item = Fate> {
        let stories = before.iter().zip(&self.soldiers).zip(&self.conducts);
        let present = stories.filter(|(_, conduct)| !conduct.was_absent());
        present.map(|((&before, &after), conduct)| Fate { before, after, reaction: conduct.reaction })
    }

    /// Those who are still on the field.
    pub fn into_soldiers(mut self, any_deserted: bool) -> Vec<Soldier> {
        if any_deserted {
            let mut conducts = self.conducts.iter();
            self.soldiers.retain(|_| conducts.next().is_some_and(|conduct| !conduct.is_gone()));
        }
        self.soldiers
    }
}
