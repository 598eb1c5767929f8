//! The card of the level under the map's cursor.

use bevy_egui::egui::{Align, Layout, ScrollArea, Ui, vec2};

use super::Tile;
use super::show::paint_level;
use crate::art::{Ink, Sprite};
use crate::campaign::{self, waits_for};
use crate::game::actions::{ClassroomAction, MapAction, ShowEnding};
use crate::game::session::{Course, CourseKind, Entry, best_figure};
use crate::game::ui::{BigButton, FINGER, Paint, Style, Widgets, title_or_untitled};
use crate::language::count;

const PICTURE: &str = "The field at the start, with its marks";

/// `medals` are by chapter and place.
pub fn show(ui: &mut Ui, course: &Course, tile: &Tile, entry: &Entry, medals: &[Vec<u8>]) {
    ui.words(title_or_untitled(&entry.level.title), Style::heading(Ink::GOLD).at_most(2));
    if !tile.is_open {
        let lock = ui.picture(vec2(ui.available_width(), 200.0), "Locked");
        ui.painter().sprite(Sprite::Lock, lock.center(), 6.0);
        ui.words(&why_locked(tile.chapter, medals), Style::body(Ink::DIM));
        return;
    }
    show_brief(ui, course, entry, 8);
    let ending = ending(course, entry, medals);
    let buttons = 1 + 2 * u8::from(tile.best.is_some()) + u8::from(ending.is_some());
    // From the foot up, so that the picture gets all the room that is left.
    ui.with_layout(Layout::bottom_up(Align::LEFT), |ui| {
        let foot = vec2(ui.available_width(), 78.0 + 25.0 * f32::from(buttons));
        ui.allocate_ui_with_layout(foot, Layout::top_down(Align::LEFT), |ui| {
            ui.set_min_size(foot);
            show_figures(ui, tile, entry);
            ui.medal_row(tile.medals(course), 2.0);
            ui.horizontal(|ui| {
                ui.action_button(MapAction::Play);
                if entry.own_file.is_some() {
                    ui.action_button(MapAction::Delete);
                }
            });
            show_rewards(ui, tile, ending);
        });
        let room = ui.picture(ui.available_size(), PICTURE);
        paint_level(ui, room, course, entry);
    });
}

/// Play stays at the top, and the rest scrolls.
pub fn show_narrow(ui: &mut Ui, course: &Course, tile: &Tile, entry: &Entry, medals: &[Vec<u8>]) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), FINGER), Layout::right_to_left(Align::Center), |ui| {
        if tile.is_open {
            BigButton::new("Play", MapAction::Play).coloured(Ink::BLACK, Ink::GOLD).show(ui, 64.0);
        }
        if course.kind == CourseKind::Lesson {
            BigButton::new("Hand in", ClassroomAction::ShowHandIn).show(ui, 52.0);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.words(title_or_untitled(&entry.level.title), Style::heading(Ink::GOLD).at_most(2));
        });
    });
    let area = ScrollArea::vertical().id_salt((entry.chapter, entry.place)).auto_shrink(false);
    area.min_scrolled_height(20.0).show(ui, |ui| {
        if !tile.is_open {
            ui.words(&why_locked(tile.chapter, medals), Style::body(Ink::DIM));
            return;
        }
        show_brief(ui, course, entry, 16);
        show_figures(ui, tile, entry);
        ui.horizontal_wrapped(|ui| {
            if entry.own_file.is_some() {
                ui.action_button(MapAction::Delete);
            }
            show_rewards(ui, tile, ending(course, entry, medals));
        });
        let room = ui.picture(vec2(ui.available_width(), ui.available_height().clamp(140.0, 400.0)), PICTURE);
        paint_level(ui, room, course, entry);
    });
}

fn show_brief(ui: &mut Ui, course: &Course, entry: &Entry, most_rows: usize) {
    ui.words(&entry.level.brief, Style::body(Ink::TEXT).at_most(most_rows));
    let allowed = campaign::allowance(entry.chapter, entry.place).filter(|_| course.kind == CourseKind::Campaign);
    if let Some(allowed) = allowed {
        ui.words(&allowed, Style::small(Ink::SKY));
    }
    if entry.is_extra_duty {
        ui.words("Extra duty is optional. \"Next level\" passes over it.", Style::small(Ink::ORANGE));
    }
}

fn show_figures(ui: &mut Ui, tile: &Tile, entry: &Entry) {
    let limit = entry.level.limit.map(|limit| ("limit", limit.to_string(), Ink::ORANGE));
    let figures = [Some(entry.aim.figure(&entry.level)), limit, Some(best_figure(tile.best.as_ref()))];
    ui.figures(&figures.into_iter().flatten().collect::<Vec<_>>());
}

/// The chapter's ending, once its finale is won.
fn ending(course: &Course, entry: &Entry, medals: &[Vec<u8>]) -> Option<ShowEnding> {
    let is_finale_won = medals[entry.chapter].last().is_some_and(|&won| won > 0);
    course.chapters[entry.chapter].ending.filter(|_| is_finale_won)
}

/// The buttons that a win brings.
fn show_rewards(ui: &mut Ui, tile: &Tile, ending: Option<ShowEnding>) {
    if tile.best.is_some() {
        ui.action_button(MapAction::WatchBest);
        ui.action_button(MapAction::CopyBest);
    }
    if let Some(ending) = ending {
        ui.push_button(ending.title(), ending);
    }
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
