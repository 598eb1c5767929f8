//! The order buttons, with which a pointer or a finger can say anything that the keyboard can.

use bevy_egui::egui::{Align, Layout, Margin, Panel, Ui, vec2};

use crate::art::Ink;
use crate::drill::{Action, Address, Axis, Book, Facing, Order, Parity, Permitted, Rank, Turn};
use crate::game::actions::{LineAction, Piece};
use crate::game::ui::{BUTTON_ROW, BigButton, Style, Widgets, strip};
use crate::language::Voice;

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

const TURNS: [(&str, Action); 6] = [
    ("↑ To me", Action::Face(Facing::North)),
    ("→ East", Action::Face(Facing::East)),
    ("↓ South", Action::Face(Facing::South)),
    ("← West", Action::Face(Facing::West)),
    ("Left", Action::Turn(Turn::Left)),
    ("Right", Action::Turn(Turn::Right)),
];

const OTHERS: [(&str, Action); 4] = [
    ("About", Action::Turn(Turn::Backward)),
    ("Freeze", Action::Freeze),
    ("Release", Action::Release),
    ("Scatter", Action::Scatter),
];

/// The marches that have a button of their own on the pad. The last goes as far as a man can on a puzzle's field.
const STEPS: [u32; 5] = [2, 3, 4, 5, 20];

/// Only what somebody here understands, and the level allows, has a button.
pub struct Buttons<'a> {
    pub highest: Rank,
    pub permitted: Permitted,
    pub book: &'a Book,
    pub voice: Voice,
}

fn piece(label: &str, piece: Piece) -> BigButton {
    BigButton::new(label, LineAction::Build(piece))
}

fn line_numbers() -> Vec<BigButton> {
    vec![piece("Line -", Piece::Line { more: false }), piece("Line +", Piece::Line { more: true })]
}

/// The same for the pad, which names the line. They keep their places while there is no number to change.
fn renumbering(whom: Option<Address>) -> Vec<BigButton> {
    let name = if whom.and_then(Address::axis) == Some(Axis::Column) { "Col" } else { "Row" };
    let named = |(button, sign): (BigButton, &str)| {
        button.showing(&format!("{name} {sign}1")).only_if(matches!(whom, Some(Address::Nth(..))))
    };
    line_numbers().into_iter().zip(["-", "+"]).map(named).collect()
}

fn counts() -> Vec<BigButton> {
    vec![piece("Count -", Piece::Count { more: false }), piece("Count +", Piece::Count { more: true })]
}

impl Buttons<'_> {
    pub fn has_addresses(&self) -> bool {
        self.highest > Rank::Greenhorn
    }

    fn order(&self, label: &str, action: Action) -> Option<BigButton> {
        let order = Order::everybody(action);
        let is_obeyed = order.lowest_rank() <= self.highest && self.permitted.check(&order.into(), self.book).is_ok();
        is_obeyed.then(|| piece(label, Piece::Words(order.wording(self.voice))))
    }

    fn orders(&self, actions: &[(&str, Action)]) -> Vec<BigButton> {
        actions.iter().filter_map(|&(label, action)| self.order(label, action)).collect()
    }

    fn standing_orders(&self) -> Vec<BigButton> {
        match self.permitted.allowed().standing_orders {
            true => vec![piece("At a wall…", Piece::AtAWall), piece("Halt", Piece::Words("Halt!".into()))],
            false => Vec::new(),
        }
    }

    fn teaching(&self) -> Vec<BigButton> {
        let has_room = self.book.routines().len() < self.permitted.allowed().routines.into();
        if has_room { vec![piece("Teach…", Piece::Teach)] } else { Vec::new() }
    }

    fn calls(&self) -> Vec<BigButton> {
        self.book.names().map(|name| piece(&format!("Do {name}"), Piece::Words(format!("Do {name}!")))).collect()
    }

    /// All at once, under the field of a wide layout.
    pub fn show(&self, ui: &mut Ui) {
        let push = |ui: &mut Ui, buttons: Vec<BigButton>| {
            for button in buttons {
                ui.push_button(&button.label, button.action);
            }
        };
        strip(Panel::bottom("order buttons"), Ink::NIGHT, Margin::symmetric(8, 6)).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if self.has_addresses() {
                let addresses = ADDRESSES.map(|(label, who)| BigButton::new(label, LineAction::Address(who)));
                group(ui, "Who", |ui| push(ui, [addresses.into(), line_numbers()].concat()));
            }
            let what = [
                self.orders(&TURNS),
                self.orders(&OTHERS),
                self.orders(&[("Forward", Action::Forward)]),
                self.standing_orders(),
                self.teaching(),
                self.calls(),
                counts(),
                vec![piece("Delete last", Piece::DeleteLast)],
            ];
            group(ui, "What", |ui| push(ui, what.concat()));
        });
    }

    /// The first page of a narrow layout's pad, in groups. It comes back after each order, and so has what changes one.
    pub fn who(&self, width: f32) -> Vec<Vec<BigButton>> {
        let numbers = (((width + 3.0) / BUTTON_ROW) as u32).saturating_sub(3);
        let of_axis = |axis: Axis, name: &str| {
            let button =
                |face: String, who: Address| BigButton::new(who.to_string(), LineAction::Address(who)).showing(&face);
            let mut row: Vec<_> =
                (1..=numbers).map(|nth| button(format!("{name} {nth}"), Address::Nth(axis, nth))).collect();
            row.push(button(format!("{name} last"), Address::Last(axis)));
            row.push(button(format!("{name}s odd"), Address::Alternate(axis, Parity::Odd)));
            row.push(button(format!("{name}s even"), Address::Alternate(axis, Parity::Even)));
            row
        };
        let everybody = BigButton::new("Everybody", LineAction::Address(Address::Everybody));
        vec![
            of_axis(Axis::Row, "Row"),
            of_axis(Axis::Column, "Col"),
            [vec![everybody], self.calls(), self.changes()].concat(),
        ]
    }

    /// The second page, or the only one where nobody understands an address.
    pub fn what(&self, whom: Option<Address>) -> Vec<Vec<BigButton>> {
        let mut marches: Vec<_> =
            self.order("Forward", Action::Forward).map(|it| it.showing("Go 1")).into_iter().collect();
        for steps in STEPS {
            let button = self.order(&format!("Forward {steps}"), Action::Steps(steps));
            marches.extend(button.map(|it| it.showing(&format!("Go {steps}"))));
        }
        let last = if self.has_addresses() { renumbering(whom) } else { self.changes() };
        vec![self.orders(&TURNS), marches, [self.calls(), last, self.standing_orders(), self.orders(&OTHERS)].concat()]
    }

    fn changes(&self) -> Vec<BigButton> {
        [self.teaching(), counts()].concat()
    }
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
            let (permitted, book) = (Permitted::Level(allowed), &Book::default());
            Buttons { highest: rank, permitted, book, voice: Voice::Gruff }.show(ui);
        });
        let extras = ["Odd rows", "Left", "Teach…", "At a wall…"];
        assert!(extras.iter().chain(&["Scatter"]).all(|label| pad.query_by_label(label).is_none()));
        assert_eq!(click(&mut pad, "→ East"), [LineAction::Build(Piece::Words("Turn East!".into())).into()]);
        *pad.state_mut() = (Rank::Sergeant, Allowed::ALL);
        pad.run_steps(3);
        assert!(extras.iter().all(|label| click(&mut pad, label).len() == 1));
    }
}
