//! An `egui::TextEdit` of one line that keeps the keyboard's focus, and deletes by whole character.

use std::any::TypeId;
use std::ops::Range;

use bevy_egui::egui::epaint::text::CharIndex;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::text_edit::TextEditOutput;
use bevy_egui::egui::{Event, EventFilter, Frame, Id, Margin, Rect, TextBuffer, TextEdit, Ui};
use unicode_segmentation::UnicodeSegmentation;

use super::{FINGER, Style, Widgets};

/// Twice the limit of an order line, so that a line over that limit is refused with its reason and not cut short.
const MOST_CHARACTERS: usize = 8192;

pub struct TextBox<'a> {
    pub id: Id,
    /// For screen readers.
    pub label: &'a str,
    pub style: Style,
    /// Whether typing goes here.
    pub active: bool,
    /// Bytes to select before any typing of this frame. The caret goes to their end.
    pub select: Option<Range<usize>>,
}

pub struct Shown {
    output: TextEditOutput,
    /// In bytes.
    pub caret: usize,
}

impl Shown {
    pub fn was_pressed(&self) -> bool {
        self.output.response.is_pointer_button_down_on() || self.output.response.clicked()
    }

    pub fn area(&self) -> Rect {
        self.output.response.rect
    }

    /// Where these bytes of the text are on screen.
    pub fn span(&self, text: &str, bytes: Range<usize>) -> Rect {
        let [start, end] = [bytes.start, bytes.end].map(|byte| self.output.galley.pos_from_cursor(cursor(text, byte)));
        start.union(end).translate(self.output.galley_pos.to_vec2())
    }
}

fn cursor(text: &str, byte: usize) -> CCursor {
    CCursor::new(text[..text.floor_char_boundary(byte)].chars().count())
}

fn byte(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(byte, _)| byte)
}

impl TextBox<'_> {
    pub fn show(self, ui: &mut Ui, text: &mut String) -> Shown {
        let Self { id, label, style, active, select } = self;
        if let Some(bytes) = select {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(cursor(text, bytes.start), cursor(text, bytes.end))));
            state.store(ui.ctx(), id);
        }
        let is_typing = |event: &Event| matches!(event, Event::Text(_) | Event::Key { .. } | Event::Paste(_));
        let (focused, has_typing) = (ui.memory(|it| it.focused()), ui.input(|it| it.events.iter().any(is_typing)));
        // Asking again would interrupt an input method, and a screen reader may be visiting another control.
        if active && focused != Some(id) && (focused.is_none() || has_typing) {
            ui.memory_mut(|memory| memory.request_focus(id));
        } else if !active {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }

        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_job(style.job_as_typed(ui.ctx(), text.as_str(), f32::INFINITY))
        };
        // A margin makes the box as high as a finger, with the text in its middle.
        let margin = if ui.is_narrow() { ((FINGER - style.size * 1.15) / 2.0).ceil() as i8 } else { 0 };
        let output = TextEdit::singleline(&mut WholeCharacters(text))
            .id(id)
            .return_key(None)
            .char_limit(MOST_CHARACTERS)
            .frame(Frame::NONE.inner_margin(Margin::symmetric(0, margin)))
            .font(bevy_egui::egui::FontId::monospace(style.size))
            .desired_width(ui.available_width())
            .layouter(&mut layouter)
            .show(ui);
        let keeps = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keeps));
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));
        let caret = output.state.cursor.char_range().map_or(text.len(), |range| byte(text, range.primary));
        Shown { output, caret }
    }
}

/// egui deletes one code point, which leaves half of a flag, or a letter without its accent.
struct WholeCharacters<'a>(&'a mut String);

impl TextBuffer for WholeCharacters<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.0
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.0.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn delete_previous_char(&mut self, caret: CCursor) -> CCursor {
        let before = self.0[..byte(self.0, caret)].graphemes(true).next_back().unwrap_or_default();
        self.delete_selected_ccursor_range([caret - before.chars().count(), caret])
    }

    fn delete_next_char(&mut self, caret: CCursor) -> CCursor {
        let after = self.0[byte(self.0, caret)..].graphemes(true).next().unwrap_or_default();
        self.delete_selected_ccursor_range([caret, caret + after.chars().count()])
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<WholeCharacters<'static>>()
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{ImeEvent, Key, PointerButton, Pos2};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::art::palette::Ink;
    use crate::game::ui::testing::harness;

    fn holding(text: &str) -> Harness<'static, String> {
        harness(text.to_owned(), |ui, text| {
            TextBox { id: Id::new(1), label: "Box", style: Style::body(Ink::TEXT), active: true, select: None }
                .show(ui, text);
        })
    }

    fn button(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Default::default() }
    }

    #[test]
    fn backspace_and_delete_take_a_whole_character() {
        let mut line = holding("\u{1f1ec}\u{1f1e7}ae\u{301}");
        [Key::Backspace, Key::Home, Key::Delete].into_iter().for_each(|key| line.key_press(key));
        line.step();
        assert_eq!(line.state(), "a");
    }

    #[test]
    fn an_input_method_composes_in_the_box() {
        let mut line = holding("Teach ");
        let composing = |text: &str| ImeEvent::Preedit { text: text.into(), active_range_chars: None };
        for step in [composing("n"), composing("ni"), composing(""), ImeEvent::Commit("你".into())] {
            line.event(Event::Ime(step));
            line.step();
        }
        assert_eq!(line.state(), "Teach 你");
    }

    #[test]
    fn a_drag_selects_and_typing_replaces_the_selection() {
        let mut line = holding("turn east");
        let area = line.get_by_label("Box").rect();
        let (from, to) = (area.left_center() + [1.0, 0.0].into(), area.left_center() + [34.0, 0.0].into());
        let drag = [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)];
        drag.into_iter().chain([Event::Text("face".into())]).for_each(|event| line.event(event));
        line.step();
        assert_eq!(line.state(), "face east");
    }

    #[test]
    fn a_double_click_selects_a_word() {
        let mut line = holding("turn east");
        let on_east = line.get_by_label("Box").rect().left_center() + [56.0, 0.0].into();
        line.hover_at(on_east);
        line.step();
        line.input_mut().events.extend([true, false, true, false].map(|pressed| button(on_east, pressed)));
        line.step();
        line.event(Event::Text("west".into()));
        line.step();
        assert_eq!(line.state(), "turn west");
    }
}
