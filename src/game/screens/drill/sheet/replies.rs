//! How the soldiers took the line that the player is looking at: the chosen one, or else the last.

use bevy::prelude::*;

use super::SheetCursor;
use crate::drill::{Position, Sheet};
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Resolved};
use crate::language::replies_by_squad;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Reply>().add_systems(Update, find_reply.in_set(Phase::React));
}

#[derive(Component, Default)]
pub struct Reply {
    /// The sheet as far as the line that it is for.
    through: Sheet,
    text: String,
}

impl Reply {
    pub fn to(&self, line: usize) -> &str {
        if self.through.len() == line + 1 { &self.text } else { "" }
    }
}

fn find_reply(mut resolved: MessageReader<Resolved>, game: Single<(Ref<Drill>, Ref<SheetCursor>, &mut Reply)>) {
    let (drill, cursor, mut reply) = game.into_inner();
    let sheet = drill.sheet();
    // Only the latest can be the sheet's last line.
    if let Some(given) = resolved.read().last().and_then(|resolved| resolved.event.given()) {
        let is_last = sheet.backward().next().is_some_and(|line| line.instruction == given.line);
        if is_last {
            *reply = Reply { through: sheet.clone(), text: replies_by_squad(&given.accounts).join("\n") };
        }
    }
    if !(drill.is_changed() || cursor.is_changed()) {
        return;
    }
    let through = cursor.choice.map_or_else(|| sheet.clone(), |choice| sheet.beginning(choice.row.line + 1));
    if through.is(&reply.through) {
        return;
    }
    let mut text = String::new();
    // An army's reply would take as long to work out again as its order did.
    if let Some(line) = through.backward().next().filter(|_| !drill.is_army()) {
        let history = drill.history();
        let before = history.positions_of(&through.beginning(through.len() - 1));
        let give = |position: &Position| position.clone().give(&line.instruction, history.promotion()).ok();
        text = replies_by_squad(&before.iter().filter_map(|position| give(position)).collect::<Vec<_>>()).join("\n");
    }
    *reply = Reply { through, text };
}
