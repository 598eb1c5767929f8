//! Pictures, the display face, sounds and motion, made from the text files in `assets/` with no engine.
//!
//! Those files are part of the program, so a fault in one is a panic that names it, and the tests load them all.

mod choreography;
mod film;
mod font;
mod logo;
pub mod palette;
mod picture;
mod portrait;
mod sheet;
mod sound;
mod sprite;

pub use choreography::{Choreography, Figure};
pub use film::{Film, FilmError};
pub use font::{FONT_GRID, display_font, display_font_has, lettering};
pub use logo::logo;
pub use palette::{Ink, facing_ink};
pub use picture::Picture;
pub use portrait::{Mood, PORTRAIT, portrait};
pub use sound::{SAMPLE_RATE, Sound};
pub use sprite::{CELL, Emote, Pose, Sprite};
