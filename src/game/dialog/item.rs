//! One row of a dialog.

use crate::game::deed::Deed;
use crate::game::input::TextLine;

#[derive(Clone)]
pub(super) enum Kind {
    /// Closes every dialog and does its deed.
    Action(Deed),
    /// Does its deed and stays open, for a deed that opens another dialog.
    Submenu(Deed),
    /// Closes this dialog only.
    Back,
    /// Left and right pick an option, which does its deed at once.
    Choice {
        options: Vec<(String, Deed)>,
        chosen: usize,
    },
    Text {
        line: TextLine,
        on_change: Option<fn(String) -> Deed>,
        on_enter: Option<fn(String) -> Deed>,
    },
    Heading,
}

#[derive(Clone)]
pub struct Item {
    pub(super) label: String,
    /// Shown at the foot of the dialog while the cursor is on the item.
    pub(super) note: String,
    /// The key that does the same without the menu.
    pub(super) key: String,
    /// Further columns, which make the item a row of a table.
    pub(super) columns: Vec<String>,
    pub(super) kind: Kind,
}

impl Item {
    fn new(label: impl Into<String>, kind: Kind) -> Self {
        Self { label: label.into(), note: String::new(), key: String::new(), columns: Vec::new(), kind }
    }

    pub fn action(label: impl Into<String>, deed: impl Into<Deed>) -> Self {
        Self::new(label, Kind::Action(deed.into()))
    }

    pub fn submenu(label: impl Into<String>, deed: impl Into<Deed>) -> Self {
        Self::new(label, Kind::Submenu(deed.into()))
    }

    pub fn back(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Back)
    }

    pub fn heading(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Heading)
    }

    /// A choice among `values`, starting at `current`. `describe` gives each one's name and what picking it does.
    pub fn choice<T: PartialEq, D: Into<Deed>>(
        label: &str,
        values: impl IntoIterator<Item = T>,
        current: &T,
        describe: impl Fn(T) -> (String, D),
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let chosen = values.iter().position(|value| value == current).unwrap_or_default();
        let options = values.into_iter().map(describe).map(|(name, deed)| (name, deed.into())).collect();
        Self::new(label, Kind::Choice { options, chosen })
    }

    /// Text that takes effect as it is typed.
    pub fn field(label: &str, text: &str, on_change: fn(String) -> Deed) -> Self {
        Self::new(label, Kind::Text { line: TextLine::new(text), on_change: Some(on_change), on_enter: None })
    }

    /// Text that is handed over on Enter, which closes every dialog.
    pub fn prompt(label: &str, text: &str, on_enter: fn(String) -> Deed) -> Self {
        Self::new(label, Kind::Text { line: TextLine::new(text), on_change: None, on_enter: Some(on_enter) })
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn keyed(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn with_columns(self, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect(), ..self }
    }

    pub(super) fn takes_cursor(&self) -> bool {
        !matches!(self.kind, Kind::Heading)
    }
}
