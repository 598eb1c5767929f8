//! The strip above the field: a tab for each squad, and the buttons that add, copy and remove one.

use bevy_egui::egui::{Align2, Margin, Panel, Ui, vec2};

use crate::art::{Ink, Scenery, thumbnail};
use crate::game::actions::EditDraft;
use crate::game::ui::{Paint, Style, Widgets, strip};
use crate::workshop::{Draft, SquadPlan};

const TAB_HEIGHT: f32 = 64.0;
const TAB_WIDTH: f32 = 84.0;

pub fn show_squads(ui: &mut Ui, draft: &Draft, shown: usize) {
    strip(Panel::top("squads"), Ink::NIGHT, Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (squad, plan) in draft.squads().iter().enumerate() {
                show_tab(ui, squad, plan, squad == shown);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (edit, applies) in [
                    (EditDraft::AddSquad, draft.can_add_squad()),
                    (EditDraft::CopySquad, draft.can_add_squad()),
                    (EditDraft::RemoveSquad, draft.squads().len() > 1),
                ] {
                    ui.add_enabled_ui(applies, |ui| ui.action_button(edit));
                }
            });
        });
    });
}

fn show_tab(ui: &mut Ui, squad: usize, plan: &SquadPlan, is_shown: bool) {
    let (_, area) = ui.allocate_space(vec2(TAB_WIDTH, TAB_HEIGHT));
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
