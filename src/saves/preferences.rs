//! The player's settings, and where he left off.

use serde::{Deserialize, Serialize};

use super::Shelf;

/// How fast soldiers are animated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// The size of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    #[default]
    Auto,
    /// From 50 to 400.
    Percent(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 10.
    pub volume: u8,
    pub pace: Pace,
    pub scale: Scale,
    pub full_screen: bool,
    pub polite: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 6, pace: Pace::default(), scale: Scale::default(), full_screen: false, polite: false }
    }
}

impl Settings {
    /// An edited file must not make the window deafening, or too small to reach the settings in.
    pub(super) fn within_bounds(self) -> Self {
        let scale = match self.scale {
            Scale::Percent(percent) => Scale::Percent(percent.clamp(50, 400)),
            Scale::Auto => Scale::Auto,
        };
        Self { volume: self.volume.min(10), scale, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub commander: Option<String>,
    pub roster: Option<String>,
    /// The game that the next start carries on with.
    pub resume: Option<Shelf>,
    /// The folder of levels that was opened last.
    #[serde(default)]
    pub lesson: Option<String>,
}
