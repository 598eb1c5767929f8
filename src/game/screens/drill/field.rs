//! What egui adds to the field: the formation's numbers, and the pointer.

use bevy::ecs::system::{Query, SystemParam};
use bevy_egui::egui::{Align2, Painter, Rect, Sense, Ui, WidgetType, pos2, vec2};

use super::GameItem;
use crate::art::{Ink, facing_ink};
use crate::drill::{Address, Axis, Cell, Facing, Hindrance, Occupant, Response, Size, Soldier, StandingOrder};
use crate::game::actions::{LineAction, ViewAction};
use crate::game::soldiers::SoldierQuery;
use crate::game::ui::{Paint, Style, Widgets, capitalised};
use crate::game::view::{Lens, RULER};
use crate::language::why_he_stood;

/// The steps that numbers thin out to.
const STRIDES: [u16; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
/// Points kept at the left, which is enough for a row's number of four digits.
const ROW_NUMBERS: f32 = 44.0;

#[derive(SystemParam)]
pub struct Soldiers<'w, 's>(Query<'w, 's, (SoldierQuery, &'static Response)>);

/// Fits the field into what the commander and the numbers leave of the area.
pub fn aimed(ui: &Ui, lens: Lens, area: Rect, below_commander: Rect, size: Size) -> Lens {
    let stage =
        Rect::from_min_max(below_commander.min + vec2(ROW_NUMBERS, RULER), below_commander.max - vec2(10.0, 8.0));
    lens.aimed(area, stage, ui.pixels_per_point(), size)
}

pub fn show(ui: &mut Ui, lens: &Lens, game: &GameItem, soldiers: &Soldiers) {
    let painter = ui.painter().with_clip_rect(lens.area);
    painter.outline(lens.field(), game.info.scenery.kerb());
    // A zoomed field passes under these margins, so that the numbers and the commander never stand on a soldier.
    if lens.is_steered() {
        painter.fill(lens.area.with_max_y(lens.stage.top()), Ink::NIGHT);
        painter.fill(lens.area.with_max_x(lens.stage.left()), Ink::NIGHT);
    }
    show_ground(ui, lens, game, soldiers);
    Axis::ALL.into_iter().for_each(|axis| show_numbers(ui, lens, game, axis));
    if lens.colours_by_facing() {
        paint_legend(&painter, lens);
    }
    if lens.shows_goal {
        let place = lens.area.left_bottom() + vec2(8.0, -8.0);
        painter.shadowed(place, Align2::LEFT_BOTTOM, "Goal", Style::heading(Ink::GOLD), f32::INFINITY);
    }
}

fn show_ground(ui: &mut Ui, lens: &Lens, game: &GameItem, soldiers: &Soldiers) {
    let ground = ui.interact(lens.stage, ui.id().with("ground"), Sense::CLICK | Sense::DRAG);
    ui.name(&ground, WidgetType::Image, "The field");
    if ground.dragged() {
        ui.ask(ViewAction::Pan(-ground.drag_delta()));
    }
    let notches = ui.wheel_notches(&ground) + ui.pinch_notches(&ground);
    if notches != 0 {
        let about = ui.multi_touch().map(|pinch| pinch.center_pos).or(ground.hover_pos());
        ui.ask(ViewAction::Zoom { closer: notches > 0, about });
    }
    let pointed_at =
        ground.interact_pointer_pos().or(ground.hover_pos()).filter(|_| lens.is_close() && !lens.shows_goal);
    let Some(soldier) = pointed_at.and_then(|point| game.present.field().soldier_at(lens.cell_at(point)?)) else {
        return;
    };
    if ground.clicked() {
        ui.ask(LineAction::Soldier(soldier.cell));
    }
    if game.motion.is_none() && !ground.dragged() {
        let text = describe(soldier, game, soldiers);
        ground.on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(260.0);
            ui.words(&text, Style::small(Ink::TEXT));
        });
    }
}

/// His row, column and rank, and why he stood, or would stand under the order on the line.
fn describe(soldier: Soldier, game: &GameItem, soldiers: &Soldiers) -> String {
    let number = |axis, line| game.present.formation.number(axis, line).unwrap_or_default();
    let (row, column) = (number(Axis::Row, soldier.cell.row), number(Axis::Column, soldier.cell.column));
    let (rank, facing) = (capitalised(soldier.rank.name()), soldier.facing.name());
    let mut lines = vec![format!("Row {row}, column {column}"), format!("{rank}, facing {facing}")];
    lines.extend(soldier.frozen.then(|| "Frozen until he is released".to_owned()));
    lines.extend((soldier.standing != StandingOrder::Halt).then(|| format!("At a wall: {}", soldier.standing)));
    let why = match game.preview.forecasts.iter().find(|forecast| forecast.now.cell == soldier.cell) {
        Some(forecast) => forecast.hindrance.map(|why| ("He will stop", why)),
        None => last_hindrance(soldier, game, soldiers).map(|why| ("He stood still", why)),
    };
    lines.extend(why.map(|(lead, why)| format!("{lead}. {}", why_he_stood(why))));
    lines.join("\n")
}

/// An army has too many entities to search in every frame.
fn last_hindrance(soldier: Soldier, game: &GameItem, soldiers: &Soldiers) -> Option<Hindrance> {
    let at = |cell: Cell| {
        let (man, response) = soldiers.0.iter().find(|(man, _)| *man.cell == cell && !man.deserted.0)?;
        Some(Occupant { facing: *man.facing, blocked: response.reaction.stride.blocked })
    };
    let stood = !game.drill.is_army() && game.underway.is_idle() && at(soldier.cell)?.blocked;
    stood.then(|| Hindrance::of(soldier, game.present.field().ground(), game.underway.gates_were_open, at))
}

fn show_numbers(ui: &mut Ui, lens: &Lens, game: &GameItem, axis: Axis) {
    let (formation, cell) = (&game.present.formation, lens.point(0.0, 1.0).x - lens.point(0.0, 0.0).x);
    let most = formation.count(axis);
    let (style, digit) = match cell >= 24.0 && most < 100 {
        true => (Style::heading(Ink::TEXT), 14.0),
        false => (Style::small(Ink::TEXT), 7.5),
    };
    let tag_size =
        |number: u16| vec2(number.to_string().len() as f32 * digit + 8.0, if cell >= 24.0 { 18.0 } else { 15.0 });
    let needed = if axis == Axis::Row { tag_size(most).y } else { tag_size(most).x };
    let has_room = |&stride: &u16| f32::from(stride) * cell >= needed * if stride > 1 { 1.6 } else { 1.0 };
    let stride = STRIDES.into_iter().find(has_room).unwrap_or(u16::MAX);
    let (corner, painter) = (lens.field().min.max(lens.stage.min), ui.painter().with_clip_rect(lens.area));

    for line in lens.field_in_view()[axis as usize].clone() {
        // The first keeps its number where it has room, so that the count has a visible start.
        let shown = |&number: &u16| number % stride == 0 || number == 1 && stride > 2;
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
        let button = ui.hotspot(tag.expand(3.0), &address.to_string());
        let names = |address: Address| address.axis() == Some(axis) && formation.names(address, Cell::new(line, line));
        let lit = button.hovered() || game.preview.first_address().is_some_and(names);
        painter.notched(tag, if lit { Ink::GOLD } else { Ink::NIGHT });
        let style = if lit { style.inked(Ink::BLACK) } else { style };
        painter.caption(centre + vec2(0.5, 0.5), Align2::CENTER_CENTER, &number.to_string(), style, f32::INFINITY);
        if button.clicked() {
            ui.ask(LineAction::Address(address));
        }
    }
}

/// In the corner that the commander leaves free.
fn paint_legend(painter: &Painter, lens: &Lens) {
    let corner = if lens.area.width() < 660.0 { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
    let plate = corner.align_size_within_rect(vec2(136.0, 44.0), lens.area.shrink(6.0));
    painter.framed(plate, Ink::BORDER, Ink::PANEL);
    for (place, facing) in (0_u8..).zip(Facing::ALL) {
        let corner = plate.min + vec2(8.0 + f32::from(place % 2) * 66.0, 7.0 + f32::from(place / 2) * 18.0);
        let swatch = Rect::from_min_size(corner, vec2(12.0, 12.0));
        painter.fill(swatch, facing_ink(facing));
        painter.caption(
            swatch.right_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            facing.name(),
            Style::small(Ink::TEXT),
            60.0,
        );
    }
}
