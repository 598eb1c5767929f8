//! Small fields in a film, with their soldiers in full.

use super::screen::NARROWEST;
use crate::art::{Act, Board, CELL, Gate, Ink, Layer, Layout, Picture, Plot, Scenery, Sprite, Stamp, lettering};
use crate::drill::{Field, Ground, Size};
use crate::puzzle::Goal;

const SIDE: i32 = CELL as i32;
/// The most columns and rows that are shown with soldiers, a cell between neighbouring fields included.
const MOST_CELLS: [f32; 2] = [36.0, 24.0];
/// A picture with no longer side than this many cells gets pixels of double size.
const DOUBLED_SIDE: f32 = 10.0;
const GAP: [f32; 2] = [1.0, 1.0];
const LABEL_HEIGHT: u32 = 12;

pub struct CloseUp<'a> {
    scenery: Scenery,
    grounds: Vec<&'a Ground>,
    goals: &'a [Goal],
    /// The verge, the kerbs and the bare ground, which never change.
    backdrop: Picture,
    /// Where each field's first cell lies.
    origins: Vec<(i32, i32)>,
    pub zoom: u32,
}

impl<'a> CloseUp<'a> {
    /// `None` if the fields are too large for it.
    pub fn new(scenery: Scenery, fields: &'a [Field], goals: &'a [Goal]) -> Option<Self> {
        let sizes: Vec<Size> = fields.iter().map(Field::size).collect();
        let layout = Layout::best(&sizes, [MOST_CELLS[0] + GAP[0], MOST_CELLS[1] + GAP[1]], GAP);
        if layout.cell() < 1.0 {
            return None;
        }
        let [across, down] = layout.extent(1.0, GAP);
        let (rows, columns) = (down as u32 + 2, (across as u32 + 2).max(NARROWEST / CELL));
        let left = (columns - across as u32) as i32 * SIDE / 2;
        let origin = |plot: &Plot| (left + plot.left as i32 * SIDE, SIDE + plot.top as i32 * SIDE);
        let origins: Vec<(i32, i32)> = layout.plots(1.0, GAP).iter().map(origin).collect();

        let mut backdrop = Picture::filled(columns * CELL, rows * CELL, scenery.verge());
        for (row, column) in (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| (row, column))) {
            backdrop.draw(&Sprite::verge_at(scenery, row, column).picture(), column * SIDE, row * SIDE);
        }
        backdrop.draw(&Sprite::Flag(0).picture(), left + across as i32 * SIDE, 0);
        let grounds: Vec<&Ground> = fields.iter().map(|field| &**field.ground()).collect();
        for (ground, &origin) in grounds.iter().zip(&origins) {
            paint_ground(&mut backdrop, scenery, ground, origin);
        }
        let zoom = if across.max(down) <= DOUBLED_SIDE { 2 } else { 1 };
        Some(Self { scenery, grounds, goals, backdrop, origins, zoom })
    }

    pub fn in_motion(&self, acts: &[Act], seconds: f32) -> Picture {
        let mut picture = self.backdrop.clone();
        for (squad, act) in acts.iter().enumerate() {
            let mut board = Board::whole(self.scenery, self.grounds[squad]);
            board.lay(self.goals.get(squad), act.figures(seconds), act.gate(seconds));
            self.paint(&mut picture, squad, board, false);
        }
        picture
    }

    /// With the reasons why men stood in `last`, which has an act for each squad or is empty.
    pub fn at_rest(&self, fields: &[&Field], last: &[Act]) -> Picture {
        let mut picture = self.backdrop.clone();
        for (squad, field) in fields.iter().enumerate() {
            let (mut board, goal) = (Board::whole(self.scenery, self.grounds[squad]), self.goals.get(squad));
            board.lay_field(field, goal);
            if let Some(act) = last.get(squad) {
                board.hindrances(act.scene());
            }
            self.paint(&mut picture, squad, board, goal.is_some_and(|goal| goal.is_met(field)));
        }
        picture
    }

    fn paint(&self, picture: &mut Picture, squad: usize, board: Board, is_on_marks: bool) {
        if self.grounds.len() > 1 {
            self.paint_label(picture, squad, is_on_marks);
        }
        for stamp in board.stamps().into_iter().filter(|stamp| !is_bare_ground(stamp)) {
            stamp.draw_on(picture, self.origins[squad]);
        }
    }

    /// A strip under the field with the squad's number, which turns green when it is on its marks.
    fn paint_label(&self, picture: &mut Picture, squad: usize, is_on_marks: bool) {
        let ((left, top), [width, height]) = (self.origins[squad], pixels(self.grounds[squad]));
        let (paper, ink, sign) =
            if is_on_marks { (Ink::GREEN, Ink::BLACK, " ✓") } else { (Ink::NIGHT, Ink::TEXT, "") };
        let name = if width > 2 * CELL { "Squad " } else { "" };
        let top = top + height as i32 + 2;
        picture.fill(left - 2, top, width + 4, LABEL_HEIGHT, paper);
        picture.draw(&lettering(&format!("{name}{}{sign}", squad + 1), ink), left + 2, top + 2);
    }
}

fn pixels(ground: &Ground) -> [u32; 2] {
    [ground.size().columns(), ground.size().rows()].map(|lines| u32::from(lines) * CELL)
}

fn paint_ground(backdrop: &mut Picture, scenery: Scenery, ground: &Ground, (left, top): (i32, i32)) {
    let [width, height] = pixels(ground);
    backdrop.fill(left - 2, top - 2, width + 5, height + 6, Ink::SHADOW);
    backdrop.fill(left - 2, top - 2, width + 4, height + 4, scenery.kerb());
    let mut board = Board::whole(scenery, ground);
    board.lay(None, [], Gate::Shut);
    for stamp in board.stamps().into_iter().filter(is_bare_ground) {
        stamp.draw_on(backdrop, (left, top));
    }
}

fn is_bare_ground(stamp: &Stamp) -> bool {
    stamp.layer == Layer::Ground
}
