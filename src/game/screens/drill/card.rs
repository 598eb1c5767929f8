//! A card in the panel that says how things stand and offers the way on. It takes no keys from the order line.

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, Ui};

use crate::art::{Ink, Sprite as Art};
use crate::drill::Progress;
use crate::game::actions::{DrillAction, PlayerAction, binding};
use crate::game::flow::Phase;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::{Announce, Style, Widgets, card, colour, sentence};
use crate::language::{count, grouped};
use crate::puzzle::hopeless;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (notice_a_lost_cause.after(Phase::Rules).before(Phase::React), announce.after(Phase::Show)),
    );
}

/// As a component it lasts until the position changes.
#[derive(Component)]
pub struct Card {
    title: String,
    ink: Ink,
    text: String,
    medals: Option<u8>,
    emblem: Option<Art>,
    progress: Option<f32>,
    /// Each with its key and its label.
    choices: Vec<(String, String, PlayerAction)>,
}

const ENTER: &str = "Enter";

impl Card {
    pub fn new(title: impl Into<String>, ink: Ink, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ink,
            text: text.into(),
            medals: None,
            emblem: None,
            progress: None,
            choices: Vec::new(),
        }
    }

    /// A choice that Enter takes while the line is empty.
    pub fn or_on_enter(mut self, label: &str, action: impl Into<PlayerAction>) -> Self {
        self.choices.push((ENTER.into(), label.into(), action.into()));
        self
    }

    /// A choice with its key and label from the table.
    pub fn or(self, action: impl Into<PlayerAction>) -> Self {
        let action = action.into();
        self.or_called(binding(&action).map_or("", |row| row.label), action)
    }

    pub fn or_called(mut self, label: &str, action: impl Into<PlayerAction>) -> Self {
        let action = action.into();
        self.choices.push((binding(&action).map(|row| row.key()).unwrap_or_default(), label.into(), action));
        self
    }

    pub fn with_medals(self, medals: u8) -> Self {
        Self { medals: Some(medals), ..self }
    }

    pub fn with_emblem(self, emblem: Art) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    pub fn on_enter(&self) -> Option<&PlayerAction> {
        self.choices.iter().find(|(key, ..)| key == ENTER).map(|(.., action)| action)
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.add_space(2.0);
        card(self.ink, Ink::NIGHT).show(ui, |ui| {
            ui.words(&self.title, Style::heading(self.ink).at_most(1).centred());
            self.medals.iter().for_each(|&won| ui.medal_row(won, 2.0));
            if let Some(emblem) = self.emblem {
                let image = ui.sprite_image(emblem, 2.0).alt_text("Badge");
                ui.vertical_centered(|ui| ui.add(image));
            }
            if let Some(share) = self.progress {
                ui.add(ProgressBar::new(share).fill(colour(Ink::GOLD)).corner_radius(2).desired_height(10.0));
            }
            ui.words(&self.text, Style::body(Ink::TEXT).sized(13.0).centred());
            ui.horizontal_wrapped(|ui| {
                self.choices.iter().for_each(|(key, label, action)| _ = ui.key_button(key, label, action.clone()));
            });
        });
    }
}

/// The card for a long order or a hint's search, while either is under way.
pub fn of_work(progress: Option<Progress>, is_thinking: bool) -> Option<Card> {
    let card = match progress {
        Some(Progress { orders_done, orders, march }) => {
            let marched = march.map_or(0.0, |march| march.beats as f32 / march.most_beats.max(1) as f32);
            let text = match march.filter(|_| orders == 1) {
                Some(march) => format!("Beat {}: {} still moving", march.beats, count(march.moving, "soldier")),
                None => format!("Order {} of {}", grouped(orders_done as usize + 1), grouped(orders as usize)),
            };
            Card {
                progress: Some((orders_done as f32 + marched) / orders as f32),
                ..Card::new("Marching", Ink::SKY, text)
            }
        }
        None => is_thinking.then(|| Card::new("Thinking", Ink::SKY, "Looking for a way from here…"))?,
    };
    Some(card.or(DrillAction::Cancel))
}

fn notice_a_lost_cause(
    game: Single<(Entity, &Drill, &Snapshot), Changed<Snapshot>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (entity, drill, present) = *game;
    commands.entity(entity).remove::<Card>();
    let card = match &drill.level {
        _ if drill.history.done() == 0 => return,
        Some(level) if !level.first().goal.marks().is_empty() => {
            match hopeless(present.field(), &level.first().goal, level.allowed) {
                Some(cause) => Card::new("Out of reach", Ink::ORANGE, sentence(&cause.to_string())),
                None => return,
            }
        }
        _ if present.field().soldiers().is_empty() && !present.solved => {
            Card::new("All gone!", Ink::ORANGE, "Greenhorns who march off the edge never come back.")
        }
        _ => return,
    };
    let card = card.or(DrillAction::Undo).or(DrillAction::Restart);
    let has_hints = drill.level.is_some() && !preferences.no_hints;
    commands.entity(entity).insert(if has_hints { card.or_called("How far to undo", DrillAction::Hint) } else { card });
}

fn announce(card: Single<&Card, Changed<Card>>, mut announced: MessageWriter<Announce>) {
    announced.write(Announce(format!("{} {}", sentence(&card.title), card.text)));
}
