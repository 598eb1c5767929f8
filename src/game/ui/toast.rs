//! Short notices that pass by themselves, or at a click, and take no keys.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, Id, Order, Sense};

use super::theme::Look;
use super::{Announce, Egui, Room, Style, Widgets, card};
use crate::art::palette::Ink;
use crate::game::flow::{Layer, Phase};
use crate::game::platform::{Job, Workers};

const MOST_AT_ONCE: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Toasts>();
    app.add_systems(Update, update_toasts.in_set(Phase::Tell));
    app.add_systems(EguiPrimaryContextPass, draw_toasts.in_set(Layer::Notice));
}

#[derive(Message, Clone, Debug, PartialEq)]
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

    /// News, or else what went wrong.
    pub fn of(outcome: Result<String, impl ToString>) -> Self {
        outcome.map_or_else(Self::warning, Self::news)
    }

    fn reading_time(&self) -> Duration {
        Duration::from_millis(if self.is_warning { 6000 } else { 2000 } + 40 * self.text.len().min(300) as u64)
    }
}

#[derive(Resource, Default)]
struct Toasts {
    /// Each with a timer that wakes the window when its time is up.
    shown: Vec<(Toast, Job<()>)>,
    waiting: VecDeque<Toast>,
}

impl Toasts {
    /// News gives way to whatever comes next. A warning is always shown for its whole time.
    fn add(&mut self, toast: &Toast) {
        self.shown.retain(|(shown, _)| shown.is_warning && shown != toast);
        self.waiting.retain(|waiting| waiting.is_warning && waiting != toast);
        self.waiting.push_back(toast.clone());
    }

    fn advance(&mut self, mut start_timer: impl FnMut(&Toast) -> Job<()>) {
        self.shown.retain(|(_, timer)| timer.take().is_none());
        while self.shown.len() < MOST_AT_ONCE
            && let Some(next) = self.waiting.pop_front()
        {
            let timer = start_timer(&next);
            self.shown.push((next, timer));
        }
    }
}

fn update_toasts(
    mut arrived: MessageReader<Toast>,
    mut toasts: ResMut<Toasts>,
    workers: Res<Workers>,
    mut announced: MessageWriter<Announce>,
) {
    arrived.read().for_each(|toast| toasts.add(toast));
    toasts.advance(|toast| {
        announced.write(Announce(toast.text.clone()));
        workers.alarm(toast.reading_time())
    });
}

fn draw_toasts(egui: Res<Egui>, mut toasts: ResMut<Toasts>) {
    if toasts.shown.is_empty() {
        return;
    }
    let id = Id::new(toasts.shown.iter().map(|(toast, _)| &toast.text).collect::<Vec<_>>());
    let beside_it = if Look::of(&egui).room() == Room::Upright { 20.0 } else { 320.0 };
    let width = (egui.content_rect().width() - beside_it).clamp(200.0, 720.0);
    let area = Area::new(id).order(Order::Tooltip).fade_in(false).default_width(width);
    let shown = area.anchor(Align2::LEFT_TOP, [10.0, 10.0]).sense(Sense::CLICK).show(&egui, |ui| {
        ui.set_max_width(width);
        for (toast, _) in &toasts.shown {
            let border = if toast.is_warning { Ink::ORANGE } else { Ink::GREEN };
            card(border, Ink::PANEL).show(ui, |ui| ui.words(&toast.text, Style::body(Ink::TEXT).at_most(8)));
        }
    });
    // On a phone they cover a part of the field.
    if shown.response.clicked() {
        toasts.shown.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fourth_warning_waits_its_turn_and_then_gets_its_whole_time() {
        let (mut toasts, mut timed) = (Toasts::default(), Vec::new());
        ["1", "2", "3", "4"].into_iter().for_each(|text| toasts.add(&Toast::warning(text)));
        for expected in [3, 4] {
            toasts.advance(|toast| {
                timed.push(toast.text.clone());
                Job::finished(())
            });
            assert_eq!(timed.len(), expected);
        }
        assert_eq!(toasts.shown[0].0.text, "4");
    }
}
