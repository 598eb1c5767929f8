//! A small field in a film, with its soldiers in full.

use rustc_hash::FxHashMap;

use super::screen::NARROWEST;
use crate::art::{CELL, Figure, Ink, Picture, Pose, Sprite};
use crate::drill::{Cell, Ground, Soldier};
use crate::puzzle::{Goal, Mark};

const SIDE: i32 = CELL as i32;
/// An ordered dither. GIF has no half-clear pixels, so a deserter fades by losing them in this order.
const FADE: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub struct CloseUp<'a> {
    sprites: FxHashMap<Sprite, Picture>,
    /// Grass, sand, sandbags and unmet marks.
    scenery: Picture,
    /// Where the field's first cell lies.
    origin: (i32, i32),
    goal: Option<&'a Goal>,
}

impl<'a> CloseUp<'a> {
    pub fn new(ground: &Ground, goal: Option<&'a Goal>) -> Self {
        let size = ground.size();
        let (rows, columns) = (i32::from(size.rows()) + 2, i32::from(size.columns() + 2).max(NARROWEST as i32 / SIDE));
        let (width, height) = (u32::from(size.columns()) * CELL, u32::from(size.rows()) * CELL);
        let (left, top) = ((columns * SIDE - width as i32) / 2, SIDE);
        let sprites: FxHashMap<_, _> = Sprite::all().into_iter().map(|sprite| (sprite, sprite.picture())).collect();

        let mut scenery = Picture::filled(columns as u32 * CELL, rows as u32 * CELL, Ink::GRASS);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            scenery.draw(&sprites[&Sprite::grass_at(row, column)], column * SIDE, row * SIDE);
        }
        scenery.fill(left - 2, top - 2, width + 5, height + 6, Ink::SHADOW);
        scenery.fill(left - 2, top - 2, width + 4, height + 4, Ink::KHAKI);
        scenery.draw(&sprites[&Sprite::Flag(0)], left + width as i32 + 1, 0);
        let sand = size.cells().map(|cell| (cell, Sprite::ground_at(cell)));
        let marks = goal.iter().flat_map(|goal| goal.marks()).map(|&mark| (mark.cell, painted(mark, false)));
        for (cell, sprite) in sand.chain(marks).chain(ground.sandbags().iter().map(|&cell| (cell, Sprite::Sandbag))) {
            scenery.draw(&sprites[&sprite], left + i32::from(cell.column) * SIDE, top + i32::from(cell.row) * SIDE);
        }
        Self { sprites, scenery, origin: (left, top), goal }
    }

    pub fn paint(&self, figures: impl Iterator<Item = Figure>) -> Picture {
        let mut figures: Vec<Figure> = figures.collect();
        // Nearer soldiers stand in front.
        figures.sort_by(|one, other| one.row.total_cmp(&other.row));
        let mut yard = self.scenery.clone();
        let trodden: Vec<_> = figures.iter().filter_map(|&figure| Some((figure, self.mark_under(figure)?))).collect();
        let lit = trodden.iter().filter(|(_, (_, met))| *met);
        let lit = lit.map(|&(figure, (mark, _))| Figure { sprite: painted(mark, true), ..figure });
        let wishes = trodden.iter().filter(|(_, (_, met))| !met).map(|&(figure, (Mark { facing, rank, .. }, _))| {
            Figure { sprite: Sprite::Wish { facing, rank }, ..figure }
        });
        let emotes = figures
            .iter()
            .filter_map(|&figure| Some(Figure { sprite: figure.emote?, row: figure.row - 0.5, ..figure }));
        for figure in lit.chain(figures.iter().copied()).chain(wishes).chain(emotes) {
            self.draw(&mut yard, figure);
        }
        yard
    }

    /// The mark that he stands still on, and whether he meets it. Those who pass over a mark do not light it.
    fn mark_under(&self, figure: Figure) -> Option<(Mark, bool)> {
        let Sprite::Soldier(rank, facing, Pose::Stand | Pose::Frozen) = figure.sprite else { return None };
        let cell = Cell::new(figure.row.round() as u16, figure.column.round() as u16);
        let mark = self.goal?.mark_at(cell)?;
        let squarely = (figure.row, figure.column) == (cell.row.into(), cell.column.into());
        squarely.then(|| (mark, mark.is_met_by(Soldier::new(cell, facing, rank))))
    }

    fn draw(&self, yard: &mut Picture, figure: Figure) {
        let pixels = |cells: f32| (cells * SIDE as f32).round() as i32;
        let (left, top) = (self.origin.0 + pixels(figure.column), self.origin.1 + pixels(figure.row));
        let picture = &self.sprites[&figure.sprite];
        if figure.opacity < 1.0 {
            let remains = |x: i32, y: i32| f32::from(FADE[y as usize % 4][x as usize % 4]) < figure.opacity * 16.0;
            let faded =
                Picture::from_fn(CELL, CELL, |x, y| if remains(x, y) { picture.ink_at(x, y) } else { Ink::CLEAR });
            yard.draw(&faded, left, top);
        } else {
            yard.draw(picture, left, top);
        }
    }
}

fn painted(mark: Mark, met: bool) -> Sprite {
    Sprite::Mark { facing: mark.facing, rank: mark.rank, met }
}
