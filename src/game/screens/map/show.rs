//! Draws the map: a chapter's levels, and the card of the one under the cursor.

use std::sync::Arc;

use bevy::prelude::{Query, Res, Single};
use bevy_egui::egui::{Align, Align2, CentralPanel, Frame, Layout, Rect, Sense, Ui, vec2};

use super::{SIDE, Tile, chapters, slot};
use crate::art::{Ink, Scenery, Sprite, thumbnail};
use crate::campaign::{self, waits_for};
use crate::game::actions::{Focus, MapAction, MoveCursor};
use crate::game::cursor::{Cursor, Grid};
use crate::game::session::{ActiveProfile, Course, CourseKind, Entry, best_figure};
use crate::game::ui::{Egui, Paint, Style, Widgets, key_bar, side_panel, title_or_untitled};
use crate::language::count;

pub fn show_map(
    egui: Res<Egui>,
    course: Single<&Course>,
    grid: Single<(&Grid, &Cursor)>,
    tiles: Query<&Tile>,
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
    key_bar(ui, &focus.places);
    side_panel(ui, |ui| show_card(ui, course, hovered, entry, &medals));
    chapters::show(ui, course, &medals, &open, hovered.chapter, profile.player.pupil.as_deref());
    CentralPanel::no_frame().frame(Frame::new().inner_margin(8)).show(ui, |ui| {
        let chapter = &course.chapters[hovered.chapter];
        let size = if chapter.title.len() as f32 * 21.0 <= ui.available_width() { 24.0 } else { 16.0 };
        ui.words(&chapter.title, Style::title(Ink::SKY).sized(size).at_most(1));
        ui.words(&chapter.motto, Style::small(Ink::DIM).at_most(2));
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

fn by_chapter<T>(course: &Course, of: impl Fn(&Entry) -> T) -> Vec<Vec<T>> {
    course.chapters.iter().map(|chapter| chapter.entries.iter().map(&of).collect()).collect()
}

fn paint_level(ui: &Ui, room: Rect, course: &Course, Entry { level, chapter, .. }: &Entry) {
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
    let name = Style::small(ink).sized(if inner.width() > 130.0 { 14.0 } else { 11.0 }).at_most(2).centred();
    let title = title_or_untitled(&entry.level.title);
    painter.caption(inner.center_bottom() - vec2(0.0, 15.0), Align2::CENTER_CENTER, title, name, inner.width());
    let mut picture = Rect::from_min_max(inner.min + vec2(0.0, 20.0), inner.max - vec2(0.0, 33.0));
    if entry.is_extra_duty {
        let style = Style::small(Ink::ORANGE).sized(11.0);
        picture.max.y =
            painter.caption(picture.center_bottom(), Align2::CENTER_BOTTOM, "extra duty", style, 100.0).top();
    }
    if !tile.is_open {
        painter.sprite(Sprite::Lock, picture.center(), 2.0);
        return;
    }
    paint_level(ui, picture, course, entry);
    painter.medals(inner.right_top() + vec2(-23.0, 8.0), tile.medals(course), 1.0);
    if tile.best.as_ref().is_some_and(|best| best.helped) {
        painter.caption(inner.right_top() - vec2(48.0, 0.0), Align2::RIGHT_TOP, "?", Style::small(Ink::SKY), 20.0);
    }
}

fn show_card(ui: &mut Ui, course: &Course, tile: &Tile, entry: &Entry, medals: &[Vec<u8>]) {
    let level = &entry.level;
    ui.words(title_or_untitled(&level.title), Style::heading(Ink::GOLD).at_most(2));
    if !tile.is_open {
        let lock = ui.picture(vec2(ui.available_width(), 200.0), "Locked");
        ui.painter().sprite(Sprite::Lock, lock.center(), 6.0);
        ui.words(&why_locked(tile.chapter, medals), Style::body(Ink::DIM));
        return;
    }
    ui.words(&level.brief, Style::body(Ink::TEXT).at_most(8));
    let allowed = campaign::allowance(entry.chapter, entry.place).filter(|_| course.kind == CourseKind::Campaign);
    if let Some(allowed) = allowed {
        ui.words(&allowed, Style::small(Ink::SKY));
    }
    if entry.is_extra_duty {
        ui.words("Extra duty is optional. \"Next level\" passes over it.", Style::small(Ink::ORANGE));
    }
    let is_finale_won = medals[entry.chapter].last().is_some_and(|&won| won > 0);
    let ending = course.chapters[entry.chapter].ending.filter(|_| is_finale_won);
    let buttons = 1 + 2 * u8::from(tile.best.is_some()) + u8::from(ending.is_some());
    // From the foot up, so that the picture gets all the room that is left.
    ui.with_layout(Layout::bottom_up(Align::LEFT), |ui| {
        let foot = vec2(ui.available_width(), 78.0 + 25.0 * f32::from(buttons));
        ui.allocate_ui_with_layout(foot, Layout::top_down(Align::LEFT), |ui| {
            ui.set_min_size(foot);
            let limit = level.limit.map(|limit| ("limit", limit.to_string(), Ink::ORANGE));
            let figures = [Some(entry.aim.figure(level)), limit, Some(best_figure(tile.best.as_ref()))];
            ui.figures(&figures.into_iter().flatten().collect::<Vec<_>>());
            ui.medal_row(tile.medals(course), 2.0);
            ui.horizontal(|ui| {
                ui.action_button(MapAction::Play);
                if entry.own_file.is_some() {
                    ui.action_button(MapAction::Delete);
                }
            });
            if tile.best.is_some() {
                ui.action_button(MapAction::WatchBest);
                ui.action_button(MapAction::CopyBest);
            }
            if let Some(ending) = ending {
                ui.push_button(ending.title(), ending);
            }
        });
        let room = ui.picture(ui.available_size(), "The field at the start, with its marks");
        paint_level(ui, room, course, entry);
    });
}

fn why_locked(chapter: usize, medals: &[Vec<u8>]) -> String {
    let solved: Vec<Vec<bool>> = medals.iter().map(|chapter| chapter.iter().map(|&won| won > 0).collect()).collect();
    let lacking = |(chapter, wins): (usize, usize)| {
        format!("{} in {}", count(wins, "more win"), campaign::chapters()[chapter].title)
    };
    match waits_for(chapter, &solved).into_iter().map(lacking).collect::<Vec<_>>() {
        waits if waits.is_empty() => "Each win in this chapter opens another of its levels.".into(),
        waits => format!("This chapter opens after {}.", waits.join(", and ")),
    }
}
