//! Still pictures of a level that fit a given room, whatever the size of its field.

use super::sheet::TINT;
use super::sprite::{mark_inks, part, uniform};
use super::{Board, CELL, Ink, Layer, Picture, Scenery, Sprite, Stamp, far_view};
use crate::drill::{Field, Size};
use crate::puzzle::Goal;

/// Under this many pixels to a cell, there is no room for a figure.
const SMALLEST_TILE: u32 = 4;
/// Under this many, a figure would hide the arrow that it stands on.
const FIGURE_ON_ARROW: u32 = 12;
/// From this many, a real soldier fits.
const FULL_FIGURE: u32 = 28;

/// The field with its soldiers and marks, in at most `room` pixels across and down.
pub fn thumbnail(field: &Field, goal: &Goal, scenery: Scenery, room: [u32; 2]) -> Picture {
    let Some(tile) = tile(field.size(), room) else { return far_view::field(field, Some(goal), scenery, room) };
    let mut board = Board::whole(scenery, field.ground());
    board.lay_field(field, Some(goal));
    paint(board.stamps(), field.size(), tile)
}

/// The goal alone, with a man on each mark, in at most `room` pixels across and down.
pub fn goal_picture(field: &Field, goal: &Goal, scenery: Scenery, room: [u32; 2]) -> Picture {
    let Some(tile) = tile(field.size(), room) else { return far_view::goal(field.ground(), goal, scenery, room) };
    let mut board = Board::whole(scenery, field.ground());
    board.lay_goal(field, goal);
    let mut stamps = board.stamps();
    if tile < FIGURE_ON_ARROW && goal.marks().iter().any(|mark| mark.facing.is_some()) {
        stamps.retain(|stamp| !matches!(stamp.sprite, Sprite::Soldier(..) | Sprite::Anybody(_)));
    }
    paint(stamps, field.size(), tile)
}

/// Pixels to a cell, if figures can be drawn.
fn tile(size: Size, [width, height]: [u32; 2]) -> Option<u32> {
    let tile = (width / u32::from(size.columns())).min(height / u32::from(size.rows())).min(CELL);
    (tile >= SMALLEST_TILE).then_some(tile)
}

fn paint(stamps: Vec<Stamp>, size: Size, tile: u32) -> Picture {
    let mut picture = Picture::filled(u32::from(size.columns()) * tile, u32::from(size.rows()) * tile, Ink::CLEAR);
    let mut smalls = rustc_hash::FxHashMap::default();
    for stamp in stamps {
        if tile == CELL {
            stamp.draw_on(&mut picture, (0, 0));
        } else if stamp.layer <= Layer::Body
            && let Some(small) = smalls.entry(stamp.sprite).or_insert_with(|| small(stamp.sprite, tile))
        {
            let corner = |line: f32, length: u32| line as i32 * tile as i32 + (tile as i32 - length as i32) / 2;
            picture.draw(small, corner(stamp.column, small.width()), corner(stamp.row, small.height()));
        }
    }
    picture
}

/// What stands for a sprite on a small tile. Sampling the sprite itself would only make noise.
fn small(sprite: Sprite, tile: u32) -> Option<Picture> {
    let figure = |rank| {
        let height =
            [(17, 12), (8, 8), (6, 6), (5, 5)].into_iter().find(|size| tile >= size.0).map_or(4, |size| size.1);
        part(&format!("small-{height}")).picture.reinked(TINT, uniform(rank))
    };
    Some(match sprite {
        Sprite::Soldier(..) | Sprite::Anybody(_) | Sprite::Hat(_) if tile >= FULL_FIGURE => sprite.picture(),
        Sprite::Soldier(rank, ..) => figure(Some(rank)),
        Sprite::Anybody(_) => figure(None),
        Sprite::Ground { scenery, dark, .. } => Picture::filled(tile, tile, scenery.square(dark)),
        Sprite::Mark { rank, met, .. } => {
            let [paint, _, rim, outline] = mark_inks(rank, met);
            silhouette(sprite, tile, [paint, if rank.is_some() { rim } else { outline }])
        }
        Sprite::Sandbag => sandbags(tile),
        Sprite::Tent if tile >= FULL_FIGURE => sprite.picture(),
        Sprite::Tent => silhouette(sprite, tile, *b"WX"),
        Sprite::Plate { .. } => silhouette(sprite, tile, *b"tJ"),
        Sprite::Gate(_) => {
            let is_bar = |x: i32, y: i32| x % 2 == 0 || y == 1 || y == tile as i32 - 2;
            Picture::from_fn(tile, tile, |x, y| Ink(if is_bar(x, y) { b'J' } else { b't' }))
        }
        _ => return None,
    })
}

/// Courses of bags, laid like bricks.
fn sandbags(tile: u32) -> Picture {
    let (last, course) = (tile as i32 - 1, (tile as i32 / 3).max(2));
    Picture::from_fn(tile, tile, |x, y| {
        let is_joint = y % course == 0 || (x + y / course * course) % (2 * course) == 0;
        Ink(match (x.min(y) == 0 || x.max(y) == last, is_joint) {
            (true, _) => b'E',
            (false, true) => b'e',
            (false, false) => b'k',
        })
    })
}

/// The sprite's shape, in one ink with an edge of another.
fn silhouette(sprite: Sprite, tile: u32, [inside, edge]: [u8; 2]) -> Picture {
    let (picture, scale) = (sprite.picture(), CELL as f32 / tile as f32);
    let middle = |pixel: i32| ((pixel as f32 + 0.5) * scale).floor() as i32;
    let solid = |x, y| !matches!(picture.ink_at(middle(x), middle(y)), Ink::CLEAR | Ink::SHADOW);
    Picture::from_fn(tile, tile, |x, y| match solid(x, y) {
        true if solid(x - 1, y) && solid(x + 1, y) && solid(x, y - 1) && solid(x, y + 1) => Ink(inside),
        true => Ink(edge),
        false => Ink::CLEAR,
    })
}
