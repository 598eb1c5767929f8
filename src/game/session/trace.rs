//! `--trace`: a JSON line for each thing that happens.

use std::io::Write;

use bevy::prelude::*;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use serde_json::json;

use super::Preferences;
use crate::files::OrderLine;
use crate::game::flow::Phase;
use crate::game::platform::{Awake, Trace, Traced, publish_controls, wants_controls};
use crate::game::soldiers::Resolved;
use crate::game::ui::{ModalTask, Toast};

/// Above this, a line has a count in place of the soldiers.
const MOST_SOLDIERS: usize = 10_000;
/// Textures and the interface's scale each take a frame to settle.
const FRAMES_TO_FIRST_PICTURE: u8 = 4;

pub fn plugin(app: &mut App) {
    let tracing = resource_exists::<Trace>;
    app.add_systems(Update, (announce_readiness, write_trace.run_if(tracing)).chain().in_set(Phase::Show));
    if wants_controls() {
        app.add_systems(PostUpdate, write_controls.after(EguiPostUpdateSet::ProcessOutput));
    }
}

fn announce_readiness(
    mut frames: Local<u8>,
    tasks: Query<&ModalTask>,
    mut awake: ResMut<Awake>,
    mut traced: MessageWriter<Traced>,
) {
    if *frames < FRAMES_TO_FIRST_PICTURE && tasks.is_empty() {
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
    let mut lines = Vec::new();
    for Traced(value) in traced.read() {
        writeln!(lines, "{value}")?;
    }
    for &Resolved { ref event, ref after, solved, score, .. } in resolved.read() {
        let Some(order) = event.wording(preferences.voice()) else { continue };
        let fields: &Vec<_> = &after.iter().map(|position| &position.field).collect();
        let most_soldiers = Some(MOST_SOLDIERS);
        OrderLine { order: Some(&order), obeyed: event.obeyed(), score, solved, fields, most_soldiers }
            .write(&mut lines)?;
    }
    if let Err(error) = trace.append(&lines) {
        commands.write_message(Toast::warning(format!("The trace has stopped: {error}")));
        commands.remove_resource::<Trace>();
    }
    Ok(())
}

fn write_controls(output: Single<&EguiOutput>, mut written: Local<String>) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let pixels = |points: f64| (points * f64::from(output.pixels_per_point)).round() as i64;
    let controls = tree.nodes.iter().filter(|(_, node)| node.label().or(node.value()).is_some()).map(|(id, node)| {
        json!({
            "role": format!("{:?}", node.role()),
            "label": node.label().or(node.value()),
            "value": node.value(),
            "area": node.bounds().map(|area| [area.x0, area.y0, area.x1, area.y1].map(pixels)),
            "focused": *id == tree.focus,
            "enabled": !node.is_disabled(),
            "announced": node.live().is_some(),
        })
    });
    let text = json!(controls.collect::<Vec<_>>()).to_string();
    if text != *written {
        publish_controls(&text);
        *written = text;
    }
}
