//! A card in the panel that says how things stand and offers the way on. It takes no keys from the order line.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::deed::Deed;
use crate::game::input::COMMAND;
use crate::game::look::{Shortcut, sentence};
use crate::game::view::Motion;
use crate::game::yard::{Drill, OrderIssued, Present};
use crate::game::{Launched, Phase};
use crate::language::Command;
use crate::puzzle::hopeless;

pub fn plugin(app: &mut App) {
    app.add_message::<TakeOffer>();
    app.add_systems(
        Update,
        (take_offer.in_set(Phase::Interpret), notice_a_lost_cause.after(Phase::Rules).before(Phase::React)),
    );
}

/// It lasts until the position changes.
#[derive(Component)]
pub struct Offer {
    pub title: String,
    pub ink: Ink,
    pub text: String,
    pub medals: Option<u8>,
    pub choices: Vec<Shortcut>,
    on_enter: Option<Deed>,
}

impl Offer {
    pub fn new(title: impl Into<String>, ink: Ink, text: impl Into<String>) -> Self {
        Self { title: title.into(), ink, text: text.into(), medals: None, choices: Vec::new(), on_enter: None }
    }

    /// What Enter does while the line is empty.
    pub fn on_enter(mut self, label: &str, deed: impl Into<Deed>) -> Self {
        let deed = deed.into();
        self.choices.push(Shortcut::new("Enter", label, deed.clone()));
        Self { on_enter: Some(deed), ..self }
    }

    pub fn or(mut self, choice: Shortcut) -> Self {
        self.choices.push(choice);
        self
    }

    pub fn with_medals(self, medals: u8) -> Self {
        Self { medals: Some(medals), ..self }
    }
}

/// Enter on an empty line.
#[derive(Message)]
pub struct TakeOffer;

/// The card appears when the soldiers are at rest, and until then a second Enter does nothing.
fn take_offer(mut taken: MessageReader<TakeOffer>, offers: Query<&Offer, Without<Motion>>, mut commands: Commands) {
    if taken.read().count() > 0 {
        offers.iter().filter_map(|offer| offer.on_enter.as_ref()).for_each(|deed| deed.send(&mut commands));
    }
}

fn notice_a_lost_cause(
    game: Single<(Entity, &Drill, &Present), Changed<Present>>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    let (entity, drill, present) = *game;
    commands.entity(entity).remove::<Offer>();
    let (offer, afresh) = match &drill.level {
        _ if drill.history.done() == 0 => return,
        Some(level) if !level.goal.marks().is_empty() => match hopeless(present.field(), &level.goal) {
            Some(cause) => (Offer::new("Out of reach", Ink::ORANGE, sentence(&cause.to_string())), "start again"),
            None => return,
        },
        _ if present.field().soldiers().is_empty() && !present.solved => (
            Offer::new("All gone!", Ink::ORANGE, "Greenhorns who march off the edge never come back."),
            "fresh recruits",
        ),
        _ => return,
    };
    let undo = Shortcut::new(format!("{COMMAND}+Z"), "undo", OrderIssued::from(Command::Undo));
    let mut offer = offer.or(undo).or(Shortcut::new("F5", afresh, OrderIssued::from(Command::Restart(None))));
    if drill.level.is_some() && !launched.no_hints {
        offer = offer.or(Shortcut::new("F2", "how far to undo", OrderIssued::from(Command::Hint)));
    }
    commands.entity(entity).insert(offer);
}
