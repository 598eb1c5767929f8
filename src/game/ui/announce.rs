//! Sentences that a screen reader says without being asked.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::accesskit::Live;
use bevy_egui::egui::{Id, Rect, Sense, Ui, WidgetType};

use super::{Egui, Widgets};
use crate::game::flow::Layer;

pub fn plugin(app: &mut App) {
    app.add_message::<Announce>().add_systems(EguiPrimaryContextPass, announce.in_set(Layer::Notice));
}

#[derive(Message)]
pub struct Announce(pub String);

fn announce(mut announced: MessageReader<Announce>, mut latest: Local<(u64, String)>, egui: Res<Egui>) {
    // A pasted list can bring hundreds of replies in one frame.
    let all: Vec<&str> = announced.read().map(|announce| announce.0.as_str()).collect();
    if !all.is_empty() {
        *latest = (latest.0 + 1, all[all.len().saturating_sub(4)..].join(" "));
    }
    live_region(&mut egui.screen("announcements"), latest.0, &latest.1);
}

/// Each number is a new node, so that the same reply twice is said twice.
fn live_region(ui: &mut Ui, number: u64, text: &str) {
    let node = ui.interact(Rect::ZERO, Id::new(("announcement", number)), Sense::hover());
    ui.name(&node, WidgetType::Label, text);
    ui.ctx().accesskit_node_builder(node.id, |node| node.set_live(Live::Polite));
}
