//! Draws the table of marks, and beside it the answer under the cursor.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Sense, Ui, Vec2, WidgetType, pos2, vec2,
};

use super::marks::Marks;
use crate::art::{Ink, Scenery, thumbnail};
use crate::classroom::{Column, Grade, Gradebook, Miss, Outcome, Pupil};
use crate::game::actions::{BarAction, ClassroomAction, MarksAction, OpenAction, Place};
use crate::game::platform::{code_or_link, files};
use crate::game::ui::{
    BigButton, FINGER, OpenTab, Paint, Room, Style, Widgets, button_bar, button_rows, card, key_bar, sentence,
    side_panel, strip,
};
use crate::language::{Voice, count};

const ROW: f32 = 24.0;
const HEADING: f32 = 62.0;
/// The least and the most width of a level's column.
const COLUMN: (f32, f32) = (72.0, 130.0);
const TOTAL: f32 = 56.0;
const SCROLL_BAR: f32 = 10.0;
/// The least width of a level's column, where the text is a narrow layout's.
const NARROW_COLUMN: f32 = 84.0;
const ANSWER: &str = "Answer";
const TABS: [&str; 2] = ["Table", ANSWER];
const ON_THE_CLASS: [MarksAction; 4] = [
    MarksAction::ShowAdding,
    MarksAction::Save { as_workbook: true },
    MarksAction::Save { as_workbook: false },
    MarksAction::Clear { sure: false },
];

pub fn show(ui: &mut Ui, marks: &Marks, tab: &OpenTab, places: &[Place]) {
    ui.painter().fill(ui.max_rect(), Ink::NIGHT);
    let page = CentralPanel::no_frame().frame(Frame::new().inner_margin(if ui.is_narrow() { 4 } else { 8 }));
    match marks.under_cursor() {
        Some((pupil, grade)) if ui.is_narrow() => {
            let open = tab.among(&TABS);
            button_bar(ui, places, &TABS, open);
            if open == ANSWER {
                return show_answer_alone(ui, marks, pupil, grade);
            }
            show_narrow_buttons(ui);
        }
        Some((pupil, grade)) => {
            key_bar(ui, places);
            side_panel(ui, |ui| {
                show_playback(ui, marks, pupil, 0.38);
                show_verdict(ui, marks, pupil, grade);
            });
        }
        None => key_bar(ui, places),
    }
    page.show(ui, |ui| {
        let pupils = marks.marked.book.pupils.len();
        let title =
            marks.marked.lesson.as_ref().map_or("Marks".to_owned(), |lesson| format!("Marks: {}", lesson.title));
        ui.words(&title, Style::heading(Ink::GOLD).at_most(1));
        if pupils == 0 {
            return show_welcome(ui, marks);
        }
        if !ui.is_narrow() {
            ui.horizontal_wrapped(|ui| ON_THE_CLASS.map(|action| ui.action_button(action)));
        }
        show_table(ui, marks);
    });
}

/// On the side of the table that has room to spare.
fn show_narrow_buttons(ui: &mut Ui) {
    let (panel, size, across) = match ui.room() {
        Room::OnItsSide => (Panel::right("class beside"), 104.0, 1),
        Room::Upright | Room::Wide => (Panel::bottom("class below"), FINGER + 8.0, ON_THE_CLASS.len()),
    };
    let rows: Vec<Vec<BigButton>> = ON_THE_CLASS.map(BigButton::action).chunks(across).map(Vec::from).collect();
    strip(panel, Ink::PANEL, Margin::same(4)).exact_size(size).show(ui, |ui| button_rows(ui, &rows));
}

fn show_answer_alone(ui: &mut Ui, marks: &Marks, pupil: &Pupil, grade: &Grade) {
    side_panel(ui, |ui| show_verdict(ui, marks, pupil, grade));
    CentralPanel::no_frame().frame(Frame::new().inner_margin(8)).show(ui, |ui| show_playback(ui, marks, pupil, 1.0));
}

