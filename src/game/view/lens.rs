//! The camera: which cells are in view, and where on screen.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::art::CELL;
use crate::drill::{Cell, Size};
use crate::game::actions::ViewAction;

const ART: f32 = CELL as f32;
/// Pixels to a cell that zooming stops at. Whole numbers only: any other size would beat against the screen's pixels.
const ZOOMS: [f32; 11] = [1.0, 2.0, 4.0, 8.0, 14.0, ART, 2.0 * ART, 3.0 * ART, 4.0 * ART, 6.0 * ART, 8.0 * ART];
/// In points. A field of one or two cells stops growing here.
const LARGEST_CELL: f32 = 6.0 * ART;
/// A cell is a whole multiple of the art where that takes at least this share of its room.
const NEARLY_FULL: f32 = 0.86;
/// The same for cells under twice the art's size, where each pixel counts for more.
const ALMOST_FULL: f32 = 0.96;
/// A field up to this size is drawn as soldiers even when its cells are smaller than the art.
const MOST_SHRUNK_CELLS: usize = 48 * 48;
/// In pixels. Below the first a man's shape does not tell how he faces, and below the second a tile reads better.
const SMALL_SOLDIER: f32 = 22.0;
const SMALLEST_SOLDIER: f32 = 16.0;
/// A puzzle's field is shrunk further than that, since tiles show no rank, no preview and no motion.
const MOST_PUZZLE_CELLS: usize = 24 * 24;
const SMALLEST_IN_PUZZLE: f32 = 11.0;
/// Men are drawn as if their cell had this many pixels, as far as they then still fit it.
const ROOMY: f32 = 27.0;
const MOST_MAGNIFIED: f32 = 1.45;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Lens::default());
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Lens {
    /// All of the ground in view, in points.
    pub area: egui::Rect,
    /// The part of it that the field is fitted into.
    pub stage: egui::Rect,
    pub size: Size,
    /// Pixels to a cell.
    pub cell: f32,
    /// The goal stands in for the soldiers.
    pub shows_goal: bool,
    /// The field's top left corner, in pixels.
    origin: Vec2,
    scale: f32,
    fitted: f32,
    /// The player's own choice of pixels to a cell, and of the place in the middle, in cells.
    steered: Option<(f32, Vec2)>,
}

impl Default for Lens {
    fn default() -> Self {
        let (area, size) = (egui::Rect::ZERO, Size::clamped(1, 1));
        Self {
            area,
            stage: area,
            size,
            cell: ART,
            shows_goal: false,
            origin: Vec2::ZERO,
            scale: 1.0,
            fitted: ART,
            steered: None,
        }
    }
}

fn to_glam(vector: egui::Vec2) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

/// The largest cell that draws well and is no larger than `room` pixels.
pub(super) fn crisp_cell(room: f32, scale: f32, longest_side: f32) -> f32 {
    match room {
        // The far view then comes in steps of four pixels.
        ..1.0 => ((room * longest_side / 4.0).floor() * 4.0).max(4.0) / longest_side,
        ..ART => room.floor(),
        _ => {
            let room = room.min(LARGEST_CELL * scale).max(ART).floor();
            let share = if room < 2.0 * ART { ALMOST_FULL } else { NEARLY_FULL };
            Some((room / ART).floor() * ART).filter(|&whole| whole >= room * share).unwrap_or(room)
        }
    }
}

impl Lens {
    /// The same viewpoint on a field that is fitted into `stage`. `scale` is in pixels to a point.
    pub fn aimed(self, area: egui::Rect, stage: egui::Rect, scale: f32, size: Size) -> Self {
        let extent = Vec2::new(size.columns().into(), size.rows().into());
        let fitted = crisp_cell((to_glam(stage.size()) * scale / extent).min_element(), scale, extent.max_element());
        let steered = self.steered.filter(|&(cell, _)| cell > fitted && size == self.size).map(|(cell, middle)| {
            let half_view = (to_glam(stage.size()) * scale / cell / 2.0).min(extent / 2.0);
            (cell, middle.clamp(half_view, extent - half_view))
        });
        let (cell, middle) = steered.unwrap_or((fitted, extent / 2.0));
        let origin = (to_glam(stage.center().to_vec2()) * scale - middle * cell).round();
        Self { area, stage, size, cell, origin, scale, fitted, steered, ..self }
    }

