//! All integration tests, in one binary: each further one would link Bevy again.
#![allow(clippy::unwrap_used)]

mod arcade;
mod art;
mod campaign;
mod classroom;
mod console;
mod files;
mod language;
mod requests;
mod rules;
mod saves;
mod solver;
mod versus;
#[cfg(feature = "window")]
mod window;
mod workshop;
