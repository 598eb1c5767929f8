//! Draws the map: a chapter's levels, and the card of the one under the cursor.

use std::sync::Arc;

use bevy::prelude::{Query, Res, Single};
use bevy_egui::egui::{Align2, CentralPanel, Frame, Margin, Panel, Rect, Sense, Ui, vec2};

use super::{SIDE, Tile, card, chapters, slot};
use crate::art::{Ink, Scenery, Sprite, thumbnail};
use crate::game::actions::{Focus, MapAction, MoveCursor};
use crate::game::cursor::{Cursor, Grid};
use crate::game::session::{ActiveProfile, Course, CourseKind, Entry};
use crate::game::ui::{
    BigButton, Egui, FINGER, OpenTab, Paint, Room, Style, Widgets, button_bar, colour, key_bar, side_panel,
    side_panel_of_height, strip, title_or_untitled,
};

/// Of a narrow layout.
pub const LEVELS: &str = "Levels";
const CHAPTERS: &str = "Chapters";
const TABS: [&str; 2] = [LEVELS, CHAPTERS];

pub fn show_map(
    egui: Res<Egui>,
    course: Single<&Course>,
    grid: Single<(&Grid, &Cursor)>,
    tiles: Query<&Tile>,
    open_tab: Single<&OpenTab>,
    focus: Res<Focus>,
    profile: Res<ActiveProfile>,
) {
    let ((grid, cursor), course) = (*grid, *course);
    let Some((hovered, entry)) = tiles.get(cursor.0).ok().and_then(|tile| Some((tile, tile.entry(course)?))) else {
        return;
    };
    let tile_of = |entry: &Entry| tiles.get(grid.at(slot(entry.chapter, entry.place))?).ok();
    let medals = by_chapter(course, |entry| tile_of(entry).map_or(0, |tile| tile.medals(course)));
    let open = by_chapter(course, |entry| tile_of(entry).is_some_and(|tile| tile.is_open));

    let ui = &mut egui.screen("map");
    ui.painter().backdrop(ui.max_rect());
    let show_chapters = |ui: &mut Ui| {
        chapters::show(ui, course, &medals, &open, hovered.chapter, profile.player.pupil.as_deref());
    };
    if ui.is_narrow() {
        let tab = open_tab.among(&TABS);
        button_bar(ui, &focus.places, &TABS, tab);
        if tab == CHAPTERS {
            CentralPanel::no_frame()
                .frame(Frame::new().fill(colour(Ink::PANEL)).inner_margin(6))
                .show(ui, show_chapters);
            return;
        }
        let height = (ui.available_height() * 0.36).max(170.0);
        side_panel_of_height(ui, height, |ui| {
            if ui.room() == Room::OnItsSide {
                show_stepper(ui, course, hovered.chapter);
            }
            card::show_narrow(ui, course, hovered, entry, &medals);
        });
    } else {
        key_bar(ui, &focus.places);
        side_panel(ui, |ui| card::show(ui, course, hovered, entry, &medals));
        let width = (ui.max_rect().width() * 0.2).clamp(192.0, 250.0).round();
        strip(Panel::left("chapters"), Ink::PANEL, Margin::same(6)).exact_size(width).show(ui, show_chapters);
    }
    CentralPanel::no_frame().frame(Frame::new().inner_margin(if ui.is_narrow() { 3 } else { 8 })).show(ui, |ui| {
        let chapter = &course.chapters[hovered.chapter];
        match ui.room() {
            Room::Wide => {
                let size = if chapter.title.len() as f32 * 21.0 <= ui.available_width() { 24.0 } else { 16.0 };
                ui.words(&chapter.title, Style::title(Ink::SKY).sized(size).at_most(1));
                ui.words(&chapter.motto, Style::small(Ink::DIM).at_most(2));
            }
            Room::Upright => show_stepper(ui, course, hovered.chapter),
            Room::OnItsSide => {}
        }
        let room = ui.available_rect_before_wrap();
        let under = ui.interact(room, ui.id().with("levels"), Sense::hover());
        let notches = ui.wheel_notches(&under);
        if notches != 0 {
            ui.ask(MapAction::Chapter { later: notches < 0 });
        }
        let size = (room.size() / SIDE as f32).floor();
        for (entry, tile) in chapter.entries.iter().filter_map(|entry| Some((entry, tile_of(entry)?))) {
            let place = vec2((entry.place % SIDE) as f32, (entry.place / SIDE) as f32);
            let area = Rect::from_min_size(room.min + place * size, size).shrink(4.0);
            let lit = entry.place == hovered.place;
            paint_tile(ui, area, course, tile, entry, lit);
            if ui.hotspot(area, &tile.label(course)).clicked() {
                if lit { ui.ask(MapAction::Play) } else { ui.ask(MoveCursor::To(slot(entry.chapter, entry.place))) }
            }
        }
    });
}

