//! The plain components by which a mode says how its game differs. The drill screen reads these, and knows no mode.

use bevy::prelude::*;

use super::Course;
use crate::art::{Ink, Occasion, Sound, Sprite as Art};
use crate::drill::Instruction;
use crate::game::actions::{Place, PlayerAction};
use crate::game::ui::dialog::Dialog;

/// A name, a value and its ink, for a box in the panel.
pub type Figure = (&'static str, String, Ink);

/// What the side panel shows besides the level's own words and figures.
#[derive(Component, Default)]
pub struct SidePanel {
    pub caption: String,
    /// Orders to try, and whether each has been.
    pub checklist: Vec<(Instruction, bool)>,
    /// It takes the place of the player's best score.
    pub figure: Option<Figure>,
    pub buttons: Vec<(&'static str, PlayerAction)>,
}

/// What it costs to have an order given away.
#[derive(Component)]
pub struct HintTerms {
    /// Said before the first such hint.
    pub warning: &'static str,
    /// Shown in place of the hint. Its yes clears it, and asks for the hint again.
    pub question: Option<Dialog>,
}

impl Default for HintTerms {
    fn default() -> Self {
        Self { warning: "Your medal will then show that you had help.", question: None }
    }
}

/// A win is kept as the level's best, if it is that.
#[derive(Component, Default)]
pub struct EarnsMedals;

/// A restart after a win does not clear the mark of a hint.
#[derive(Component, Default)]
pub struct KeepsHintMark;

/// The game came from a file or a code, so its par is only a claim.
#[derive(Component, Default)]
pub struct FromOutside;

/// The course that the level belongs to. Its settings hold, and the way back to the map leads there.
#[derive(Component, Clone, Deref)]
pub struct InCourse(pub Course);

/// Every soldier stands on a mat, so that the formation reads as a picture.
#[derive(Component, Default)]
pub struct OnMats;

#[derive(Component, Default)]
pub struct HasTune;

/// The panels never show, and the celebration stays until the player leaves.
#[derive(Component, Default)]
pub struct FillsScreen;

/// The keys of this place work too.
#[derive(Component)]
pub struct ExtraKeys(pub Place);

/// Instructions that the game gives by itself, one after another, for the player to watch.
#[derive(Component, Clone)]
pub struct Script(pub Vec<Instruction>);

/// The panels give way, and the squad salutes. It is removed when it is over, or skipped.
#[derive(Component)]
pub struct Celebration {
    pub headline: &'static str,
    pub closing_line: String,
    pub emblem: Art,
    pub medals: Option<u8>,
    /// What the commander remarks on.
    pub occasion: Occasion,
    pub fanfare: Sound,
    /// The whole drill is performed first, in at most so many seconds.
    pub encore: Option<f32>,
}
