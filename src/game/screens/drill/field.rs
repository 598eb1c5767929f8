//! Lays out the squads' fields, and adds what egui draws on them: frames, plates, numbers and the pointer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Rect, Sense, Ui, WidgetType, vec2};

use super::field_words::FieldWords;
use super::numbers;
use super::plate::{self, Plate};
use crate::art::{Ink, facing_ink};
use crate::drill::{Axis, Cell, Facing, Hindrance, Occupant, Response, Soldier, StandingOrder};
use crate::game::actions::{Focus, LineAction, Place, PlayerAction, ViewAction};
use crate::game::flow::{Phase, Screen};
use crate::game::session::GameInfo;
use crate::game::soldiers::SoldierQuery;
use crate::game::ui::{FINGER, Paint, Style, Widgets, capitalised};
use crate::game::view::{Lens, Margins, Pane, Panes, Source, Squads, Tallies};
use crate::language::why_he_stood;

/// The points at the right of a field and below it.
const BORDER: egui::Vec2 = vec2(10.0, 8.0);
/// How thick a field's frame is once it has a verdict.
const FRAME: f32 = 3.0;
/// In points. On a phone, several fields with smaller cells take the room of their numbers, until one is enlarged.
const LEAST_NUMBERED: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, claim_keys.in_set(Phase::Gather).run_if(in_state(Screen::Drill)));
}

fn claim_keys(panes: Single<&Panes>, mut focus: ResMut<Focus>) {
    if panes.squads > 1 {
        focus.places.push(Place::Squads);
    } else if panes.shown.iter().any(|pane| pane.lens.is_small()) {
        focus.places.push(Place::Zoomed);
    }
}

#[derive(SystemParam)]
pub struct Fields<'w, 's> {
    lens: Single<'w, 's, &'static mut Lens>,
    panes: Single<'w, 's, &'static mut Panes>,
    info: Single<'w, 's, &'static GameInfo>,
    words: Single<'w, 's, &'static FieldWords>,
    tallies: Single<'w, 's, &'static Tallies>,
    squads: Squads<'w, 's>,
    men: Query<'w, 's, (SoldierQuery, &'static Response)>,
}

impl Fields<'_, '_> {
    /// Fits the fields into `stage`, which is a part of `area`.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, stage: Rect) {
        let plate_height = if stage.height() >= 640.0 { 28.0 } else { 18.0 };
        // The plates under the fields stay low in a narrow layout, where a tap on a field enlarges it.
        let tabs = if ui.is_cramped() { 0.0 } else { ui.tappable(vec2(0.0, plate_height)).y + BORDER.y };
        let has_numbers = self.aim(ui, area, stage, plate_height, tabs);
        let (painter, lens) = (ui.painter().with_clip_rect(area), **self.lens);
        let widest = self.panes.shown.iter().map(|pane| pane.lens.size.columns()).max().unwrap_or(0);
        for pane in &self.panes.shown {
            self.paint_frame(&painter, pane);
            // A zoomed field passes under these margins, so that the numbers and the commander never stand on a soldier.
            if pane.lens.is_steered() {
                painter.fill(area.with_max_y(lens.stage.top()), Ink::NIGHT);
                painter.fill(area.with_max_x(lens.stage.left()), Ink::NIGHT);
            }
            self.show_ground(ui, pane);
            let formation = self.squads.formation(pane.squad);
            for axis in Axis::ALL.into_iter().filter(|_| has_numbers) {
                numbers::show(ui, &pane.lens, &formation, axis, self.squads.preview.first_address(), widest);
            }
        }
        match self.panes.enlarged {
            Some(_) if ui.is_cramped() => {}
            Some(_) => self.show_tabs(ui, stage.with_min_y(stage.bottom() - tabs)),
            None if self.squads.count() > 1 => self.show_plates(ui, plate_height),
            None => {}
        }
        if self.panes.shown.iter().any(|pane| pane.lens.colours_by_facing()) {
            paint_legend(&painter, &lens);
        }
        if lens.shows_goal {
            let place = lens.area.left_bottom() + vec2(8.0, -8.0);
            painter.shadowed(place, Align2::LEFT_BOTTOM, "Goal", Style::heading(Ink::GOLD), f32::INFINITY);
        }
    }

    /// Every field with its frame alone, for a show.
    pub fn show_bare(&mut self, ui: &mut Ui, area: Rect, stage: Rect) {
        let margins = Margins { before: BORDER, after: BORDER };
        let panes = Panes::side_by_side(&self.squads.sizes(), area, stage, margins, ui.pixels_per_point());
        self.lens.set_if_neq(panes.shown[0].lens);
        self.panes.set_if_neq(panes);
        for pane in &self.panes.shown {
            self.paint_frame(ui.painter(), pane);
        }
    }

