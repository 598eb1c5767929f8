//! Painting for what is a picture and not a widget: art, and the shapes and captions that go with it.

use std::hash::Hash;

use bevy_egui::egui::{
    Align2, Color32, ColorImage, Context, Id, Image, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};

use super::atlas::SHEET;
use super::text::dot;
use super::theme::Look;
use super::{Style, colour};
use crate::art::palette::Ink;
use crate::art::{self, CELL, Layout, Mood, Picture, Sprite};
use crate::drill::Size;
use crate::puzzle::Squad;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// A texture that has not been drawn for this many frames is dropped.
const KEPT_FOR_FRAMES: u64 = 30;
/// From this many pixels to a cell, the real sprites still read when they are shrunk, and they show more than small ones.
const SHRINKS_WELL: f32 = 19.0;

fn texture(
    context: &Context,
    key: impl Hash,
    filter: TextureOptions,
    make: impl FnOnce() -> ColorImage,
) -> TextureHandle {
    let (look, now) = (Look::of(context), context.cumulative_frame_nr());
    let mut textures = look.textures.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    let key = Id::new(bevy_egui::egui::util::hash(key));
    if !textures.contains_key(&key) {
        textures.retain(|_, (_, drawn)| *drawn + KEPT_FOR_FRAMES >= now);
    }
    let kept = textures.entry(key).or_insert_with(|| (context.load_texture("art", make(), filter), 0));
    kept.1 = now;
    kept.0.clone()
}

/// `make` is called only when nothing has been drawn under this key lately.
fn picture_texture(context: &Context, key: impl Hash, make: impl FnOnce() -> Picture) -> TextureHandle {
    texture(context, key, TextureOptions::NEAREST, || image_of(&make()))
}

fn image_of(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], &picture.rgba())
}

fn sprite_source(context: &Context, sprite: Sprite, zoom: f32) -> (TextureHandle, Rect, Vec2) {
    let size = SHEET.size.to_array().map(|side| side as usize);
    let sheet =
        texture(context, "sprites", TextureOptions::NEAREST, || ColorImage::from_rgba_unmultiplied(size, &SHEET.rgba));
    let (place, whole) = (SHEET.place(sprite), SHEET.size.as_vec2());
    let part = Rect::from_min_max((place.min / whole).to_array().into(), (place.max / whole).to_array().into());
    (sheet, part, vec2(place.width(), place.height()) * dot(context, zoom))
}

/// A sprite as an egui image, for buttons and layouts.
pub(super) fn sprite_image(context: &Context, sprite: Sprite, zoom: f32) -> Image<'static> {
    let (sheet, part, size) = sprite_source(context, sprite, zoom);
    Image::new((sheet.id(), size)).uv(part).fit_to_exact_size(size)
}

fn put_image(
    painter: &Painter,
    (texture, part, size): (TextureHandle, Rect, Vec2),
    centre: Pos2,
    tint: Color32,
) -> Rect {
    let area = Rect::from_min_size(snapped(painter, centre - size / 2.0), size);
    painter.image(texture.id(), area, part, tint);
    area
}

fn snapped(painter: &Painter, point: Pos2) -> Pos2 {
    (point * painter.pixels_per_point()).round() / painter.pixels_per_point()
}

pub trait Paint {
    fn painter(&self) -> &Painter;

    /// The points for one pixel of art at about this zoom, such that each covers whole pixels of the screen.
    fn dot(&self, zoom: f32) -> f32 {
        dot(self.painter().ctx(), zoom)
    }

    fn fill(&self, area: Rect, ink: Ink) {
        self.painter().rect_filled(area, 0.0, colour(ink));
    }

    /// A rectangle with its corners notched by one pixel of art.
    fn notched(&self, area: Rect, ink: Ink) {
        self.fill(area.shrink2(vec2(2.0, 0.0)), ink);
        self.fill(area.shrink2(vec2(0.0, 2.0)), ink);
    }

    fn framed(&self, area: Rect, border: Ink, inside: Ink) {
        self.notched(area, border);
        self.notched(area.shrink(2.0), inside);
    }

    /// Two points thick, just outside `area`.
    fn outline(&self, area: Rect, ink: Ink) {
        self.painter().rect_stroke(area, 0.0, Stroke::new(2.0, colour(ink)), StrokeKind::Outside);
    }

    /// The night behind the title and the map, with the scan lines of a tube.
    fn backdrop(&self, area: Rect) {
        self.fill(area, Ink::NIGHT);
        let mut top = area.bottom();
        for band in 0..14_u8 {
            let height = f32::from(14 - band) * 2.0;
            top -= height;
            self.fill(Rect::from_min_size(pos2(area.left(), top), vec2(area.width(), height)), Ink::PANEL);
            top -= f32::from(band + 1) * 2.0;
        }
    }

