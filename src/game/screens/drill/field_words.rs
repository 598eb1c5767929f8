//! The fields in words, for a player who cannot see them.

use bevy::prelude::*;

use crate::drill::Field;
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Announce;
use crate::language::{Detail, MarkToTell, field_in_words};
use crate::puzzle::Mark;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, FieldWords>().add_systems(Update, tell_the_fields.in_set(Phase::Tell));
}

/// Each squad's field in full. An army's takes too long to say after every order, so it is said only when asked for.
#[derive(Component, Default)]
pub struct FieldWords(pub Vec<String>);

fn of_each_squad(drill: &Drill, detail: Detail) -> Vec<String> {
    let in_words = |(squad, field): (usize, &Field)| {
        let to_tell = |mark: &Mark| {
            let is_met = field.soldier_at(mark.cell).is_some_and(|soldier| mark.is_met_by(soldier));
            MarkToTell { cell: mark.cell, facing: mark.facing, rank: mark.rank, is_met }
        };
        let marks: Option<Vec<_>> =
            drill.level().map(|level| level.squads[squad].goal.marks().iter().map(to_tell).collect());
        field_in_words(field, marks.as_deref(), detail)
    };
    drill.fields().enumerate().map(in_words).collect()
}

fn together(squads: &[String]) -> String {
    if let [only] = squads {
        return only.clone();
    }
    let numbered: Vec<String> = (1..).zip(squads).map(|(number, words)| format!("Squad {number}: {words}")).collect();
    numbered.join("\n")
}

pub fn in_full(drill: &Drill) -> String {
    together(&of_each_squad(drill, Detail::Full))
}

fn tell_the_fields(game: Single<(Ref<Drill>, &mut FieldWords), Changed<Snapshot>>, mut said: MessageWriter<Announce>) {
    let (drill, mut words) = game.into_inner();
    if drill.is_army() {
        return;
    }
    words.0 = of_each_squad(&drill, Detail::Full);
    let now = if drill.is_added() { together(&words.0) } else { together(&of_each_squad(&drill, Detail::Short)) };
    said.write(Announce(now));
}
