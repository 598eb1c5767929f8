//! The top of the side panel on a bare field: who is there, and Training's checklist.

use bevy_egui::egui::{Button, Ui, WidgetInfo, WidgetType, vec2};

use crate::art::{Ink, Sprite};
use crate::drill::{Instruction, Rank, Skill, sergeants_checklist};
use crate::game::actions::{LineAction, ParadeAction, ShowCourse};
use crate::game::session::Origin;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::{Paint, Style, Widgets};
use crate::language::count;

pub fn show(ui: &mut Ui, drill: &Drill, present: &Snapshot, origin: Origin) {
    let company: Vec<String> = present.ranks().map(|rank| count(present.count(rank), rank.name())).collect();
    let company = if company.is_empty() { "Nobody on the field".to_owned() } else { company.join(", ") };
    ui.words(&format!("{company} · seed {}", drill.history.seed()), Style::small(Ink::DIM));
    let Some(rank) = present.ranks().next() else { return };
    if origin == Origin::Parade {
        ui.words("Try \"Odd rows, Turn East!\", and then zoom in with the wheel.", Style::body(Ink::TEXT));
        ui.push_button("Watch a showpiece", ParadeAction::ShowDialog);
        return;
    }

    let checklist: Vec<(Instruction, bool)> = match rank {
        Rank::Sergeant => sergeants_checklist(&drill.history),
        _ => Skill::syllabus(rank).map(|it| (it.example().into(), present.skills(rank).has(it))).collect(),
    };
    ui.add_space(4.0);
    ui.section(&format!("Learnt {}/{}", checklist.iter().filter(|item| item.1).count(), checklist.len()));
    let aim = match rank.next() {
        Some(next) => format!("Give each order to make {}s.", next.name()),
        None => "Sergeants know these too. The last ones teach a routine and set a standing order.".to_owned(),
    };
    ui.words(&aim, Style::small(Ink::DIM));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        checklist.iter().for_each(|(example, is_done)| show_item(ui, example, *is_done));
    });
    if rank == Rank::Sergeant {
        ui.key_button("F3", "On to the campaign's puzzles", ShowCourse::Campaign);
    }
}

/// A click puts the example on the line.
fn show_item(ui: &mut Ui, example: &Instruction, is_done: bool) {
    let (words, width) = (example.wording(ui.voice()), ui.available_width());
    let text = ui.set(&words, Style::body(if is_done { Ink::GREEN } else { Ink::TEXT }).at_most(2), width - 36.0);
    let tick = bevy_egui::egui::Atom { size: Some(vec2(16.0, 16.0)), ..Default::default() };
    let button = Button::new((tick, text)).right_text("").min_size(vec2(width, 20.0)).frame_when_inactive(false);
    let row = ui.control(button, &words, LineAction::Fill(words.clone()));
    row.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_done, &words));
    let centre = row.rect.left_center() + vec2(12.0, 0.0);
    ui.painter().framed(bevy_egui::egui::Rect::from_center_size(centre, vec2(14.0, 14.0)), Ink::BORDER, Ink::NIGHT);
    if is_done {
        ui.painter().sprite(Sprite::Tick, centre, 1.0);
    }
}
