//! What a narrow layout has in place of the key bar: the same actions as buttons, and the tabs of the screen's panel.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, Ui, WidgetInfo, WidgetType};

use super::big_buttons::{button_row, room_in};
use super::dialog::{Dialog, Item};
use super::key_bar::{holds_on_screen, rows_on_bar};
use super::{BigButton, FINGER, strip};
use crate::art::palette::Ink;
use crate::game::actions::{Asked, BarAction, OpenAction, Place, PlayerAction, ShowPage};
use crate::game::flow::Phase;

const MORE: &str = "More";

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(OpenTab::default());
    app.add_systems(Update, handle_bar.in_set(Phase::Decide));
}

/// The name of the tab that was asked for last.
#[derive(Component, Default)]
pub struct OpenTab(&'static str);

impl OpenTab {
    /// The one that is open among a screen's tabs. That is the first, until another is asked for.
    pub fn among(&self, tabs: &[&'static str]) -> &'static str {
        if tabs.contains(&self.0) { self.0 } else { tabs[0] }
    }
}

fn handle_bar(mut wishes: Asked<BarAction>, mut open: Single<&mut OpenTab>, mut dialogs: MessageWriter<Dialog>) {
    for wish in wishes.read() {
        match wish {
            &BarAction::ShowTab(name) => open.0 = name,
            BarAction::ShowMore(rest) => {
                let item = |(label, action): &(String, PlayerAction)| Item::action(action.clone()).labelled(label);
                dialogs.write(Dialog::new(MORE, rest.iter().map(item)));
            }
        }
    }
}

/// The actions of `places`, then `tabs`, of which `open` is lit, and then a menu of the actions that had no room.
pub fn button_bar(ui: &mut Ui, places: &[Place], tabs: &[&'static str], open: &str) {
    let panel = strip(Panel::bottom("button bar"), Ink::BLACK, Margin::same(2)).exact_size(FINGER + 4.0);
    panel.show(ui, |ui| {
        let tab = |&name: &&'static str| {
            let button = BigButton::new(name, BarAction::ShowTab(name));
            if name == open { button.coloured(Ink::BLACK, Ink::SKY) } else { button.coloured(Ink::SKY, Ink::PANEL) }
        };
        let buttons = fitting(ui, actions_of(places), tabs.iter().map(tab).collect());
        for (button, response) in buttons.iter().zip(button_row(ui, &buttons)) {
            if tabs.contains(&button.label.as_str()) {
                let is_open = button.label == open;
                response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, &button.label));
            }
        }
    });
}

fn actions_of(places: &[Place]) -> Vec<BigButton> {
    let mut actions = Vec::new();
    for rows in rows_on_bar(|place| holds_on_screen(place, places)) {
        // Keys that go in pairs or fours move a cursor, which a finger does by tapping where it is to go.
        if let [row] = rows[..]
            && let Some(label) = row.for_a_finger
        {
            let action = if row.pastes() { OpenAction::Paste.into() } else { row.action.clone() };
            let (button, is_way_on) = (BigButton::new(label, action), row.key() == "Enter");
            actions.push(if is_way_on { button.coloured(Ink::BLACK, Ink::GOLD) } else { button });
        }
    }
    // The menu has the help too, so it gives up its place.
    actions.sort_by_key(|button| button.action == ShowPage::Orders.into());
    actions
}

fn fitting(ui: &mut Ui, mut buttons: Vec<BigButton>, mut tabs: Vec<BigButton>) -> Vec<BigButton> {
    let (room, mut rest) = (room_in(ui.available_width()), Vec::new());
    while buttons.iter().chain(&tabs).map(|button| button.least_room(ui)).sum::<f32>() > room
        && let Some(last) = buttons.pop()
    {
        if !rest.is_empty() {
            tabs.pop();
        }
        rest.insert(0, (last.label, last.action));
        tabs.push(BigButton::new(MORE, BarAction::ShowMore(rest.clone())));
    }
    buttons.extend(tabs);
    buttons
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::actions::DrillAction;
    use crate::game::ui::testing::{assert_fit_for_a_finger, click, phone};

    #[test]
    fn what_has_no_room_beside_the_tabs_is_under_more() {
        let places = [Place::Drill, Place::Level, Place::Hints];
        let mut bar = phone((), move |ui, ()| button_bar(ui, &places, &["Brief", "Orders", "Sheet"], "Brief"));
        assert_fit_for_a_finger(&bar);
        assert_eq!(click(&mut bar, "Sheet"), [BarAction::ShowTab("Sheet").into()]);
        assert_eq!(click(&mut bar, "Undo"), [DrillAction::Undo.into()]);
        let [PlayerAction::Bar(BarAction::ShowMore(rest))] = &click(&mut bar, MORE)[..] else { panic!("no menu") };
        assert!(rest.contains(&("Restart".into(), DrillAction::Restart.into())));
    }
}