    /// Words that are part of a picture, in rows of at most `width`.
    fn caption(&self, at: Pos2, anchor: Align2, text: &str, style: Style, width: f32) -> Rect {
        let painter = self.painter();
        let text = painter.layout_job(style.job(painter.ctx(), text, width));
        let area = anchor.anchor_size(at, text.size());
        painter.galley(snapped(painter, area.min - text.rect.min.to_vec2()), text, Color32::WHITE);
        area
    }

    /// A caption with a hard shadow, which reads on any background.
    fn shadowed(&self, at: Pos2, anchor: Align2, text: &str, style: Style, width: f32) -> Rect {
        let shadow = Vec2::splat(self.dot((style.size / 8.0).floor()));
        self.caption(at + shadow, anchor, text, style.inked(Ink::BLACK), width);
        self.caption(at, anchor, text, style, width)
    }

    fn sprite(&self, sprite: Sprite, centre: Pos2, zoom: f32) -> Rect {
        put_image(self.painter(), sprite_source(self.painter().ctx(), sprite, zoom), centre, Color32::WHITE)
    }

    /// Three medals side by side, of which `won` shine.
    fn medals(&self, centre: Pos2, won: u8, zoom: f32) {
        for medal in 0..3 {
            let across = (f32::from(medal) - 1.0) * 15.0 * self.dot(zoom);
            self.sprite(Sprite::Medal { won: medal < won }, centre + vec2(across, 0.0), zoom);
        }
    }

    fn portrait(&self, name: &str, mood: Mood, centre: Pos2, zoom: f32, tint: Color32) -> Rect {
        let face = picture_texture(self.painter().ctx(), (name, mood), || art::portrait(name, mood));
        let size = face.size_vec2() * self.dot(zoom);
        put_image(self.painter(), (face, WHOLE, size), centre, tint)
    }

    fn logo(&self, centre: Pos2, zoom: f32) -> Rect {
        let logo = picture_texture(self.painter().ctx(), "logo", art::logo);
        let size = logo.size_vec2() * self.dot(zoom);
        put_image(self.painter(), (logo, WHOLE, size), centre, Color32::WHITE)
    }

    /// A picture for each squad, side by side in `room`. Each is made as for [`Paint::field_picture`].
    fn squad_pictures(&self, room: Rect, squads: &[Squad], key: impl Hash, make: impl Fn(&Squad, [u32; 2]) -> Picture) {
        const GAP: Vec2 = Vec2::splat(4.0);
        if let [only] = squads {
            self.field_picture(room, only.field.size(), key, |most| make(only, most));
            return;
        }
        let sizes: Vec<Size> = squads.iter().map(|squad| squad.field.size()).collect();
        let layout = Layout::best(&sizes, (room.size() + GAP).into(), GAP.into());
        let scale = self.painter().pixels_per_point();
        let pixels = layout.cell() * scale;
        let cell = if pixels < 1.0 { pixels } else { pixels.floor() } / scale;
        let corner = room.center() - Vec2::from(layout.extent(cell, GAP.into())) / 2.0;
        for (number, plot) in layout.plots(cell, GAP.into()).into_iter().enumerate() {
            // A little to spare, so that rounding never costs a pixel of each cell.
            let extent = vec2(sizes[number].columns().into(), sizes[number].rows().into()) * plot.cell;
            let room = Rect::from_min_size(corner + vec2(plot.left, plot.top), extent + Vec2::splat(0.1));
            self.field_picture(room, sizes[number], (&key, number), |most| make(&squads[number], most));
        }
    }

    /// A picture of a field of this size, as large as fits in the middle of `room`. `make` is told the most pixels that
    /// it may use, and is called only when the key or the room has changed.
    fn field_picture(&self, room: Rect, size: Size, key: impl Hash, make: impl FnOnce([u32; 2]) -> Picture) -> Rect {
        let (painter, cells) = (self.painter(), vec2(size.columns().into(), size.rows().into()));
        let pixels = (room.size() * painter.pixels_per_point()).floor().max(Vec2::splat(1.0));
        let (cell, whole) = ((pixels / cells).min_elem().floor(), |it: Vec2| [it.x as u32, it.y as u32]);
        let (picture, pixels) = if cell >= SHRINKS_WELL {
            // Enlarged past the size and then filtered down, pixel art stays sharp at any size.
            let times = (cell / CELL as f32).ceil() as u32;
            let image = || image_of(&make(whole(cells * CELL as f32)).enlarged(times));
            (texture(painter.ctx(), (key, times), TextureOptions::LINEAR, image), cells * cell)
        } else {
            let picture = picture_texture(painter.ctx(), (key, whole(pixels)), || make(whole(pixels)));
            let size = picture.size_vec2();
            (picture, size * (pixels / size).min_elem().floor().max(1.0))
        };
        put_image(painter, (picture, WHOLE, pixels / painter.pixels_per_point()), room.center(), Color32::WHITE)
    }
}

impl Paint for Painter {
    fn painter(&self) -> &Painter {
        self
    }
}
