//! Where paths lead: to the computer's disks, or in a browser to its storage and to what the player has uploaded.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::{entries, exists, is_file, is_folder, open, write_atomically};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{entries, exists, is_file, is_folder, open, write_atomically};
