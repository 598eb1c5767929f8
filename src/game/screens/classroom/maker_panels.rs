//! Draws the lesson maker: the chapters, the levels of one of them, and the lesson.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Button, CentralPanel, Frame, Layout, Margin, Panel, Rect, ScrollArea, Ui, Vec2, vec2,
};

use super::draft::{Draft, SIDE, Shelf};
use crate::art::{Ink, Scenery, thumbnail};
use crate::game::actions::{ClassroomAction, MakerAction, Place};
use crate::game::ui::{
    BigButton, FINGER, OpenTab, Paint, Room, Style, Widgets, button_bar, button_rows, colour, key_bar, side_panel,
    side_panel_of_height, strip, title_or_untitled,
};
use crate::language::count;
use crate::puzzle::Level;

/// The room under the levels for the words of the one under the cursor.
const BRIEF: f32 = 84.0;
const ROW: f32 = 24.0;
/// In a narrow layout, the tiles scroll before they get smaller than this.
const LEAST_TILE: Vec2 = vec2(110.0, 128.0);
const NONE_YET: &str = "There are none yet. What you save in the workshop will be here.";
const CHOICE: &str = "The levels to choose from";
const LEVELS: &str = "Levels";
const TABS: [&str; 2] = [LEVELS, "Lesson"];

pub fn show(ui: &mut Ui, draft: &Draft, tab: &OpenTab, places: &[Place]) {
    ui.painter().fill(ui.max_rect(), Ink::NIGHT);
    if ui.is_narrow() {
        return show_narrow(ui, draft, tab.among(&TABS), places);
    }
    key_bar(ui, places);
    side_panel(ui, |ui| show_lesson(ui, draft));
    show_shelves(ui, draft);
    CentralPanel::no_frame().frame(Frame::new().inner_margin(8)).show(ui, |ui| show_shelf(ui, draft));
}

fn show_narrow(ui: &mut Ui, draft: &Draft, open: &str, places: &[Place]) {
    button_bar(ui, places, &TABS, open);
    let page = CentralPanel::no_frame().frame(Frame::new().inner_margin(6));
    if open != LEVELS {
        let show_ways = |ui: &mut Ui| {
            show_settings(ui, draft);
            ui.add_enabled_ui(!draft.chosen.is_empty(), show_uses);
        };
        side_panel_of_height(ui, 204.0, |ui| _ = ScrollArea::vertical().show(ui, show_ways));
        page.show(ui, |ui| show_list(ui, draft));
        return;
    }
    let about = |ui: &mut Ui| {
        let rows = ScrollArea::vertical().id_salt((draft.shelf, draft.place)).min_scrolled_height(0.0);
        rows.show(ui, |ui| draft.under_cursor().map(|level| show_brief(ui, level)));
    };
    if ui.room() == Room::OnItsSide {
        let width = (ui.available_width() * 0.36).clamp(270.0, 360.0).round();
        strip(Panel::left("chapter"), Ink::PANEL, Margin::same(6)).exact_size(width).show(ui, |ui| {
            show_chapter(ui, draft);
            about(ui);
        });
    } else {
        strip(Panel::top("chapters"), Ink::PANEL, Margin::same(4)).show(ui, |ui| show_chapter(ui, draft));
        side_panel_of_height(ui, 120.0, about);
    }
    page.show(ui, |ui| {
        let Some(shelf) = draft.shelves.get(draft.shelf).filter(|shelf| !shelf.levels.is_empty()) else {
            ui.words(NONE_YET, Style::body(Ink::DIM));
            return;
        };
        let height = ui.available_height();
        ScrollArea::vertical().id_salt(draft.shelf).show(ui, |ui| {
            let width = ui.available_width();
            let across =
                if height < 3.0 * LEAST_TILE.y { ((width / LEAST_TILE.x) as usize).clamp(SIDE, 5) } else { SIDE };
            let rows = (SIDE * SIDE).div_ceil(across) as f32;
            let size = vec2(width / across as f32, (height / rows).max(LEAST_TILE.y)).floor();
            let room = ui.picture(vec2(width, size.y * shelf.levels.len().div_ceil(across) as f32), CHOICE);
            show_tiles(ui, draft, shelf, room, size, across);
        });
    });
}

