//! With `?trace` in its address, the page keeps the trace and the list of controls for a program that drives it.

use std::io;

use bevy::prelude::*;

use super::page;

#[derive(Resource)]
pub struct Trace;

impl Trace {
    pub(super) fn if_wanted() -> Option<Self> {
        page::option("trace").map(|_| Self)
    }

    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        page::add_to_trace(&String::from_utf8_lossy(lines));
        Ok(())
    }
}

pub fn wants_controls() -> bool {
    Trace::if_wanted().is_some()
}

pub fn publish_controls(json: &str) {
    page::set_controls(json);
}
