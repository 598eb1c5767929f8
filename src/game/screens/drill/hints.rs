//! Hints from where the player stands, found in the background. Each asking tells more.

use bevy::prelude::*;

use super::card::Card;
use super::log::Note;
use crate::art::Ink;
use crate::game::actions::{DrillAction, LineAction};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::session::{GameInfo, HintTerms, OrderGivenAway, Preferences};
use crate::game::soldiers::{Drill, Requested, Snapshot};
use crate::language::{Command, count};
use crate::puzzle::{Advice, Findings, HintDepth, hopeless};
use crate::requests::{Hint, SentLevel};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Hints>();
    app.add_systems(Update, (follow_position, ask, answer).chain().in_set(Phase::React));
}

#[derive(Component, Default)]
pub struct Hints {
    findings: Findings,
    /// What the next hint tells.
    depth: HintDepth,
    search: Option<Job<(Advice, Findings)>>,
    /// Askings that the search will answer.
    asked: u8,
    has_warned: bool,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub fn call_off(&mut self) {
        (self.search, self.asked) = (None, 0);
    }
}

fn follow_position(game: Single<(&mut Hints, &GameInfo), Changed<Snapshot>>) {
    let (mut hints, info) = game.into_inner();
    hints.call_off();
    // Once the medal is marked, one press gives the next order. Until then no single press can mark it.
    hints.depth = if info.helped { HintDepth::NextOrder } else { hints.depth.min(HintDepth::Distance) };
}

fn ask(
    mut requests: MessageReader<Requested>,
    game: Single<(&Drill, &Snapshot, &mut Hints)>,
    preferences: Res<Preferences>,
    workers: Res<Workers>,
    mut notes: MessageWriter<Note>,
) {
    let (drill, present, mut hints) = game.into_inner();
    for _ in requests.read().filter(|request| request.0 == Command::Hint) {
        let Some(level) = drill.level().filter(|_| !preferences.no_hints) else {
            let why = if preferences.no_hints { "Hints are switched off." } else { "There is no goal here." };
            notes.write(Note::advice("Hint", why));
            continue;
        };
        // To a player who has already lost, the way back matters more than the idea.
        if hints.depth == HintDepth::Idea && hopeless(present.field(), &level.first().goal, level.allowed).is_none() {
            hints.depth = HintDepth::Distance;
            if !level.first_hint().trim().is_empty() {
                notes.write(Note::advice(
                    "Hint",
                    format!("{}\nAsk again for how many orders remain.", level.first_hint()),
                ));
                continue;
            }
        }
        hints.asked = hints.asked.saturating_add(1);
        if !hints.is_thinking() {
            let (level, findings) = (SentLevel(level.clone()), hints.findings.clone());
            let request = Hint { level, orders_so_far: drill.history().orders(), findings };
            hints.search = Some(workers.request(request, |answer| answer));
        }
    }
}

fn answer(
    game: Single<(Entity, &Drill, &HintTerms, &mut Hints)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (entity, drill, terms, mut hints) = game.into_inner();
    let Some(ended) = hints.search.as_ref().and_then(Job::take) else { return };
    let depth = if hints.asked > 1 { hints.depth.deeper() } else { hints.depth };
    hints.call_off();
    let advice = match ended {
        Ok((advice, findings)) => {
            hints.findings = findings;
            advice
        }
        Err(crashed) => {
            commands.write_message(Note::advice("Hint", crashed.to_string()));
            return;
        }
    };
    if let Some(question) = terms.question.as_ref().filter(|_| advice.given_away(depth).is_some()) {
        hints.depth = depth;
        commands.write_message(question.clone());
        return;
    }
    let mut text = advice.wording(depth, preferences.voice());
    if let Some(order) = advice.given_away(depth).map(|order| order.wording(preferences.voice())) {
        let card = Card::new("Next order", Ink::SKY, &order).or_on_enter("Put it on the line", LineAction::Fill(order));
        commands.entity(entity).insert(card);
        commands.write_message(OrderGivenAway);
    } else if let Some(undo) = advice.undo() {
        let title = match advice {
            Advice::OutOfReach { .. } => "Out of reach",
            Advice::Unknown { .. } => "No way found",
            _ => "A better way",
        };
        let (label, back) = (format!("Undo {}", count(undo, "order")), drill.history().done().saturating_sub(undo));
        let card = Card::new(title, Ink::ORANGE, "There is a known solution further back.");
        commands.entity(entity).insert(card.or_on_enter(&label, DrillAction::Seek(back)));
    }
    if matches!(advice, Advice::Route { .. }) && depth != HintDepth::NextOrder {
        hints.depth = depth.deeper();
        if !std::mem::replace(&mut hints.has_warned, true) {
            text += &format!("\nAsk again for the next order. {}", terms.warning);
        }
    }
    commands.write_message(Note::advice("Hint", text));
}
