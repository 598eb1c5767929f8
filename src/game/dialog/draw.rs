//! Draws the top dialog, and lets the mouse work it.

use bevy::prelude::Query;
use bevy_egui::egui::{Align2, Rect, Sense, pos2, vec2};

use super::{Dialog, Item, Kind, Operate};
use crate::art::palette::Ink;
use crate::game::look::{Easel, KEY_BAR, Pen, Shortcut, Style};

const MARGIN: f32 = 20.0;
const TITLE: f32 = 52.0;
const NOTE: f32 = 44.0;

fn height(item: &Item) -> f32 {
    match item.kind {
        Kind::Text { .. } => 58.0,
        Kind::Heading => 24.0,
        _ if !item.columns.is_empty() => 18.0,
        _ => 27.0,
    }
}

pub fn draw_top_dialog(mut easel: Easel, dialogs: Query<&Dialog>) {
    let Some(dialog) = dialogs.iter().max_by_key(|dialog| dialog.depth) else { return };
    let mut pen = easel.pen("dialog");
    pen.shade();
    if pen.block_pointer().clicked() {
        pen.send(Operate::Close);
    }

    let room = pen.window().with_max_y(pen.window().bottom() - KEY_BAR).shrink(8.0);
    let inner_width = dialog.width - 2.0 * MARGIN;
    let body_style = if dialog.is_fault { Style::small(Ink::TEXT).sized(13.0) } else { Style::body(Ink::TEXT) };
    let body = (!dialog.body.is_empty()).then(|| {
        pen.lay_out(&dialog.body, body_style.wrapped(inner_width).at_most(if dialog.items.len() > 2 { 14 } else { 24 }))
    });
    let head = TITLE + body.as_ref().map_or(0.0, |body| body.size().y + 14.0);
    let foot = if dialog.items.iter().any(|item| !item.note.is_empty()) { NOTE } else { 0.0 } + 12.0;
    let all_items: f32 = dialog.items.iter().map(height).sum();
    let plate = Rect::from_center_size(room.center(), vec2(dialog.width, (head + all_items + foot).min(room.height())));
    let accent = if dialog.is_fault { Ink::RED } else { Ink::GOLD };
    pen.plate(plate, accent);
    let wheel = pen.wheel(&pen.sense(plate, Sense::CLICK));
    if wheel.abs() >= 0.5 {
        pen.send(Operate::Point(dialog.cursor.saturating_add_signed(-2 * wheel.signum() as isize)));
    }
    let title_style = Style::title(accent).sized(24.0).cut(inner_width);
    pen.shadowed(plate.center_top() + vec2(0.0, 28.0), Align2::CENTER_CENTER, &dialog.title, title_style);
    if let Some(body) = body {
        pen.put(plate.min + vec2(MARGIN, TITLE), body);
    }

    let list = Rect::from_min_max(plate.min + vec2(MARGIN - 8.0, head), plate.max - vec2(MARGIN - 8.0, foot));
    let above_cursor: f32 = dialog.items[..dialog.cursor].iter().map(height).sum();
    let hidden = (all_items - list.height()).max(0.0);
    let scrolled = (above_cursor - list.height() / 2.0).clamp(0.0, hidden);
    pen.within(list, |pen| {
        let mut top = list.top() - scrolled;
        for (place, item) in dialog.items.iter().enumerate() {
            let row = Rect::from_min_size(pos2(list.left(), top), vec2(list.width(), height(item)));
            top = row.bottom();
            if list.expand(0.5).contains_rect(row) {
                draw_item(pen, row, item, place, dialog.cursor, hidden < 1.0);
            }
        }
    });
    if hidden >= 1.0 {
        let thumb = Rect::from_min_size(
            list.right_top() + vec2(3.0, list.height() * scrolled / all_items),
            vec2(4.0, list.height() * list.height() / all_items),
        );
        pen.fill(thumb, Ink::BORDER);
    }

    let hovered = dialog.items.get(dialog.cursor);
    if let Some(item) = hovered.filter(|item| !item.note.is_empty()) {
        let style = Style::small(Ink::DIM).wrapped(inner_width).at_most(2).centred();
        pen.text(plate.center_bottom() - vec2(0.0, NOTE / 2.0 + 4.0), Align2::CENTER_CENTER, &item.note, style);
    }
    let middle = match hovered.map(|item| &item.kind) {
        Some(Kind::Choice { .. }) => Shortcut::told("← →", "change"),
        Some(Kind::Text { on_enter: None, .. }) => Shortcut::new("Enter", "next", Operate::Confirm),
        _ => Shortcut::new("Enter", "choose", Operate::Confirm),
    };
    pen.key_bar(&[Shortcut::told("↑ ↓", "move"), middle, Shortcut::new("Esc", "back", Operate::Close)]);
}

