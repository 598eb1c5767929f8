//! A dialog as an egui modal. The dialog's own cursor leads, and egui's focus follows it for screen readers.

use bevy_egui::egui::{
    Align, Button, Color32, Context, Id, Layout, Margin, Modal, Response, ScrollArea, Ui, Vec2, WidgetType, vec2,
};

use super::{Dialog, Item, Kind};
use crate::art::palette::Ink;
use crate::game::actions::{DialogAction, Place};
use crate::game::ui::key_bar::keys;
use crate::game::ui::theme::Look;
use crate::game::ui::{FINGER, Style, TextBox, Widgets, card, colour};
use crate::roster::Move;

const ROW: f32 = 26.0;
const NOTE: f32 = 32.0;
const WIDEST_COLUMNS: [usize; 2] = [34, 26];

/// What drawing an item needs to know of the dialog.
#[derive(Clone, Copy)]
struct Cursor {
    dialog: Id,
    at: usize,
    /// It was elsewhere in the last frame.
    has_moved: bool,
    /// Its item is to be brought into view.
    scrolls: bool,
    /// In characters: the widths of the first two columns, for the items that are rows of a table.
    columns: [usize; 2],
}

impl Dialog {
    pub(super) fn show(&mut self, context: &Context, id: Id) {
        let accent = if self.is_fault { Ink::RED } else { Ink::GOLD };
        let is_narrow = Look::of(context).room().is_narrow();
        let modal = Modal::new(id)
            .area(Modal::default_area(id).fade_in(false))
            .frame(card(accent, Ink::PANEL).inner_margin(if is_narrow { 6 } else { 14 }))
            .backdrop_color(colour(Ink::NIGHT).gamma_multiply(0.92));
        let shown = modal.show(context, |ui| match is_narrow {
            true => self.show_narrow(ui, id, accent),
            false => self.show_wide(ui, id, accent),
        });
        if shown.backdrop_response.clicked() {
            Look::of(context).ask(DialogAction::Close.into());
        }
    }

    fn show_wide(&mut self, ui: &mut Ui, id: Id, accent: Ink) {
        let height = ui.ctx().content_rect().height() - 48.0;
        ui.set_width(self.width);
        ui.set_max_height(height);
        let top = ui.words(&self.title, Style::title(accent).sized(24.0).at_most(1).centred()).rect.top();
        if !self.body.is_empty() {
            let style = if self.is_fault { Style::body(Ink::TEXT).sized(13.0) } else { Style::body(Ink::TEXT) };
            ui.words(&self.body, style.at_most(if self.items.len() > 2 { 14 } else { 24 }));
        }
        ui.add_space(4.0);
        let has_notes = self.items.iter().any(|item| !item.note.is_empty());
        let room = height - (ui.cursor().top() - top) - 30.0 - if has_notes { NOTE + 4.0 } else { 0.0 };
        ScrollArea::vertical().max_height(room).show(ui, |ui| self.show_items(ui, id));
        if has_notes {
            let note = self.items.get(self.cursor).map_or("", |item| &item.note);
            ui.allocate_ui_with_layout(vec2(self.width, NOTE), Layout::top_down(Align::Center), |ui| {
                ui.set_height(NOTE);
                ui.words(note, Style::small(Ink::DIM).at_most(2).centred());
            });
        }
        keys(ui, |place| place == Place::Dialog);
    }

