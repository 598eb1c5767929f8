//! The solver, the hints and the level generator.

mod agreement;
mod oracle;
