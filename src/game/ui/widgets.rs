//! egui's widgets under our theme. Each control has a label for screen readers, and gives an action.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy_egui::egui::{
    Align, Button, CursorIcon, Event, Galley, Id, Image, Layout, MouseWheelUnit, Rect, Response, Sense, TextFormat, Ui,
    Vec2, WidgetInfo, WidgetType, vec2,
};

use super::paint::sprite_image;
use super::text::spoken;
use super::theme::Look;
use super::{FINGER, Paint, Room, Style, card, colour};
use crate::art::Sprite;
use crate::art::palette::Ink;
use crate::game::actions::{PlayerAction, binding};
use crate::language::Voice;

/// How far a trackpad scrolls for one notch of a wheel.
const POINTS_TO_A_NOTCH: f32 = 40.0;
/// By what factor two fingers move apart for one notch.
const SPREAD_TO_A_NOTCH: f32 = 1.4;

pub trait Widgets {
    fn ui(&mut self) -> &mut Ui;

    fn ask(&mut self, action: impl Into<PlayerAction>) {
        Look::of(self.ui().ctx()).ask(action.into());
    }

    fn voice(&mut self) -> Voice {
        Voice::polite_if(Look::of(self.ui().ctx()).polite.load(Ordering::Relaxed))
    }

    fn room(&mut self) -> Room {
        Look::of(self.ui().ctx()).room()
    }

    fn is_narrow(&mut self) -> bool {
        self.room().is_narrow()
    }

    /// Whether there is room only for what typing needs, as when a keyboard is up on the screen.
    fn is_cramped(&mut self) -> bool {
        self.ui().ctx().content_rect().height() < self.room().least_height()
    }

    /// A control's size, raised in a narrow layout to what a finger needs.
    fn tappable(&mut self, size: Vec2) -> Vec2 {
        if self.is_narrow() { size.max(Vec2::splat(FINGER)) } else { size }
    }

    /// Sets text in rows of at most `width`, for a widget to show.
    fn set(&mut self, text: &str, style: Style, width: f32) -> Arc<Galley> {
        let ui = self.ui();
        ui.painter().layout_job(style.job(ui.ctx(), text, width))
    }

