//! The field close up: marks, soldiers in motion, and the preview's ghosts.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Canvas, Depth, Lens, Motion};
use crate::art::{Emote, Figure, Sprite as Art, facing_ink};
use crate::drill::{Cell, Fate, Forecast, Soldier};
use crate::game::panel::Preview;
use crate::game::yard::{Conduct, Drill, Present, Trooper, Underway};

const GHOST: Color = Color::srgba(0.6, 0.9, 1.6, 0.7);
const WARNING: Color = Color::srgb(1.0, 0.35, 0.3);

pub fn stamp_the_drill(
    drill: Single<(&Drill, &Present, &Underway, &Preview, Option<&Motion>)>,
    troopers: Query<(Trooper, &Conduct)>,
    lens: Single<&Lens>,
    mut canvas: ResMut<Canvas>,
) {
    let (drill, present, underway, preview, motion) = *drill;
    if !lens.is_close() {
        return;
    }
    canvas.lay_ground(&lens, present.field().ground());
    let [rows, columns] = lens.field_in_view();
    let in_view = |cell: Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
    let (motion, half_done) = (motion.filter(|_| underway.is_idle()), underway.is_half_done());

    let mut still_awaited = HashSet::new();
    troopers.iter().filter(|(trooper, conduct)| in_view(*trooper.cell) || in_view(conduct.before.cell)).for_each(
        |(trooper, conduct)| {
            let &Conduct { before, reaction, .. } = conduct;
            let was_on_field = !trooper.deserted.0 || reaction.deserted;
            let figure = match motion {
                _ if half_done => was_on_field.then(|| Figure::at_rest(before)),
                Some(motion) if was_on_field => {
                    still_awaited.extend(reaction.affected.then_some(*trooper.cell));
                    motion.choreography.figure(&Fate { before, after: trooper.soldier(), reaction }, motion.seconds)
                }
                _ => trooper.on_field().map(Figure::at_rest),
            };
            if let Some(Figure { row, column, sprite, emote, opacity }) = figure {
                canvas.stamp_at(sprite, row, column, Depth::Body).faded(opacity);
                if let Art::Soldier(_, facing, _) = sprite
                    && lens.colours_by_facing()
                {
                    let [red, green, blue] = facing_ink(facing).rgb();
                    canvas
                        .stamp_at(Art::Ground(0), row, column, Depth::Ground)
                        .tinted(Color::srgb_u8(red, green, blue))
                        .faded(opacity);
                }
                if let Some(emote) = emote {
                    canvas.stamp_at(emote, row - 0.5, column, Depth::Emote);
                }
            }
            if trooper.on_field().is_some_and(|soldier| preview.lights(present, soldier)) {
                canvas.stamp(Art::Spotlight, *trooper.cell, Depth::Light);
            }
        },
    );

    for mark in drill.level.iter().flat_map(|level| level.goal.marks()).filter(|mark| in_view(mark.cell)) {
        let holder = present.field().soldier_at(mark.cell).filter(|_| !still_awaited.contains(&mark.cell));
        canvas.lay_mark(*mark, holder);
    }
    for forecast in
        preview.forecasts().iter().filter(|forecast| in_view(forecast.now.cell) || in_view(forecast.then.cell))
    {
        stamp_forecast(&mut canvas, forecast, present);
    }
}

fn stamp_forecast(canvas: &mut Canvas, forecast: &Forecast, present: &Present) {
    let &Forecast { now, then, obeys, ignores, blocked, deserts, scatters } = forecast;
    if obeys {
        canvas.stamp(Art::Spotlight, now.cell, Depth::Light);
    } else if ignores {
        let emote = if now.frozen { Emote::Snowflake } else { Emote::Question };
        canvas.stamp(Art::Emote(emote), now.cell, Depth::Emote).nudged(-0.4, 0.0).faded(0.75);
    }
    if deserts {
        canvas.stamp(Art::Spotlight, now.cell, Depth::Light).tinted(WARNING);
        canvas.stamp(Art::Deserter, now.cell, Depth::Badge);
        return;
    }
    if !scatters {
        stamp_ghost(canvas, now, then, present.field().soldier_at(then.cell).is_some());
    }
    if blocked {
        canvas.stamp(Art::Blocked, then.cell, Depth::Badge).shrunk(0.67).nudged(-0.17, -0.17);
    }
}

/// Where a soldier stands in the way of the ghost, an arrow tells how its owner will face.
fn stamp_ghost(canvas: &mut Canvas, now: Soldier, then: Soldier, hidden: bool) {
    let (down, right) = then.facing.offset();
    if (now.cell, now.facing) != (then.cell, then.facing) {
        canvas.stamp(Art::of(then), then.cell, Depth::Ghost).tinted(GHOST);
        if hidden {
            canvas
                .stamp(Art::Arrow(then.facing), then.cell, Depth::Badge)
                .shrunk(0.67)
                .nudged(down as f32 * 0.3, right as f32 * 0.3);
        }
    }
    if now.frozen != then.frozen {
        let emote = if then.frozen { Emote::Snowflake } else { Emote::Exclamation };
        canvas.stamp(Art::Emote(emote), then.cell, Depth::Emote).nudged(-0.4, 0.0).faded(0.75);
    }
}
