//! A list of what to draw in this frame, and the pool of sprite entities that shows it.

use std::ops::Range;

use bevy::prelude::*;

use super::{Draw, Lens};
use crate::art::{Board, CELL, Ink, Layer, Scenery, Sprite as Art, Stamp, facing_ink};
use crate::game::ui::{Atlas, Frame};

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(PostUpdate, show_stamps.in_set(Draw::Sprites));
}

struct Placed {
    art: Art,
    tint: Color,
    /// In pixels of the screen.
    corner: Vec2,
    /// Pixels of the screen to one of the art.
    zoom: f32,
}

fn colour(ink: Ink) -> Color {
    let [red, green, blue] = ink.rgb();
    Color::srgb_u8(red, green, blue)
}

/// From back to front. It is emptied every frame, so nothing on screen can outlive the state that it was drawn from.
#[derive(Resource, Default)]
pub struct Canvas {
    placed: Vec<Placed>,
    /// That of the field which is being laid.
    lens: Lens,
    /// Its verge's colour is behind everything.
    pub(super) scenery: Scenery,
}

impl Canvas {
    /// One stamp over what has been laid, on the field that was laid last.
    pub fn stamp(&mut self, stamp: Stamp) {
        self.place(stamp, Color::WHITE, 1.0);
    }

    /// The board, and the land around it.
    pub fn lay(&mut self, board: Board, scenery: Scenery, lens: &Lens) {
        self.scenery = scenery;
        self.lay_verge(lens);
        self.lay_board(board, lens);
    }

    pub(super) fn lay_board(&mut self, board: Board, lens: &Lens) {
        self.lens = *lens;
        let stamps = board.stamps();
        let (ground, upon) = stamps.split_at(stamps.partition_point(|stamp| stamp.layer == Layer::Ground));
        ground.iter().for_each(|&stamp| self.stamp(stamp));
        // Where a man is too small for his shape to tell how he faces, the colour of his cell does.
        for &stamp in upon.iter().filter(|stamp| lens.colours_by_facing() && stamp.layer == Layer::Body) {
            if let Art::Soldier(_, facing, _) = stamp.sprite {
                self.place(Stamp { sprite: Art::Blank, ..stamp }, colour(facing_ink(facing)), 1.0);
            }
        }
        for &stamp in upon {
            self.place_magnified(stamp, lens.magnification());
        }
    }

    /// Men and their signs grow about the middle of their cell, and a pointer stays near its edge.
    fn place_magnified(&mut self, stamp: Stamp, times: f32) {
        // A tent grows less, or it would hide its neighbours.
        let times = if stamp.sprite == Art::Tent { times.sqrt() } else { times };
        let overhang = (times - 1.0) / 2.0;
        let (down, right) = match stamp.sprite {
            Art::Pointer(way) | Art::NextPointer(way) => way.offset(),
            Art::Tent | Art::Soldier(..) | Art::Anybody(_) | Art::Saluting(_) | Art::Hat(_) | Art::Stop(_) => (0, 0),
            _ => return self.stamp(stamp),
        };
        let shift = |way: i32| overhang * (1.0 + way as f32 * 0.6);
        let stamp = Stamp { row: stamp.row - shift(down), column: stamp.column - shift(right), ..stamp };
        self.place(stamp, Color::WHITE, times);
    }

    /// `size` is in cells.
    fn place(&mut self, stamp: Stamp, tint: Color, size: f32) {
        let (corner, zoom) = (self.lens.pixel(stamp.row, stamp.column).round(), self.lens.cell * size / CELL as f32);
        self.placed.push(Placed { art: stamp.sprite, tint: tint.with_alpha(stamp.opacity), corner, zoom });
    }

    /// The verge is a texture and not a grid, so under small cells it keeps its own size.
    pub(super) fn lay_verge(&mut self, lens: &Lens) {
        self.lens = *lens;
        let [rows, columns] = lens.view();
        let span = (1.5 * CELL as f32 / lens.cell).ceil() as i32;
        let patches = |lines: Range<i32>| lines.start.div_euclid(span)..=lines.end.div_euclid(span);
        let is_field = |lines: i32, count: u16| lines >= 0 && (lines + 1) * span <= count.into();
        for (down, across) in patches(rows).flat_map(|row| patches(columns.clone()).map(move |column| (row, column))) {
            if !is_field(down, lens.size.rows()) || !is_field(across, lens.size.columns()) {
                let (row, column) = ((down * span) as f32, (across * span) as f32);
                let sprite = Art::verge_at(self.scenery, down, across);
                let stamp = Stamp { sprite, row, column, layer: Layer::Ground, opacity: 1.0 };
                self.place(stamp, Color::WHITE, span as f32);
            }
        }
    }
}

#[derive(Component)]
struct Pooled;

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    atlas: Res<Atlas>,
    frame: Res<Frame>,
    mut behind: ResMut<ClearColor>,
    mut commands: Commands,
) {
    behind.0 = colour(canvas.scenery.verge());
    let mut pool = pool.iter_mut();
    for (order, Placed { art, tint, corner, zoom }) in canvas.placed.drain(..).enumerate() {
        let Some((sprite, offset)) = atlas.sprite(art, zoom) else { continue };
        let sprite = Sprite { color: tint, ..sprite };
        let middle = corner + offset - frame.pixels / 2.0;
        let transform = Transform::from_xyz(middle.x, -middle.y, order as f32 * 0.004);
        match pool.next() {
            Some((mut old_sprite, mut old_transform, mut visibility)) => {
                *old_sprite = sprite;
                old_transform.set_if_neq(transform);
                visibility.set_if_neq(Visibility::Inherited);
            }
            None => _ = commands.spawn((Pooled, sprite, transform)),
        }
    }
    pool.for_each(|(_, _, mut visibility)| _ = visibility.set_if_neq(Visibility::Hidden));
}
