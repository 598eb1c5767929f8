//! The camera: which cells are in view, and where on screen.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::art::{CELL, PORTRAIT};
use crate::drill::{Cell, Size};
use crate::game::Phase;
use crate::game::look::Frame;

/// Points kept for the row and column numbers.
pub const RULER: f32 = 22.0;
const MARGIN: f32 = 6.0;
const ART: f32 = CELL as f32;
/// Pixels to a cell that zooming stops at. Whole numbers only: any other size would beat against the screen's pixels.
const ZOOMS: [f32; 12] =
    [1.0, 2.0, 4.0, 8.0, 14.0, ART, 2.0 * ART, 3.0 * ART, 4.0 * ART, 6.0 * ART, 8.0 * ART, 12.0 * ART];
/// A field up to this size is drawn as soldiers even when its cells are smaller than the art.
const MOST_SHRUNK_CELLS: usize = 48 * 48;
/// In pixels. Below this, a pointed tile reads better.
const SMALLEST_SOLDIER: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Steer>().add_systems(Update, steer.in_set(Phase::Decide));
    app.world_mut().spawn(Lens::default());
}

#[derive(Message, Clone, Copy)]
pub enum Steer {
    /// One stop in or out, keeping the given point (or else the middle) where it is.
    Zoom {
        closer: bool,
        about: Option<egui::Pos2>,
    },
    /// Moves the view by so many points.
    Pan(egui::Vec2),
    Fit,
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
    /// The zoom of the commander's portrait.
    pub commander: f32,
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
            commander: 0.0,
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
fn crisp_cell(room: f32, scale: f32, longest_side: f32) -> f32 {
    match room {
        // The far view then comes in steps of four pixels.
        ..1.0 => ((room * longest_side / 4.0).floor() * 4.0).max(4.0) / longest_side,
        ..ART => room.floor(),
        _ => (room.min(4.0 * ART * scale).max(ART) / ART).floor() * ART,
    }
}

impl Lens {
    /// The same viewpoint on a field in `area`. `on_parade` keeps room for the commander and the numbers.
    pub fn aimed(self, frame: &Frame, area: egui::Rect, size: Size, on_parade: bool) -> Self {
        let (scale, extent) = (frame.scale, Vec2::new(size.columns().into(), size.rows().into()));
        let fit = |commander: f32| {
            let (head, side) =
                if on_parade { (commander * PORTRAIT as f32 + 2.0 + RULER, 2.0 * RULER) } else { (0.0, 0.0) };
            let stage =
                area.shrink2(egui::vec2(MARGIN + side, MARGIN / 2.0)).with_min_y(area.top() + MARGIN / 2.0 + head);
            (
                crisp_cell((to_glam(stage.size()) * scale / extent).min_element(), scale, extent.max_element()),
                stage,
                commander,
            )
        };
        // The commander steps back only where that buys soldiers who would be tiny a whole size.
        let (large, small) = (fit(2.0), fit(1.0));
        let (fitted, stage, commander) =
            if small.0 >= ART && small.0 > large.0 && large.0 < 2.0 * ART * scale { small } else { large };

        let steered = self.steered.filter(|&(cell, _)| cell > fitted && size == self.size).map(|(cell, middle)| {
            let half_view = (to_glam(stage.size()) * scale / cell / 2.0).min(extent / 2.0);
            (cell, middle.clamp(half_view, extent - half_view))
        });
        let (cell, middle) = steered.unwrap_or((fitted, extent / 2.0));
        let origin = (to_glam(stage.center().to_vec2()) * scale - middle * cell).round();
        Self { area, stage, size, cell, commander, origin, scale, fitted, steered }
    }

    /// Whether soldiers are drawn as soldiers, and not as tiles.
    pub fn is_close(&self) -> bool {
        !self.colours_by_facing() || self.size.area() <= MOST_SHRUNK_CELLS && self.cell >= SMALLEST_SOLDIER
    }

    /// Whether cells are too small for a soldier's shape to tell how he faces.
    pub fn colours_by_facing(&self) -> bool {
        self.cell < ART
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

    fn place(&self, point: egui::Pos2) -> Vec2 {
        (to_glam(point.to_vec2()) * self.scale - self.origin) / self.cell
    }

    pub fn cell_at(&self, point: egui::Pos2) -> Option<Cell> {
        let place = self.place(point);
        Some(Cell::new(place.y as u16, place.x as u16))
            .filter(|&cell| place.min_element() >= 0.0 && self.size.contains(cell))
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

fn steer(mut wishes: MessageReader<Steer>, mut lens: Single<&mut Lens>) {
    for &wish in wishes.read() {
        let (cell, middle) = lens.steered.unwrap_or((lens.fitted, lens.place(lens.stage.center())));
        lens.steered = match wish {
            Steer::Fit => None,
            Steer::Pan(by) => lens.steered.map(|_| (cell, middle + to_glam(by) * lens.scale / cell)),
            Steer::Zoom { closer, about } => {
                let mut stops = ZOOMS.into_iter().filter(|&stop| stop > lens.fitted);
                let stop = if closer {
                    stops.find(|&stop| stop > cell).or(Some(cell))
                } else {
                    stops.rfind(|&stop| stop < cell)
                };
                let off_middle = about.map_or(Vec2::ZERO, |about| to_glam(about - lens.stage.center()) * lens.scale);
                stop.map(|stop| (stop, middle + off_middle / cell - off_middle / stop))
            }
        };
    }
}
