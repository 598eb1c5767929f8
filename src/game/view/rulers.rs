//! The formation's row and column numbers, and the mouse on the field.

use bevy::prelude::{Local, Single};
use bevy_egui::egui::{Align2, Rect, Sense, pos2, vec2};

use super::lens::RULER;
use super::{Lens, Steer};
use crate::art::palette::{Ink, facing_ink};
use crate::drill::{Address, Axis, Cell, Facing};
use crate::game::look::{Easel, Pen, Style};
use crate::game::panel::{EditLine, Preview};
use crate::game::yard::Present;

/// The steps that numbers thin out to.
const STRIDES: [u16; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

pub fn draw_rulers(mut easel: Easel, drill: Single<(&Present, &Preview)>, lens: Single<&Lens>, mut wheel: Local<f32>) {
    let (present, preview) = *drill;
    let mut pen = easel.pen("rulers");
    let ground = pen.sense(lens.area, Sense::DRAG);
    if ground.dragged() {
        pen.send(Steer::Pan(-ground.drag_delta()));
    }
    *wheel += pen.wheel(&ground);
    if wheel.abs() >= 1.0 {
        pen.send(Steer::Zoom { closer: *wheel > 0.0, about: ground.hover_pos() });
        *wheel = 0.0;
    }
    pen.within(lens.area, |pen| {
        pen.outline(lens.field().expand(2.0), Ink::UMBER);
        Axis::ALL.into_iter().for_each(|axis| draw_numbers(pen, &lens, present, preview, axis));
        if lens.colours_by_facing() {
            draw_legend(pen, &lens);
        }
    });
}

fn draw_numbers(pen: &mut Pen, lens: &Lens, present: &Present, preview: &Preview, axis: Axis) {
    let cell = lens.point(0.0, 1.0).x - lens.point(0.0, 0.0).x;
    let most = present.formation.count(axis);
    let (style, digit) = match cell >= 24.0 && most < 100 {
        true => (Style::heading(Ink::TEXT), 14.0),
        false => (Style::small(Ink::TEXT), 7.5),
    };
    let tag_size = |number: u16| {
        vec2(number.to_string().len() as f32 * digit + 8.0, if cell >= 24.0 { RULER - 4.0 } else { 15.0 })
    };
    let needed = if axis == Axis::Row { tag_size(most).y } else { tag_size(most).x };
    let stride =
        STRIDES.into_iter().find(|&stride| f32::from(stride) * cell >= needed * if stride > 1 { 1.6 } else { 1.0 });
    let stride = stride.unwrap_or(u16::MAX);
    let corner = lens.field().min.max(lens.stage.min);

    for line in lens.field_in_view()[axis as usize].clone() {
        // The first keeps its number where it has room, so that the count has a visible start.
        let shown = |&number: &u16| number % stride == 0 || number == 1 && stride > 2;
        let Some(number) = present.formation.number(axis, line).filter(shown) else { continue };
        let middle = lens.point(f32::from(line) + 0.5, f32::from(line) + 0.5);
        let size = tag_size(number);
        let centre = match axis {
            Axis::Row if middle.y >= corner.y => pos2(corner.x - 5.0 - size.x / 2.0, middle.y),
            Axis::Column if middle.x >= corner.x => pos2(middle.x, corner.y - 4.0 - size.y / 2.0),
            _ => continue,
        };
        let tag = Rect::from_center_size(centre, size);
        let touch = pen.touch(tag.expand(2.0));
        let addressed =
            |address: Address| address.axis() == Some(axis) && present.formation.names(address, Cell::new(line, line));
        let lit = touch.hovered() || preview.first_address().is_some_and(addressed);
        pen.notched(tag, if lit { Ink::GOLD } else { Ink::NIGHT });
        pen.text(
            centre + vec2(0.5, 0.5),
            Align2::CENTER_CENTER,
            &number.to_string(),
            if lit { style.inked(Ink::BLACK) } else { style },
        );
        if touch.clicked() {
            pen.send(EditLine::Address(Address::Nth(axis, number.into())));
        }
    }
}

fn draw_legend(pen: &Pen, lens: &Lens) {
    let plate = Align2::RIGHT_BOTTOM.anchor_size(lens.area.max - vec2(8.0, 10.0), vec2(80.0, 84.0));
    pen.plate(plate, Ink::BORDER);
    for (line, facing) in (0_u8..).zip(Facing::ALL) {
        let swatch = Rect::from_min_size(plate.min + vec2(10.0, 9.0 + f32::from(line) * 18.0), vec2(12.0, 12.0));
        pen.fill(swatch, facing_ink(facing));
        pen.text(swatch.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, facing.name(), Style::small(Ink::TEXT));
    }
}
