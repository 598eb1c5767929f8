//! Short notices that pass by themselves and take no keys.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, pos2, vec2};

use super::Phase;
use super::look::{Easel, Layer, Style};
use super::panel::Layout;
use super::wake::{Job, Workers};
use crate::art::palette::Ink;

const MOST_AT_ONCE: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Toasts>();
    app.add_systems(Update, update_toasts.in_set(Phase::Show));
    app.add_systems(EguiPrimaryContextPass, draw_toasts.in_set(Layer::Toast));
}

#[derive(Message, Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub is_warning: bool,
}

impl Toast {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_warning: true }
    }

    fn reading_time(&self) -> Duration {
        Duration::from_millis(if self.is_warning { 6000 } else { 2000 } + 40 * self.text.len().min(300) as u64)
    }
}

/// Each with a timer that wakes the window when its time is up.
#[derive(Resource, Default)]
struct Toasts(Vec<(Toast, Job<()>)>);

fn update_toasts(mut arrived: MessageReader<Toast>, mut toasts: ResMut<Toasts>, workers: Res<Workers>) {
    toasts.0.retain(|(_, timer)| timer.take().is_none());
    for toast in arrived.read() {
        toasts.0.retain(|(shown, _)| shown.is_warning && shown != toast);
        toasts.0.push((toast.clone(), workers.alarm(toast.reading_time())));
    }
}

fn draw_toasts(mut easel: Easel, toasts: Res<Toasts>) {
    let pen = easel.pen("toasts");
    let (room, mut top) = (Layout::new(pen.window()).yard, 10.0);
    for (toast, _) in toasts.0.iter().take(MOST_AT_ONCE) {
        let text = pen.lay_out(&toast.text, Style::body(Ink::TEXT).wrapped(room.width().min(760.0) - 48.0).at_most(5));
        let size = text.size() + vec2(28.0, 20.0);
        let plate = Rect::from_min_size(pos2(room.center().x - size.x / 2.0, top), size);
        pen.plate(plate, if toast.is_warning { Ink::ORANGE } else { Ink::GREEN });
        pen.put(plate.min + vec2(14.0, 10.0), text);
        top = plate.bottom() + 6.0;
    }
}
