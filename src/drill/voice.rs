//! How the game speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// As on the parade ground.
    #[default]
    Gruff,
    /// For classrooms.
    Polite,
}

impl Voice {
    pub fn polite_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Polite } else { Self::Gruff }
    }

    pub fn is_polite(self) -> bool {
        self == Self::Polite
    }
}
