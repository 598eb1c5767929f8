//! The strip above the field: a tab for each squad, and the buttons that add, copy and remove one.

use bevy_egui::egui::{Align, Align2, Layout, Margin, Panel, Ui, Vec2, vec2};

use crate::art::{Ink, Scenery, thumbnail};
use crate::game::actions::EditDraft;
use crate::game::ui::{BigButton, FINGER, Paint, Room, Style, Widgets, button_rows, strip};
use crate::workshop::{Draft, SquadPlan};

const TAB: Vec2 = vec2(84.0, 64.0);
const NARROW_TAB: Vec2 = vec2(64.0, FINGER);

/// A narrow layout has the buttons in its panel, and no strip while there is only one squad.
pub fn show_squads(ui: &mut Ui, draft: &Draft, shown: usize) {
    if ui.is_narrow() {
        return show_narrow_tabs(ui, draft, shown);
    }
    strip(Panel::top("squads"), Ink::NIGHT, Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (squad, plan) in draft.squads().iter().enumerate() {
                show_tab(ui, TAB, squad, plan, squad == shown);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (edit, applies) in edits(draft) {
                    ui.add_enabled_ui(applies, |ui| ui.action_button(edit));
                }
            });
        });
    });
}

/// Each with whether it can be made now.
fn edits(draft: &Draft) -> [(EditDraft, bool); 3] {
    [
        (EditDraft::AddSquad, draft.can_add_squad()),
        (EditDraft::CopySquad, draft.can_add_squad()),
        (EditDraft::RemoveSquad, draft.squads().len() > 1),
    ]
}

pub fn show_squad_buttons(ui: &mut Ui, draft: &Draft) {
    button_rows(ui, &[edits(draft).map(|(edit, applies)| BigButton::action(edit).only_if(applies)).into()]);
}

/// Along the side of the field that has room to spare.
fn show_narrow_tabs(ui: &mut Ui, draft: &Draft, shown: usize) {
    if draft.squads().len() == 1 {
        return;
    }
    let (panel, size, layout) = match ui.available_width() > ui.available_height() && ui.room() == Room::OnItsSide {
        true => (Panel::left("squads beside"), NARROW_TAB.x, Layout::top_down(Align::LEFT)),
        false => (Panel::top("squads above"), NARROW_TAB.y, Layout::left_to_right(Align::TOP)),
    };
    strip(panel, Ink::NIGHT, Margin::same(2)).exact_size(size + 4.0).show(ui, |ui| {
        ui.with_layout(layout, |ui| {
            for (squad, plan) in draft.squads().iter().enumerate() {
                show_tab(ui, NARROW_TAB, squad, plan, squad == shown);
            }
        });
    });
}

fn show_tab(ui: &mut Ui, size: Vec2, squad: usize, plan: &SquadPlan, is_shown: bool) {
    let (_, area) = ui.allocate_space(size);
    let (border, ink) = if is_shown { (Ink::GOLD, Ink::GOLD) } else { (Ink::BORDER, Ink::TEXT) };
    let (inner, painter) = (area.shrink(5.0), ui.painter());
    painter.framed(area, border, Ink::PANEL);
    painter.caption(inner.left_center(), Align2::LEFT_CENTER, &(squad + 1).to_string(), Style::heading(ink), 20.0);
    let (field, goal) = (plan.field(), plan.goal());
    let picture = |most| thumbnail(&field, &goal, Scenery::default(), most);
    painter.field_picture(inner.with_min_x(inner.left() + 18.0), plan.size(), (&field, &goal), picture);
    if ui.hotspot(area, &format!("Squad {}", squad + 1)).clicked() {
        ui.ask(EditDraft::ShowSquad(squad));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn each_squad_has_a_tab_and_the_only_one_cannot_be_removed() {
        let mut panel = harness(Draft::default(), |ui, draft| show_squads(ui, draft, 0));
        assert_eq!(click(&mut panel, "Remove squad"), []);
        assert_eq!(click(&mut panel, "Copy squad"), [EditDraft::CopySquad.into()]);
        let plan = panel.state().squads()[0].clone();
        panel.state_mut().add_squad(plan);
        panel.step();
        assert_eq!(click(&mut panel, "Squad 2"), [EditDraft::ShowSquad(1).into()]);
    }
}
