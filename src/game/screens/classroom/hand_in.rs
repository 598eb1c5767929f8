//! Handing in. The pupil reads the whole text before it goes anywhere.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::ShownLesson;
use crate::art::Ink;
use crate::classroom::{Effort, HandIn, new_profile_mark, tidy_name};
use crate::files::Lesson;
use crate::game::actions::{Ask, Asked, ClassroomAction, CopyText};
use crate::game::flow::Phase;
use crate::game::platform::files;
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Style, Toast, Widgets, card};
use crate::language::count;
use crate::puzzle::Level;
use crate::saves::{ProfileData, SaveSlot};

/// The least width of a column of the text, in points.
const COLUMN: f32 = 220.0;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(TypedName::default());
    app.add_systems(Update, hand_in.in_set(Phase::Decide));
}

/// For a profile that has no pupil's name yet.
#[derive(Component, Default)]
struct TypedName(String);

fn hand_in(
    mut wishes: Asked<ClassroomAction>,
    mut typed: Single<&mut TypedName>,
    shown: ShownLesson,
    mut profile: ResMut<ActiveProfile>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let to_clipboard = match wish {
            ClassroomAction::NamePupil(name) => {
                typed.0.clone_from(name);
                continue;
            }
            ClassroomAction::ShowHandIn => {
                typed.0.clear();
                None
            }
            &ClassroomAction::HandIn { to_clipboard } => Some(to_clipboard),
            _ => continue,
        };
        let Some(lesson) = shown.get() else { continue };
        profile.note(|player| _ = player.mark.get_or_insert_with(new_profile_mark));
        let (pupil, mark) = (name_of(&profile, &typed.0), profile.player.mark.clone().unwrap_or_default());
        let levels = lesson.levels.iter().map(|level| (level, effort(level, &profile))).collect();
        let hand_in = HandIn { pupil: &pupil, lesson: &lesson.title, profile_mark: &mark, levels };
        let text = hand_in.text(preferences.voice());

        let Some(to_clipboard) = to_clipboard.filter(|_| !pupil.is_empty()) else {
            if to_clipboard.is_some() {
                commands.write_message(Toast::warning(
                    "Type your name first, so that your teacher knows whose work it is.",
                ));
            }
            commands.write_message(dialog(&lesson, &hand_in, text, profile.player.pupil.is_some()));
            continue;
        };
        profile.note(|player| player.pupil = Some(pupil.clone()));
        if to_clipboard {
            commands.ask(CopyText { text, what: "your answers" });
        } else {
            let saved = files::export(&profile.store.exports(), &hand_in.file_stem(), "txt", text.as_bytes());
            commands.write_message(Toast::of(saved));
        }
    }
}

/// Once work has a name it keeps it, so that the next pupil cannot put another over it.
fn name_of(profile: &ProfileData, typed: &str) -> String {
    let (typed, own) = (tidy_name(typed), profile.store.profile());
    match &profile.player.pupil {
        Some(pupil) => pupil.clone(),
        None if typed.is_empty() && !own.is_default() => own.name().to_owned(),
        None => typed,
    }
}

fn effort(level: &Level, profile: &ProfileData) -> Effort {
    if let Some(best) = profile.records.best(level) {
        return Effort { orders: best.orders.clone(), is_solved: true, helped: best.helped };
    }
    let Some(game) = profile.store.peek(SaveSlot::of_level(level)) else { return Effort::default() };
    // A pupil who gives up often restarts, or undoes everything, and has tried all the same.
    let (history, done) = (&game.history, game.history.done());
    let mut sheets = (0..=done).rev().chain([history.step_count()]).map(|step| history.sheet_at(step));
    let orders = sheets.find(|sheet| !sheet.is_empty()).map(|sheet| sheet.instructions()).unwrap_or_default();
    Effort { orders, is_solved: false, helped: game.helped }
}

fn dialog(lesson: &Lesson, hand_in: &HandIn, text: String, has_name: bool) -> Dialog {
    let mut items = Vec::new();
    if !has_name {
        items.push(Item::field("Your name", "", |name| ClassroomAction::NamePupil(name).into()));
    }
    items.push(Item::action(ClassroomAction::HandIn { to_clipboard: false }).labelled("Save as a file"));
    items.push(Item::action(ClassroomAction::HandIn { to_clipboard: true }).labelled("Copy to the clipboard"));
    if has_name {
        items.push(
            Item::submenu(ClassroomAction::ShowPupils).labelled(format!("I am not {}…", hand_in.pupil)).beside(""),
        );
    }
    items.push(Item::heading("All that it holds"));
    items.push(Item::custom(move |ui| show_text(ui, &text)));
    items.push(Item::back("Back"));
    let solved = hand_in.levels.iter().filter(|(_, effort)| effort.is_solved).count();
    let levels = count(lesson.levels.len(), "level");
    let words =
        format!("You have solved {solved} of {levels}. Your teacher gets your best answers and your last tries.");
    Dialog::new("Hand in", items).saying(words).wide()
}

/// Its paragraphs side by side, so that a lesson's worth fits in the window.
fn show_text(ui: &mut Ui, text: &str) {
    card(Ink::BORDER, Ink::NIGHT).show(ui, |ui| {
        let paragraphs: Vec<&str> = text.trim_end().split("\n\n").collect();
        // A narrow layout has larger text.
        let column = if ui.is_narrow() { COLUMN * 1.3 } else { COLUMN };
        let across = ((ui.available_width() / column) as usize).max(1);
        for row in paragraphs.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, paragraph) in columns.iter_mut().zip(row) {
                    ui.vertical(|ui| {
                        for line in paragraph.lines() {
                            ui.words(
                                line,
                                Style::small(if line.starts_with('#') { Ink::SKY } else { Ink::TEXT }).sized(11.0),
                            );
                        }
                    });
                }
            });
            ui.add_space(8.0);
        }
    });
}