/// A cell, for a screen reader.
pub fn label(book: &Gradebook, pupil: &Pupil, level: usize) -> String {
    let grade = &pupil.grades[level];
    let helped = if grade.helped { ", with a hint" } else { "" };
    format!("{}, {}: {}{helped}", pupil.label(), book.levels[level].title, grade.cell())
}

fn show_welcome(ui: &mut Ui, marks: &Marks) {
    let room = ui.available_rect_before_wrap().expand2(vec2(8.0, 0.0));
    ui.painter().with_clip_rect(room).backdrop(room);
    let is_narrow = ui.is_narrow();
    ui.add_space(if is_narrow { (ui.available_height() - 360.0).max(0.0) * 0.3 } else { ui.available_height() * 0.2 });
    ScrollArea::vertical().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(560.0));
            let margin = if is_narrow { 10 } else { 20 };
            card(Ink::BORDER, Ink::PANEL).inner_margin(margin).show(ui, |ui| show_how_to_begin(ui, marks));
        });
    });
}

fn show_how_to_begin(ui: &mut Ui, marks: &Marks) {
    let takes_drops = files::takes_drops() && !ui.is_narrow();
    let Some(lesson) = &marks.marked.lesson else {
        ui.words("Which lesson?", Style::heading(Ink::SKY).centred());
        let file = if takes_drops { "drop" } else { "add" };
        let how = format!("Paste its {} here, or {file} its file.", code_or_link("code", "link"));
        ui.words(&how, Style::body(Ink::TEXT).centred());
        ui.add_space(8.0);
        if !takes_drops {
            ui.push_button("Paste", OpenAction::Paste);
            ui.push_button("Choose a file…", MarksAction::ChooseFile);
        }
        ui.action_button(ClassroomAction::ShowMaker);
        return;
    };
    let headline = match (marks.is_busy(), takes_drops) {
        (true, _) => "Marking…",
        (false, false) => "Add the class's work",
        (false, true) => "Drop the class's work here",
    };
    ui.words(headline, Style::heading(Ink::SKY).centred());
    ui.add_space(8.0);
    let how = "A zip or a folder from your school's system, a form's answers, or single hand-ins. You can paste them too. \
               They are marked on this computer, and sent nowhere.";
    ui.words(how, Style::body(Ink::TEXT).centred());
    ui.add_space(8.0);
    ui.action_button(MarksAction::ShowAdding);
    ui.add_space(8.0);
    let titles: Vec<&str> = lesson.levels.iter().map(|level| level.title.as_str()).collect();
    let levels = format!("{}: {}.", count(titles.len(), "level"), titles.join(", "));
    ui.words(&levels, Style::small(Ink::DIM).at_most(4).centred());
    let other = code_or_link("To mark another lesson, paste its code.", "To mark another lesson, paste its link.");
    ui.words(other, Style::small(Ink::DIM).centred());
}

/// Where the columns lie. Levels that do not fit are a page away.
struct Columns {
    left: f32,
    name: f32,
    each: f32,
    shown: Range<usize>,
}

impl Columns {
    fn new(room: Rect, levels: usize, cursor: usize, is_narrow: bool) -> Self {
        let (least_name, least_level) = if is_narrow { (104.0, NARROW_COLUMN) } else { (120.0, COLUMN.0) };
        let name = (room.width() * 0.26).clamp(least_name, 240.0).floor();
        let for_levels = room.width() - name - TOTAL - SCROLL_BAR;
        let fitting = ((for_levels / least_level) as usize).clamp(1, levels.max(1));
        let first = (cursor / fitting * fitting).min(levels.saturating_sub(fitting));
        Self {
            left: room.left(),
            name,
            each: (for_levels / fitting as f32).min(COLUMN.1).floor(),
            shown: first..first + fitting,
        }
    }

    fn name(&self, row: Rect) -> Rect {
        Rect::from_x_y_ranges(self.left..=self.left + self.name, row.y_range())
    }