    /// Returns whether the numbers of rows and columns have been left room.
    fn aim(&mut self, ui: &mut Ui, area: Rect, stage: Rect, plate_height: f32, tabs: f32) -> bool {
        let (sizes, scale) = (self.squads.sizes(), ui.pixels_per_point());
        let viewpoint = if self.squads.drill.is_added() { Lens::default() } else { **self.lens };
        let before = sizes.iter().map(|&size| numbers::room(ui, size)).fold(egui::Vec2::ZERO, egui::Vec2::max);
        let below = if sizes.len() > 1 { plate_height } else { 0.0 };
        let enlarged = self.panes.enlarged;
        let mut has_numbers = true;
        let mut panes = if sizes.len() > 1 && enlarged.is_none() {
            let after = vec2(5.0, below + 4.0);
            let numbered = Panes::side_by_side(&sizes, area, stage, Margins { before, after }, scale);
            has_numbers = !ui.is_narrow() || numbered.shown[0].lens.cell / scale >= LEAST_NUMBERED;
            let bare = Margins { before: vec2(5.0, 5.0), after };
            if has_numbers { numbered } else { Panes::side_by_side(&sizes, area, stage, bare, scale) }
        } else {
            let (squad, tabs) = (enlarged.unwrap_or(0), enlarged.map_or(0.0, |_| tabs));
            let stage = Rect::from_min_max(stage.min + before, stage.max - BORDER - vec2(0.0, tabs));
            let lens = viewpoint.aimed(area, stage, scale, sizes[squad]);
            Panes { shown: vec![Pane { squad, lens }], enlarged, squads: sizes.len() }
        };
        for pane in &mut panes.shown {
            pane.lens.shows_goal = viewpoint.shows_goal;
        }
        self.lens.set_if_neq(panes.shown[0].lens);
        self.panes.set_if_neq(panes);
        has_numbers
    }

    fn paint_frame(&self, painter: &Painter, pane: &Pane) {
        let verdict = self.tallies.0.get(pane.squad).map(|tally| tally.verdict);
        match verdict.and_then(plate::ink_of) {
            // With one squad, the panel tells what is wrong.
            Some(ink) if self.squads.count() > 1 || ink != Ink::RED => {
                painter.outline(pane.lens.field().expand(FRAME - 2.0), ink);
                painter.outline(pane.lens.field(), ink);
            }
            _ => painter.outline(pane.lens.field(), self.info.scenery.kerb()),
        }
    }

    fn plate(&self, squad: usize) -> Option<Plate> {
        let is_forecast = self.squads.source() == Source::ChangedDrill;
        let is_enlarged = self.panes.enlarged == Some(squad);
        Some(Plate { squad, tally: *self.tallies.0.get(squad)?, is_forecast, is_enlarged })
    }

    fn show_plates(&self, ui: &mut Ui, height: f32) {
        for pane in &self.panes.shown {
            let Some(plate) = self.plate(pane.squad) else { continue };
            let field = pane.lens.field();
            let edge = if plate::ink_of(plate.tally.verdict).is_some() { FRAME } else { 2.0 };
            // Under a narrow field it reaches into the room of the rows' numbers.
            let left = (field.left() - edge).min(field.right() - 44.0);
            let top = field.bottom() + 2.0;
            let area = Rect::from_x_y_ranges(left..=field.right() + edge, top..=top + height);
            if ui.is_narrow() { plate.show_as_label(ui, area) } else { plate.show(ui, area) }
        }
    }

    /// While one field is enlarged, every squad's plate stays in sight in this strip.
    fn show_tabs(&self, ui: &mut Ui, strip: Rect) {
        ui.painter().fill(strip, Ink::PANEL);
        let strip = strip.shrink(BORDER.y / 2.0);
        let (words, width) = if ui.is_narrow() { ("All", FINGER) } else { ("All squads", 100.0) };
        let all = strip.with_min_x(strip.right() - width);
        let mut strip = strip.with_max_x(all.left());
        // A narrow layout's plates have no room for that button.
        if let Some(plate) = self.panes.enlarged.and_then(|squad| self.plate(squad)).filter(|_| ui.is_narrow()) {
            strip = plate.show_where(ui, strip.with_max_x(strip.right() - 3.0));
        }
        let pitch = strip.width() / self.squads.count() as f32;
        for plate in (0..self.squads.count()).filter_map(|squad| self.plate(squad)) {
            let corner = strip.min + vec2(plate.squad as f32 * pitch, 0.0);
            plate.show(ui, Rect::from_min_size(corner.round(), vec2(pitch.round() - 4.0, strip.height())));
        }
        let button = ui.hotspot(all, "All squads");
        ui.painter().notched(all, if button.hovered() { Ink::BORDER } else { Ink::PANEL_LIGHT });
        ui.painter().caption(all.center(), Align2::CENTER_CENTER, words, Style::small(Ink::TEXT), width);
        if button.clicked() {
            ui.ask(ViewAction::Enlarge(None));
        }
    }