/// The chapter's title, between the buttons for its neighbours.
fn show_stepper(ui: &mut Ui, course: &Course, chapter: usize) {
    let step = |ui: &mut Ui, later: bool| {
        let (label, face) = if later { ("Next chapter", "▶") } else { ("Chapter before", "◀") };
        let is_possible = if later { chapter + 1 < course.chapters.len() } else { chapter > 0 };
        BigButton::new(label, MapAction::Chapter { later }).showing(face).only_if(is_possible).show(ui, FINGER);
    };
    ui.horizontal(|ui| {
        step(ui, false);
        let title = &course.chapters[chapter].title;
        let room = ui.picture(vec2(ui.available_width() - FINGER - ui.spacing().item_spacing.x, FINGER), title);
        let style = Style::heading(Ink::SKY).at_most(2).centred();
        ui.painter().caption(room.center(), Align2::CENTER_CENTER, title, style, room.width());
        step(ui, true);
    });
}

fn by_chapter<T>(course: &Course, of: impl Fn(&Entry) -> T) -> Vec<Vec<T>> {
    course.chapters.iter().map(|chapter| chapter.entries.iter().map(&of).collect()).collect()
}

pub fn paint_level(ui: &Ui, room: Rect, course: &Course, Entry { level, chapter, .. }: &Entry) {
    let scenery = if course.kind == CourseKind::Campaign { Scenery::of_chapter(*chapter) } else { Scenery::default() };
    let key = (Arc::as_ptr(level), &level.title, level.first().field.soldiers().len());
    ui.painter().squad_pictures(room, &level.squads, key, |it, most| thumbnail(&it.field, &it.goal, scenery, most));
}

fn paint_tile(ui: &Ui, area: Rect, course: &Course, tile: &Tile, entry: &Entry, lit: bool) {
    let painter = ui.painter();
    if lit {
        painter.notched(area.expand(3.0), Ink::RED);
    }
    let (border, inside, ink) = match (lit, tile.is_open) {
        (true, _) => (Ink::GOLD, Ink::PANEL, Ink::GOLD),
        (false, true) if entry.is_extra_duty => (Ink::PANEL_LIGHT, Ink::NIGHT, Ink::DIM),
        (false, true) => (Ink::BORDER, Ink::PANEL, Ink::TEXT),
        (false, false) => (Ink::PANEL_LIGHT, Ink::NIGHT, Ink::DIM),
    };
    painter.framed(area, border, inside);
    let inner = area.shrink(5.0);
    painter.caption(inner.left_top(), Align2::LEFT_TOP, &course.number(entry), Style::small(ink), inner.width());
    // A low tile gives a row of its title to the picture.
    let (rows, foot) = if inner.height() < 90.0 && inner.width() > 110.0 { (1, 18.0) } else { (2, 33.0) };
    let name = Style::small(ink).sized(if inner.width() > 130.0 { 14.0 } else { 11.0 }).at_most(rows).centred();
    let title = title_or_untitled(&entry.level.title);
    painter.caption(
        inner.center_bottom() - vec2(0.0, foot / 2.0 - 1.5),
        Align2::CENTER_CENTER,
        title,
        name,
        inner.width(),
    );
    let mut picture = Rect::from_min_max(inner.min + vec2(0.0, 20.0), inner.max - vec2(0.0, foot));
    if entry.is_extra_duty && picture.height() >= 56.0 {
        let style = Style::small(Ink::ORANGE).sized(11.0);
        picture.max.y =
            painter.caption(picture.center_bottom(), Align2::CENTER_BOTTOM, "extra duty", style, 100.0).top();
    }
    if !tile.is_open {
        painter.sprite(Sprite::Lock, picture.center(), if picture.height() < 32.0 { 1.0 } else { 2.0 });
        return;
    }
    paint_level(ui, picture, course, entry);
    painter.medals(inner.right_top() + vec2(-23.0, 8.0), tile.medals(course), 1.0);
    if tile.best.as_ref().is_some_and(|best| best.helped) {
        painter.caption(inner.right_top() - vec2(48.0, 0.0), Align2::RIGHT_TOP, "?", Style::small(Ink::SKY), 20.0);
    }
}
