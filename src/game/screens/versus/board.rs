//! The field of Versus, with its far edges, its line numbers and the signs of the preview.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::art::versus::{Tableau, side_ink};
use crate::art::{CELL, Ink, Layer, Scenery, Sprite, Stamp};
use crate::drill::{Address, Axis, Cell, Facing, Rank, Size};
use crate::game::actions::GoAction;
use crate::game::ui::{Paint, Style, Widgets, colour};
use crate::versus::computer::Runner;
use crate::versus::{Fate, Files, Forecast, Obstacle, Position, Side};

/// The width of a far edge, and of a line's number.
const EDGE: f32 = 16.0;
const NUMBER: f32 = 32.0;

/// Where the field lies on the screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    cell: f32,
}

impl Board {
    /// As large as fits with its numbers round it.
    pub fn with_numbers(ui: &Ui, room: Rect, size: Size) -> Self {
        let margin = vec2(EDGE + NUMBER + 6.0, 0.0);
        Self::new(
            ui,
            Rect::from_min_max(room.min + margin + vec2(0.0, NUMBER), room.max - margin - vec2(0.0, 4.0)),
            size,
        )
    }

    /// Pixels of art stay whole, unless that would leave the field less than twice the art's size.
    pub fn new(ui: &Ui, room: Rect, size: Size) -> Self {
        let cells = vec2(size.columns().into(), size.rows().into());
        let fit = (room.size() / cells).min_elem() / CELL as f32;
        let zoom = if fit >= 2.0 { ui.painter().dot(fit) } else { (fit * 8.0).floor().max(1.0) / 8.0 };
        let cell = zoom * CELL as f32;
        Self { area: Rect::from_min_size((room.center() - cells * cell / 2.0).round(), cells * cell), cell }
    }

    /// With the far edges and the numbers of the rows.
    pub fn outer(self) -> Rect {
        self.area.expand2(vec2(EDGE + NUMBER + 6.0, 0.0))
    }

    fn square(self, row: f32, column: f32) -> Rect {
        Rect::from_min_size(self.area.min + vec2(column, row) * self.cell, Vec2::splat(self.cell))
    }

    fn of(self, cell: Cell) -> Rect {
        self.square(cell.row.into(), cell.column.into())
    }

    fn put(self, ui: &mut Ui, sprite: Sprite, square: Rect, opacity: f32) {
        ui.sprite_image(sprite, 1.0).tint(Color32::WHITE.gamma_multiply(opacity)).paint_at(ui, square);
    }

    /// The grass or snow round the field.
    pub fn paint_verge(self, ui: &mut Ui, room: Rect, scenery: Scenery) {
        ui.painter().fill(room, scenery.verge());
        let [first, last] = [room.min, room.max].map(|corner| ((corner - self.area.min) / self.cell).floor());
        for row in first.y as i32..=last.y as i32 {
            for column in first.x as i32..=last.x as i32 {
                let square = self.square(row as f32, column as f32);
                if !self.area.contains(square.center()) {
                    self.put(ui, Sprite::verge_at(scenery, row, column), square, 1.0);
                }
            }
        }
    }

    pub fn paint(self, ui: &mut Ui, tableau: Tableau) {
        ui.painter().fill(self.area.expand(2.0), Ink::BLACK);
        let (under, over): (Vec<Stamp>, Vec<Stamp>) =
            tableau.stamps().into_iter().partition(|it| it.layer < Layer::Ghost);
        for stamp in under {
            self.put(ui, stamp.sprite, self.square(stamp.row, stamp.column), stamp.opacity);
        }
        for stamp in over.iter().filter(|stamp| stamp.layer == Layer::Body) {
            if let Sprite::Soldier(rank, ..) = stamp.sprite {
                let side = if rank == Rank::Corporal { Side::West } else { Side::East };
                paint_badge(
                    ui.painter(),
                    side,
                    self.square(stamp.row, stamp.column).center(),
                    self.cell * 0.42,
                    stamp.opacity * 0.75,
                );
            }
        }
        for stamp in over {
            self.put(ui, stamp.sprite, self.square(stamp.row, stamp.column), stamp.opacity);
        }
    }

    /// Each far edge is in the colour of the side that wins there, with arrows that point out of the field.
    pub fn paint_far_edges(self, painter: &Painter, size: Size) {
        for side in Side::ALL {
            let out = if side == Side::West { 1.0 } else { -1.0 };
            let middle = self.area.center() + vec2(out * (self.area.width() + EDGE + 4.0) / 2.0, 0.0);
            painter.framed(
                Rect::from_center_size(middle, vec2(EDGE + 4.0, self.area.height() + 4.0)),
                Ink::BLACK,
                side_ink(side),
            );
            for row in 0..size.rows() {
                let at = pos2(middle.x, self.of(Cell::new(row, 0)).center().y);
                let corners =
                    [vec2(-4.0 * out, -9.0), vec2(5.0 * out, 0.0), vec2(-4.0 * out, 9.0)].map(|corner| at + corner);
                painter.add(Shape::convex_polygon(corners.into(), colour(Ink::BLACK), Stroke::NONE));
            }
        }
    }

