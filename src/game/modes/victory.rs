//! What all modes make of a win: its medals, the start of its card, and its celebration.

use std::sync::Arc;

use bevy::prelude::*;

use super::Follow;
use crate::art::{Ink, Occasion, Sound, Sprite as Art};
use crate::campaign::closing_line;
use crate::game::actions::{DrillAction, ShareAction};
use crate::game::flow::Phase;
use crate::game::session::{ActiveProfile, Aim, BestSoFar, Celebration, GameInfo, Won};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Card;
use crate::language::count;
use crate::puzzle::Level;

/// The longest that a winning drill is performed for, in seconds.
const ENCORE: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, judge.in_set(Phase::React).before(Follow));
}

/// It is on the game's entity while the level stands solved.
#[derive(Component)]
pub struct Solved {
    pub level: Arc<Level>,
    pub score: u32,
    pub helped: bool,
    aim: Aim,
    /// An order has just won it. Otherwise it was reached by redo or from a save, or its par has come in.
    pub is_new: bool,
    /// The level had never been won before.
    pub is_first: bool,
}

impl Solved {
    /// The mode adds the way on.
    pub fn card(&self) -> Card {
        let hint = if self.helped { " Won with a hint." } else { "" };
        let card = Card::new("Solved!", Ink::GOLD, self.aim.verdict(self.score) + hint);
        let card = card.with_medals(self.aim.medals(self.score));
        card.or_called("Try again", DrillAction::Restart).or(DrillAction::Replay).or_called("GIF", ShareAction::Gif)
    }

    /// `None` unless the win is new.
    pub fn celebration(&self) -> Option<Celebration> {
        let medals = self.aim.medals(self.score);
        let (headline, occasion) = match (self.aim, medals) {
            _ if self.aim.is_beaten_by(self.score) => ("TARGET BEATEN!", Occasion::Win),
            (Aim::Par(_), 3) => ("PERFECT DRILL!", Occasion::Par),
            (_, 3) => ("ON TARGET!", Occasion::Win),
            _ => ("WELL DRILLED!", Occasion::Win),
        };
        let usual_line = || format!("In formation after {}.", count(self.score as usize, "order"));
        self.is_new.then(|| Celebration {
            headline,
            closing_line: closing_line(&self.level).map_or_else(usual_line, str::to_owned),
            emblem: Art::Medal { won: true },
            medals: Some(medals),
            occasion,
            fanfare: Sound::Win,
            encore: Some(ENCORE),
        })
    }

    /// Shows the card, and the usual celebration if one is due.
    pub fn offer(&self, card: Card, game: &mut EntityCommands) {
        game.insert(card);
        if let Some(celebration) = self.celebration() {
            game.insert(celebration);
        }
    }
}

fn judge(
    mut wins: MessageReader<Won>,
    game: Single<(Entity, &Drill, Ref<Snapshot>, Ref<Aim>, &GameInfo, &mut BestSoFar)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, drill, snapshot, aim, info, mut best) = game.into_inner();
    let Some(level) = drill.level().cloned() else { return };
    let is_new = wins.read().count() > 0;
    let is_first = is_new && best.0.is_none();
    if is_new {
        best.0 = profile.records.best(&level).cloned();
    }
    if snapshot.is_changed() {
        commands.entity(entity).remove::<Solved>();
    }
    if snapshot.solved && (snapshot.is_changed() || aim.is_changed()) {
        let (score, helped) = (drill.history().score(), info.helped);
        commands.entity(entity).insert(Solved { level, score, helped, aim: *aim, is_new, is_first });
    }
}