    /// Says what a widget is to a screen reader.
    fn name(&mut self, response: &Response, kind: WidgetType, label: &str) {
        let label = spoken(self.ui().ctx(), label);
        response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), &label));
    }

    /// A label that wraps to the room that there is.
    fn words(&mut self, text: &str, style: Style) -> Response {
        let width = self.ui().available_width();
        let (set, ui) = (self.set(text, style, width), self.ui());
        let label = if style.centred { ui.vertical_centered(|ui| ui.label(set)).inner } else { ui.label(set) };
        self.name(&label, WidgetType::Label, text);
        label
    }

    /// A small heading with a rule to its right.
    fn section(&mut self, title: &str) {
        let right = self.ui().available_rect_before_wrap().right();
        let text = self.words(title, Style::heading(Ink::SKY).at_most(1)).rect;
        let rule = Rect::from_x_y_ranges(text.right() + 8.0..=right, text.center().y - 1.0..=text.center().y + 1.0);
        if rule.is_positive() {
            self.ui().painter().fill(rule, Ink::PANEL_LIGHT);
        }
    }

    /// Adds any button, names it, and asks for the action when it is pressed.
    fn control(&mut self, button: Button, label: &str, action: impl Into<PlayerAction>) -> Response {
        let response = self.ui().add(button);
        self.name(&response, WidgetType::Button, label);
        if response.clicked() {
            self.ask(action);
        }
        response
    }

    /// A plain button.
    fn push_button(&mut self, label: &str, action: impl Into<PlayerAction>) -> Response {
        let text = self.set(label, Style::small(Ink::TEXT), f32::INFINITY);
        let size = self.tappable(vec2(26.0, 24.0));
        self.control(Button::new(text).min_size(size), label, action)
    }

    /// A key's cap with a label after it. A narrow layout names no keys.
    fn key_text(&mut self, key: &str, label: &str) -> Arc<Galley> {
        if self.is_narrow() {
            return self.set(label, Style::small(Ink::TEXT), f32::INFINITY);
        }
        let ui = self.ui();
        let cap = if key.is_empty() { String::new() } else { format!("\u{a0}{key}\u{a0}") };
        let mut job = Style::small(Ink::GOLD).job_as_typed(ui.ctx(), &cap, f32::INFINITY);
        let plain = TextFormat { color: colour(Ink::TEXT), ..job.sections[0].format.clone() };
        job.sections[0].format.background = colour(Ink::PANEL_LIGHT);
        job.sections[0].format.expand_bg = 1.0;
        job.append(&Style::small(Ink::TEXT).job(ui.ctx(), label, f32::INFINITY).text, 5.0, plain);
        ui.painter().layout_job(job)
    }

    /// A button that shows a key which does the same.
    fn key_button(&mut self, key: &str, label: &str, action: impl Into<PlayerAction>) -> Response {
        let text = self.key_text(key, label);
        let (has_frame, size) = (key.is_empty() || self.is_narrow(), self.tappable(Vec2::ZERO));
        self.control(Button::new(text).frame_when_inactive(has_frame).min_size(size), label, action)
    }

    /// The button for an action, with its key and its label from the table.
    fn action_button(&mut self, action: impl Into<PlayerAction>) -> Response {
        let action = action.into();
        let (key, label) = binding(&action).map(|row| (row.key(), row.label)).unwrap_or_default();
        self.key_button(&key, label, action)
    }

    /// Says that a button changes a text box, so that a tap on it leaves the keyboard on the screen.
    fn edits(&mut self, button: &Response, text_box: Id) {
        self.ui().ctx().accesskit_node_builder(button.id, |node| node.set_controls([text_box.accesskit_id()]));
    }

    /// Makes a part of a picture a button. It does not take the keyboard's focus.
    fn hotspot(&mut self, area: Rect, label: &str) -> Response {
        let ui = self.ui();
        let id = ui.id().with((label, area.left() as i32, area.top() as i32));
        let response = ui.interact(area, id, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        self.name(&response, WidgetType::Button, label);
        response
    }

    /// Room for a picture, which the caller paints.
    fn picture(&mut self, size: Vec2, label: &str) -> Rect {
        let (area, response) = self.ui().allocate_exact_size(size, Sense::hover());
        self.name(&response, WidgetType::Image, label);
        area
    }

    fn sprite_image(&mut self, sprite: Sprite, zoom: f32) -> Image<'static> {
        sprite_image(self.ui().ctx(), sprite, zoom)
    }

    /// Three medals across the room, of which `won` shine.
    fn medal_row(&mut self, won: u8, zoom: f32) {
        let size = vec2(self.ui().available_width(), 16.0 * zoom);
        let area = self.picture(size, &format!("{won} of 3 medals"));
        self.ui().painter().medals(area.center(), won, zoom);
    }

    /// Figures with their names over them, side by side.
    fn figures(&mut self, figures: &[(&str, String, Ink)]) {
        self.ui().columns(figures.len(), |columns| {
            for (ui, (name, figure, ink)) in columns.iter_mut().zip(figures) {
                card(Ink::NIGHT, Ink::NIGHT).inner_margin(2).show(ui, |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| {
                        let fits = figure.chars().count() as f32 * 14.0 <= ui.available_width();
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.words(name, Style::small(Ink::DIM).at_most(1));
                        ui.words(figure, if fits { Style::heading(*ink) } else { Style::small(*ink).at_most(1) });
                    });
                });
            }
        });
    }

    /// Whole notches of the wheel over a widget, up positive. A trackpad's small steps add up from frame to frame.
    fn wheel_notches(&mut self, over: &Response) -> i32 {
        let notches = |event: &Event| match event {
            // A browser reports a real notch in points too, as a hundred or so.
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                (delta.y / POINTS_TO_A_NOTCH).clamp(-1.0, 1.0)
            }
            Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        let ui = self.ui();
        let turned: f32 =
            if over.contains_pointer() { ui.input(|it| it.events.iter().map(notches).sum()) } else { 0.0 };
        whole_notches(ui, over, turned)
    }

    /// The same for two fingers on a widget, apart positive.
    fn pinch_notches(&mut self, over: &Response) -> i32 {
        let ui = self.ui();
        let pinch = ui.multi_touch().filter(|_| over.contains_pointer());
        whole_notches(ui, over, pinch.map_or(0.0, |pinch| pinch.zoom_delta.log(SPREAD_TO_A_NOTCH)))
    }
}

/// The fraction that is left over is kept for the next frame.
fn whole_notches(ui: &Ui, over: &Response, turned: f32) -> i32 {
    ui.data_mut(|data| {
        let left_over = data.get_temp_mut_or_default::<f32>(over.id);
        let whole = (*left_over + turned).trunc();
        *left_over += turned - whole;
        whole as i32
    })
}

impl Widgets for Ui {
    fn ui(&mut self) -> &mut Ui {
        self
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Modifiers, TouchPhase, pos2};

    use super::*;
    use crate::game::ui::testing::harness;

    #[test]
    fn slow_trackpad_scrolling_adds_up() {
        let mut panel = harness(0, |ui, notches| {
            let area = ui.allocate_response(ui.available_size(), Sense::hover());
            *notches += ui.wheel_notches(&area);
        });
        panel.hover_at(pos2(100.0, 100.0));
        panel.step();
        for _ in 0..17 {
            let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, 5.0));
            panel.event(Event::MouseWheel { unit, delta, modifiers: Modifiers::NONE, phase: TouchPhase::Move });
            panel.step();
        }
        assert_eq!(*panel.state(), 2);
    }
}
