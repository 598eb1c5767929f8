//! What there is to see of each squad. Mostly that is its entities, but a moment of the timeline, a call that is being
//! acted or the end of a changed drill may stand in for them.

use std::borrow::Cow;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Motion, Preview};
use crate::drill::{Field, Formation, Size};
use crate::game::soldiers::{Drill, Snapshot, Underway};
use crate::puzzle::Goal;

/// While the game's entity has this, the view shows its fields in place of the soldiers.
#[derive(Component)]
pub struct Moment {
    fields: Vec<Field>,
    formations: Vec<Formation>,
}

impl Moment {
    /// One field for each squad.
    pub fn new(fields: Vec<Field>) -> Self {
        Self { formations: fields.iter().map(Field::formation).collect(), fields }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Entities,
    Moment,
    /// A call or a whole drill that is being acted, after so many of its orders.
    Playback(u32),
    ChangedDrill,
}

#[derive(QueryData)]
pub struct Game {
    pub drill: Ref<'static, Drill>,
    pub snapshot: Ref<'static, Snapshot>,
    pub underway: &'static Underway,
    pub preview: Ref<'static, Preview>,
    pub motion: Option<&'static Motion>,
    moment: Option<Ref<'static, Moment>>,
}

#[derive(SystemParam, Deref)]
pub struct Squads<'w, 's>(Single<'w, 's, Game>);

impl Squads<'_, '_> {
    pub fn count(&self) -> usize {
        self.snapshot.squads.len()
    }

    pub fn sizes(&self) -> Vec<Size> {
        (0..self.count()).map(|squad| self.present(squad).size()).collect()
    }

    pub fn goal(&self, squad: usize) -> Option<&Goal> {
        Some(&self.drill.level()?.squads[squad].goal)
    }

    /// The field as the entities have it.
    pub fn present(&self, squad: usize) -> &Field {
        self.snapshot.squads[squad].field()
    }

    pub fn present_formation(&self, squad: usize) -> &Formation {
        &self.snapshot.squads[squad].formation
    }

    pub fn source(&self) -> Source {
        match self.motion.and_then(Motion::sequence) {
            _ if self.moment.is_some() => Source::Moment,
            Some(playback) => Source::Playback(playback.orders_done()),
            None if self.preview.changed_end(0).is_some() => Source::ChangedDrill,
            None => Source::Entities,
        }
    }

    /// The field that is shown.
    pub fn field(&self, squad: usize) -> &Field {
        match (&self.moment, self.motion.and_then(Motion::sequence)) {
            (Some(moment), _) => &moment.fields[squad],
            (None, Some(playback)) => playback.field(squad),
            (None, None) => self.preview.changed_end(squad).unwrap_or(self.present(squad)),
        }
    }

    /// That of the field that is shown.
    pub fn formation(&self, squad: usize) -> Cow<'_, Formation> {
        match &self.moment {
            Some(moment) => Cow::Borrowed(&moment.formations[squad]),
            None if self.source() == Source::Entities => Cow::Borrowed(self.present_formation(squad)),
            None => Cow::Owned(self.field(squad).formation()),
        }
    }

    /// Whether a source has new contents since the system last ran. It may also have given way to another.
    pub fn is_changed(&self) -> bool {
        self.snapshot.is_changed() || self.preview.is_changed() || self.moment.as_ref().is_some_and(Ref::is_changed)
    }
}
