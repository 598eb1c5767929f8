//! Two rules that newcomers do not guess, each explained once, when it first matters.

use bevy::prelude::*;

use super::notes::Note;
use crate::drill::{Account, Axis, Hindrance, Promotion, Rank, Rehearsal};
use crate::game::flow::Phase;
use crate::game::session::{ActiveProfile, Script};
use crate::game::soldiers::{Drill, Resolved};
use crate::language::why_he_stood;
use crate::puzzle::Given;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, explain.in_set(Phase::React));
}

fn explain(
    mut resolved: MessageReader<Resolved>,
    game: Single<(&Drill, Has<Script>)>,
    mut profile: ResMut<ActiveProfile>,
    mut notes: MessageWriter<Note>,
) {
    let (drill, is_watched) = *game;
    for resolved in resolved.read().filter(|_| !is_watched && !drill.is_army()) {
        let Some(Account::Order(report)) = resolved.event.given().map(Given::first) else { continue };
        let is_addressed = report.order.address.axis().is_some() && report.obeyed > 0;
        if (is_addressed || has_been_renumbered(resolved)) && profile.first_time("numbering") {
            let text = "Only rows and columns with somebody in them have a number, and the numbers change as the men \
                        move. They stand along the edges of the field.";
            notes.write(Note::advice("Rows and columns", text));
        }
        if report.blocked > 0 && profile.first_time("blocking") {
            let scene =
                Rehearsal::new(&resolved.before[0], &report.order.into(), Promotion::Off).into_iter().flatten().next();
            let cause = scene.and_then(|scene| scene.hindrances().into_iter().flatten().find(|it| it.is_cause()));
            let why = why_he_stood(cause.unwrap_or(Hindrance::Standing));
            let text = format!(
                "A man stood still. {why} Those behind him queue. Point at a man, or hold him, to see why he stood."
            );
            notes.write(Note::advice("Blocked", text));
        }
    }
}

/// Whether men who understand numbers now stand in more or fewer lines.
fn has_been_renumbered(resolved: &Resolved) -> bool {
    let [before, after] = [&resolved.before[0], &resolved.after[0]].map(|position| position.field.formation());
    resolved.before[0].field.soldiers().iter().any(|soldier| soldier.rank > Rank::Greenhorn)
        && Axis::ALL.into_iter().any(|axis| before.count(axis) != after.count(axis))
}