    fn level(&self, row: Rect, level: usize) -> Rect {
        let left = self.left + self.name + self.each * (level - self.shown.start) as f32;
        Rect::from_x_y_ranges(left..=left + self.each, row.y_range())
    }

    fn total(&self, row: Rect) -> Rect {
        let area = self.level(row, self.shown.end);
        area.with_max_x(area.left() + TOTAL)
    }

    fn whole(&self, row: Rect) -> Rect {
        self.name(row).union(self.total(row))
    }
}

fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// Words in a cell, which a screen reader gets as `label`.
fn put(ui: &mut Ui, area: Rect, align: Align2, text: &str, style: Style, label: &str) {
    let inner = area.shrink2(vec2(4.0, 1.0));
    ui.painter().caption(align.pos_in_rect(&inner), align, text, style, inner.width());
    let id = ui.id().with((label, area.left() as i32, area.top() as i32));
    let response = ui.interact(area, id, Sense::hover());
    ui.name(&response, WidgetType::Label, label);
}

fn show_table(ui: &mut Ui, marks: &Marks) {
    let book = &marks.marked.book;
    let columns = Columns::new(ui.available_rect_before_wrap(), book.levels.len(), marks.level, ui.is_narrow());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(4.0);
    show_headings(ui, marks, &columns);

    let key = "Gold: par or better.  * a hint.  ? not marked.  ! a note.";
    let key_style = Style::small(Ink::DIM).at_most(if ui.is_narrow() { 2 } else { 1 });
    let key_height = ui.set(key, key_style, ui.available_width()).size().y.max(18.0);
    let (height, row_height) = (ui.available_height() - ROW - 4.0 - key_height, row_height(ui));
    let mut rows = ScrollArea::vertical().auto_shrink([false, true]).max_height(height);
    let (shown, offset) = ui.data(|data| data.get_temp::<(usize, f32)>(ui.id())).unwrap_or_default();
    if shown != marks.showing {
        // The cursor's row may not be laid out, so it cannot scroll to itself.
        let top = marks.pupil as f32 * row_height;
        rows = rows.vertical_scroll_offset(offset.max(top + row_height - height).min(top));
    }
    let scrolled = rows.show_rows(ui, row_height, book.pupils.len(), |ui, in_view| {
        for place in in_view {
            show_pupil(ui, marks, &columns, place);
        }
    });
    let id = ui.id();
    ui.data_mut(|data| data.insert_temp(id, (marks.showing, scrolled.state.offset.y)));

    let row = next_row(ui, ROW);
    ui.painter().fill(columns.whole(row), Ink::PANEL_LIGHT);
    put(ui, columns.name(row), Align2::LEFT_CENTER, "Solved by", Style::small(Ink::SKY), "Solved by");
    for level in columns.shown.clone() {
        let solved = format!("{} of {}", marks.marked.summaries[level].solved, book.pupils.len());
        let label = format!("{}: solved by {solved}", book.levels[level].title);
        put(ui, columns.level(row, level), Align2::CENTER_CENTER, &solved, Style::small(Ink::SKY).at_most(1), &label);
    }
    ui.add_space(4.0);
    ui.words(if marks.is_busy() { "Marking…" } else { key }, key_style);
}

/// Of a pupil's row.
fn row_height(ui: &mut Ui) -> f32 {
    ui.tappable(Vec2::splat(ROW)).y
}

fn to_beat(level: &Column) -> String {
    match (level.par, level.target) {
        (Some(par), _) => format!("par {par}"),
        (None, Some(target)) => format!("target {target}"),
        (None, None) => String::new(),
    }
}

