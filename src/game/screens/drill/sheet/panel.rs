//! Draws the sheet: a row for each line, with a routine's orders as rows of their own under its teaching.

use bevy_egui::egui::{Align, Align2, Atom, Button, Id, Layout, Rect, Response, ScrollArea, Ui, vec2};

use super::super::notes::Notes;
use super::{Choice, Reply, SheetCursor};
use crate::art::Ink;
use crate::drill::{Bookmark, Instruction, Line, Part, Sheet};
use crate::game::actions::{SheetAction, SheetRow, binding};
use crate::game::ui::{Paint, Style, Widgets, colour};
use crate::language::{count, shorthand};

/// Only this many lines on each side of the one in view are laid out, so a long drill costs no more than a short one.
const REACH: usize = 30;
/// Room for a line's number.
const GUTTER: f32 = 26.0;
const INDENT: f32 = 14.0;

pub struct SheetPanel<'a> {
    pub sheet: &'a Sheet,
    pub cursor: &'a SheetCursor,
    pub notes: &'a Notes,
    /// `None` while the field shows an earlier moment.
    pub reply: Option<&'a Reply>,
    /// The line that is being acted or that the timeline has got to, and the way from there into the routines.
    pub running: Option<usize>,
    pub place: &'a [Bookmark],
    /// How many routines the level allows.
    pub routines: u8,
}

pub fn show(ui: &mut Ui, panel: &SheetPanel) {
    let SheetPanel { sheet, cursor, notes, .. } = *panel;
    // A narrow layout has a tab in its place.
    if !ui.is_narrow() {
        show_heading(ui, panel);
    }
    let last = sheet.len().saturating_sub(1);
    let middle = panel.running.or(cursor.in_view).unwrap_or(last).min(last);
    let shown = middle.saturating_sub(REACH)..sheet.len().min(middle + REACH + 1);
    // It scrolls once for each new reason, and is then the player's to scroll.
    let id = Id::new("sheet");
    let reasons =
        (Id::new((cursor.scrolls, panel.running, ui.available_height() as i32, panel.reply.is_some())), notes.count);
    let earlier_reasons = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, (Id::NULL, 0)), reasons));
    let follows_end = cursor.in_view.is_none() && panel.running.is_none();
    let to_end = reasons.1 != earlier_reasons.1 || reasons.0 != earlier_reasons.0 && follows_end;

    ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(20.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for note in &notes.earlier {
            note.show(ui);
        }
        if shown.start > 0 {
            ui.push_button("Earlier lines", SheetAction::ScrollTo(shown.start - 1));
        }
        for (number, line) in shown.clone().zip(sheet.beginning(shown.end).lines_from(shown.start)) {
            let wanted = show_line(ui, panel, number, line);
            if number == middle && reasons.0 != earlier_reasons.0 && !to_end {
                ui.scroll_to_rect(wanted, None);
            }
        }
        if shown.end < sheet.len() {
            ui.push_button("Later lines", SheetAction::ScrollTo(shown.end));
        }
        show_what_to_do(ui, panel);
        for note in &notes.fresh {
            note.show(ui);
        }
        if to_end {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
    });
}

fn show_heading(ui: &mut Ui, panel: &SheetPanel) {
    ui.horizontal(|ui| {
        ui.words("Sheet", Style::heading(Ink::SKY).at_most(1));
        if !panel.sheet.is_empty() && panel.cursor.choice.is_none() {
            let action = SheetAction::ChooseNext { earlier: true };
            let key = ways_in_key(action);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.key_button(&key, "Change a line", action));
        }
    });
}

/// The key that works while no row is chosen, which is in the last of the action's rows.
fn ways_in_key(action: SheetAction) -> String {
    let rows = crate::game::actions::bindings().iter();
    rows.rev().find(|row| row.action == action.into()).map(|row| row.key()).unwrap_or_default()
}

fn show_what_to_do(ui: &mut Ui, panel: &SheetPanel) {
    if panel.routines > 0 && panel.sheet.book().routines().is_empty() {
        ui.add_space(4.0);
        let how = format!("Room for {}. Teach one, then call it:", count(panel.routines.into(), "routine"));
        ui.words(&how, Style::small(Ink::DIM));
        ui.words("Teach hop: Turn East! Go forward!\nDo hop 3 times!", Style::small(Ink::GREEN));
    } else if panel.sheet.is_empty() {
        ui.words("Each order that you give becomes a line here, which you can change.", Style::small(Ink::DIM));
    }
}

/// One row's looks.
struct Row<'a> {
    place: SheetRow,
    words: String,
    /// At the right, if there is room.
    aside: String,
    reply: &'a str,
    is_idle: bool,
    is_running: bool,
    has_count: bool,
}

