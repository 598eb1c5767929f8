//! The top of the side panel on a bare field: who is there, and the orders to try.

use bevy_egui::egui::{Atom, Button, Rect, Ui, WidgetInfo, WidgetType, vec2};

use crate::art::{Ink, Sprite};
use crate::drill::Instruction;
use crate::game::actions::LineAction;
use crate::game::session::SidePanel;
use crate::game::soldiers::Snapshot;
use crate::game::ui::{Paint, Style, Widgets};
use crate::language::{count, shorthand};

pub fn show(ui: &mut Ui, panel: &SidePanel, snapshot: &Snapshot, seed: u64) {
    let company: Vec<String> = snapshot.ranks().map(|rank| count(snapshot.count(rank), rank.name())).collect();
    let company = if company.is_empty() { "Nobody on the field".to_owned() } else { company.join(", ") };
    let seed = format!("{company} · seed {seed}");
    // On a phone the orders to try must be in sight from the start.
    if ui.is_narrow() && !panel.checklist.is_empty() {
        show_list(ui, panel);
        ui.words(&panel.caption, Style::body(Ink::TEXT));
        ui.words(&seed, Style::small(Ink::DIM));
        return;
    }
    ui.words(&seed, Style::small(Ink::DIM));
    if !panel.caption.is_empty() {
        ui.words(&panel.caption, Style::body(Ink::TEXT).sized(13.0));
    }
    if !panel.checklist.is_empty() {
        show_list(ui, panel);
    }
}

fn show_list(ui: &mut Ui, panel: &SidePanel) {
    let done = panel.checklist.iter().filter(|&&(_, is_done)| is_done).count();
    ui.add_space(4.0);
    ui.section(&format!("Learnt {done}/{}", panel.checklist.len()));
    if ui.is_narrow() {
        ui.words("Tap an order, and then Give.", Style::small(Ink::DIM));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = if ui.is_narrow() { 2.0 } else { 0.0 };
        for (example, is_done) in &panel.checklist {
            show_item(ui, example, *is_done);
        }
    });
}

/// A click puts the example on the line.
fn show_item(ui: &mut Ui, example: &Instruction, is_done: bool) {
    let (words, width) = (example.wording(ui.voice()), ui.available_width());
    let padding = ui.spacing().button_padding.x;
    // A teaching's short form would need a row of its own.
    let short = if matches!(example, Instruction::Teach(_)) { String::new() } else { shorthand(example) };
    let short = ui.set(&short, Style::small(Ink::GREEN), f32::INFINITY);
    let style = Style::body(if is_done { Ink::DIM } else { Ink::TEXT }).sized(13.0).at_most(3);
    let text = ui.set(&words, style, width - short.size().x - 34.0 - 2.0 * padding);
    let tick = Atom { size: Some(vec2(16.0, 16.0)), ..Default::default() };
    let button =
        Button::new((tick, text)).right_text(short).min_size(vec2(width, 20.0)).frame_when_inactive(ui.is_narrow());
    let row = ui.control(button, &words, LineAction::Fill(words.clone()));
    row.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_done, &words));
    let centre = row.rect.left_center() + vec2(padding + 8.0, 0.0);
    ui.painter().framed(Rect::from_center_size(centre, vec2(14.0, 14.0)), Ink::BORDER, Ink::NIGHT);
    if is_done {
        ui.painter().sprite(Sprite::Tick, centre, 1.0);
    }
}
