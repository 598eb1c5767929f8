//! Pictures, the display face, sounds and motion.

mod choreography;
mod font;
mod pictures;
mod sound;