    /// The text scrolls with the items, and each item has its note under it, since a finger cannot hover.
    fn show_narrow(&mut self, ui: &mut Ui, id: Id, accent: Ink) {
        let room = ui.ctx().content_rect().size() - Vec2::splat(20.0);
        // On its side a phone has width to spare, which saves rows.
        ui.set_width(self.width.max(620.0).min(room.x));
        ui.set_max_height(room.y);
        if room.y >= 4.0 * FINGER {
            let row = vec2(ui.available_width(), FINGER);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                ui.push_button("Close", DialogAction::Close);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.words(&self.title, Style::heading(accent).at_most(2));
                });
            });
        }
        ScrollArea::vertical().min_scrolled_height(FINGER).show(ui, |ui| {
            if !self.body.is_empty() {
                ui.words(&self.body, Style::body(Ink::TEXT).at_most(60));
            }
            self.show_items(ui, id);
        });
    }

    /// Each is as wide as its longest text. One that is longer still wraps within its column.
    fn column_widths(&self) -> [usize; 2] {
        let rows = self.items.iter().filter_map(|item| Some([&item.label, &item.columns.as_ref()?[0]]));
        let longest = |column: usize| rows.clone().map(|row| row[column].chars().count()).max().unwrap_or_default();
        [longest(0).min(WIDEST_COLUMNS[0]), longest(1).min(WIDEST_COLUMNS[1])]
    }

    fn show_items(&mut self, ui: &mut Ui, dialog: Id) {
        // A sizing pass neither scrolls nor takes the focus, so it does not count as having shown the cursor.
        let shown = (!ui.is_sizing_pass()).then_some(self.cursor);
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(dialog), shown));
        let has_moved = before != shown;
        let height = ui.ctx().content_rect().height();
        let was_higher = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(dialog, height), height)) > height;
        let is_typed_in = self.items.get(self.cursor).is_some_and(|item| matches!(item.kind, Kind::Text { .. }));
        // A narrow dialog opens at its text, however far down its first item is. A keyboard must not hide the text box.
        let scrolls = has_moved && (before.is_some() || !ui.is_narrow())
            || is_typed_in && ui.is_cramped() && (has_moved || was_higher);
        let cursor = Cursor { dialog, at: self.cursor, has_moved, scrolls, columns: self.column_widths() };
        ui.spacing_mut().item_spacing = vec2(6.0, if ui.is_narrow() { 3.0 } else { 1.0 });
        for (place, item) in self.items.iter_mut().enumerate() {
            ui.with_layout(Layout::top_down(Align::LEFT), |ui| {
                ui.add_enabled_ui(item.enabled, |ui| show_item(ui, item, place, cursor));
            });
        }
    }
}

