//! The field of Versus, with its far edges, its line numbers and the signs of the preview.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::art::versus::{Tableau, side_ink};
use crate::art::{CELL, Ink, Layer, Scenery, Sprite, Stamp};
use crate::drill::{Address, Axis, Cell, Facing, Rank, Size};
use crate::game::actions::GoAction;
use crate::game::ui::{FINGER, Paint, Style, Widgets, colour};
use crate::versus::computer::Runner;
use crate::versus::{Fate, Files, Forecast, Obstacle, Position, Side};

/// The width of a far edge, and of a line's number.
const EDGE: f32 = 16.0;
const NUMBER: f32 = 32.0;
/// The same on a phone, where eight cells that a finger can hit leave almost nothing round them.
const THIN_EDGE: f32 = 4.0;
const SMALL_NUMBER: Vec2 = vec2(24.0, 20.0);
const DIGIT: Vec2 = vec2(14.0, 18.0);
/// From this width of a cell up, a narrow layout has the room for the usual edges and numbers.
const ROOMY_CELL: f32 = 56.0;

/// Where the field lies on the screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    cell: f32,
    /// The width of a far edge.
    edge: f32,
    /// The size of a line's number.
    number: Vec2,
}

impl Board {
    /// As large as fits with its numbers round it.
    pub fn with_numbers(ui: &mut Ui, room: Rect, size: Size) -> Self {
        let margin = vec2(EDGE + NUMBER + 6.0, 0.0);
        let inner = Rect::from_min_max(room.min + margin + vec2(0.0, NUMBER), room.max - margin - vec2(0.0, 4.0));
        if !ui.is_narrow() {
            return Self::new(ui, inner, size);
        }
        // A finger's screen has fine pixels, so the field takes all its room though that splits pixels of art.
        let cell = (inner.size() / cells_of(size)).min_elem().floor();
        if cell < ROOMY_CELL { Self::tight(room, size) } else { Self::centred(inner, size, cell) }
    }

    /// The numbers of the rows give up their margin, and lie on the field, before a cell gets too small for a finger.
    fn tight(room: Rect, size: Size) -> Self {
        let inner = room.with_min_y(room.top() + SMALL_NUMBER.y + 2.0).with_max_y(room.bottom() - 2.0);
        let fit = |margin: f32| ((inner.size() - vec2(2.0 * margin, 0.0)) / cells_of(size)).min_elem().floor().max(1.0);
        let cell = fit(EDGE + SMALL_NUMBER.x).max(fit(THIN_EDGE).min(FINGER));
        let area = Self::centred(inner, size, cell).area;
        let edge = (area.left() - room.left() - SMALL_NUMBER.x - 4.0).clamp(THIN_EDGE, EDGE);
        Self { area, cell, edge, number: SMALL_NUMBER.min(vec2(cell, cell)) }
    }

    /// Moved down, if that leaves `height` free over its numbers and it stays in the room.
    pub fn leaving_above(self, height: f32, room: Rect) -> Self {
        let down = (room.top() + height - self.top()).max(0.0).round();
        let fits = self.area.bottom() + down + 2.0 <= room.bottom();
        if fits { Self { area: self.area.translate(vec2(0.0, down)), ..self } } else { self }
    }

    /// Pixels of art stay whole, unless that would leave the field less than twice the art's size.
    pub fn new(ui: &Ui, room: Rect, size: Size) -> Self {
        let fit = (room.size() / cells_of(size)).min_elem() / CELL as f32;
        let zoom = if fit >= 2.0 { ui.painter().dot(fit) } else { (fit * 8.0).floor().max(1.0) / 8.0 };
        Self::centred(room, size, zoom * CELL as f32)
    }

    fn centred(room: Rect, size: Size, cell: f32) -> Self {
        let extent = cells_of(size) * cell;
        let area = Rect::from_min_size((room.center() - extent / 2.0).round(), extent);
        Self { area, cell, edge: EDGE, number: vec2(NUMBER, NUMBER - 6.0) }
    }

    /// With the far edges and the numbers.
    pub fn outer(self) -> Rect {
        let beside = self.edge + self.number.x + if self.is_tight() { 3.0 } else { 6.0 };
        self.area.expand2(vec2(beside, 0.0)).with_min_y(self.top())
    }

    fn is_tight(self) -> bool {
        self.number.x < NUMBER
    }

    /// The top of the columns' numbers.
    fn top(self) -> f32 {
        self.area.top() - if self.is_tight() { self.number.y + 2.0 } else { NUMBER }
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

    pub fn paint_outline(self, painter: &Painter) {
        painter.fill(self.area.expand(2.0), Ink::BLACK);
    }

    pub fn paint(self, ui: &mut Ui, tableau: Tableau) {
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
            let middle = self.area.center() + vec2(out * (self.area.width() + self.edge + 4.0) / 2.0, 0.0);
            let edge = Rect::from_center_size(middle, vec2(self.edge + 4.0, self.area.height() + 4.0));
            if self.edge < EDGE * 0.6 {
                painter.fill(edge.shrink2(vec2(2.0, 0.0)).translate(vec2(-2.0 * out, 0.0)), side_ink(side));
                continue;
            }
            painter.framed(edge, Ink::BLACK, side_ink(side));
            let scale = self.edge / EDGE;
            for row in 0..size.rows() {
                let at = pos2(middle.x, self.of(Cell::new(row, 0)).center().y);
                let corners = [vec2(-4.0 * out, -9.0), vec2(5.0 * out, 0.0), vec2(-4.0 * out, 9.0)]
                    .map(|corner| at + corner * scale);
                painter.add(Shape::convex_polygon(corners.into(), colour(Ink::BLACK), Stroke::NONE));
            }
        }
    }

