//! The strip of keys at the foot of a screen or a dialog, drawn from the table of actions.

use bevy_egui::egui::{Button, Margin, Panel, Ui, Vec2};

use super::theme::Look;
use super::{Style, Widgets, button_bar, strip};
use crate::art::palette::Ink;
use crate::game::actions::{Binding, Place, ShowPage, bindings, bound_to};

const WIDEST_NAME: f32 = 140.0;

/// Neighbours with one label, such as the four moves, are shown as one.
pub fn merged_rows(wanted: impl Fn(&Binding) -> bool) -> Vec<Vec<&'static Binding>> {
    let rows: Vec<&Binding> = bindings().iter().filter(|row| !row.keys.is_empty() && wanted(row)).collect();
    rows.chunk_by(|one, next| one.label == next.label).map(Vec::from).collect()
}

/// Such as `←→`, `Alt+↑↓` or `PgUp PgDn`.
fn keys_together(rows: &[&Binding]) -> String {
    let keys: Vec<String> = rows.iter().map(|row| row.key()).collect();
    let modifiers = &keys[0][..keys[0].rfind('+').map_or(0, |plus| plus + 1)];
    let is_sign = |sign: &&str| sign.chars().count() == 1;
    let signs: Option<String> = keys.iter().map(|key| key.strip_prefix(modifiers).filter(is_sign)).collect();
    signs.map_or_else(|| keys.join(" "), |signs| format!("{modifiers}{signs}"))
}

pub fn key_bar(ui: &mut Ui, places: &[Place]) {
    if ui.is_narrow() {
        return button_bar(ui, places, &[], "");
    }
    let height = ui.spacing().interact_size.y + 6.0;
    strip(Panel::bottom("key bar"), Ink::BLACK, Margin::symmetric(4, 3)).exact_size(height).show(ui, |ui| {
        ui.horizontal(|ui| {
            show_profile(ui);
            keys(ui, |place| holds_on_screen(place, places));
        });
    });
}

pub(super) fn holds_on_screen(place: Place, places: &[Place]) -> bool {
    matches!(place, Place::Screen | Place::Everywhere) || places.contains(&place)
}

/// Those whose key would give them now.
pub(super) fn rows_on_bar(holds: impl Fn(Place) -> bool + Copy) -> Vec<Vec<&'static Binding>> {
    let gets_its_key = |row: &Binding| bound_to(row.keys[0], holds).is_some_and(|winner| std::ptr::eq(winner, row));
    merged_rows(|row| row.bar.iter().any(|&place| holds(place)) && gets_its_key(row))
}

/// So that nobody wins in somebody else's saves.
pub fn show_profile(ui: &mut Ui) {
    let Some(name) = Look::of(ui.ctx()).profile.lock().ok().and_then(|name| name.clone()) else { return };
    let text = ui.set(&name, Style::small(Ink::GOLD).at_most(1), WIDEST_NAME);
    let size = ui.tappable(Vec2::ZERO);
    ui.control(Button::new(text).min_size(size), &format!("Playing as {name}"), ShowPage::Profiles);
}

/// In a row across the middle. Those that do not fit are left out.
pub(super) fn keys(ui: &mut Ui, holds: impl Fn(Place) -> bool + Copy) {
    let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    let (mut room, mut shown) = (ui.available_width(), Vec::new());
    for rows in rows_on_bar(holds) {
        let text = ui.key_text(&keys_together(&rows), rows[0].label);
        if text.size().x + padding > room {
            break;
        }
        room -= text.size().x + padding;
        shown.push((rows, text));
    }
    ui.horizontal(|ui| {
        ui.add_space(room / 2.0);
        for (rows, text) in shown {
            match rows[..] {
                [row] => _ = ui.action_button(row.action.clone()),
                _ => _ = ui.label(text),
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::game::actions::DrillAction;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn the_bar_shows_what_a_key_does_now_and_its_keys_are_buttons() {
        let mut bar = harness(vec![Place::Drill], |ui, places| key_bar(ui, places));
        assert_eq!(click(&mut bar, "Menu"), [ShowPage::Menu.into()]);
        assert!(bar.query_by_label("Hint").is_none());
        bar.state_mut().extend([Place::Hints, Place::Busy]);
        bar.step();
        assert!(bar.query_by_label("Menu").is_none());
        assert_eq!(click(&mut bar, "Stop"), [DrillAction::Cancel.into()]);
        assert_eq!(click(&mut bar, "Hint"), [DrillAction::Hint.into()]);
    }
}
