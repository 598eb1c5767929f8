//! `--trace`: a JSON line for each thing that happens.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::Phase;
use super::errand::Errand;
use super::session::Preferences;
use super::toast::Toast;
use super::wake::Awake;
use super::yard::{Outcome, Resolved};
use crate::files::OrderLine;

/// Above this, a line has a count in place of the soldiers.
const MOST_SOLDIERS: usize = 10_000;
/// Textures and the interface's scale each take a frame to settle.
const FRAMES_TO_FIRST_PICTURE: u8 = 4;

pub fn plugin(app: &mut App) {
    app.add_message::<Traced>();
    app.add_systems(
        Update,
        (announce_readiness, write_trace.run_if(resource_exists::<Trace>)).chain().in_set(Phase::Show),
    );
}

#[derive(Resource)]
pub struct Trace(File);

impl Trace {
    pub fn open(path: &Path) -> io::Result<Self> {
        OpenOptions::new().create(true).append(true).open(path).map(Self)
    }
}

/// A line for the trace, other than an order's.
#[derive(Message)]
pub struct Traced(pub Value);

fn announce_readiness(
    mut frames: Local<u8>,
    errands: Query<&Errand>,
    mut awake: ResMut<Awake>,
    mut traced: MessageWriter<Traced>,
) {
    if *frames < FRAMES_TO_FIRST_PICTURE && errands.is_empty() {
        *frames += 1;
        awake.stay();
        if *frames == FRAMES_TO_FIRST_PICTURE {
            traced.write(Traced(json!({ "ready": true })));
        }
    }
}

fn write_trace(
    mut trace: ResMut<Trace>,
    mut traced: MessageReader<Traced>,
    mut resolved: MessageReader<Resolved>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) -> Result {
    // One write for whole lines, so that a reader never finds half of one.
    let mut lines = Vec::new();
    for Traced(value) in traced.read() {
        writeln!(lines, "{value}")?;
    }
    for resolved in resolved.read() {
        let (order, obeyed) = match resolved.outcome {
            Outcome::Order(report) => (report.order.wording(preferences.polite), report.obeyed),
            Outcome::Undo => ("undo".into(), 0),
            Outcome::Redo(_) => ("redo".into(), 0),
            Outcome::Restart(_) => ("restart".into(), 0),
            Outcome::TakenBack(_) => continue,
        };
        let field = &resolved.position.field;
        OrderLine { order: Some(&order), obeyed, solved: resolved.solved, field, most_soldiers: Some(MOST_SOLDIERS) }
            .write(&mut lines)?;
    }
    if let Err(error) = trace.0.write_all(&lines) {
        commands.write_message(Toast::warning(format!("The trace has stopped: {error}")));
        commands.remove_resource::<Trace>();
    }
    Ok(())
}
