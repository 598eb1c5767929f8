//! The window: its rule systems on a headless `App`, and the real binary under Xvfb with real keys.

mod entities;
mod keyboard;

#[cfg(target_os = "linux")]
mod desk;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod journeys;
#[cfg(target_os = "linux")]
mod mishaps;
