//! The field close up: the soldiers at rest or in motion, and the preview's signs.

use bevy::prelude::*;

use super::motion::Acting;
use super::{Canvas, Lens, Motion, Preview};
use crate::art::{Board, Figure, Gate};
use crate::drill::{Cell, Fate, Response};
use crate::game::session::{GameInfo, OnMats};
use crate::game::soldiers::{Before, Drill, Snapshot, SoldierQuery, Underway};

pub fn stamp_the_drill(
    game: Single<(&Drill, &GameInfo, &Snapshot, &Underway, &Preview, Option<&Motion>, Has<OnMats>)>,
    men: Query<(SoldierQuery, &Before, &Response)>,
    lens: Single<&Lens>,
    mut canvas: ResMut<Canvas>,
) {
    let (drill, info, present, underway, preview, motion, on_mats) = *game;
    canvas.scenery = info.scenery;
    if !lens.is_close() {
        return;
    }
    let (field, goal) = (present.field(), drill.level.as_ref().map(|level| &level.first().goal));
    let mut board = Board::new(info.scenery, field.ground(), lens.field_in_view());
    if let Some(goal) = goal.filter(|_| lens.shows_goal) {
        board.lay_goal(field, goal);
        return canvas.lay(board, info.scenery, &lens);
    }

    let [rows, columns] = lens.field_in_view();
    let in_view = |cell: Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
    let gate = Gate::at_rest(field.gates_open());
    match motion.filter(|_| underway.is_idle()).map(|motion| &motion.acting) {
        Some(Acting::Rehearsed(playback)) => board.lay(goal, playback.figures(), playback.gate()),
        Some(Acting::FromComponents(choreography, seconds)) => {
            let seen = men.iter().filter(|(man, before, _)| in_view(*man.cell) || in_view(before.0.cell));
            let figures = seen.filter(|(.., response)| !response.was_absent()).filter_map(|(man, before, response)| {
                choreography
                    .figure(&Fate { before: before.0, after: man.soldier(), reaction: response.reaction }, *seconds)
            });
            board.lay(goal, figures, gate);
        }
        None if underway.is_half_done() => board.lay_field(field, goal),
        None => {
            let seen = men.iter().filter(|(man, ..)| in_view(*man.cell)).filter_map(|(man, ..)| man.on_field());
            board.lay(goal, seen.map(Figure::at_rest), gate);
        }
    }

    if on_mats {
        board.mats();
    }
    // A call that is being acted shows a moment that the line does not start from.
    if motion.is_none_or(|motion| motion.place().is_empty()) {
        preview.forecasts.iter().for_each(|forecast| board.forecast(forecast));
        if preview.forecasts.is_empty() && preview.first.is_some() {
            let cells = rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
            let named = cells.filter_map(|cell| field.soldier_at(cell)).filter(|&man| preview.addresses(present, man));
            named.for_each(|man| board.spotlight(man.cell));
        }
    }
    canvas.lay(board, info.scenery, &lens);
}
