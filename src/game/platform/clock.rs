//! The time. Bevy's own clock stands still while the window sleeps, and then jumps, so animations use this one.

pub use web_time::Instant;
