//! How near each squad is to its marks, as far as the player has seen it happen.

use bevy::prelude::*;

use super::squads::{Source, Squads};
use crate::drill::Field;
use crate::game::flow::Phase;
use crate::game::soldiers::Drill;
use crate::puzzle::Goal;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Tallies>().add_systems(Update, count_marks.in_set(Phase::Show));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    OnItsWay,
    OnMarks,
    /// The drill as it stands has failed this squad.
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub met: usize,
    pub marks: usize,
    pub men: usize,
    /// How many more it needs, if nothing can bring them.
    pub lost: usize,
    pub verdict: Verdict,
}

/// One for each squad of a level, and none on a bare field.
#[derive(Component, Default, PartialEq)]
pub struct Tallies(pub Vec<Tally>);

impl Tally {
    fn new(field: &Field, goal: &Goal, met: usize) -> Self {
        let (marks, men) = (goal.marks().len(), field.soldiers().len());
        let verdict = if met == marks && men == marks { Verdict::OnMarks } else { Verdict::OnItsWay };
        let lost = if field.ground().tents().is_empty() { marks.saturating_sub(men) } else { 0 };
        Self { met, marks, men, lost, verdict }
    }
}

/// A squad that is off its marks has gone wrong if the same drill has brought another to its marks, if the limit leaves
/// no further order, or if it has lost men whom it needs.
fn judge(tallies: &mut [Tally], is_at_limit: bool) {
    let has_failed = is_at_limit || tallies.iter().any(|tally| tally.verdict == Verdict::OnMarks);
    for tally in tallies.iter_mut().filter(|tally| tally.verdict != Verdict::OnMarks) {
        if has_failed || tally.lost > 0 {
            tally.verdict = Verdict::Wrong;
        }
    }
}

fn count_marks(squads: Squads, mut shown: Single<&mut Tallies>) {
    let (Some(level), source) = (squads.drill.level(), squads.source()) else { return };
    // The result of a plain order waits until it has been acted.
    if source == Source::Entities && squads.motion.is_some() {
        return;
    }
    let present = level.squads.iter().zip(&squads.snapshot.squads);
    let mut at_end: Vec<Tally> =
        present.map(|(squad, now)| Tally::new(now.field(), &squad.goal, now.marks_met)).collect();
    let score = squads.drill.history().score();
    if score > 0 {
        judge(&mut at_end, level.limit.is_some_and(|limit| score >= limit));
    }
    if source == Source::Entities {
        shown.set_if_neq(Tallies(at_end));
        return;
    }

    let mut tallies = Vec::new();
    for (squad, goal) in level.squads.iter().map(|squad| &squad.goal).enumerate() {
        let mut tally = Tally::new(squads.field(squad), goal, goal.marks_met(squads.field(squad)));
        // On the timeline, the squad that the drill fails stays marked, so that the eye can follow it.
        if source == Source::Moment && tally.verdict == Verdict::OnItsWay && at_end[squad].verdict == Verdict::Wrong {
            tally.verdict = Verdict::Wrong;
        }
        tallies.push(tally);
    }
    if source == Source::ChangedDrill {
        judge(&mut tallies, false);
    }
    shown.set_if_neq(Tallies(tallies));
}

#[cfg(test)]
mod tests {
    use super::Verdict::{OnItsWay, OnMarks, Wrong};
    use super::*;

    fn judged(squads: &[(Verdict, usize)], is_at_limit: bool) -> Vec<Verdict> {
        let tally = |&(verdict, lost): &(Verdict, usize)| Tally { met: 0, marks: 2, men: 2 - lost, lost, verdict };
        let mut tallies: Vec<Tally> = squads.iter().map(tally).collect();
        judge(&mut tallies, is_at_limit);
        tallies.iter().map(|tally| tally.verdict).collect()
    }

    #[test]
    fn a_squad_is_called_wrong_only_once_the_try_has_failed_it() {
        assert_eq!(judged(&[(OnItsWay, 0), (OnItsWay, 0)], false), [OnItsWay, OnItsWay]);
        assert_eq!(judged(&[(OnItsWay, 0), (OnItsWay, 0)], true), [Wrong, Wrong]);
        assert_eq!(judged(&[(OnItsWay, 0), (OnMarks, 0)], false), [Wrong, OnMarks]);
        assert_eq!(judged(&[(OnItsWay, 0), (OnItsWay, 1)], false), [OnItsWay, Wrong]);
    }
}
