//! Pictures, the display face, sounds and motion, made from the text files in `assets/` with no engine.
//!
//! Those files are part of the program, so a fault in one is a panic that names it, and the tests load them all.

mod board;
mod character;
mod choreography;
mod far_view;
mod film;
mod font;
mod layout;
mod logo;
pub mod palette;
mod picture;
mod portrait;
mod scenery;
mod sheet;
mod sound;
mod sprite;
mod stamp;
mod thumbnail;
pub mod versus;

pub use board::Board;
pub use character::{Character, Line, Occasion};
pub use choreography::{Act, Choreography, Figure, Playback};
pub use film::{Film, FilmError, write_versus_gif};
pub use font::{FONT_GRID, display_font, display_font_has, lettering, missing_letters};
pub use layout::{Layout, Plot};
pub use logo::{app_icon, logo};
pub use palette::{Ink, facing_ink, terrain_ink};
pub use picture::Picture;
pub use portrait::{Mood, PORTRAIT, portrait};
pub use scenery::Scenery;
pub use sound::{SAMPLE_RATE, Sound};
pub use sprite::{CELL, Emote, Gate, Pose, Sprite, Stop};
pub use stamp::{Layer, Stamp};
pub use thumbnail::{goal_picture, thumbnail};