    fn show_ground(&self, ui: &mut Ui, pane: &Pane) {
        let (lens, squad) = (&pane.lens, pane.squad);
        let numbered = lens.stage.with_min_x(lens.stage.left() - 30.0).with_min_y(lens.stage.top() - 24.0);
        let is_numbered = self.panes.shown.len() == 1 || lens.cell / ui.pixels_per_point() >= LEAST_NUMBERED;
        let area = if ui.is_narrow() && is_numbered { numbered.intersect(lens.area) } else { lens.stage };
        let ground = ui.interact(area, ui.id().with(("ground", squad)), Sense::CLICK | Sense::DRAG);
        let name =
            if self.squads.count() > 1 { format!("The field of squad {}", squad + 1) } else { "The field".into() };
        let label = self.words.0.get(squad).map_or(name.clone(), |words| format!("{name}. {words}"));
        ui.name(&ground, WidgetType::Image, &label);
        if ground.dragged() {
            ui.ask(ViewAction::Pan(-ground.drag_delta()));
        }
        let notches = ui.wheel_notches(&ground) + ui.pinch_notches(&ground);
        if notches != 0 {
            let about = ui.multi_touch().map(|pinch| pinch.center_pos).or(ground.hover_pos());
            ui.ask(ViewAction::Zoom { closer: notches > 0, about });
        }
        let tapped_at = ground.interact_pointer_pos().filter(|_| ground.clicked() && ui.is_narrow());
        if let Some(action) = tapped_at.and_then(|point| self.tap_at(pane, point, ui.pixels_per_point())) {
            return ui.ask(action);
        }
        let pointed_at =
            ground.interact_pointer_pos().or(ground.hover_pos()).filter(|_| lens.is_close() && !lens.shows_goal);
        let Some(soldier) = pointed_at.and_then(|point| self.squads.field(squad).soldier_at(lens.cell_at(point)?))
        else {
            return;
        };
        if ground.clicked() {
            ui.ask(LineAction::Soldier { squad, cell: soldier.cell });
        }
        if self.squads.motion.is_none() && !ground.dragged() {
            let text = self.describe(squad, soldier);
            let show_text = |ui: &mut Ui| {
                ui.set_max_width(260.0);
                ui.words(&text, Style::small(Ink::TEXT));
            };
            // A finger cannot hover, and would hide what stood at its tip.
            if ui.is_narrow() && ground.is_pointer_button_down_on() {
                ground.show_tooltip_ui(show_text);
            } else {
                ground.on_hover_ui_at_pointer(show_text);
            }
        }
    }

    /// What a tap does in a narrow layout, if it does not address a soldier.
    fn tap_at(&self, Pane { squad, lens }: &Pane, point: egui::Pos2, scale: f32) -> Option<PlayerAction> {
        let enlarge = (self.panes.shown.len() > 1).then(|| ViewAction::Enlarge(Some(*squad)).into());
        if enlarge.is_some() && lens.cell / scale < FINGER {
            return enlarge;
        }
        if let Some(address) = numbers::address_beside(lens, &self.squads.formation(*squad), point) {
            return Some(LineAction::Address(address).into());
        }
        let soldier = lens.cell_at(point).and_then(|cell| self.squads.field(*squad).soldier_at(cell));
        enlarge.filter(|_| soldier.is_none())
    }

    /// His row, column and rank, and why he stood, or would stand under the order on the line.
    fn describe(&self, squad: usize, soldier: Soldier) -> String {
        let formation = self.squads.formation(squad);
        let number = |axis, line| formation.number(axis, line).unwrap_or_default();
        let (row, column) = (number(Axis::Row, soldier.cell.row), number(Axis::Column, soldier.cell.column));
        let (rank, facing) = (capitalised(soldier.rank.name()), soldier.facing.name());
        let mut lines = vec![format!("Row {row}, column {column}"), format!("{rank}, facing {facing}")];
        lines.extend(soldier.frozen.then(|| "Frozen until he is released".to_owned()));
        lines.extend((soldier.standing != StandingOrder::Halt).then(|| format!("At a wall: {}", soldier.standing)));
        if self.squads.source() == Source::Entities {
            let mut forecasts = self.squads.preview.outlook(squad).into_iter().flat_map(|it| &it.forecasts);
            let why = match forecasts.find(|forecast| forecast.now.cell == soldier.cell) {
                Some(forecast) => forecast.hindrance.map(|why| ("He will stop", why)),
                None => self.last_hindrance(squad, soldier).map(|why| ("He stood still", why)),
            };
            lines.extend(why.map(|(lead, why)| format!("{lead}. {}", why_he_stood(why))));
        }
        lines.join("\n")
    }

    /// An army has too many entities to search in every frame.
    fn last_hindrance(&self, squad: usize, soldier: Soldier) -> Option<Hindrance> {
        let at = |cell: Cell| {
            let (man, response) =
                self.men.iter().find(|(man, _)| *man.cell == cell && man.squad.index() == squad && !man.deserted.0)?;
            Some(Occupant { facing: *man.facing, blocked: response.reaction.stride.blocked })
        };
        let (ground, underway) = (self.squads.present(squad).ground(), self.squads.underway);
        let stood = !self.squads.drill.is_army() && underway.is_idle() && at(soldier.cell)?.blocked;
        stood.then(|| Hindrance::of(soldier, ground, underway.gates_were_open[squad], at))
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