fn show_headings(ui: &mut Ui, marks: &Marks, columns: &Columns) {
    let (side, height) = (row_height(ui), if ui.is_narrow() { HEADING + 8.0 } else { HEADING });
    let (book, row) = (&marks.marked.book, next_row(ui, height));
    ui.painter().fill(columns.whole(row), Ink::PANEL_LIGHT);
    let pupils = count(book.pupils.len(), "pupil");
    put(ui, columns.name(row).shrink(2.0), Align2::LEFT_BOTTOM, &pupils, Style::small(Ink::SKY), &pupils);
    put(
        ui,
        columns.total(row).expand2(vec2(4.0, -2.0)),
        Align2::CENTER_BOTTOM,
        "solved",
        Style::small(Ink::SKY).sized(11.0),
        "Solved",
    );
    for level in columns.shown.clone() {
        let (area, column) = (columns.level(row, level), &book.levels[level]);
        let style =
            Style::small(if level == marks.level { Ink::GOLD } else { Ink::TEXT }).sized(11.0).at_most(3).centred();
        let aim = to_beat(column);
        put(
            ui,
            area.with_max_y(area.bottom() - 16.0),
            Align2::CENTER_CENTER,
            &column.title,
            style,
            &format!("{}, {aim}", column.title),
        );
        let foot = area.center_bottom() - vec2(0.0, 3.0);
        ui.painter().caption(foot, Align2::CENTER_BOTTOM, &aim, Style::small(Ink::DIM).sized(11.0), area.width());
    }
    let (before, after) =
        (columns.shown.start.checked_sub(1), Some(columns.shown.end).filter(|&end| end < book.levels.len()));
    let corners = [
        pos2(columns.name(row).right() - side - 4.0, row.top() + 4.0),
        columns.total(row).center_top() + vec2(-side / 2.0, 4.0),
    ];
    for ((level, sign, label), corner) in
        [(before, "◀", "Earlier levels"), (after, "▶", "Later levels")].into_iter().zip(corners)
    {
        let Some(level) = level else { continue };
        let area = Rect::from_min_size(corner, Vec2::splat(side));
        ui.painter().notched(area, Ink::BORDER);
        ui.painter().caption(area.center(), Align2::CENTER_CENTER, sign, Style::heading(Ink::TEXT), f32::INFINITY);
        if ui.hotspot(area, label).clicked() {
            ui.ask(MarksAction::Point { pupil: marks.pupil, level });
        }
    }
}

fn ink_of(level: &Column, grade: &Grade) -> Ink {
    match grade.outcome {
        Outcome::Solved(_) if level.is_matched_by(grade) => Ink::GOLD,
        Outcome::Solved(_) => Ink::GREEN,
        Outcome::Missed(Miss { kind: None, .. }) => Ink::ORANGE,
        Outcome::Missed(_) => Ink::RED,
        Outcome::NothingHandedIn => Ink::DIM,
    }
}

fn show_pupil(ui: &mut Ui, marks: &Marks, columns: &Columns, place: usize) {
    let height = row_height(ui);
    let (book, row) = (&marks.marked.book, next_row(ui, height));
    let (pupil, is_lit) = (&book.pupils[place], place == marks.pupil);
    ui.painter().fill(columns.whole(row), if place.is_multiple_of(2) { Ink::PANEL } else { Ink::NIGHT });
    let mut name = columns.name(row).shrink2(vec2(4.0, 0.0));
    if !pupil.remarks.is_empty() {
        ui.painter().caption(
            name.right_center(),
            Align2::RIGHT_CENTER,
            "!",
            Style::heading(Ink::ORANGE),
            f32::INFINITY,
        );
        name.max.x -= 14.0;
    }
    let style = Style::small(if is_lit { Ink::GOLD } else { Ink::TEXT }).at_most(if ui.is_narrow() { 2 } else { 1 });
    ui.painter().caption(name.left_center(), Align2::LEFT_CENTER, &pupil.label(), style, name.width());
    let summary = format!("{}: {} of {} solved", pupil.label(), pupil.solved(), book.levels.len());
    if ui.hotspot(columns.name(row), &summary).clicked() {
        choose(ui, place, marks.level);
    }
    for level in columns.shown.clone() {
        let (area, grade) = (columns.level(row, level), &pupil.grades[level]);
        if is_lit && level == marks.level {
            ui.painter().framed(area, Ink::GOLD, Ink::PANEL_LIGHT);
        }
        let style = Style::body(ink_of(&book.levels[level], grade));
        ui.painter().caption(area.center(), Align2::CENTER_CENTER, &grade.short(), style, area.width());
        if ui.hotspot(area, &label(book, pupil, level)).clicked() {
            choose(ui, place, level);
        }
    }
    let total = columns.total(row);
    ui.painter().caption(
        total.center(),
        Align2::CENTER_CENTER,
        &pupil.solved().to_string(),
        Style::body(Ink::SKY),
        TOTAL,
    );
}

