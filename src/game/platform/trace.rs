//! The file of `--trace`.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bevy::prelude::*;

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

/// A line for the trace, other than an order's.
#[derive(Message)]
pub struct Traced(pub serde_json::Value);
