//! What the line would do if it were entered now.

use bevy::prelude::*;

use super::line::{Objection, OrderLine, vet};
use crate::drill::{self, Address, Forecast, Order, Rank, Response, Soldier};
use crate::game::Phase;
use crate::game::session::Preferences;
use crate::game::yard::{Drill, Present};
use crate::language::{self, Command, Situation};

/// A full preview is made only if it takes no more than about this many steps of one soldier, or looks at one cell.
const MOST_WORK: usize = 1_000_000;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Preview>().register_required_components::<Drill, Reading>();
    app.add_systems(Update, read_the_line.in_set(Phase::React));
}

/// The line as the parser sees it.
#[derive(Component, Default)]
pub struct Reading {
    pub commands: Vec<Command>,
    pub objection: Option<Objection>,
    /// For the text before the caret.
    pub completions: Vec<String>,
}

#[derive(Component, Default, PartialEq)]
pub struct Preview {
    first: Option<Order>,
    /// Empty where a full preview would be slow.
    forecasts: Vec<Forecast>,
}

impl Preview {
    pub fn forecasts(&self) -> &[Forecast] {
        &self.forecasts
    }

    pub fn first_address(&self) -> Option<Address> {
        self.first.map(|order| order.address)
    }

    /// Whether the line holds an order, so that those who would obey it can be shown.
    pub fn singles_out(&self) -> bool {
        self.first.is_some()
    }

    #[inline]
    pub fn addresses(&self, present: &Present, soldier: Soldier) -> bool {
        self.first.is_some_and(|order| order.response(&present.formation, soldier) == Response::Obeys)
    }

    /// Whether he is lit up for want of a forecast.
    pub fn lights(&self, present: &Present, soldier: Soldier) -> bool {
        self.forecasts.is_empty() && self.addresses(present, soldier)
    }
}

pub fn situation<'a>(drill: &Drill, present: &'a Present, polite: bool) -> Situation<'a> {
    let highest_rank = present.ranks().next_back().unwrap_or(Rank::Greenhorn);
    Situation { formation: &present.formation, highest_rank, in_level: drill.level.is_some(), polite }
}

fn read_the_line(
    line: Single<Ref<OrderLine>>,
    game: Single<(&Drill, Ref<Present>, &mut Reading, &mut Preview)>,
    preferences: Res<Preferences>,
) {
    let (drill, present, mut reading, mut preview) = game.into_inner();
    if !line.is_changed() && !present.is_changed() && !preferences.is_changed() {
        return;
    }
    let (text, field) = (line.text.text(), present.field());
    let (commands, objection) = match vet(text, drill, preferences.polite) {
        Ok(commands) => (commands, None),
        Err(objection) => (Vec::new(), Some(objection)),
    };
    let completions = line.coming_completions().unwrap_or_else(|| {
        language::complete(&text[..line.text.caret()], &situation(drill, &present, preferences.polite))
    });

    // Orders after an undo or a restart start from a position that is not at hand.
    let orders: Vec<Order> = commands.iter().map_while(|command| command.order()).collect();
    let crossing = field.size().rows().max(field.size().columns());
    let beats = |order: &Order| order.action.beats().unwrap_or(1).min(crossing.into()) as usize;
    let work: usize =
        orders.iter().map(|order| field.soldiers().len() * (10 + beats(order)) + field.size().area()).sum();
    let forecasts = match (1..=MOST_WORK).contains(&work) {
        true => drill::forecast(field, &orders, drill.history.promotion()),
        false => Vec::new(),
    };
    preview.set_if_neq(Preview { first: orders.first().copied(), forecasts });
    *reading = Reading { commands, objection, completions };
}
