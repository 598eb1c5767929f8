//! One row of a dialog.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::game::actions::{PlayerAction, binding};

#[derive(Clone)]
pub(super) enum Kind {
    /// Closes every dialog and gives its action.
    PlayerAction(PlayerAction),
    /// Gives its action and stays open, as for an action that opens another dialog.
    Submenu(PlayerAction),
    /// Closes this dialog only.
    Back,
    /// Left and right pick an option, which gives its action at once.
    Choice {
        options: Vec<(String, PlayerAction)>,
        chosen: usize,
    },
    /// `is_prompt` says whether the action is given on Enter, which closes every dialog, or at each change.
    Text {
        text: String,
        action: Arc<dyn Fn(String) -> PlayerAction + Send + Sync>,
        is_prompt: bool,
    },
    Heading,
    /// Anything else that egui can show.
    Custom(Arc<dyn Fn(&mut Ui) + Send + Sync>),
}

#[derive(Clone)]
pub struct Item {
    pub(super) label: String,
    /// Shown at the foot of the dialog while the cursor is on the item.
    pub(super) note: String,
    /// Shown at the right, in place of the key.
    pub(super) aside: Option<String>,
    /// It does the same without the menu.
    pub(super) key: String,
    /// Two further columns, which make the item a row of a table.
    pub(super) columns: Option<[String; 2]>,
    pub(super) enabled: bool,
    pub(super) kind: Kind,
}

impl Item {
    fn new(label: impl Into<String>, kind: Kind) -> Self {
        let (note, key) = (String::new(), String::new());
        Self { label: label.into(), note, aside: None, key, columns: None, enabled: true, kind }
    }

    /// With its label, key and note from the table of actions.
    fn from_table(action: PlayerAction, ending: &str, kind: fn(PlayerAction) -> Kind) -> Self {
        let (label, key, note) = binding(&action).map(|row| (row.label, row.key(), row.note)).unwrap_or_default();
        Self { key, note: note.into(), ..Self::new(format!("{label}{ending}"), kind(action)) }
    }

    pub fn action(action: impl Into<PlayerAction>) -> Self {
        Self::from_table(action.into(), "", Kind::PlayerAction)
    }

    pub fn submenu(action: impl Into<PlayerAction>) -> Self {
        Self::from_table(action.into(), "…", Kind::Submenu)
    }

    pub fn back(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Back)
    }

    pub fn heading(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Heading)
    }

    pub fn custom(show: impl Fn(&mut Ui) + Send + Sync + 'static) -> Self {
        Self::new("", Kind::Custom(Arc::new(show)))
    }

    /// A choice among `values`, starting at `current`. `describe` gives each one's name and what picking it does.
    pub fn choice<T: PartialEq, A: Into<PlayerAction>>(
        label: &str,
        values: impl IntoIterator<Item = T>,
        current: &T,
        describe: impl Fn(T) -> (String, A),
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let chosen = values.iter().position(|value| value == current).unwrap_or_default();
        let options = values.into_iter().map(describe).map(|(name, action)| (name, action.into())).collect();
        Self::new(label, Kind::Choice { options, chosen })
    }

    pub fn switch<A: Into<PlayerAction>>(label: &str, is_on: bool, action: fn(bool) -> A) -> Self {
        Self::choice(label, [false, true], &is_on, |on| (if on { "On" } else { "Off" }.to_owned(), action(on)))
    }

    /// Text that takes effect as it is typed.
    pub fn field(label: &str, text: &str, action: impl Fn(String) -> PlayerAction + Send + Sync + 'static) -> Self {
        Self::new(label, Kind::Text { text: text.into(), action: Arc::new(action), is_prompt: false })
    }

    /// Text that is handed over on Enter.
    pub fn prompt(label: &str, action: fn(String) -> PlayerAction) -> Self {
        Self::new(label, Kind::Text { text: String::new(), action: Arc::new(action), is_prompt: true })
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn beside(self, aside: impl Into<String>) -> Self {
        Self { aside: Some(aside.into()), ..self }
    }

    pub fn with_columns(self, columns: [impl Into<String>; 2]) -> Self {
        Self { columns: Some(columns.map(Into::into)), ..self }
    }

    /// Otherwise it is greyed out, and keeps its place.
    pub fn only_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn takes_cursor(&self) -> bool {
        self.enabled && !matches!(self.kind, Kind::Heading | Kind::Custom(_))
    }
}
