//! What the line would do if it were entered now.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drill::{
    Address, Field, Forecast, Formation, Instruction, Mishap, Obedience, Outlook, Part, Position, Promotion, Soldier,
};
use crate::language::grouped;

/// A line of more plain orders than this would bury the field under its signs, so only its end is shown.
const MOST_SIGNED_ORDERS: usize = 6;

#[derive(Component, Default, PartialEq)]
pub struct Preview {
    pub first: Option<Part>,
    /// One for each squad, or none where a full preview would be slow.
    outlooks: Vec<Outlook>,
    /// Of the men who stand on the fields already, one squad after another.
    forecasts: Vec<Forecast>,
    is_of_changed_drill: bool,
}

impl Preview {
    /// Of instructions that would follow the present positions, of which each squad has one.
    pub fn of_line(now: &[Arc<Position>], line: &[Instruction], promotion: Promotion) -> Self {
        let Some(first) = line.iter().find_map(Instruction::part) else { return Self::default() };
        let outlooks = now.iter().map(|position| Outlook::of(position, line, promotion));
        Self { first: Some(first), ..Self::of_outlooks(outlooks.collect()) }
    }

    /// Of the end of a drill whose `lines` would be given from the positions in `base`.
    pub fn of_changed_drill(base: &[Arc<Position>], lines: &[Instruction], promotion: Promotion) -> Self {
        let outlooks = base.iter().map(|position| Outlook::through_scatters(position, lines, promotion));
        Self { is_of_changed_drill: true, ..Self::of_outlooks(outlooks.collect()) }
    }

    fn of_outlooks(outlooks: Option<Vec<Outlook>>) -> Self {
        let outlooks = outlooks.unwrap_or_default();
        let forecasts = outlooks.iter().flat_map(|outlook| &outlook.forecasts).filter(|man| !man.recruit);
        Self { forecasts: forecasts.cloned().collect(), outlooks, ..Self::default() }
    }

    /// One for each man who stands on any field, or none where a full preview would be slow.
    pub fn forecasts(&self) -> &[Forecast] {
        &self.forecasts
    }

    /// How many new men would come out of the tents.
    pub fn recruits(&self) -> usize {
        self.outlooks.iter().map(|outlook| outlook.forecasts.len()).sum::<usize>() - self.forecasts.len()
    }

    /// Each squad's field at the end, unless that would be slow to work out.
    pub fn ends(&self) -> Option<Vec<&Field>> {
        (!self.outlooks.is_empty()).then(|| self.outlooks.iter().map(|outlook| &outlook.end).collect())
    }

    pub fn outlook(&self, squad: usize) -> Option<&Outlook> {
        self.outlooks.get(squad)
    }

    pub(super) fn changed_end(&self, squad: usize) -> Option<&Field> {
        Some(&self.outlook(squad).filter(|_| self.is_of_changed_drill)?.end)
    }

    /// Whether only its end and its first fault are shown.
    pub fn is_long(&self) -> bool {
        self.outlook(0).is_some_and(|outlook| self.is_of_changed_drill || outlook.orders > MOST_SIGNED_ORDERS)
    }

    /// Such as `round 3 of stair: 2 desert`, for the earliest order in which anything goes wrong on any field.
    pub fn first_fault(&self) -> Option<String> {
        let faults = || self.outlooks.iter().filter_map(|outlook| outlook.first_fault.as_ref());
        let first = faults().min_by_key(|fault| fault.orders_before)?;
        let men = || faults().filter(|fault| fault.orders_before == first.orders_before).flat_map(|fault| &fault.men);
        let deserters = men().filter(|(_, mishap)| *mishap == Mishap::Deserts).count();
        let stopped = men().filter(|(_, mishap)| matches!(mishap, Mishap::Stopped(_))).count();
        let (many, of_one, of_more) = match (deserters, stopped) {
            (1.., _) => (deserters, "deserts", "desert"),
            (0, 1..) => (stopped, "is stopped", "are stopped"),
            (0, 0) => (men().count(), "does not understand", "do not understand"),
        };
        let when = match first.place.first() {
            Some(call) => format!("round {} of {}", call.round, call.name),
            None => format!("order {}", first.orders_before + 1),
        };
        Some(format!("{when}: {} {}", grouped(many), if many == 1 { of_one } else { of_more }))
    }

    pub fn first_address(&self) -> Option<Address> {
        self.first.map(Part::address)
    }

    /// Whether he would take part in the line's first order or call.
    #[inline]
    pub fn addresses(&self, formation: &Formation, soldier: Soldier) -> bool {
        self.first.is_some_and(|part| match part {
            Part::Order(order) => order.obedience(formation, soldier) == Obedience::Obeys,
            Part::Call(call) => {
                soldier.rank >= call.address.lowest_rank() && formation.names(call.address, soldier.cell)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::{Cell, Facing, Ground, Rank, Size};
    use crate::language::parse_instruction;

    fn lane(columns: u16) -> Arc<Position> {
        let man = Soldier::new(Cell::new(0, 0), Facing::East, Rank::Greenhorn);
        Arc::new(Position::new(Field::new(Ground::new(Size::clamped(1, columns), []), vec![man]).unwrap(), 0))
    }

    #[test]
    fn a_long_call_tells_its_end_and_the_earliest_fault_of_any_squad() {
        let line = ["Teach hop: f", "Do hop 9 times"].map(|words| parse_instruction(words).unwrap());
        let preview = Preview::of_line(&[lane(12), lane(8), lane(3)], &line, Promotion::Off);
        assert!(preview.is_long());
        assert_eq!(preview.first_fault().unwrap(), "round 3 of hop: 1 deserts");
        let ends = preview.ends().unwrap();
        assert_eq!(ends[0].soldiers()[0].cell, Cell::new(0, 9));
        assert!(ends[1].soldiers().is_empty() && preview.forecasts().len() == 3);
    }
}
