//! The kinds of thing that a text can hold.

use super::{Lesson, Source};
use crate::drill::Field;
use crate::puzzle::Level;
use crate::roster::Roster;

/// Something to give orders on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldOrLevel {
    Field(Field),
    Level(Level),
}

/// What `play` opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    Drill(FieldOrLevel),
    Lesson(Lesson),
}

/// Anything that can be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Field(Field),
    Level(Level),
    Lesson(Lesson),
    Roster(Roster),
    /// A list of orders, perhaps with mistakes. Whether its lines can be given depends on the game in play.
    Script(Source),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded<T> {
    pub value: T,
    /// One line each, safe to show, about what was skipped.
    pub notices: Vec<String>,
}

impl<T> Loaded<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Loaded<U> {
        Loaded { value: change(self.value), notices: self.notices }
    }
}