fn has_count(part: Part) -> bool {
    part.action().is_none_or(|action| action.beats().is_some())
}

/// Returns the part of it to scroll to: the chosen row with its buttons, or else all of it.
fn show_line(ui: &mut Ui, panel: &SheetPanel, number: usize, line: &Line) -> Rect {
    let top = ui.cursor().min;
    let (place, is_running) = (SheetRow::of_line(number), panel.running == Some(number));
    let mut row = Row {
        place,
        words: line.instruction.to_string(),
        aside: shorthand(&line.instruction),
        reply: panel.reply.map_or("", |reply| reply.to(number)),
        is_idle: line.idle,
        is_running,
        has_count: line.instruction.part().is_some_and(has_count),
    };
    if let Some(call) = panel.place.first().filter(|_| is_running) {
        row.aside = format!("{}/{}", call.round, call.times);
    }
    let Instruction::Teach(routine) = &line.instruction else { return show_row(ui, panel.cursor.choice, &row) };

    let reply = std::mem::take(&mut row.reply);
    row.words = format!("Teach {}:", routine.name);
    row.aside = format!("cost {}", routine.cost());
    let mut rows = vec![(place, show_row(ui, panel.cursor.choice, &row))];
    let bookmark = panel.place.iter().find(|bookmark| bookmark.name == routine.name);
    for (index, &part) in routine.parts.iter().enumerate() {
        let is_last = index + 1 == routine.parts.len() && panel.cursor.choice.is_none();
        let row = Row {
            place: SheetRow { line: number, part: Some(index) },
            words: Instruction::from(part).to_string(),
            aside: shorthand(&part.into()),
            reply: if is_last { reply } else { "" },
            is_idle: false,
            is_running: bookmark.is_some_and(|bookmark| bookmark.part == index),
            has_count: has_count(part),
        };
        rows.push((row.place, show_row(ui, panel.cursor.choice, &row)));
    }
    let chosen = rows.iter().find(|(place, _)| panel.cursor.choice.is_some_and(|choice| choice.row == *place));
    chosen.map_or(Rect::from_min_max(top, ui.cursor().min), |&(_, area)| area)
}

fn show_row(ui: &mut Ui, choice: Option<Choice>, row: &Row) -> Rect {
    let choice = choice.filter(|choice| choice.row == row.place);
    let indent = GUTTER + if row.place.part.is_some() { INDENT } else { 0.0 };
    let top = ui.cursor().min;
    if choice.is_some_and(|choice| choice.inserts) {
        ui.horizontal(|ui| {
            ui.add_space(indent);
            ui.words("▶ the new line goes here", Style::small(Ink::GOLD));
        });
    }
    let is_chosen = choice.is_some_and(|choice| !choice.inserts);
    let button = show_words(ui, row, indent, is_chosen);
    if is_chosen {
        ui.painter().outline(button.rect.shrink(2.0), Ink::GOLD);
        show_buttons(ui, row.has_count);
    }
    Rect::from_min_max(top, ui.cursor().min)
}

