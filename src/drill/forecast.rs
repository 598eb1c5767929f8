//! What a line of instructions would do, for the live preview.

use super::{Action, Cell, Hindrance, Instruction, Obedience, Position, Promotion, Rehearsal, Scene, Soldier};

/// A forecast is made at every keystroke, so it may take only about this many steps of one soldier or looks at one cell.
const MOST_WORK: usize = 1_000_000;

/// One soldier's prospects over a whole line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub now: Soldier,
    /// A deserter's is on the cell where his last march began.
    pub then: Soldier,
    /// Each cell that he stands on in turn, from his own. A deserter leaves the last of them as `then` faces.
    pub path: Vec<Cell>,
    /// Some order on the line is one that he obeys.
    pub obeys: bool,
    /// Some order on the line names him, and he ignores it.
    pub ignores: bool,
    /// The line leaves him facing something that stopped him, and `hindrance` says what.
    pub blocked: bool,
    pub hindrance: Option<Hindrance>,
    pub deserts: bool,
    pub scatters: bool,
    /// He is not on the field yet, and `now` is how he appears in a tent.
    pub recruit: bool,
}

/// A forecast for each soldier, in reading order, and then for each recruit who stays. `None` if that would take too long
/// for a keystroke. It looks no further than a refusal or a scatter, of which it tells only who goes.
pub fn forecast(position: &Position, instructions: &[Instruction], promotion: Promotion) -> Option<Vec<Forecast>> {
    forecast_watching(position, instructions, promotion, |_| {})
}

/// `watch` sees each plain order before the first scatter.
pub(super) fn forecast_watching(
    position: &Position,
    instructions: &[Instruction],
    promotion: Promotion,
    mut watch: impl FnMut(&Scene),
) -> Option<Vec<Forecast>> {
    let mut rehearsal = Rehearsal::of_line(position, instructions, promotion, MOST_WORK)?;
    let mut forecasts: Vec<Forecast> = position.field.soldiers().iter().copied().map(Forecast::untouched).collect();
    for scene in &mut rehearsal {
        for fate in scene.fates.iter().filter(|fate| fate.reaction.recruited_in > 0) {
            forecasts.push(Forecast { recruit: true, ..Forecast::untouched(fate.before) });
        }
        let present = forecasts.iter_mut().filter(|forecast| !forecast.deserts);
        for ((man, forecast), hindrance) in present.enumerate().zip(scene.hindrances()) {
            forecast.follow(&scene, man, hindrance);
        }
        forecasts.retain(|forecast| !(forecast.recruit && forecast.deserts));
        if scene.report.order.action == Action::Scatter {
            return Some(forecasts);
        }
        watch(&scene);
    }
    (!rehearsal.gave_up()).then_some(forecasts)
}

impl Forecast {
    /// He would obey, but the whole line leaves him as he is.
    pub fn is_stuck(&self) -> bool {
        !self.recruit && self.hindrance.is_some() && self.path.len() <= 1 && self.now == self.then
    }

    fn untouched(now: Soldier) -> Self {
        let [obeys, ignores, blocked, deserts, scatters, recruit] = [false; 6];
        Self {
            now,
            then: now,
            path: vec![now.cell],
            obeys,
            ignores,
            blocked,
            hindrance: None,
            deserts,
            scatters,
            recruit,
        }
    }

    fn follow(&mut self, scene: &Scene, man: usize, hindrance: Option<Hindrance>) {
        let (after, reaction) = (scene.fates[man].after, scene.fates[man].reaction);
        self.obeys |= reaction.obeys();
        self.ignores |= matches!(reaction.obedience, Obedience::NotUnderstood | Obedience::Frozen);
        if scene.report.order.action == Action::Scatter {
            self.scatters = reaction.obeys();
            return;
        }
        if reaction.stride.steps > 0 || reaction.stride.blocked || after.facing != self.then.facing {
            (self.blocked, self.hindrance) = (hindrance.is_some(), hindrance);
        }
        (self.then, self.deserts) = (after, reaction.deserted);
        self.path.extend(scene.path(man));
    }
}
