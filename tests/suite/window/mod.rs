//! The window: its layers, its rule systems on a headless `App`, and the real binary under Xvfb with real keys.

mod entities;
mod layers;
mod two_sides;

/// These drive an X server.
#[cfg(target_os = "linux")]
#[path = "."]
mod real {
    mod campaign;
    mod classroom;
    mod controls;
    mod desk;
    mod faults;
    mod journeys;
    mod layouts;
    mod mishaps;
    mod modes;
    mod narrow;
    mod narrow_screens;
    mod profiles;
    mod squads;
    mod teaching;
    mod versus;
    mod workshop;
}
