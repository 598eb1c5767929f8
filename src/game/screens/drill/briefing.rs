//! The top of the side panel in a level: its brief, a picture of its goal, and the score.

use std::sync::Arc;

use bevy_egui::egui::{Sense, Ui, WidgetType, vec2};

use super::GameItem;
use crate::art::{Ink, Scenery, goal_picture};
use crate::game::actions::ViewAction;
use crate::game::session::{Figure, best_figure};
use crate::game::soldiers::Snapshot;
use crate::game::ui::{Paint, Style, Widgets};
use crate::game::view::Motion;
use crate::language::count;
use crate::puzzle::{Level, Squad};

/// The least room for the four figures, two by two.
const FIGURES: f32 = 128.0;

/// `height` is that of the whole panel.
pub fn show(ui: &mut Ui, level: &Arc<Level>, brief: &str, height: f32, game: &GameItem) {
    if !brief.trim().is_empty() {
        let rows = if ui.is_narrow() { 16 } else { 8 };
        ui.words(brief, Style::body(Ink::TEXT).sized(if height < 600.0 { 13.0 } else { 14.0 }).at_most(rows));
        ui.add_space(4.0);
    }
    let (score, [orders, aim, marks, best]) = (game.drill.history().score(), figures(level, game));
    if let [squad] = &level.squads[..] {
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - if ui.is_narrow() { FIGURES + 36.0 } else { FIGURES + 6.0 };
            show_goal(ui, level, squad, game.info.scenery, width, width.min(height * 0.27).max(100.0));
            ui.vertical(|ui| {
                ui.figures(&[orders, aim]);
                ui.figures(&[marks, best]);
            });
        });
    } else {
        // Several goals would be too small to read here, and the fields show their marks.
        ui.figures(&[orders, aim, marks, best]);
    }
    if let Some(limit) = level.limit {
        let (text, ink) = against_limit(score, limit);
        ui.words(&text, Style::small(ink));
    }

    let spare = spare_men(level, &game.present);
    if spare > 0 && !is_acting(game) {
        ui.words(&format!("{} must march off the field.", count(spare, "greenhorn")), Style::small(Ink::ORANGE));
    }
    if !game.panel.caption.is_empty() {
        ui.words(&game.panel.caption, Style::small(Ink::SKY));
    } else if level.allowed.standing_orders {
        ui.words("Standing orders are allowed, such as: At a wall, Turn East!", Style::small(Ink::GREEN));
    }
}

/// How a call ends is not told while it is still being acted out.
fn is_acting(game: &GameItem) -> bool {
    game.motion.is_some_and(Motion::is_acting_a_call)
}

/// The score, what to aim at, how near the goal is, and the best so far.
fn figures(level: &Level, game: &GameItem) -> [Figure; 4] {
    let score = game.drill.history().score();
    let ink = match (level.limit, game.aim.score()) {
        (Some(limit), _) if score > limit => Ink::RED,
        (_, Some(aim)) if score > aim => Ink::ORANGE,
        _ => Ink::TEXT,
    };
    let (mut marks, mut best) = (marks(level, &game.present), best_figure(game.best.0.as_ref()));
    if is_acting(game) {
        marks = (if level.squads.len() > 1 { "squads" } else { "placed" }, "…".into(), Ink::DIM);
        best = ("best", "…".into(), Ink::DIM);
    }
    [("orders", score.to_string(), ink), game.aim.figure(level), marks, game.panel.figure.clone().unwrap_or(best)]
}

/// The figures that matter while an order is being chosen.
pub fn in_one_row(level: &Level, game: &GameItem) -> String {
    let [(_, mut score, _), (aim, aimed, _), (marks, met, _), _] = figures(level, game);
    if let Some(limit) = level.limit {
        score += &format!("/{limit}");
    }
    format!("orders {score} · {aim} {aimed} · {marks} {met}")
}

fn against_limit(score: u32, limit: u32) -> (String, Ink) {
    match limit.checked_sub(score) {
        Some(left) => (format!("Limit {limit}: {} left.", count(left as usize, "order")), Ink::SKY),
        None => (format!("{} over the limit of {limit}.", count((score - limit) as usize, "order")), Ink::RED),
    }
}

/// The men for whom there is no mark. A tent's recruits come and go, and a goal with no marks is still being drawn.
fn spare_men(level: &Level, snapshot: &Snapshot) -> usize {
    if level.has_tents() {
        return 0;
    }
    let squads = level.squads.iter().zip(&snapshot.squads).filter(|(squad, _)| !squad.goal.marks().is_empty());
    squads.map(|(squad, now)| now.field().soldiers().len().saturating_sub(squad.goal.marks().len())).sum()
}

/// How near the goal is. It is green only when the level is solved.
fn marks(level: &Level, snapshot: &Snapshot) -> Figure {
    let ink = if snapshot.solved { Ink::GREEN } else { Ink::TEXT };
    if level.squads.len() > 1 {
        let on_marks = snapshot.squads.iter().filter(|squad| squad.on_marks).count();
        return ("squads", format!("{on_marks}/{}", level.squads.len()), ink);
    }
    let (met, all) = (snapshot.first().marks_met, level.first().goal.marks().len());
    match snapshot.field().soldiers().len().saturating_sub(all) {
        spare @ 1.. if met == all => ("extra", spare.to_string(), Ink::ORANGE),
        _ => ("placed", format!("{met}/{all}"), ink),
    }
}

/// While it is pressed, the goal is on the field too.
fn show_goal(ui: &mut Ui, level: &Arc<Level>, squad: &Squad, scenery: Scenery, width: f32, most_height: f32) {
    let size = squad.field.size();
    let height = (width * f32::from(size.rows()) / f32::from(size.columns())).clamp(60.0, most_height);
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.words("goal", Style::small(Ink::DIM).centred());
        let (room, picture) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK | Sense::DRAG);
        ui.name(&picture, WidgetType::Image, "The goal");
        let key = ("goal", Arc::as_ptr(level), &level.title, squad.goal.marks().len(), scenery);
        ui.painter().field_picture(room, size, key, |most| goal_picture(&squad.field, &squad.goal, scenery, most));
        let is_pressed = picture.is_pointer_button_down_on();
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(picture.id), is_pressed)) != is_pressed {
            ui.ask(ViewAction::ShowGoal(is_pressed));
        }
    });
}
