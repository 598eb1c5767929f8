//! The top of the side panel in a level: its brief, a picture of its goal, and the score.

use std::sync::Arc;

use bevy_egui::egui::{Sense, Ui, WidgetType, vec2};

use super::GameItem;
use crate::art::{Ink, Scenery, goal_picture};
use crate::game::actions::{ViewAction, WorkshopAction};
use crate::game::session::{ArcadeState, Origin, scores};
use crate::game::soldiers::Snapshot;
use crate::game::ui::{Paint, Style, Widgets};
use crate::language::count;
use crate::puzzle::Level;

/// The least room for the four figures, two by two.
const FIGURES: f32 = 128.0;

/// `height` is that of the whole panel.
pub fn show(ui: &mut Ui, level: &Arc<Level>, brief: &str, height: f32, game: &GameItem, arcade: &ArcadeState) {
    if !brief.trim().is_empty() {
        ui.words(brief, Style::body(Ink::TEXT).sized(if height < 600.0 { 13.0 } else { 14.0 }).at_most(8));
    }
    let score = game.drill.history.score();
    let [to_beat, best] = scores(level, game.record.best.as_ref());
    let bout = arcade.run.as_ref().filter(|_| game.info.origin == Origin::Arcade);
    let best = bout.map_or(best, |run| ("purse", run.purse().to_string(), Ink::SKY));
    let orders =
        ("orders", score.to_string(), if level.par.is_some_and(|par| score > par) { Ink::ORANGE } else { Ink::TEXT });
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - FIGURES - 6.0;
        show_goal(ui, level, game.info.scenery, width, width.min(height * 0.27).max(100.0));
        ui.vertical(|ui| {
            ui.figures(&[orders, to_beat]);
            ui.figures(&[marks(level, &game.present), best]);
        });
    });

    let spare = game.present.field().soldiers().len().saturating_sub(level.first().goal.marks().len());
    if game.info.origin == Origin::Workshop {
        ui.action_button(WorkshopAction::MakeGoal { exact: false });
        ui.action_button(WorkshopAction::MakeGoal { exact: true });
        ui.action_button(WorkshopAction::Enter);
    } else if spare > 0 {
        ui.words(&format!("{} must march off the field.", count(spare, "greenhorn")), Style::small(Ink::ORANGE));
    }
    if level.allowed.standing_orders {
        ui.words("Standing orders are allowed, such as: At a wall, Turn East!", Style::small(Ink::GREEN));
    }
}

/// How near the goal is. It is green, and reads full, only when the level is solved.
fn marks(level: &Level, present: &Snapshot) -> (&'static str, String, Ink) {
    let (met, all) = (present.marks_met, level.first().goal.marks().len());
    match present.field().soldiers().len().saturating_sub(all) {
        spare @ 1.. if met == all => ("extra", spare.to_string(), Ink::ORANGE),
        _ => ("placed", format!("{met}/{all}"), if present.solved { Ink::GREEN } else { Ink::TEXT }),
    }
}

/// While it is pressed, the goal is on the field too.
fn show_goal(ui: &mut Ui, level: &Arc<Level>, scenery: Scenery, width: f32, most_height: f32) {
    let size = level.first().field.size();
    let height = (width * f32::from(size.rows()) / f32::from(size.columns())).clamp(60.0, most_height);
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.words("goal", Style::small(Ink::DIM).centred());
        let (room, picture) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK | Sense::DRAG);
        ui.name(&picture, WidgetType::Image, "The goal");
        let key = ("goal", Arc::as_ptr(level), &level.title, level.first().goal.marks().len(), scenery);
        ui.painter().field_picture(room, size, key, |most| {
            goal_picture(&level.first().field, &level.first().goal, scenery, most)
        });
        let is_pressed = picture.is_pointer_button_down_on();
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(picture.id), is_pressed)) != is_pressed {
            ui.ask(ViewAction::ShowGoal(is_pressed));
        }
    });
}
