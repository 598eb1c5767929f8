//! What a line of orders would do, for the live preview.

use super::{Action, Dice, Field, Order, Promotion, Response, Soldier, perform};

/// One soldier's prospects over a whole line of orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub now: Soldier,
    /// A deserter's is the last state in which he is on the field.
    pub then: Soldier,
    /// Some order on the line is one that he obeys.
    pub obeys: bool,
    /// Some order on the line names him, and he ignores it.
    pub ignores: bool,
    /// The line leaves him facing something that stopped him.
    pub blocked: bool,
    pub deserts: bool,
    pub scatters: bool,
}

/// A forecast for each soldier, in reading order. It looks no further than a scatter, of which it tells only who goes.
pub fn forecast(field: &Field, orders: &[Order], promotion: Promotion) -> Vec<Forecast> {
    let untouched = |&now: &Soldier| Forecast {
        now,
        then: now,
        obeys: false,
        ignores: false,
        blocked: false,
        deserts: false,
        scatters: false,
    };
    let mut forecasts: Vec<Forecast> = field.soldiers().iter().map(untouched).collect();
    for &order in orders {
        let mut present: Vec<&mut Forecast> = forecasts.iter_mut().filter(|forecast| !forecast.deserts).collect();
        let mut soldiers: Vec<Soldier> = present.iter().map(|forecast| forecast.then).collect();
        let (_, reactions) =
            perform(field.ground(), &mut soldiers, order, promotion, &mut Dice::default(), &mut |_| {});
        for ((forecast, soldier), reaction) in present.iter_mut().zip(soldiers).zip(reactions) {
            forecast.obeys |= reaction.obeys();
            forecast.ignores |= matches!(reaction.response, Response::NotUnderstood | Response::Frozen);
            if order.action == Action::Scatter {
                forecast.scatters = reaction.obeys();
                continue;
            }
            (forecast.then, forecast.deserts) = (soldier, reaction.deserted);
            if reaction.obeys() && (reaction.affected || reaction.stride.blocked) {
                forecast.blocked = reaction.stride.blocked;
            }
        }
        if order.action == Action::Scatter {
            break;
        }
    }
    forecasts
}