/// A list that scrolls with its cursor must not also follow the pointer, or it would run away from under it.
fn draw_item(pen: &mut Pen, row: Rect, item: &Item, place: usize, cursor: usize, follows_pointer: bool) {
    let inner = row.shrink2(vec2(8.0, 0.0));
    if !item.takes_cursor() {
        pen.section(inner.min + vec2(0.0, 5.0), inner.width(), &item.label);
        return;
    }
    let (lit, touch) = (place == cursor, pen.touch(row));
    let is_text = matches!(item.kind, Kind::Text { .. });
    if !lit && (touch.clicked() || follows_pointer && !is_text && pen.is_pointed_at(&touch)) {
        pen.send(Operate::Point(place));
    }
    if lit && !is_text {
        pen.notched(row, Ink::PANEL_LIGHT);
    }
    let ink = if lit { Ink::GOLD } else { Ink::TEXT };
    match &item.kind {
        Kind::Text { line, .. } => {
            pen.text(inner.min + vec2(0.0, 2.0), Align2::LEFT_TOP, &item.label, Style::heading(ink));
            let frame = Rect::from_min_size(inner.min + vec2(0.0, 23.0), vec2(inner.width(), 30.0));
            pen.framed(frame, if lit { Ink::GOLD } else { Ink::BORDER }, Ink::NIGHT);
            let (area, style) = (frame.shrink2(vec2(8.0, 2.0)), Style::body(Ink::TEXT));
            if !lit {
                pen.text(area.left_center(), Align2::LEFT_CENTER, line.text(), style.cut(area.width()));
            } else if let Some(byte) = pen.text_line(area, line, style, "", None) {
                pen.send(Operate::Caret(byte));
            }
        }
        Kind::Choice { options, chosen } => {
            pen.text(inner.left_center(), Align2::LEFT_CENTER, &item.label, Style::heading(ink));
            let centre = inner.right_center() - vec2(108.0, 0.0);
            pen.text(centre, Align2::CENTER_CENTER, &options[*chosen].0, Style::heading(ink));
            for (forward, arrow, across, possible) in
                [(false, "◀", -98.0, *chosen > 0), (true, "▶", 98.0, chosen + 1 < options.len())]
            {
                let style = Style::heading(if possible { Ink::SKY } else { Ink::BORDER });
                if pen
                    .touch(pen.text(centre + vec2(across, 0.0), Align2::CENTER_CENTER, arrow, style).expand(6.0))
                    .clicked()
                {
                    pen.send(Operate::Point(place));
                    pen.send(Operate::Adjust { forward });
                }
            }
        }
        _ => {
            draw_label(pen, inner, item, ink);
            if touch.clicked() {
                pen.send(Operate::Confirm);
            }
        }
    }
}

fn draw_label(pen: &Pen, row: Rect, item: &Item, ink: Ink) {
    if item.columns.is_empty() {
        let key = pen.text(row.right_center(), Align2::RIGHT_CENTER, &item.key, Style::small(Ink::DIM));
        pen.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            &item.label,
            Style::heading(ink).cut(key.left() - row.left() - 8.0),
        );
        return;
    }
    let cells = [&item.label].into_iter().chain(&item.columns);
    for (text, (left, right, ink)) in cells.zip([(0.0, 0.32, ink), (0.32, 0.44, Ink::GREEN), (0.44, 1.0, Ink::DIM)]) {
        let style = Style::small(ink).cut(row.width() * (right - left) - 4.0);
        pen.text(row.left_center() + vec2(row.width() * left, 0.0), Align2::LEFT_CENTER, text, style);
    }
}