/// The chapter in view, between the buttons that turn to the others.
fn show_chapter(ui: &mut Ui, draft: &Draft) {
    let Some(shelf) = draft.shelves.get(draft.shelf) else { return };
    let turn = |ui: &mut Ui, sign, label, later| {
        BigButton::new(label, MakerAction::Chapter { later }).showing(sign).show(ui, FINGER)
    };
    ui.horizontal(|ui| {
        turn(ui, "◀", "Earlier chapter", false);
        let width = ui.available_width() - FINGER - ui.spacing().item_spacing.x;
        let tally = format!("{} in the lesson", count(draft.chosen.len(), "level"));
        let area = ui.picture(vec2(width, FINGER), &format!("Chapter {}. {tally}.", shelf.title));
        let fits = ui.set(&shelf.title, Style::heading(Ink::GOLD), f32::INFINITY).size().x <= width;
        let style = if fits { Style::heading(Ink::GOLD) } else { Style::body(Ink::GOLD) };
        let painter = ui.painter();
        painter.caption(area.center() - vec2(0.0, 10.0), Align2::CENTER_CENTER, &shelf.title, style.at_most(1), width);
        let (tally, style) = (format!("{} chosen", draft.chosen.len()), Style::small(Ink::GREEN));
        painter.caption(area.center() + vec2(0.0, 11.0), Align2::CENTER_CENTER, &tally, style, width);
        turn(ui, "▶", "Later chapter", true);
    });
}

/// For a screen reader.
pub fn label(draft: &Draft, level: &Level) -> String {
    let title = title_or_untitled(&level.title);
    match draft.place_of(level) {
        Some(place) => format!("{title}, level {} of the lesson", place + 1),
        None => format!("{title}, not in the lesson"),
    }
}

fn show_shelves(ui: &mut Ui, draft: &Draft) {
    let width = (ui.max_rect().width() * 0.2).clamp(170.0, 250.0).round();
    strip(Panel::left("shelves"), Ink::PANEL, Margin::same(6)).exact_size(width).show(ui, |ui| {
        ui.words("Make a lesson", Style::heading(Ink::GOLD).at_most(2));
        let height = (ui.available_height() / draft.shelves.len() as f32 - 2.0).clamp(30.0, 44.0).floor();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (number, shelf) in draft.shelves.iter().enumerate() {
                let (is_current, width) = (number == draft.shelf, ui.available_width());
                let chosen = shelf.levels.iter().filter(|level| draft.place_of(level).is_some()).count();
                let tally = ui.set(
                    &if chosen > 0 { chosen.to_string() } else { String::new() },
                    Style::small(Ink::GREEN),
                    width,
                );
                let title = ui.set(
                    &shelf.title,
                    Style::small(if is_current { Ink::GOLD } else { Ink::TEXT }).at_most(2),
                    width - 28.0,
                );
                let button = Button::new(title).right_text(tally).min_size(vec2(width, height));
                let button =
                    if is_current { button.fill(colour(Ink::PANEL_LIGHT)) } else { button.frame_when_inactive(false) };
                let row = ui.control(
                    button,
                    &format!("Chapter {}", shelf.title),
                    MakerAction::Point { chapter: number, place: 0 },
                );
                let was_current =
                    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(row.id), is_current));
                if is_current && !was_current {
                    row.scroll_to_me(None);
                }
            }
        });
    });
}

fn show_shelf(ui: &mut Ui, draft: &Draft) {
    let Some(shelf) = draft.shelves.get(draft.shelf) else { return };
    ui.words(&shelf.title, Style::heading(Ink::SKY).at_most(1));
    let Some(hovered) = draft.under_cursor() else {
        ui.words(NONE_YET, Style::body(Ink::DIM));
        return;
    };
    let room = ui.picture(ui.available_size() - vec2(0.0, BRIEF), CHOICE);
    show_tiles(ui, draft, shelf, room, (room.size() / SIDE as f32).floor(), SIDE);
    show_brief(ui, hovered);
}