fn show_words(ui: &mut Ui, row: &Row, indent: f32, is_chosen: bool) -> Response {
    let (ink, faint) = match row {
        Row { is_running: true, .. } => (Ink::BLACK, Ink::BLACK),
        _ if is_chosen => (Ink::GOLD, Ink::DIM),
        Row { is_idle: true, .. } => (Ink::DIM, Ink::DIM),
        _ => (Ink::TEXT, Ink::DIM),
    };
    let width = ui.available_width();
    let (padding, is_narrow) = (ui.spacing().button_padding.x, ui.is_narrow());
    let room = width - indent - 6.0 - 2.0 * padding;
    let style = if row.place.part.is_some() { Style::body(ink).sized(13.0) } else { Style::body(ink) };
    let words_width = ui.set(&row.words, style, f32::INFINITY).size().x;
    let aside = Style::small(if row.is_running || row.is_idle { faint } else { Ink::GREEN });
    let aside_fits = words_width + ui.set(&row.aside, aside, f32::INFINITY).size().x + 8.0 <= room;

    let mut job = style.job(ui.ctx(), &row.words, room);
    job.sections[0].format.italics = row.is_idle;
    let mut append = |lead: &str, text: &str, style: Style| {
        let piece = style.job(ui.ctx(), text, room);
        job.append(&format!("{lead}{}", piece.text), 0.0, piece.sections[0].format.clone());
    };
    if !aside_fits {
        append("  ", &row.aside, aside);
    }
    let reply = if row.is_idle && row.reply.is_empty() { "changes nothing, so is free" } else { row.reply };
    for line in reply.lines() {
        append("\n", line, Style::small(faint));
    }
    let (gutter, text) =
        (Atom { size: Some(vec2(indent - 2.0 - padding, 1.0)), ..Atom::default() }, ui.painter().layout_job(job));
    let height = text.size().y;
    let button = Button::new((gutter, text)).right_text("").gap(2.0).min_size(vec2(width, 0.0));
    let button = match row.is_running || is_chosen {
        true => button.fill(colour(if row.is_running { Ink::GOLD } else { Ink::NIGHT })),
        false => button.frame_when_inactive(false),
    };
    let number = match row.place {
        SheetRow { line, part: None } => format!("{}", line + 1),
        SheetRow { line, part: Some(part) } => format!("{}.{}", line + 1, part + 1),
    };
    let label = format!("Line {number}: {} {reply}", row.words);
    let response = ui.control(button, label.trim_end(), SheetAction::Choose(row.place));
    let (area, painter) = (response.rect, ui.painter());
    // Level with the first row of the words, which are in the middle of a button as high as a finger.
    let down = if is_narrow { (area.height() - height) / 2.0 } else { 4.0 };
    if row.place.part.is_none() {
        let style = Style::small(faint).sized(if number.len() < 4 { 12.0 } else { 8.0 });
        painter.caption(area.min + vec2(GUTTER - 5.0, down), Align2::RIGHT_TOP, &number, style, f32::INFINITY);
    } else if !row.is_running {
        painter.fill(Rect::from_min_size(area.min + vec2(GUTTER + 3.0, 0.0), vec2(2.0, area.height())), Ink::BORDER);
    }
    if aside_fits {
        painter.caption(area.right_top() + vec2(-6.0, down), Align2::RIGHT_TOP, &row.aside, aside, f32::INFINITY);
    }
    response
}

fn show_buttons(ui: &mut Ui, has_count: bool) {
    let buttons = [
        ("↑", "Move up", SheetAction::Move { earlier: true }),
        ("↓", "Move down", SheetAction::Move { earlier: false }),
        ("-", "Lower the count", SheetAction::Nudge { more: false }),
        ("+", "Raise the count", SheetAction::Nudge { more: true }),
        ("Insert", "Insert a line", SheetAction::Insert),
        ("Delete", "Delete the line", SheetAction::Delete),
    ];
    ui.add_space(3.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for (sign, label, action) in buttons {
            if has_count || !matches!(action, SheetAction::Nudge { .. }) {
                let text = ui.set(sign, Style::small(Ink::TEXT), f32::INFINITY);
                let button = Button::new(text).min_size(ui.tappable(vec2(26.0, 24.0)));
                let key = binding(&action.into()).map(|row| row.key()).unwrap_or_default();
                ui.control(button, label, action)
                    .on_hover_ui(|ui| _ = ui.words(&format!("{label} ({key})"), Style::small(Ink::TEXT)));
            }
        }
    });
    ui.add_space(3.0);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::game::ui::testing::{click, harness};
    use crate::language::parse_instruction;

    fn panel_of(lines: &[&str], cursor: SheetCursor) -> egui_kittest::Harness<'static, (Sheet, SheetCursor)> {
        let line = |words: &&str| Line { instruction: parse_instruction(words).unwrap(), idle: false };
        let sheet = lines.iter().map(line).fold(Sheet::default(), |sheet, line| sheet.with(line));
        harness((sheet, cursor), |ui, (sheet, cursor)| {
            let notes = &Notes::default();
            show(ui, &SheetPanel { sheet, cursor, notes, reply: None, running: None, place: &[], routines: 1 });
        })
    }

    #[test]
    fn a_long_sheet_lays_out_only_what_is_near_and_a_click_chooses_a_line() {
        let mut panel = panel_of(&["e"; 5000], SheetCursor::default());
        assert_eq!(panel.query_all_by_label_contains(": Turn East!").count(), REACH + 2);
        assert_eq!(click(&mut panel, "Line 4999: Turn East!"), [SheetAction::Choose(SheetRow::of_line(4998)).into()]);
    }

    #[test]
    fn a_routines_order_is_a_row_with_buttons_and_only_a_count_can_be_nudged() {
        let chosen = |part| {
            let choice = Some(Choice { row: SheetRow { line: 0, part: Some(part) }, inserts: false });
            panel_of(&["Teach hop: f2; e"], SheetCursor { choice, ..SheetCursor::default() })
        };
        assert_eq!(click(&mut chosen(0), "Raise the count"), [SheetAction::Nudge { more: true }.into()]);
        assert!(chosen(1).query_by_label("Raise the count").is_none());
        assert_eq!(click(&mut chosen(1), "Delete the line"), [SheetAction::Delete.into()]);
    }
}
