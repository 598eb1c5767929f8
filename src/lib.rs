//! Fall In is a puzzle game of typed drill orders.
//!
//! Programs drive it through the `fall-in` command and its JSON. The library offers that command and nothing else.

#[cfg(not(target_family = "wasm"))]
mod console;

/// The game's modules, open for its own tests and benchmarks. Nothing here is stable.
#[doc(hidden)]
#[path = "."]
pub mod internal {
    pub mod arcade;
    pub mod art;
    pub mod campaign;
    pub mod classroom;
    pub mod drill;
    pub mod files;
    #[cfg(feature = "window")]
    pub mod game;
    pub mod language;
    pub mod launch;
    pub mod puzzle;
    pub mod requests;
    pub mod roster;
    pub mod saves;
    pub mod versus;
    pub mod workshop;
}
use internal::*;

/// Runs the `fall-in` command with this process's arguments, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    console::run()
}
