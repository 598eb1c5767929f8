//! The file of `--trace`, and the file of controls.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bevy::prelude::*;

use crate::files::write_atomically;

/// Names a file that is kept up to date with what a screen reader is told, so that tests can find controls by label.
const CONTROLS_VARIABLE: &str = "FALL_IN_CONTROLS";

#[derive(Resource)]
pub struct Trace(File);

impl Trace {
    pub fn open(path: &Path) -> io::Result<Self> {
        OpenOptions::new().create(true).append(true).open(path).map(Self)
    }

    /// One write for whole lines, so that a reader never finds half of one.
    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        self.0.write_all(lines)
    }
}

pub fn wants_controls() -> bool {
    std::env::var_os(CONTROLS_VARIABLE).is_some()
}

pub fn publish_controls(json: &str) {
    _ = std::env::var_os(CONTROLS_VARIABLE).map(|path| write_atomically(path.as_ref(), json.as_bytes()));
}
