//! Hints from where the player stands, found on another thread. Each asking tells more.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::panel::{EditLine, Note, Offer};
use crate::game::session::{OrderGivenAway, Preferences};
use crate::game::wake::{Job, Workers};
use crate::game::yard::{Drill, OrderIssued, Present, Requested, Task};
use crate::game::{Launched, Phase};
use crate::language::{Command, count};
use crate::puzzle::{Advice, Adviser, HINT_TIME, HintDepth, Limits, hopeless};

pub fn plugin(app: &mut App) {
    app.add_message::<CancelHint>().register_required_components::<Drill, Hints>();
    app.add_systems(Update, (call_off, ask, answer).chain().in_set(Phase::React));
}

#[derive(Message, Clone, Copy)]
pub struct CancelHint;

#[derive(Component, Default)]
pub struct Hints {
    adviser: Option<Adviser>,
    /// What the next hint tells.
    depth: HintDepth,
    search: Option<Job<Advice>>,
    /// Askings that the search will answer.
    asked: u8,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }
}

fn call_off(mut cancelled: MessageReader<CancelHint>, game: Single<(&mut Hints, Ref<Present>)>) {
    let (mut hints, present) = game.into_inner();
    if cancelled.read().count() > 0 || present.is_changed() {
        (hints.search, hints.asked) = (None, 0);
    }
    // The idea is told once, but no order is given away in a new position until it is asked for twice.
    if present.is_changed() {
        hints.depth = hints.depth.min(HintDepth::Distance);
    }
}

fn ask(
    mut requests: MessageReader<Requested>,
    game: Single<(&Drill, &Present, &mut Hints)>,
    launched: Res<Launched>,
    workers: Res<Workers>,
    mut notes: MessageWriter<Note>,
) {
    let (drill, present, mut hints) = game.into_inner();
    for _ in requests.read().filter(|request| request.0 == Command::Hint) {
        let Some(level) = drill.level.as_ref().filter(|_| !launched.no_hints) else {
            let why = if launched.no_hints {
                "Hints are switched off."
            } else {
                "There is no goal here. F1 lists the orders."
            };
            notes.write(Note::advice("Hint", why));
            continue;
        };
        // To a player who has already lost, the way back matters more than the idea.
        if hints.depth == HintDepth::Idea && hopeless(present.field(), &level.goal).is_none() {
            hints.depth = HintDepth::Distance;
            if !level.hint.trim().is_empty() {
                notes.write(Note::advice("Hint", format!("{}\nAsk again for how many orders remain.", level.hint)));
                continue;
            }
        }
        hints.asked = hints.asked.saturating_add(1);
        if !hints.is_thinking() {
            let (adviser, orders) =
                (hints.adviser.get_or_insert_with(|| Adviser::new(level.clone())).clone(), drill.history.orders());
            let limits = |cancel| Limits { time: Some(HINT_TIME), cancel: Some(cancel), ..default() };
            hints.search = Some(workers.start(move |cancel| adviser.advise(&orders, &limits(cancel))));
        }
    }
}

fn answer(game: Single<(Entity, &Drill, &mut Hints)>, preferences: Res<Preferences>, mut commands: Commands) {
    let (entity, drill, mut hints) = game.into_inner();
    let Some(advice) = hints.search.as_ref().and_then(Job::take) else { return };
    let depth = if hints.asked > 1 { hints.depth.deeper() } else { hints.depth };
    (hints.search, hints.asked) = (None, 0);
    let mut text = advice.wording(depth, preferences.polite);
    match advice {
        Advice::Route { .. } => match advice.given_away(depth) {
            Some(order) => {
                let order = order.wording(preferences.polite);
                commands.entity(entity).insert(
                    Offer::new("Next order", Ink::SKY, &order).on_enter("put it on the line", EditLine::Fill(order)),
                );
                commands.write_message(OrderGivenAway);
            }
            None => {
                hints.depth = depth.deeper();
                text += "\nAsk again for the next order, which marks your medal.";
            }
        },
        Advice::OutOfReach { undo: Some(undo) } | Advice::Unknown { undo: Some(undo) } => {
            let title = if matches!(advice, Advice::OutOfReach { .. }) { "Out of reach" } else { "No way found" };
            let back = OrderIssued(Task::Seek(drill.history.done().saturating_sub(undo)));
            let offer = Offer::new(title, Ink::ORANGE, "There is a known solution further back.");
            commands.entity(entity).insert(offer.on_enter(&format!("undo {}", count(undo, "order")), back));
        }
        _ => {}
    }
    commands.write_message(Note::advice("Hint", text));
}
