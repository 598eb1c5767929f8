//! The map's list of chapters, with their badges, and what can be done with the course as a whole.

use bevy_egui::egui::{Align2, Button, ScrollArea, Ui, vec2};

use super::show::LEVELS;
use super::slot;
use crate::art::{Ink, Scenery, Sprite};
use crate::campaign::{Honour, SCHOOL};
use crate::game::actions::{BarAction, ClassroomAction, MoveCursor};
use crate::game::session::{Course, CourseKind};
use crate::game::ui::{Paint, Style, Widgets, colour, show_profile};

/// A badge is 32 points high. At that, the campaign's chapters just fit the smallest window.
const LEAST_ROW: f32 = 32.0;
const SCHOOL_HEADING: f32 = 22.0;

/// `medals` and `open` are by chapter and place.
pub fn show(ui: &mut Ui, course: &Course, medals: &[Vec<u8>], open: &[Vec<bool>], current: usize, pupil: Option<&str>) {
    let is_narrow = ui.is_narrow();
    if !is_narrow {
        show_course(ui, course, medals, pupil);
    }
    let room = ui.available_height() - SCHOOL_HEADING;
    let height = (room / course.chapters.len() as f32 - 2.0).clamp(LEAST_ROW, 58.0).floor();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if is_narrow {
            show_course(ui, course, medals, pupil);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for number in 0..course.chapters.len() {
            if course.kind == CourseKind::Campaign && number == SCHOOL.start {
                ui.add_space(4.0);
                ui.words("The officers' school", Style::body(Ink::SKY).at_most(1));
            }
            let row = Row { course, number, medals: &medals[number], is_open: open[number].contains(&true) };
            row.show(ui, height, number == current);
        }
    });
}

fn show_course(ui: &mut Ui, course: &Course, medals: &[Vec<u8>], pupil: Option<&str>) {
    let all = medals.concat();
    ui.words(&course.title, Style::heading(Ink::GOLD).at_most(2));
    ui.horizontal(|ui| {
        let is_whole = Honour::of(all.iter().copied()) == Some(Honour::AllMedals);
        let emblem = ui.sprite_image(if is_whole { Sprite::GrandBadge } else { Sprite::Medal { won: true } }, 1.0);
        ui.add(emblem.alt_text("Medals"));
        ui.words(&tally(&all), Style::body(Ink::TEXT));
        if ui.is_narrow() {
            show_profile(ui);
        }
    });
    if course.kind == CourseKind::Lesson {
        if let Some(pupil) = pupil {
            ui.words(&format!("Playing: {pupil}"), Style::small(Ink::SKY).at_most(2));
        }
        ui.action_button(ClassroomAction::ShowPupils);
        ui.action_button(ClassroomAction::ShowHandIn);
        ui.action_button(ClassroomAction::ShowMarking);
        ui.action_button(ClassroomAction::CopyCode);
    }
}

fn tally(medals: &[u8]) -> String {
    format!("{}/{}", medals.iter().map(|&won| usize::from(won)).sum::<usize>(), 3 * medals.len())
}

struct Row<'a> {
    course: &'a Course,
    number: usize,
    medals: &'a [u8],
    is_open: bool,
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui, height: f32, is_current: bool) {
        let (width, honour) = (ui.available_width(), Honour::of(self.medals.iter().copied()));
        let badge = Sprite::ChapterBadge { scenery: Scenery::of_chapter(self.number), won: honour.is_some() };
        let title = &self.course.chapters[self.number].title;
        let title = if self.course.kind == CourseKind::Campaign {
            format!("{} {title}", self.number + 1)
        } else {
            title.clone()
        };
        let ink = match (is_current, self.is_open) {
            (true, _) => Ink::GOLD,
            (false, true) => Ink::TEXT,
            (false, false) => Ink::DIM,
        };
        let button = Button::new("").min_size(vec2(width, height));
        let button = if is_current { button.fill(colour(Ink::PANEL_LIGHT)) } else { button.frame_when_inactive(false) };
        let row = ui.control(
            button,
            &format!("Chapter {title}, {} medals", tally(self.medals)),
            MoveCursor::To(slot(self.number, 0)),
        );
        if row.clicked() {
            ui.ask(BarAction::ShowTab(LEVELS));
        }
        let (painter, left) = (ui.painter(), row.rect.left_center());
        painter.sprite(if self.is_open { badge } else { Sprite::Lock }, left + vec2(17.0, 0.0), 1.0);
        let name = Style::body(ink).sized(if width > 220.0 { 14.0 } else { 11.0 }).at_most(1);
        painter.caption(left + vec2(35.0, 1.0), Align2::LEFT_BOTTOM, &title, name, width - 35.0);
        let won = Style::small(if honour == Some(Honour::AllMedals) { Ink::GOLD } else { Ink::DIM }).sized(11.0);
        painter.caption(left + vec2(35.0, 1.0), Align2::LEFT_TOP, &tally(self.medals), won, width);
        let was_current = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(row.id), is_current));
        if is_current && !was_current {
            row.scroll_to_me(None);
        }
    }
}
