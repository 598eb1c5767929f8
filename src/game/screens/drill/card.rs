//! The cards that the drill screen makes itself: for work under way, and for a position that cannot win.

use bevy::prelude::*;

use crate::art::Ink;
use crate::drill::Progress;
use crate::game::actions::DrillAction;
use crate::game::flow::Phase;
use crate::game::session::{Celebration, Preferences};
use crate::game::soldiers::{Drill, Snapshot, Underway};
pub use crate::game::ui::Card;
use crate::game::ui::{Announce, sentence};
use crate::language::{count, grouped};
use crate::puzzle::{Level, dead_end};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (notice_a_lost_cause.in_set(Phase::Follow), announce.in_set(Phase::Tell)));
}

/// The card for a long order or a hint's search, while either is under way.
pub fn of_work(underway: &Underway, is_army: bool, is_thinking: bool) -> Option<Card> {
    if let Some((done, all)) = underway.edit_progress().filter(|_| is_army) {
        let text = format!("Giving the later lines again: {} of {}", grouped(done), grouped(all));
        let card = Card::new("Changing the drill", Ink::SKY, text).with_progress(done as f32 / all.max(1) as f32);
        return Some(card.or(DrillAction::Cancel));
    }
    let card = match underway.progress() {
        Some(Progress { orders_done, orders, march }) => {
            let marched = march.map_or(0.0, |march| march.beats as f32 / march.most_beats.max(1) as f32);
            let text = match march.filter(|_| orders == 1) {
                Some(march) => format!("Beat {}: {} still moving", march.beats, count(march.moving, "soldier")),
                None => format!("Order {} of {}", grouped(orders_done as usize + 1), grouped(orders as usize)),
            };
            Card::new("Marching", Ink::SKY, text).with_progress((orders_done as f32 + marched) / orders as f32)
        }
        None => is_thinking.then(|| Card::new("Thinking", Ink::SKY, "Looking for a way from here…"))?,
    };
    Some(card.or(DrillAction::Cancel))
}

/// For a drill that meets the goal, but is too long to win.
fn over_the_limit(level: &Level, score: u32) -> Option<Card> {
    let (over, limit) = level.over_limit(score).zip(level.limit)?;
    let text = format!(
        "Everybody is on his mark, but {} is {over} over the limit of {limit}. It earns nothing until it is shorter.",
        count(score as usize, "order")
    );
    Some(Card::new("Over the limit", Ink::ORANGE, text).or(DrillAction::Undo).or(DrillAction::Restart))
}

fn notice_a_lost_cause(
    game: Single<(Entity, &Drill, &Snapshot), Changed<Snapshot>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (entity, drill, snapshot) = *game;
    commands.entity(entity).remove::<(Card, Celebration)>();
    let card = match drill.level() {
        _ if drill.history().done() == 0 => return,
        Some(level) if drill.is_on_marks() => {
            if let Some(card) = over_the_limit(level, drill.score()) {
                commands.entity(entity).insert(card);
            }
            return;
        }
        Some(level) if level.squads.iter().any(|squad| !squad.goal.marks().is_empty()) => {
            let Some(cause) = dead_end(level, drill.fields()) else { return };
            Card::new("Out of reach", Ink::ORANGE, sentence(&cause.to_string()))
        }
        _ if snapshot.field().soldiers().is_empty() && !snapshot.solved => {
            Card::new("All gone!", Ink::ORANGE, "Greenhorns who march off the edge never come back.")
        }
        _ => return,
    };
    let card = card.or(DrillAction::Undo).or(DrillAction::Restart);
    let has_hints = drill.level().is_some() && !preferences.no_hints;
    commands.entity(entity).insert(if has_hints { card.or_called("How far to undo", DrillAction::Hint) } else { card });
}

fn announce(card: Single<&Card, Changed<Card>>, mut announced: MessageWriter<Announce>) {
    announced.write(Announce(card.spoken()));
}
