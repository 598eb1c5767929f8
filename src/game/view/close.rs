//! The fields close up: the soldiers at rest or in motion, and the preview's signs.

use bevy::prelude::*;

use super::motion::Acting;
use super::{Canvas, Pane, Panes, Source, Squads, Tallies, Verdict};
use crate::art::{Board, Figure, Gate};
use crate::drill::{Cell, Fate, Outlook, Response};
use crate::game::session::{GameInfo, OnMats};
use crate::game::soldiers::{Before, SoldierQuery};

/// While the game's entity has this, everybody at rest faces the player and salutes.
#[derive(Component)]
pub struct Saluting;

type Men<'w, 's> = Query<'w, 's, (SoldierQuery, &'static Before, &'static Response)>;

pub fn stamp_the_drill(
    squads: Squads,
    game: Single<(&GameInfo, &Panes, &Tallies, Has<Saluting>, Has<OnMats>)>,
    men: Men,
    mut canvas: ResMut<Canvas>,
) {
    let (info, panes, tallies, is_saluting, on_mats) = *game;
    canvas.scenery = info.scenery;
    if let Some(pane) = panes.shown.iter().find(|pane| pane.lens.is_close()) {
        canvas.lay_verge(&pane.lens);
    }
    for pane in panes.shown.iter().filter(|pane| pane.lens.is_close()) {
        let (field, goal) = (squads.field(pane.squad), squads.goal(pane.squad));
        let mut board = Board::new(info.scenery, field.ground(), pane.lens.field_in_view());
        let is_at_rest = squads.motion.is_none() && squads.source() == Source::Entities;
        match goal {
            Some(goal) if pane.lens.shows_goal => board.lay_goal(field, goal),
            _ if is_saluting && is_at_rest => {
                lay_entities(&mut board, &squads, pane, &men);
                board.salute();
            }
            _ => lay_squad(&mut board, &squads, pane, &men),
        }
        if goal.is_none() && on_mats {
            board.mats();
        }
        let is_wrong = tallies.0.get(pane.squad).is_some_and(|tally| tally.verdict == Verdict::Wrong);
        let shows_strays = is_wrong && is_at_rest && squads.count() > 1 && squads.preview.first.is_none();
        if let Some(goal) = goal.filter(|_| shows_strays && !pane.lens.shows_goal) {
            board.strays(field, goal);
        }
        canvas.lay_board(board, &pane.lens);
    }
}

fn lay_squad(board: &mut Board, squads: &Squads, pane: &Pane, men: &Men) {
    let (squad, goal) = (pane.squad, squads.goal(pane.squad));
    let long = squads.preview.outlook(squad).filter(|_| squads.preview.is_long());
    match (squads.source(), long) {
        (Source::Moment, _) => board.lay_field(squads.field(squad), goal),
        // A call that is being acted shows a moment that the line does not start from.
        (Source::Playback(_), _) => lay_entities(board, squads, pane, men),
        (Source::ChangedDrill, _) => board.lay_ending(squads.present(squad), squads.field(squad), goal),
        (Source::Entities, Some(outlook)) => {
            board.lay_ending(squads.present(squad), &outlook.end, goal);
            add_long_signs(board, outlook);
        }
        (Source::Entities, None) => {
            lay_entities(board, squads, pane, men);
            add_signs(board, squads, pane);
        }
    }
}

/// The soldiers as they stand, or as far as they have acted the latest instruction.
fn lay_entities(board: &mut Board, squads: &Squads, pane: &Pane, men: &Men) {
    let (squad, [rows, columns]) = (pane.squad, pane.lens.field_in_view());
    let (field, goal) = (squads.present(squad), squads.goal(squad));
    let in_view = |cell: Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
    let gate = Gate::at_rest(field.gates_open());
    match squads.motion.filter(|_| squads.underway.is_idle()).map(|motion| &motion.acting) {
        Some(Acting::Rehearsed(playback)) => board.lay(goal, playback.figures(squad), playback.gate(squad)),
        Some(Acting::FromComponents(choreographies, seconds)) => {
            let seen = men.iter().filter(|(man, before, _)| in_view(*man.cell) || in_view(before.0.cell));
            let seen = seen.filter(|(man, ..)| man.squad.index() == squad);
            let figures = seen.filter(|(.., response)| !response.was_absent()).filter_map(|(man, before, response)| {
                let fate = Fate { before: before.0, after: man.soldier(), reaction: response.reaction };
                choreographies[squad].figure(&fate, *seconds)
            });
            board.lay(goal, figures, gate);
        }
        None if squads.underway.is_half_done() => board.lay_field(field, goal),
        None => {
            let seen = men.iter().filter(|(man, ..)| in_view(*man.cell) && man.squad.index() == squad);
            board.lay(goal, seen.filter_map(|(man, ..)| man.on_field()).map(Figure::at_rest), gate);
        }
    }
}

/// All that a short line would do to each man. Where that is too slow to work out, those whom it names are lit.
fn add_signs(board: &mut Board, squads: &Squads, pane: &Pane) {
    if let Some(outlook) = squads.preview.outlook(pane.squad) {
        outlook.forecasts.iter().for_each(|forecast| board.forecast(forecast));
    } else if squads.preview.first.is_some() {
        let (field, formation) = (squads.present(pane.squad), squads.present_formation(pane.squad));
        let [rows, columns] = pane.lens.field_in_view();
        let cells = rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        for man in cells.filter_map(|cell| field.soldier_at(cell)) {
            if squads.preview.addresses(formation, man) {
                board.spotlight(man.cell);
            }
        }
    }
}

/// The first fault, and the trail of a man who marches alone. The trails of several would be a tangle.
fn add_long_signs(board: &mut Board, outlook: &Outlook) {
    let mut marchers = outlook.forecasts.iter().filter(|man| man.path.len() > 1);
    if let (Some(only), None) = (marchers.next(), marchers.next()) {
        board.path(&only.path);
    }
    if let Some(fault) = &outlook.first_fault {
        board.fault(fault, &outlook.end);
    }
}