    /// The numbers and the men of the side to go, each of which can be pressed to name a line.
    pub fn offer_lines(self, ui: &mut Ui, position: &Position, named: Option<Address>) {
        let (formation, side, size) = (position.formation(), position.to_go(), position.ground().size());
        for (axis, lines) in [(Axis::Row, size.rows()), (Axis::Column, size.columns())] {
            for line in 0..lines {
                let Some(number) = formation.number(axis, line) else { continue };
                let (address, cell) = (Address::Nth(axis, number.into()), Cell::new(line, line));
                let (sign, reach) = self.place_number(ui, side, axis, cell);
                let is_named = named.is_some_and(|named| named.axis() == Some(axis) && formation.names(named, cell));
                let (inside, ink) = if is_named { (Ink::GOLD, Ink::BLACK) } else { (Ink::BLACK, side_ink(side)) };
                ui.painter().framed(sign, if self.is_tight() { inside } else { side_ink(side) }, inside);
                let letter = if sign.width() < SMALL_NUMBER.x { "" } else { &axis.name()[..1] };
                let style = if self.is_tight() { Style::body(ink) } else { Style::body(ink).sized(16.0) };
                let short = format!("{letter}{number}");
                ui.painter().caption(sign.center(), Align2::CENTER_CENTER, &short, style, f32::INFINITY);
                if ui.hotspot(reach, &address.to_string()).clicked() {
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

    /// Where the number of a line through `cell` is painted, and where it can be pressed. Both stay in the room.
    fn place_number(self, ui: &mut Ui, side: Side, axis: Axis, cell: Cell) -> (Rect, Rect) {
        let (room, outer, square) = (ui.max_rect(), self.outer(), self.of(cell));
        let within_room = |middle: Pos2, size: Vec2| {
            let middles = room.shrink2((size / 2.0).min(room.size() / 2.0));
            Rect::from_center_size(middles.clamp(middle), size)
        };
        match axis {
            Axis::Row => {
                let half = self.number.x / 2.0;
                let middle = pos2(
                    if side == Side::West { outer.left() + half } else { outer.right() - half },
                    square.center().y,
                );
                let sign = within_room(middle, self.number);
                // On the field it is a digit in the corner of its cell, off the man who may stand there.
                let corner = if side == Side::West { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
                let is_on_field = sign.intersects(self.area.shrink(THIN_EDGE + 2.0));
                let digit = corner.align_size_within_rect(DIGIT, sign.with_min_y(square.top()));
                let reach = vec2(ui.tappable(Vec2::splat(NUMBER + 8.0)).x, self.cell);
                (if is_on_field { digit } else { sign }, within_room(middle, reach))
            }
            Axis::Column => {
                let middle = pos2(square.center().x, (outer.top() + self.area.top()) / 2.0);
                let reach = vec2(self.cell, ui.tappable(Vec2::splat(NUMBER)).y);
                let top = (self.area.top() - reach.y).max(ui.ctx().content_rect().top());
                (Rect::from_center_size(middle, self.number), Rect::from_min_size(pos2(square.left(), top), reach))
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
            let (size, lengths) = match self.is_tight() {
                true => (vec2(34.0, 20.0), format!("{first}v{second}")),
                false => (vec2(62.0, 22.0), format!("{first} v {second}")),
            };
            painter.framed(Rect::from_center_size(middle, size), Ink::BLACK, ink);
            painter.caption(middle, Align2::CENTER_CENTER, &lengths, Style::body(Ink::BLACK), f32::INFINITY);
        }
    }

    pub fn paint_dangers(self, painter: &Painter, in_danger: &[Cell], runner: Option<Runner>) {
        for &cell in in_danger {
            let side = (self.cell * 0.28).max(18.0);
            let sign = Rect::from_min_size(self.of(cell).left_bottom() + vec2(3.0, -3.0 - side), Vec2::splat(side));
            painter.framed(sign, Ink::BLACK, Ink::GOLD);
            // The pixel face would touch the frame of a small sign.
            let (style, nudge) =
                if self.is_tight() { (Style::body(Ink::BLACK), 0.0) } else { (Style::heading(Ink::BLACK), 1.0) };
            painter.caption(sign.center() + Vec2::splat(nudge), Align2::CENTER_CENTER, "!", style, f32::INFINITY);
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

/// Across and down.
fn cells_of(size: Size) -> Vec2 {
    vec2(size.columns().into(), size.rows().into())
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