/// A narrow layout has no room for the answer beside the table, so it turns to it.
fn choose(ui: &mut Ui, pupil: usize, level: usize) {
    ui.ask(MarksAction::Point { pupil, level });
    if ui.is_narrow() {
        ui.ask(BarAction::ShowTab(ANSWER));
    }
}

/// The picture takes this share of the height that the names leave.
fn show_playback(ui: &mut Ui, marks: &Marks, pupil: &Pupil, share: f32) {
    let level = &marks.marked.book.levels[marks.level];
    ui.words(&pupil.label(), Style::heading(Ink::GOLD).at_most(2));
    ui.words(&level.title, Style::body(Ink::SKY).at_most(1));
    let (squads, done) = (marks.playback.squads(), marks.playback.done);
    let size = vec2(ui.available_width(), (ui.available_height() * share).floor());
    let room = ui.picture(size, &format!("The field after {} of the answer", count(done, "line")));
    let scenery = marks.marked.lesson.as_ref().map(|it| Scenery::of_level(&it.levels[marks.level])).unwrap_or_default();
    let key = ("answer", marks.showing, done);
    ui.painter().squad_pictures(room, squads, key, |it, most| thumbnail(&it.field, &it.goal, scenery, most));
}

fn show_verdict(ui: &mut Ui, marks: &Marks, pupil: &Pupil, grade: &Grade) {
    let (level, summary) = (&marks.marked.book.levels[marks.level], &marks.marked.summaries[marks.level]);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let verdict = match (grade.score(), to_beat(level)) {
            (Some(score), aim) if aim.is_empty() => format!("Solved in {score}."),
            (Some(score), aim) => format!("Solved in {score}, against {aim}."),
            // It may start with a file's name, which keeps its case.
            (None, _) if pupil.remarks.contains(&grade.cell()) => "Not marked.".to_owned(),
            (None, _) => sentence(&grade.cell()),
        };
        ui.words(&verdict, Style::body(ink_of(level, grade)));
        if grade.helped {
            ui.words("A hint gave an order away.", Style::small(Ink::SKY));
        }
        for remark in &pupil.remarks {
            ui.words(remark, Style::small(Ink::ORANGE));
        }
        if !grade.orders.is_empty() {
            ui.action_button(MarksAction::Watch);
            show_lines(ui, grade, marks.playback.done);
        }
        ui.add_space(6.0);
        ui.section("The class");
        let tally = format!(
            "{} solved it, {} at par or better, {} with a hint.",
            summary.solved, summary.at_par, summary.helped
        );
        ui.words(&tally, Style::small(Ink::TEXT));
        if let Some(miss) = &summary.commonest_miss {
            ui.words(&format!("Commonest miss: {miss}"), Style::small(Ink::TEXT));
        }
        ui.add_space(6.0);
        ui.words(&format!("From {}", pupil.files.join(", ")), Style::small(Ink::DIM).at_most(4));
    });
}

/// A few lines round the one that was carried out last.
fn show_lines(ui: &mut Ui, grade: &Grade, done: usize) {
    const SHOWN: usize = 6;
    let first = done.saturating_sub(SHOWN - 1).min(grade.orders.len().saturating_sub(SHOWN));
    for (number, order) in (1..).zip(&grade.orders).skip(first).take(SHOWN) {
        let ink = if number == done {
            Ink::GOLD
        } else if number < done {
            Ink::TEXT
        } else {
            Ink::DIM
        };
        ui.words(&format!("{number}. {}", order.wording(Voice::default())), Style::small(ink).at_most(3));
    }
}