fn show_item(ui: &mut Ui, item: &mut Item, place: usize, cursor: Cursor) {
    let lit = place == cursor.at && item.enabled;
    let ink = if lit { Ink::GOLD } else { Ink::TEXT };
    let row = match &mut item.kind {
        Kind::Custom(show) => return show(ui),
        Kind::Heading => {
            ui.add_space(6.0);
            ui.section(&item.label);
            return ui.add_space(2.0);
        }
        Kind::Text { text, action, is_prompt } => {
            ui.add_space(4.0);
            ui.words(&item.label, Style::heading(ink));
            let (id, style, before) = (cursor.dialog.with(place), Style::body(Ink::TEXT), text.clone());
            if lit && cursor.has_moved {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            let margin = Margin::symmetric(5, if ui.is_narrow() { 0 } else { 5 });
            let frame = card(if lit { Ink::GOLD } else { Ink::BORDER }, Ink::NIGHT).inner_margin(margin);
            let shown = frame
                .show(ui, |ui| TextBox { id, label: &item.label, style, active: lit, select: None }.show(ui, text));
            if !lit && shown.inner.was_pressed() {
                ui.ask(DialogAction::Point(place));
            }
            if lit && cursor.scrolls {
                shown.response.scroll_to_me(None);
            }
            if *is_prompt
                && ui.is_narrow()
                && !text.trim().is_empty()
                && ui.push_button("OK", DialogAction::Point(place)).clicked()
            {
                ui.ask(DialogAction::Confirm);
            }
            show_note(ui, &item.note);
            if !*is_prompt && *text != before {
                ui.ask(action(text.clone()));
            }
            return ui.add_space(4.0);
        }
        Kind::Choice { options, chosen } => {
            let possible = [*chosen > 0, *chosen + 1 < options.len()];
            let row = show_choice(ui, &item.label, &options[*chosen].0, possible, place, lit);
            show_note(ui, &item.note);
            row
        }
        Kind::PlayerAction(_) | Kind::Submenu(_) | Kind::Back => {
            let row = match &item.columns {
                _ if ui.is_narrow() => show_narrow_button(ui, item, lit),
                Some(further) => show_table_row(ui, &item.label, further, cursor.columns, lit),
                None => show_button(ui, item, lit),
            };
            if row.clicked() {
                ui.ask(DialogAction::Point(place));
                ui.ask(DialogAction::Confirm);
            }
            row
        }
    };
    if lit && cursor.has_moved {
        row.request_focus();
    }
    if lit && cursor.scrolls {
        ui.scroll_to_rect(row.rect.expand(ROW), None);
    }
    // A pointer that merely rests on an item must not take the cursor from the keys.
    let is_pointed_at = row.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    if !lit && (is_pointed_at || row.gained_focus()) {
        ui.ask(DialogAction::Point(place));
    }
}

fn lit_fill(lit: bool) -> Color32 {
    if lit { colour(Ink::PANEL_LIGHT) } else { Color32::TRANSPARENT }
}

fn show_button(ui: &mut Ui, item: &Item, lit: bool) -> Response {
    let (width, ink) = (ui.available_width(), if lit { Ink::GOLD } else { Ink::TEXT });
    let aside = ui.set(item.aside.as_ref().unwrap_or(&item.key), Style::small(Ink::DIM), width);
    let text = ui.set(&item.label, Style::heading(ink).at_most(1), width - aside.size().x - 24.0);
    let response = ui.add(Button::new(text).right_text(aside).min_size(vec2(width, ROW)).fill(lit_fill(lit)));
    ui.name(&response, WidgetType::Button, &item.label);
    response
}

fn show_note(ui: &mut Ui, note: &str) {
    if ui.is_narrow() && !note.is_empty() {
        ui.words(note, Style::small(Ink::DIM));
    }
}

/// All that a wide dialog has beside the label or at its foot is under the label here.
fn show_narrow_button(ui: &mut Ui, item: &Item, lit: bool) -> Response {
    const MARGIN: Vec2 = vec2(8.0, 5.0);
    let (width, ink) = (ui.available_width(), if lit { Ink::GOLD } else { Ink::TEXT });
    let aside = item.aside.as_deref().unwrap_or_default();
    let (style, [second, third]) = match &item.columns {
        Some([second, third]) => (Style::small(ink), [second.as_str(), third]),
        None => (Style::heading(ink).at_most(3), [aside, &item.note]),
    };
    let mut rows = Vec::new();
    for (text, style) in [(&*item.label, style), (second, Style::small(Ink::GREEN)), (third, Style::small(Ink::DIM))] {
        if !text.is_empty() {
            rows.push(ui.set(text, style, width - 2.0 * MARGIN.x));
        }
    }
    let height: f32 = rows.iter().map(|row| row.size().y).sum();
    let fill = colour(if lit { Ink::PANEL_LIGHT } else { Ink::NIGHT });
    let response = ui.add(Button::new("").min_size(vec2(width, height + 2.0 * MARGIN.y)).fill(fill));
    let mut corner = response.rect.left_center() + vec2(MARGIN.x, -height / 2.0);
    for row in rows {
        ui.painter().galley(corner.round(), row.clone(), Color32::WHITE);
        corner.y += row.size().y;
    }
    let label = if item.columns.is_some() { format!("{}: {third}", item.label) } else { item.label.clone() };
    ui.name(&response, WidgetType::Button, &label);
    response
}

fn show_table_row(ui: &mut Ui, label: &str, [second, third]: &[String; 2], widths: [usize; 2], lit: bool) -> Response {
    const MARGIN: f32 = 4.0;
    let (width, letter) = (ui.available_width(), ui.set("m", Style::small(Ink::TEXT), f32::INFINITY).size().x);
    let [first_width, second_width] = widths.map(|letters| (letters as f32 + 0.5) * letter);
    let second_left = MARGIN + first_width + 1.5 * letter;
    let third_left = second_left + second_width + 1.5 * letter;
    let cells = [
        (MARGIN, ui.set(label, Style::small(if lit { Ink::GOLD } else { Ink::TEXT }), first_width)),
        (second_left, ui.set(second, Style::small(Ink::GREEN), second_width)),
        (third_left, ui.set(third, Style::small(Ink::DIM).at_most(3), width - third_left - MARGIN)),
    ];
    let height = cells.iter().map(|(_, text)| text.size().y).fold(0.0, f32::max) + 2.0;
    let response = ui.add(Button::new("").small().min_size(vec2(width, height)).fill(lit_fill(lit)));
    for (left, text) in cells {
        ui.painter().galley((response.rect.min + vec2(left, 1.0)).round(), text, Color32::WHITE);
    }
    ui.name(&response, WidgetType::Button, &format!("{label}: {third}"));
    response
}

fn show_choice(ui: &mut Ui, label: &str, chosen: &str, possible: [bool; 2], place: usize, lit: bool) -> Response {
    let (side, is_narrow) = (ui.tappable(Vec2::splat(ROW)).x, ui.is_narrow());
    let options = if is_narrow { (ui.available_width() * 0.6).floor().min(250.0) } else { 250.0 };
    // The pixel face is too wide for a phone's half row.
    let face = |ink| if is_narrow { Style::body(ink).at_most(2) } else { Style::heading(ink).at_most(1) };
    let ink = if lit { Ink::GOLD } else { Ink::TEXT };
    let arrow = |ui: &mut Ui, sign: &str, way: Move, name: &str| {
        let style = Style::heading(if possible[usize::from(way == Move::Right)] { Ink::SKY } else { Ink::BORDER });
        let button = Button::new(ui.set(sign, style, ROW)).frame_when_inactive(is_narrow).min_size(Vec2::splat(side));
        if ui.control(button, &format!("{label}: {name}"), DialogAction::Point(place)).clicked() {
            ui.ask(DialogAction::Move(way));
        }
    };
    let row = bevy_egui::egui::Frame::new().fill(lit_fill(lit)).corner_radius(2).show(ui, |ui| {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let width = ui.available_width() - options;
            let text = ui.set(label, face(ink), width - 26.0);
            let name = Button::new(text).right_text("").fill(Color32::TRANSPARENT).min_size(vec2(width, ROW));
            let name = ui.control(name, &format!("{label}: {chosen}"), DialogAction::Point(place));
            arrow(ui, "◀", Move::Left, "less");
            let value = ui.set(chosen, face(ink), options - 2.0 * side);
            ui.add_sized([options - 2.0 * side, side], bevy_egui::egui::Label::new(value));
            arrow(ui, "▶", Move::Right, "more");
            name
        });
        row.inner
    });
    row.inner
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Event;

    use super::*;
    use crate::game::actions::{ChangeSetting, EditDraft, PlayAction, TrainingAction};
    use crate::game::ui::testing::harness;

    #[test]
    fn items_are_buttons_with_the_tables_labels() {
        let dialog = Dialog::new(
            "Test",
            [
                Item::action(PlayAction::Continue).only_if(false),
                Item::action(TrainingAction::Enter),
                Item::switch("Polite", false, ChangeSetting::Polite),
            ],
        );
        assert_eq!(dialog.clone().click("Continue"), []);
        assert_eq!(dialog.clone().click("Training"), [TrainingAction::Enter.into()]);
        assert_eq!(dialog.click("Polite: more"), [ChangeSetting::Polite(true).into()]);
    }

    #[test]
    fn a_letter_straight_after_down_reaches_the_next_field() {
        let field = |label| Item::field(label, "", |text| EditDraft::Title(text).into());
        let mut form = harness(Dialog::new("", [field("A"), field("B")]), |ui, it| it.show(ui.ctx(), "form".into()));
        form.state_mut().operate(&DialogAction::Move(Move::Down));
        form.input_mut().events.push(Event::Text("x".into()));
        form.step();
        let text = |item: &Item| if let Kind::Text { text, .. } = &item.kind { text.clone() } else { unreachable!() };
        assert_eq!(form.state().items.iter().map(text).collect::<Vec<_>>(), ["", "x"]);
    }
}