/// Each takes `size` of the room, in rows of so many `across`.
fn show_tiles(ui: &mut Ui, draft: &Draft, shelf: &Shelf, room: Rect, size: Vec2, across: usize) {
    for (place, level) in shelf.levels.iter().enumerate() {
        let corner = room.min + vec2((place % across) as f32, (place / across) as f32) * size;
        let area = Rect::from_min_size(corner, size).shrink(4.0);
        paint_tile(ui, area, draft, shelf, place);
        let tile = ui.hotspot(area, &label(draft, level));
        let is_pointed_at = tile.hovered() && !ui.is_narrow() && ui.input(|input| input.pointer.is_moving());
        if tile.clicked() || is_pointed_at && place != draft.place {
            ui.ask(MakerAction::Point { chapter: draft.shelf, place });
        }
        if tile.clicked() {
            ui.ask(MakerAction::Toggle);
        }
    }
}

fn show_brief(ui: &mut Ui, level: &Level) {
    // A narrow layout scrolls them, so it cuts nothing.
    let [title_rows, brief_rows] = if ui.is_narrow() { [usize::MAX; 2] } else { [1, 4] };
    let title = format!("{}: {}", title_or_untitled(&level.title), facts(level));
    ui.words(&title, Style::small(Ink::GOLD).at_most(title_rows));
    ui.words(&level.brief, Style::small(Ink::TEXT).at_most(brief_rows));
}

/// What a teacher chooses a level by.
fn facts(level: &Level) -> String {
    let mut facts = Vec::new();
    facts.extend(level.par.map(|par| format!("par {par}")).or(level.target.map(|target| format!("target {target}"))));
    facts.extend((level.squads.len() > 1).then(|| count(level.squads.len(), "squad")));
    facts.extend((level.allowed.routines > 0).then(|| "routines".to_owned()));
    facts.extend(level.allowed.standing_orders.then(|| "standing orders".to_owned()));
    if facts.is_empty() { "no par".to_owned() } else { facts.join(", ") }
}

fn paint_tile(ui: &Ui, area: Rect, draft: &Draft, shelf: &Shelf, place: usize) {
    let (painter, level) = (ui.painter(), &shelf.levels[place]);
    let (is_lit, in_lesson) = (place == draft.place, draft.place_of(level));
    if is_lit {
        painter.notched(area.expand(3.0), Ink::GOLD);
    }
    painter.framed(area, if in_lesson.is_some() { Ink::GREEN } else { Ink::BORDER }, Ink::PANEL);
    let (inner, ink) = (area.shrink(5.0), if is_lit { Ink::GOLD } else { Ink::TEXT });
    if let Some(chapter) = shelf.chapter {
        let number = format!("{}-{}", chapter + 1, place + 1);
        painter.caption(inner.left_top(), Align2::LEFT_TOP, &number, Style::small(Ink::DIM), inner.width());
    }
    let name = Style::small(ink).sized(if inner.width() > 130.0 { 14.0 } else { 11.0 }).at_most(2).centred();
    let foot = inner.center_bottom() - vec2(0.0, 15.0);
    painter.caption(foot, Align2::CENTER_CENTER, title_or_untitled(&level.title), name, inner.width());
    let picture = Rect::from_min_max(inner.min + vec2(0.0, 22.0), inner.max - vec2(0.0, 33.0));
    let scenery = shelf.chapter.map(Scenery::of_chapter).unwrap_or_default();
    let key = ("maker", Arc::as_ptr(level), &level.title);
    painter.squad_pictures(picture, &level.squads, key, |it, most| thumbnail(&it.field, &it.goal, scenery, most));
    if let Some(place) = in_lesson {
        let number = (place + 1).to_string();
        let badge = Align2::RIGHT_TOP.anchor_size(area.right_top(), vec2(12.0 + 16.0 * number.len() as f32, 24.0));
        painter.notched(badge, Ink::GREEN);
        painter.caption(badge.center(), Align2::CENTER_CENTER, &number, Style::heading(Ink::BLACK), f32::INFINITY);
    }
}

fn show_settings(ui: &mut Ui, draft: &Draft) {
    ui.words(draft.shown_title(), Style::heading(Ink::GOLD).at_most(2));
    let wording = if draft.settings.polite { "Polite wording" } else { "Gruff wording" };
    let hints = if draft.settings.hints { "hints on" } else { "no hints" };
    ui.words(&format!("{wording}, {hints}"), Style::small(Ink::DIM));
    if ui.is_narrow() {
        let buttons = [MakerAction::ShowSettings, MakerAction::New { sure: false }].map(BigButton::action);
        button_rows(ui, &[buttons.into()]);
    } else {
        ui.action_button(MakerAction::ShowSettings);
    }
}