    /// On a whole field whose top left corner is at the pixel `origin`.
    pub(super) fn fixed(area: egui::Rect, origin: Vec2, cell: f32, scale: f32, size: Size) -> Self {
        let lens = Self { area, size, cell, origin: origin.round(), scale, fitted: cell, ..Self::default() };
        Self { stage: lens.field(), ..lens }
    }

    pub(super) fn steer(&mut self, wish: ViewAction) {
        let (cell, middle) = self.steered.unwrap_or((self.fitted, self.place(self.stage.center())));
        match wish {
            // The key bar's button cannot be held, so its second click puts the goal away.
            ViewAction::ShowGoal(shown) => self.shows_goal = shown && !self.shows_goal,
            ViewAction::Fit => self.steered = None,
            ViewAction::Pan(by) => {
                self.steered = self.steered.map(|_| (cell, middle + to_glam(by) * self.scale / cell))
            }
            ViewAction::Zoom { closer, about } => {
                let mut stops = ZOOMS.into_iter().filter(|&stop| stop > self.fitted);
                let stop = if closer {
                    stops.find(|&stop| stop > cell).or(Some(cell))
                } else {
                    stops.rfind(|&stop| stop < cell)
                };
                let off_middle = about.map_or(Vec2::ZERO, |about| to_glam(about - self.stage.center()) * self.scale);
                self.steered = stop.map(|stop| (stop, middle + off_middle / cell - off_middle / stop));
            }
            ViewAction::Enlarge(_) | ViewAction::EnlargeNext => {}
        }
    }

    /// Whether soldiers are drawn as soldiers, and not as tiles.
    pub fn is_close(&self) -> bool {
        match self.size.area() {
            ..=MOST_PUZZLE_CELLS => self.cell >= SMALLEST_IN_PUZZLE,
            area if area <= MOST_SHRUNK_CELLS => self.cell >= SMALLEST_SOLDIER,
            _ => self.cell >= ART,
        }
    }

    /// Whether cells are too small for a soldier's shape to tell how he faces.
    pub fn colours_by_facing(&self) -> bool {
        !self.is_close() || self.cell < SMALL_SOLDIER && self.size.area() > MOST_PUZZLE_CELLS
    }

    /// Whether zooming in would show more.
    pub fn is_small(&self) -> bool {
        self.cell < SMALL_SOLDIER || !self.is_close()
    }

    /// How much larger than their cell's art men are drawn. On a puzzle's small cells they use up the room round them.
    pub(super) fn magnification(&self) -> f32 {
        if self.size.area() <= MOST_PUZZLE_CELLS { (ROOMY / self.cell).clamp(1.0, MOST_MAGNIFIED) } else { 1.0 }
    }

    pub fn is_steered(&self) -> bool {
        self.steered.is_some()
    }

    /// The pixel of a place given in cells from the field's top left corner.
    pub fn pixel(&self, row: f32, column: f32) -> Vec2 {
        self.origin + Vec2::new(column, row) * self.cell
    }

    pub fn point(&self, row: f32, column: f32) -> egui::Pos2 {
        (self.pixel(row, column) / self.scale).to_array().into()
    }

    /// The whole field, in points.
    pub fn field(&self) -> egui::Rect {
        egui::Rect::from_min_max(self.point(0.0, 0.0), self.point(self.size.rows().into(), self.size.columns().into()))
    }

    /// In cells from the field's top left corner.
    pub fn place_of_pixel(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.cell
    }

    fn place(&self, point: egui::Pos2) -> Vec2 {
        self.place_of_pixel(to_glam(point.to_vec2()) * self.scale)
    }

    pub fn cell_of_place(&self, place: Vec2) -> Option<Cell> {
        Some(Cell::new(place.y as u16, place.x as u16))
            .filter(|&cell| place.min_element() >= 0.0 && self.size.contains(cell))
    }

    pub fn cell_at(&self, point: egui::Pos2) -> Option<Cell> {
        self.cell_of_place(self.place(point))
    }

    /// The rows and the columns in view, those beyond the field's edges included.
    pub fn view(&self) -> [Range<i32>; 2] {
        let (from, to) = (self.place(self.area.min).floor().as_ivec2(), self.place(self.area.max).ceil().as_ivec2());
        [from.y..to.y, from.x..to.x]
    }

    /// The field's rows and columns in view.
    pub fn field_in_view(&self) -> [Range<u16>; 2] {
        let ([rows, columns], size) = (self.view(), self.size);
        [(rows, size.rows()), (columns, size.columns())]
            .map(|(lines, count)| lines.start.clamp(0, count.into()) as u16..lines.end.clamp(0, count.into()) as u16)
    }
}
