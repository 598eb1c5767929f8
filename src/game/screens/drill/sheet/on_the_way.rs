//! The offer to cut a drill that met its goal and then ran on.

use bevy::prelude::*;

use crate::art::Ink;
use crate::drill::Sheet;
use crate::game::actions::{SheetAction, TimelineAction};
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Card;
use crate::language::met_on_the_way;
use crate::puzzle::MetOnTheWay;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Searched>().add_systems(Update, offer_the_cut.in_set(Phase::React));
}

/// The last search, so that the next need only look at the lines that are new.
#[derive(Component, Default)]
struct Searched {
    sheet: Sheet,
    found: Option<MetOnTheWay>,
}

fn offer_the_cut(game: Single<(Entity, &Drill, &mut Searched), Changed<Snapshot>>, mut commands: Commands) {
    let (entity, drill, mut searched) = game.into_inner();
    if drill.is_solved() {
        return;
    }
    let sheet = drill.sheet().trimmed();
    // The last line is looked at again, since a goal that is met at the very end is not met on the way.
    let unchanged = sheet.shared_with(&searched.sheet).saturating_sub(1);
    let found = searched.found.filter(|met| met.line < unchanged).or_else(|| drill.goal_on_the_way(unchanged));
    *searched = Searched { sheet, found };
    let Some(MetOnTheWay { line, rounds }) = found else { return };
    let text = met_on_the_way(line, rounds);
    let card = Card::new("Too far", Ink::GREEN, text).or_on_enter("Cut it there", SheetAction::Cut);
    commands.entity(entity).insert(card.or_called("Show me", TimelineAction::GoTo { line, rounds }));
}
