//! Where a drill failed one of its squads.

use super::Controller;
use crate::drill::{Field, Point, Position, Promotion, Rehearsal};

impl Controller {
    /// The order in which the squad lost a man whom it needs, or else the one after it was last at its nearest to its
    /// marks. It is `None` if the squad ends as near as it ever was. An army is not searched.
    pub fn where_it_went_wrong(&self, squad: usize) -> Option<Point> {
        let goal = &self.level().filter(|_| !self.is_army())?.squads.get(squad)?.goal;
        let nearness = |field: &Field| (goal.is_met(field), goal.marks_met(field));
        let mut position = Position::clone(&self.history.start_positions()[squad]);
        let can_recruit = !position.field.ground().tents().is_empty();
        let (mut nearest, mut left_at) = (nearness(&position.field), None);
        for (line, instruction) in self.sheet().instructions().iter().enumerate() {
            for (order, scene) in (0..).zip(Rehearsal::new(&position, instruction, Promotion::Off).ok()?) {
                let (field, point) = (scene.field(), Point::after_order(line, order));
                if !can_recruit && field.soldiers().len() < goal.marks().len() {
                    return Some(point);
                } else if nearness(&field) >= nearest {
                    nearest = nearness(&field);
                    left_at = None;
                } else {
                    left_at.get_or_insert(point);
                }
            }
            position.give(instruction, Promotion::Off).ok()?;
        }
        left_at
    }
}
