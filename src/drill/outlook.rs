//! What a line of instructions would come to on one field: where it ends, and what first goes wrong on the way.

use super::{
    Action, Bookmark, Field, Forecast, Hindrance, Instruction, Obedience, Position, Promotion, Rehearsal, Scene,
    Soldier, forecast,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Stopped(Hindrance),
    Deserts,
    DoesNotUnderstand,
}

/// A plain order in which somebody is stopped, deserts or does not understand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// How many plain orders come before it.
    pub orders_before: usize,
    /// From the outermost call inward; empty outside a call.
    pub place: Vec<Bookmark>,
    /// Each as he is when it happens.
    pub men: Vec<(Soldier, Mishap)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub forecasts: Vec<Forecast>,
    /// The field at the end of the line, or before its first scatter.
    pub end: Field,
    /// How many plain orders it comes to.
    pub orders: usize,
    pub first_fault: Option<Fault>,
}

impl Outlook {
    /// `None` if it would take too long for a keystroke.
    pub fn of(position: &Position, instructions: &[Instruction], promotion: Promotion) -> Option<Self> {
        let forecasts = forecast(position, instructions, promotion)?;
        let ends = forecasts.iter().filter(|man| !man.deserts).map(|man| man.then);
        let end = Field::from_drilled(position.field.ground().clone(), ends.collect());
        let mut outlook = Self { forecasts, end, orders: 0, first_fault: None };
        for scene in Rehearsal::of_line(position, instructions, promotion, usize::MAX)? {
            if scene.report.order.action == Action::Scatter {
                break;
            }
            if outlook.first_fault.is_none() {
                outlook.first_fault = Fault::in_scene(&scene, outlook.orders);
            }
            outlook.orders += 1;
        }
        Some(outlook)
    }
}

impl Fault {
    fn in_scene(scene: &Scene, orders_before: usize) -> Option<Self> {
        let mut men = Vec::new();
        for (place, (fate, hindrance)) in scene.fates.iter().zip(scene.hindrances()).enumerate() {
            if fate.reaction.deserted {
                let cell = scene.path(place).last().unwrap_or(fate.before.cell);
                men.push((Soldier { cell, ..fate.after }, Mishap::Deserts));
            } else if fate.reaction.obedience == Obedience::NotUnderstood {
                men.push((fate.after, Mishap::DoesNotUnderstand));
            } else if let Some(cause) = hindrance.filter(|it| it.is_cause()) {
                men.push((fate.after, Mishap::Stopped(cause)));
            }
        }
        (!men.is_empty()).then(|| Self { orders_before, place: scene.place.clone(), men })
    }
}
