//! The numbers of a formation's rows and columns, beside its field. Each is a button for its address.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::art::Ink;
use crate::drill::{Address, Axis, Cell, Formation, Size};
use crate::game::actions::LineAction;
use crate::game::ui::{Paint, Style, Widgets};
use crate::game::view::Lens;

/// The steps that numbers thin out to.
const STRIDES: [u16; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/// The points that they need at the left of such a field, and above it.
pub fn room(ui: &mut Ui, size: Size) -> Vec2 {
    match (ui.is_narrow(), size.rows()) {
        (true, ..10) => vec2(22.0, 23.0),
        (true, ..100) => vec2(30.0, 23.0),
        (false, ..10) => vec2(30.0, 24.0),
        _ => vec2(44.0, 24.0),
    }
}

/// The row or the column whose number is level with a point beside the field. A finger need not hit the number itself.
pub fn address_beside(lens: &Lens, formation: &Formation, point: Pos2) -> Option<Address> {
    let corner = lens.field().min.max(lens.stage.min);
    let cell = lens.cell_at(point.max(corner + vec2(1.0, 1.0)))?;
    let (axis, line) = match (point.x < corner.x, point.y < corner.y) {
        (true, false) => (Axis::Row, cell.row),
        (false, true) => (Axis::Column, cell.column),
        _ => return None,
    };
    Some(Address::Nth(axis, formation.number(axis, line)?.into()))
}

/// `named` is the address on the order line, whose numbers are lit. `widest` is the most columns of any field on screen,
/// so that all get figures of one size.
pub fn show(ui: &mut Ui, lens: &Lens, formation: &Formation, axis: Axis, named: Option<Address>, widest: u16) {
    let (cell, most) = (lens.point(0.0, 1.0).x - lens.point(0.0, 0.0).x, formation.count(axis));
    let longest = Axis::ALL.map(|axis| formation.count(axis)).into_iter().max().unwrap_or(0);
    // Large figures are used where every column still has room for its own.
    let is_large = longest < 100 && cell >= if widest < 10 { 24.0 } else { 37.0 };
    let is_narrow = ui.is_narrow();
    let (style, digit, height) = match cell {
        _ if is_narrow => (Style::small(Ink::TEXT), 8.5, 17.0),
        _ if is_large => (Style::heading(Ink::TEXT), 14.0, 18.0),
        // A little smaller, so that two figures fit over a narrow column.
        16.0..20.0 if axis == Axis::Column && most >= 10 => (Style::small(Ink::TEXT).sized(10.0), 6.0, 15.0),
        _ => (Style::small(Ink::TEXT), 7.5, 15.0),
    };
    let padding = if cell >= 24.0 && !is_narrow { 8.0 } else { 1.0 };
    let tag_size = |number: u16| {
        vec2((number.to_string().len() as f32 * digit + padding).max(12.0), f32::min(height, cell.max(13.0)))
    };
    let needed = if axis == Axis::Row { tag_size(most).y } else { tag_size(most).x };
    let has_room = |&stride: &u16| f32::from(stride) * cell >= needed * if stride > 1 { 1.6 } else { 1.0 };
    let stride = STRIDES.into_iter().find(has_room).unwrap_or(u16::MAX);
    let (corner, painter) = (lens.field().min.max(lens.stage.min), ui.painter().with_clip_rect(lens.area));

    for line in lens.field_in_view()[axis as usize].clone() {
        // The first keeps its number where it has room, so that the count has a visible start.
        let shown = |&number: &u16| number % stride == 0 || number == 1 && (stride > 2 || cell >= 12.0);
        let Some(number) = formation.number(axis, line).filter(shown) else { continue };
        let (middle, size) = (lens.point(f32::from(line) + 0.5, f32::from(line) + 0.5), tag_size(number));
        let centre = match axis {
            Axis::Row => pos2(corner.x - 5.0 - size.x / 2.0, middle.y),
            Axis::Column => pos2(middle.x, corner.y - 4.0 - size.y / 2.0),
        };
        if [middle.y - corner.y, middle.x - corner.x][axis as usize] < 0.0 || !lens.area.contains(centre) {
            continue;
        }
        let (tag, address) = (Rect::from_center_size(centre, size), Address::Nth(axis, number.into()));
        let button = (!is_narrow).then(|| ui.hotspot(tag.expand(3.0), &address.to_string()));
        let names = |address: Address| address.axis() == Some(axis) && formation.names(address, Cell::new(line, line));
        let lit = button.as_ref().is_some_and(|it| it.hovered()) || named.is_some_and(names);
        painter.notched(tag, if lit { Ink::GOLD } else { Ink::NIGHT });
        let style = if lit { style.inked(Ink::BLACK) } else { style };
        painter.caption(centre + vec2(0.5, 0.5), Align2::CENTER_CENTER, &number.to_string(), style, f32::INFINITY);
        if button.is_some_and(|it| it.clicked()) {
            ui.ask(LineAction::Address(address));
        }
    }
}
