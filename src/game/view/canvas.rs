//! A list of what to draw in this frame, and the pool of sprite entities that shows it.

use bevy::prelude::*;

use super::{Draw, Lens};
use crate::art::{CELL, Sprite as Art};
use crate::drill::{Cell, Ground, Soldier};
use crate::game::look::{Atlas, Frame};
use crate::puzzle::Mark;

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, show_stamps.in_set(Draw::Sprites));
}

/// From the back.
#[derive(Clone, Copy)]
pub enum Depth {
    Ground,
    Paint,
    Light,
    Ghost,
    Body,
    Badge,
    Emote,
}

pub struct Stamp {
    art: Art,
    /// The cell's top left corner, as (column, row).
    place: Vec2,
    depth: Depth,
    tint: Color,
    /// The share of its natural size.
    size: f32,
}

impl Stamp {
    pub fn tinted(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.tint.set_alpha(opacity);
        self
    }

    /// Shifts it by a share of a cell.
    pub fn nudged(&mut self, down: f32, right: f32) -> &mut Self {
        self.place += Vec2::new(right, down);
        self
    }

    pub fn shrunk(&mut self, size: f32) -> &mut Self {
        self.size = size;
        self
    }
}

/// Emptied every frame, so nothing on screen can outlive the state that it was drawn from.
#[derive(Resource, Default)]
pub struct Canvas(Vec<Stamp>);

impl Canvas {
    pub fn stamp_at(&mut self, art: Art, row: f32, column: f32, depth: Depth) -> &mut Stamp {
        self.0.push_mut(Stamp { art, place: Vec2::new(column, row), depth, tint: Color::WHITE, size: 1.0 })
    }

    pub fn stamp(&mut self, art: Art, cell: Cell, depth: Depth) -> &mut Stamp {
        self.stamp_at(art, cell.row.into(), cell.column.into(), depth)
    }

    /// A mark, lit if `holder` meets it. If he does not, what it asks for is repeated on top of him.
    pub fn lay_mark(&mut self, mark: Mark, holder: Option<Soldier>) {
        let (Mark { cell, facing, rank }, met) = (mark, holder.is_some_and(|soldier| mark.is_met_by(soldier)));
        self.stamp(Art::Mark { facing, rank, met }, cell, Depth::Paint);
        if holder.is_some() && !met {
            self.stamp(Art::Wish { facing, rank }, cell, Depth::Badge);
        }
    }

    /// The sand and sandbags in view, and the grass around them.
    pub fn lay_ground(&mut self, lens: &Lens, ground: &Ground) {
        let [rows, columns] = lens.view();
        // Grass is a texture and not a grid, so under small cells it keeps its own size.
        let span = (2.0 * CELL as f32 / lens.cell).ceil() as i32;
        let patches = |lines: std::ops::Range<i32>| lines.start.div_euclid(span)..=lines.end.div_euclid(span);
        let is_sand = |lines: i32, count: u16| lines >= 0 && (lines + 1) * span <= count.into();
        for (row, column) in patches(rows).flat_map(|row| patches(columns.clone()).map(move |column| (row, column))) {
            if !is_sand(row, ground.size().rows()) || !is_sand(column, ground.size().columns()) {
                let middle = |line: i32| (line * span) as f32 + (span - 1) as f32 / 2.0;
                self.stamp_at(Art::grass_at(row, column), middle(row), middle(column), Depth::Ground)
                    .shrunk(span as f32);
            }
        }
        let [rows, columns] = lens.field_in_view();
        for cell in rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column))) {
            self.stamp(Art::ground_at(cell), cell, Depth::Ground);
            if ground.has_sandbag(cell) {
                self.stamp(Art::Sandbag, cell, Depth::Body);
            }
        }
    }
}

#[derive(Component)]
struct Pooled;

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    lens: Single<&Lens>,
    atlas: Res<Atlas>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let zoom = lens.cell / CELL as f32;
    let image = if zoom < 1.0 { &atlas.smooth } else { &atlas.crisp };
    // Later stamps of one depth lie on earlier ones, except that those lower on screen lie on those higher up.
    canvas.0.sort_by(|one, other| {
        let key =
            |stamp: &Stamp| (stamp.depth as u8, if matches!(stamp.depth, Depth::Body) { stamp.place.y } else { 0.0 });
        key(one).partial_cmp(&key(other)).unwrap_or(std::cmp::Ordering::Equal)
    });
    let mut pool = pool.iter_mut();
    for (order, stamp) in canvas.0.drain(..).enumerate() {
        let part = atlas.place(stamp.art);
        let size = part.size() * if zoom < 1.0 { zoom * stamp.size } else { (zoom * stamp.size).round().max(1.0) };
        let corner = (lens.pixel(stamp.place.y + 0.5, stamp.place.x + 0.5) - size / 2.0).round();
        let middle = corner + size / 2.0 - frame.pixels / 2.0;
        let sprite =
            Sprite { image: image.clone(), rect: Some(part), custom_size: Some(size), color: stamp.tint, ..default() };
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
