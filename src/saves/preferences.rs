//! The player's settings.

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::language::Voice;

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
#[serde(default = "Settings::missing_from_file")]
pub struct Settings {
    /// Of the sound effects, from 0 to 10.
    pub volume: u8,
    /// Of the tunes, from 0 to 10.
    pub music: u8,
    pub pace: Pace,
    pub scale: Scale,
    pub full_screen: bool,
    pub polite: bool,
    pub no_hints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (pace, scale) = Default::default();
        Self { volume: 6, music: 4, pace, scale, full_screen: false, polite: false, no_hints: false }
    }
}

impl Settings {
    pub fn voice(&self) -> Voice {
        Voice::polite_if(self.polite)
    }

    /// Stands for a volume of music that the file does not give.
    const UNSET: u8 = u8::MAX;

    fn missing_from_file() -> Self {
        Self { music: Self::UNSET, ..Self::default() }
    }

    /// An edited file must not make the window deafening, or too small to reach the settings in.
    pub(super) fn within_bounds(self) -> Self {
        let scale = match self.scale {
            Scale::Percent(percent) => Scale::Percent(percent.clamp(50, 400)),
            Scale::Auto => Scale::Auto,
        };
        // Whoever turned the sound down before there was music does not want to be surprised by it.
        let music = if self.music == Self::UNSET { self.volume.min(Self::default().music) } else { self.music.min(10) };
        Self { volume: self.volume.min(10), music, scale, ..self }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
}
