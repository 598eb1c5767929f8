//! What a line of instructions would come to on one field: where it ends, and what first goes wrong on the way.

use std::borrow::Cow;

use super::forecast::forecast_watching;
use super::{
    Action, Bookmark, Field, Forecast, Hindrance, Instruction, Obedience, Position, Promotion, Scene, Soldier,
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
        let (mut orders, mut first_fault) = (0, None);
        let forecasts = forecast_watching(position, instructions, promotion, |scene| {
            if first_fault.is_none() {
                first_fault = Fault::in_scene(scene, orders);
            }
            orders += 1;
        })?;
        let ends = forecasts.iter().filter(|man| !man.deserts).map(|man| man.then);
        let end = Field::from_drilled(position.field.ground().clone(), ends.collect());
        Some(Self { forecasts, end, orders, first_fault })
    }

    /// The same with the dice thrown for each scatter, so that `end` is the end of all. The rest tells only of what
    /// follows the last scatter.
    pub fn through_scatters(start: &Position, instructions: &[Instruction], promotion: Promotion) -> Option<Self> {
        let is_scatter = |it: &Instruction| it.order().is_some_and(|order| order.action == Action::Scatter);
        let Some(last) = instructions.iter().rposition(is_scatter) else {
            return Self::of(start, instructions, promotion);
        };
        let (thrown, rest) = instructions.split_at(last + 1);
        let mut position = Cow::Borrowed(start);
        for stretch in thrown.split_inclusive(is_scatter) {
            // It is carried out only once it is known to be quick.
            Self::of(&position, stretch, promotion)?;
            for instruction in stretch {
                position.to_mut().give(instruction, promotion).ok()?;
            }
        }
        Self::of(&position, rest, promotion)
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