    /// The numbers and the men of the side to go, each of which can be pressed to name a line.
    pub fn offer_lines(self, ui: &mut Ui, position: &Position, named: Option<Address>) {
        let (formation, side, size) = (position.formation(), position.to_go(), position.ground().size());
        let home =
            if side == Side::West { self.outer().left() + NUMBER / 2.0 } else { self.outer().right() - NUMBER / 2.0 };
        for (axis, lines) in [(Axis::Row, size.rows()), (Axis::Column, size.columns())] {
            for line in 0..lines {
                let Some(number) = formation.number(axis, line) else { continue };
                let (address, cell) = (Address::Nth(axis, number.into()), Cell::new(line, line));
                let (middle, reach) = match axis {
                    Axis::Row => (pos2(home, self.of(cell).center().y), vec2(NUMBER + 8.0, self.cell)),
                    Axis::Column => {
                        (pos2(self.of(cell).center().x, self.area.top() - NUMBER / 2.0), vec2(self.cell, NUMBER))
                    }
                };
                let is_named = named.is_some_and(|named| named.axis() == Some(axis) && formation.names(named, cell));
                let (inside, ink) = if is_named { (Ink::GOLD, Ink::BLACK) } else { (Ink::BLACK, side_ink(side)) };
                ui.painter().framed(Rect::from_center_size(middle, vec2(NUMBER, NUMBER - 6.0)), side_ink(side), inside);
                let short = format!("{}{number}", &axis.name()[..1]);
                ui.painter().caption(
                    middle,
                    Align2::CENTER_CENTER,
                    &short,
                    Style::body(ink).sized(16.0),
                    f32::INFINITY,
                );
                if ui.hotspot(Rect::from_center_size(middle, reach), &address.to_string()).clicked() {
                    ui.ask(GoAction::Address(address));
                }
            }
        }
        for man in position.men().iter().filter(|man| man.side == side) {
            let [row, column] = [(Axis::Row, man.cell.row), (Axis::Column, man.cell.column)]
                .map(|(axis, line)| formation.number(axis, line).unwrap_or_default());
            let label = format!("Man in row {row}, column {column}, facing {}", man.facing.name());
            if ui.hotspot(self.of(man.cell), &label).clicked() {
                ui.ask(GoAction::Man(man.cell));
            }
        }
    }

    /// A cross on each man who would be taken, and the two lengths wherever files meet.
    pub fn paint_clashes(self, painter: &Painter, forecast: &Forecast) {
        for cell in forecast.taken() {
            let cross = self.of(cell).shrink(self.cell * 0.26);
            for (width, ink) in [(0.12, Ink::BLACK), (0.06, Ink::GOLD)] {
                let stroke = Stroke::new(self.cell * width, colour(ink));
                painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
                painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
            }
        }
        for (man, fate) in &forecast.men {
            let (Files { marchers, enemies }, ink) = match *fate {
                Fate::Takes(Some(files)) => (files, Ink::GREEN),
                Fate::Stopped(Obstacle::File(files)) => (files, Ink::ORANGE),
                _ => continue,
            };
            // Each number is on the side of its own file.
            let is_reversed = matches!(man.facing, Facing::West | Facing::North);
            let [first, second] = if is_reversed { [enemies, marchers] } else { [marchers, enemies] };
            let (down, right) = man.facing.offset();
            let middle = self.of(man.cell).center() + vec2(right as f32, down as f32) * self.cell / 2.0;
            let middle = middle - vec2(0.0, if down == 0 { self.cell * 0.34 } else { 0.0 });
            painter.framed(Rect::from_center_size(middle, vec2(62.0, 22.0)), Ink::BLACK, ink);
            painter.caption(
                middle,
                Align2::CENTER_CENTER,
                &format!("{first} v {second}"),
                Style::body(Ink::BLACK),
                f32::INFINITY,
            );
        }
    }

    pub fn paint_dangers(self, painter: &Painter, in_danger: &[Cell], runner: Option<Runner>) {
        for &cell in in_danger {
            let side = (self.cell * 0.28).max(18.0);
            let sign = Rect::from_min_size(self.of(cell).left_bottom() + vec2(3.0, -3.0 - side), Vec2::splat(side));
            painter.framed(sign, Ink::BLACK, Ink::GOLD);
            painter.caption(
                sign.center() + vec2(1.0, 1.0),
                Align2::CENTER_CENTER,
                "!",
                Style::heading(Ink::BLACK),
                f32::INFINITY,
            );
        }
        if let Some(runner) = runner {
            painter.outline(self.of(runner.man.cell).shrink(3.0), Ink::GREEN);
        }
    }

    /// Footprints behind each man who stepped in the last go, so that it can still be read when it is over.
    pub fn paint_footprints(self, painter: &Painter, last: &Forecast) {
        for (man, _) in last.men.iter().filter(|(_, fate)| fate.steps()) {
            let (down, right) = man.facing.offset();
            let way = vec2(right as f32, down as f32) * self.cell;
            for (along, across) in [(0.2, 0.06), (0.35, -0.06), (0.5, 0.06)] {
                let print = self.of(man.cell).center() + way * along + way.rot90() * across;
                painter.fill(Rect::from_center_size(print, Vec2::splat(self.cell / 14.0)), side_ink(man.side));
            }
        }
    }
}

/// West's is round and East's is a diamond.
pub fn paint_badge(painter: &Painter, side: Side, middle: Pos2, radius: f32, opacity: f32) {
    let fill = colour(side_ink(side)).gamma_multiply(opacity);
    match side {
        Side::West => painter.circle_filled(middle, radius * 0.92, fill),
        Side::East => {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| middle + way * radius * 1.12);
            painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE))
        }
    };
}
