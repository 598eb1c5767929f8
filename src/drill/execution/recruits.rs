//! The men whom a march has brought out of tents. They reach the store of soldiers only when the march is over.

use super::response::Attendance;
use super::{Execution, Reaction, Response};
use crate::drill::{Obedience, Soldier};

impl Execution {
    /// The recruits who are still on the field, for the store to add. To keep to the field's size, it should put them in
    /// the places of earlier deserters.
    pub fn take_recruits(&mut self) -> Vec<(Soldier, Response)> {
        let mut recruits = self.take_all_recruits();
        recruits.retain(|(_, response)| !response.is_gone());
        recruits
    }

    /// Every recruit where the march has taken him, those who have already deserted too.
    pub(crate) fn take_all_recruits(&mut self) -> Vec<(Soldier, Response)> {
        let mut recruits = self.fresh_recruits(0);
        for (soldier, response) in &mut recruits {
            self.show_progress(&mut soldier.cell, &mut soldier.facing, response);
            self.report.recruited += 1;
            self.report.recruits_deserted += usize::from(response.is_gone());
        }
        recruits
    }

    /// The recruits so far, from the one numbered `first` on, each as he appeared in his tent.
    pub(crate) fn fresh_recruits(&self, first: usize) -> Vec<(Soldier, Response)> {
        let mut recruits = Vec::new();
        for (soldier, ticket, beat) in self.march.iter().flat_map(|march| march.recruits(first)) {
            let reaction = Reaction { recruited_in: beat, ..Reaction::new(Obedience::Obeys) };
            // The man whom he replaces was marching, so every open call holds them both.
            recruits
                .push((soldier, Response { reaction, ticket, holds: self.holds, attendance: Attendance::TookPart }));
        }
        recruits
    }
}
