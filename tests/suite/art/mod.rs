//! Pictures, the display face, sounds and motion.

mod choreography;
mod film;
mod font;
mod pictures;
mod sound;
