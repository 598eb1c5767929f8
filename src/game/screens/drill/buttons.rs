//! The order buttons, with which a pointer or a finger can say anything that the keyboard can.

use bevy_egui::egui::{Align, Layout, Margin, Panel, Ui, Vec2, vec2};

use crate::art::Ink;
use crate::drill::{Action, Address, Axis, Book, Facing, Order, Parity, Permitted, Rank, Turn};
use crate::game::actions::{LineAction, Piece};
use crate::game::platform::is_touch_screen;
use crate::game::ui::{Style, Widgets, strip};

const FOR_A_FINGER: Vec2 = vec2(7.0, 10.0);

const ADDRESSES: [(&str, Address); 9] = [
    ("Everybody", Address::Everybody),
    ("Odd rows", Address::Alternate(Axis::Row, Parity::Odd)),
    ("Even rows", Address::Alternate(Axis::Row, Parity::Even)),
    ("Odd columns", Address::Alternate(Axis::Column, Parity::Odd)),
    ("Even columns", Address::Alternate(Axis::Column, Parity::Even)),
    ("Last row", Address::Last(Axis::Row)),
    ("Last column", Address::Last(Axis::Column)),
    ("1st row", Address::Nth(Axis::Row, 1)),
    ("1st column", Address::Nth(Axis::Column, 1)),
];

const ACTIONS: [(&str, Action); 11] = [
    ("↑ To me", Action::Face(Facing::North)),
    ("→ East", Action::Face(Facing::East)),
    ("↓ South", Action::Face(Facing::South)),
    ("← West", Action::Face(Facing::West)),
    ("Left", Action::Turn(Turn::Left)),
    ("Right", Action::Turn(Turn::Right)),
    ("About", Action::Turn(Turn::Backward)),
    ("Freeze", Action::Freeze),
    ("Release", Action::Release),
    ("Scatter", Action::Scatter),
    ("Forward", Action::Forward),
];

/// Only what somebody here understands, and the level allows, has a button.
pub fn show(ui: &mut Ui, highest: Rank, permitted: Permitted, book: &Book) {
    let (allowed, voice) = (permitted.allowed(), ui.voice());
    let piece = |ui: &mut Ui, label: &str, piece: Piece| _ = ui.push_button(label, LineAction::Build(piece));
    strip(Panel::bottom("order buttons"), Ink::NIGHT, Margin::symmetric(8, 6)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        if is_touch_screen() {
            ui.spacing_mut().button_padding = FOR_A_FINGER;
        }
        if highest > Rank::Greenhorn {
            group(ui, "Who", |ui| {
                ADDRESSES.into_iter().for_each(|(label, who)| _ = ui.push_button(label, LineAction::Address(who)));
                piece(ui, "Line -", Piece::Line { more: false });
                piece(ui, "Line +", Piece::Line { more: true });
            });
        }
        group(ui, "What", |ui| {
            for (label, order) in ACTIONS.map(|(label, action)| (label, Order::everybody(action))) {
                if order.lowest_rank() <= highest && permitted.check(&order.into(), book).is_ok() {
                    piece(ui, label, Piece::Words(order.wording(voice)));
                }
            }
            if allowed.standing_orders {
                piece(ui, "At a wall…", Piece::AtAWall);
                piece(ui, "Halt", Piece::Words("Halt!".into()));
            }
            if book.routines().len() < allowed.routines.into() {
                piece(ui, "Teach…", Piece::Teach);
            }
            book.names().for_each(|name| piece(ui, &format!("Do {name}"), Piece::Words(format!("Do {name}!"))));
            piece(ui, "Count -", Piece::Count { more: false });
            piece(ui, "Count +", Piece::Count { more: true });
            piece(ui, "Delete last", Piece::DeleteLast);
        });
    });
}

fn group(ui: &mut Ui, name: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(34.0, 24.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(34.0);
            ui.words(name, Style::small(Ink::SKY));
        });
        ui.vertical(|ui| ui.horizontal_wrapped(buttons));
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::drill::Allowed;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn only_what_can_be_obeyed_has_a_button() {
        let mut pad = harness((Rank::Greenhorn, Allowed::NONE), |ui, &mut (rank, allowed)| {
            show(ui, rank, Permitted::Level(allowed), &Book::default());
        });
        let extras = ["Odd rows", "Left", "Teach…", "At a wall…"];
        assert!(extras.iter().chain(&["Scatter"]).all(|label| pad.query_by_label(label).is_none()));
        assert_eq!(click(&mut pad, "→ East"), [LineAction::Build(Piece::Words("Turn East!".into())).into()]);
        *pad.state_mut() = (Rank::Sergeant, Allowed::ALL);
        pad.run_steps(3);
        assert!(extras.iter().all(|label| click(&mut pad, label).len() == 1));
    }
}
