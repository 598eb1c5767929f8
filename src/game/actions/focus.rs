//! Where keys go in this frame. It starts empty, and the layers above fill it in during `Phase::Gather`.

use bevy::prelude::*;

use super::PlayerAction;
use crate::game::flow::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(Update, forget.in_set(Phase::Prepare));
}

/// Where an action applies. Several places hold at once, such as `Screen`, `Drill` and `Level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In dialogs too.
    Everywhere,
    Dialog,
    /// On any screen, with no dialog over it.
    Screen,
    Select,
    Bout,
    Pairing,
    Versus,
    /// A game of Versus that takes orders.
    VersusLine,
    /// The same, if it is no lesson.
    VersusMatch,
    /// A game of Versus that is not on the ladder.
    VersusUndo,
    /// A finished game of Versus.
    VersusOver,
    Map,
    /// The map, with its cursor on a level that has been solved.
    Solved,
    /// The map of My levels.
    MyLevels,
    /// The map of a lesson.
    Lesson,
    LessonMaker,
    Marks,
    Workshop,
    Drill,
    /// A drill with a row of its sheet chosen.
    Editing,
    /// A drill with its timeline open.
    Timeline,
    /// A drill with a goal.
    Level,
    /// A level with several squads.
    Squads,
    /// A level on which hints may be asked for.
    Hints,
    /// A drill of the workshop's draft.
    Trial,
    Training,
    /// A drill of somebody else's orders.
    Watching,
    /// The end of a parade that fills the screen.
    Stage,
    /// A drill that is working on a long order or on a hint.
    Busy,
    /// A drill whose field is zoomed, or too large to see well.
    Zoomed,
}

/// Why keys must wait their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wait {
    #[default]
    No,
    Required,
    /// For a task that Esc abandons.
    Cancellable,
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Those of the screen, whether or not a dialog covers it.
    pub places: Vec<Place>,
    pub dialog: Option<Entity>,
    /// What the dialog's items do, in their order. Their keys work in it too.
    pub dialog_items: Vec<Option<PlayerAction>>,
    /// The dialog's cursor is in a text box.
    pub dialog_takes_text: bool,
    pub text_is_selected: bool,
    pub wait: Wait,
}

impl Focus {
    pub fn holds(&self, place: Place) -> bool {
        match place {
            Place::Everywhere => true,
            Place::Dialog => self.dialog.is_some(),
            Place::Screen => self.dialog.is_none(),
            _ => self.dialog.is_none() && self.places.contains(&place),
        }
    }

    pub fn takes_text(&self) -> bool {
        if self.dialog.is_some() {
            self.dialog_takes_text
        } else {
            self.holds(Place::Drill) || self.holds(Place::VersusLine)
        }
    }
}

fn forget(mut focus: ResMut<Focus>) {
    *focus = Focus::default();
}
