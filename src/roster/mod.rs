//! The selection grid and its cursor's moves. The campaign map is a roster too.

mod built_in;

pub use built_in::BuiltIn;

/// The most rows, and the most columns, that a roster may have.
pub const MAX_SIDE: usize = 256;
/// The most characters in a name.
pub const MAX_NAME: usize = 100;

/// A place in a roster, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub row: usize,
    pub column: usize,
}

impl Slot {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.name().eq_ignore_ascii_case(name))
    }

    /// Where this move takes the cursor, in a grid of `columns` whose occupied slots `filled` tells.
    pub fn apply(self, from: Slot, columns: usize, filled: impl Fn(Slot) -> bool) -> Slot {
        let along = |by: usize| Slot::new(from.row, (from.column + by) % columns);
        let reached = match self {
            Self::Up => from.row.checked_sub(1).map(|row| Slot::new(row, from.column)).filter(|&slot| filled(slot)),
            Self::Down => Some(Slot::new(from.row + 1, from.column)).filter(|&slot| filled(slot)),
            Self::Left => (1..columns).rev().map(along).find(|&slot| filled(slot)),
            Self::Right => (1..columns).map(along).find(|&slot| filled(slot)),
        };
        reached.unwrap_or(from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("the roster has no fighter")]
    NoFighter,
    #[error("the roster's rows are not all of one length")]
    Ragged,
    #[error("the start {},{} is outside the roster, which has {rows} rows and {columns} columns (counted from 0)", .start.row, .start.column)]
    StartOutside { start: Slot, rows: usize, columns: usize },
    #[error("the start {},{} is an empty slot, so the cursor cannot move from there", .0.row, .0.column)]
    StartEmpty(Slot),
}

/// A rectangle of slots with at least one fighter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    rows: Vec<Vec<Option<String>>>,
}

impl Roster {
    /// An empty or blank name is an empty slot. Other names are kept as written.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<String>>>,
    ) -> Result<Self, RosterError> {
        let slot = |name: String| Some(name).filter(|name| !name.trim().is_empty());
        let rows: Vec<Vec<_>> =
            rows.into_iter().map(|row| row.into_iter().map(Into::into).map(slot).collect()).collect();
        if rows.iter().flatten().all(Option::is_none) {
            Err(RosterError::NoFighter)
        } else if rows.iter().any(|row| row.len() != rows[0].len()) {
            Err(RosterError::Ragged)
        } else {
            Ok(Self { rows })
        }
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(&self) -> usize {
        self.rows[0].len()
    }

    /// `None` for an empty slot, or one outside the grid.
    pub fn name(&self, slot: Slot) -> Option<&str> {
        self.rows.get(slot.row)?.get(slot.column)?.as_deref()
    }

    /// In reading order.
    pub fn fighters(&self) -> impl Iterator<Item = (Slot, &str)> {
        let slots = (0..self.rows()).flat_map(|row| (0..self.columns()).map(move |column| Slot::new(row, column)));
        slots.filter_map(|slot| Some((slot, self.name(slot)?)))
    }

    /// The first fighter in reading order.
    pub fn default_start(&self) -> Slot {
        self.fighters().next().map(|(slot, _)| slot).unwrap_or_default()
    }

    /// The name under the cursor after each move.
    pub fn hover(&self, start: Slot, moves: &[Move]) -> Result<Vec<&str>, RosterError> {
        if start.row >= self.rows() || start.column >= self.columns() {
            return Err(RosterError::StartOutside { start, rows: self.rows(), columns: self.columns() });
        } else if self.name(start).is_none() && !moves.is_empty() {
            return Err(RosterError::StartEmpty(start));
        }
        let mut cursor = start;
        let names = moves.iter().filter_map(|step| {
            cursor = step.apply(cursor, self.columns(), |slot| self.name(slot).is_some());
            self.name(cursor)
        });
        Ok(names.collect())
    }
}