fn show_lesson(ui: &mut Ui, draft: &Draft) {
    show_settings(ui, draft);
    // From the foot up, so that the list gets all the room that is left.
    ui.with_layout(Layout::bottom_up(Align::LEFT), |ui| {
        let foot = vec2(ui.available_width(), 176.0);
        ui.allocate_ui_with_layout(foot, Layout::top_down(Align::LEFT), |ui| {
            ui.set_min_size(foot);
            ui.add_enabled_ui(!draft.chosen.is_empty(), show_uses);
        });
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| show_list(ui, draft));
    });
}

fn show_list(ui: &mut Ui, draft: &Draft) {
    ui.section(&count(draft.chosen.len(), "level"));
    if draft.chosen.is_empty() {
        let how = if ui.is_narrow() { "Tap a level under Levels" } else { "Click a level, or press Enter on it," };
        ui.words(&format!("{how} to add it. Locked levels are open in a lesson."), Style::body(Ink::DIM));
    }
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(!ui.is_narrow()).show(ui, |ui| {
        for place in 0..draft.chosen.len() {
            show_chosen(ui, draft, place);
        }
    });
}

fn show_uses(ui: &mut Ui) {
    if ui.is_narrow() {
        let uses = [
            BigButton::action(ClassroomAction::CopyCode),
            BigButton::action(ClassroomAction::SaveCode),
            BigButton::action(MakerAction::Try),
            BigButton::action(MakerAction::Print { key: false }),
            BigButton::action(MakerAction::Print { key: true }),
            BigButton::action(ClassroomAction::ShowMarking),
        ];
        return button_rows(ui, &[uses[..3].into(), uses[3..].into()]);
    }
    ui.section("Hand out");
    ui.action_button(ClassroomAction::CopyCode);
    ui.horizontal_wrapped(|ui| {
        ui.action_button(ClassroomAction::SaveCode);
        ui.action_button(MakerAction::Try);
    });
    ui.section("Print");
    ui.horizontal_wrapped(|ui| {
        ui.action_button(MakerAction::Print { key: false });
        ui.action_button(MakerAction::Print { key: true });
    });
    ui.section("Then");
    ui.horizontal_wrapped(|ui| {
        ui.action_button(ClassroomAction::ShowMarking);
        ui.action_button(MakerAction::New { sure: false });
    });
}

fn show_chosen(ui: &mut Ui, draft: &Draft, place: usize) {
    let title = title_or_untitled(&draft.chosen[place].title);
    let is_lit = draft.under_cursor().and_then(|level| draft.place_of(level)) == Some(place);
    let shifting = |later| MakerAction::Shift { place: Some(place), later };
    let buttons = [
        ("×", "Remove", MakerAction::Remove(place), true),
        ("↓", "Later", shifting(true), place + 1 < draft.chosen.len()),
        ("↑", "Earlier", shifting(false), place > 0),
    ];
    let (size, rows) = (ui.tappable(vec2(ROW, ROW)), if ui.is_narrow() { 2 } else { 1 });
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size.y), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (sign, verb, action, is_possible) in buttons {
            let button = Button::new(ui.set(sign, Style::body(Ink::TEXT), ROW)).min_size(size);
            ui.add_enabled_ui(is_possible, |ui| ui.control(button, &format!("{verb}: {title}"), action));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let ink = if is_lit { Ink::GOLD } else { Ink::TEXT };
            ui.words(&format!("{}. {title}", place + 1), Style::body(ink).at_most(rows));
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn a_click_adds_a_level_and_the_list_reorders_it() {
        let mut draft = Draft::new(Vec::new(), None);
        for place in [0, 1] {
            draft.point(0, place);
            draft.toggle();
        }
        let mut screen = harness(draft, |ui, draft| show(ui, draft, &OpenTab::default(), &[Place::LessonMaker]));
        assert!(click(&mut screen, "Rabble, not in the lesson").ends_with(&[MakerAction::Toggle.into()]));
        assert_eq!(
            click(&mut screen, "Earlier: Spearhead"),
            [MakerAction::Shift { place: Some(1), later: false }.into()]
        );
        assert_eq!(click(&mut screen, "Earlier: First steps"), []);
    }
}
