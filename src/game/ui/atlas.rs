//! Every sprite on one sheet, so that the whole field is one batch.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{Ink, Picture, Sprite as Art};

const ACROSS: u32 = 20;
/// How much the sheet is enlarged before it is filtered. That keeps art sharp at a size that is no whole multiple.
const ENLARGED: u32 = 3;

pub(super) struct Sheet {
    pub size: UVec2,
    pub rgba: Vec<u8>,
    places: HashMap<Art, Rect>,
    /// See [`worth_drawing`].
    trimmed: HashMap<Art, Rect>,
}

pub(super) static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    let pictures: Vec<(Art, Picture)> = Art::all().into_iter().map(|art| (art, art.picture())).collect();
    let pitch = 2 + pictures.iter().map(|(_, picture)| picture.width().max(picture.height())).max().unwrap_or(0);
    let size = UVec2::new(ACROSS, (pictures.len() as u32).div_ceil(ACROSS)) * pitch;
    let (mut rgba, mut places) = (vec![0; size.element_product() as usize * 4], HashMap::new());
    for (number, (art, picture)) in (0..).zip(&pictures) {
        let corner = UVec2::new(number % ACROSS, number / ACROSS) * pitch;
        let (extent, pixels) = (UVec2::new(picture.width(), picture.height()), picture.rgba());
        // The edge is repeated one pixel outward, so that filtering never draws a seam between tiles.
        for at in (0..extent.y + 2).flat_map(|y| (0..extent.x + 2).map(move |x| UVec2::new(x, y))) {
            let (from, to) = (at.clamp(UVec2::ONE, extent) - 1, corner + at);
            let (from, to) = ((from.y * extent.x + from.x) as usize * 4, (to.y * size.x + to.x) as usize * 4);
            rgba[to..to + 4].copy_from_slice(&pixels[from..from + 4]);
        }
        places.insert(*art, URect::from_corners(corner + 1, corner + 1 + extent).as_rect());
    }
    let trimmed = pictures.iter().filter_map(|(art, picture)| Some((*art, worth_drawing(*art, picture)?.as_rect())));
    Sheet { size, rgba, places, trimmed: trimmed.collect() }
});

/// The part of a sprite that differs from what is behind it, with a pixel to spare for filtering. Without a graphics
/// card a frame's time goes on the pixels that sprites cover, clear ones too.
fn worth_drawing(art: Art, picture: &Picture) -> Option<IRect> {
    let behind = if let Art::Verge { scenery, .. } = art { scenery.verge() } else { Ink::CLEAR };
    let whole = IRect::new(0, 0, picture.width() as i32, picture.height() as i32);
    let pixels = (0..whole.height()).flat_map(|y| (0..whole.width()).map(move |x| IVec2::new(x, y)));
    let inked = pixels.filter(|at| picture.ink_at(at.x, at.y) != behind).map(|at| IRect::from_corners(at - 1, at + 2));
    inked.reduce(|one, other| one.union(other)).map(|part| part.intersect(whole))
}

impl Sheet {
    /// In pixels of the sheet.
    pub fn place(&self, art: Art) -> Rect {
        self.places.get(&art).copied().unwrap_or_default()
    }

    fn enlarged(&self) -> Vec<u8> {
        let widen = |row: &[u8]| row.chunks(4).flat_map(|pixel| pixel.repeat(ENLARGED as usize)).collect::<Vec<u8>>();
        self.rgba.chunks(self.size.x as usize * 4).flat_map(|row| widen(row).repeat(ENLARGED as usize)).collect()
    }
}

/// The sheet as Bevy's images.
#[derive(Resource)]
pub struct Atlas {
    crisp: Handle<Image>,
    shrinking: Handle<Image>,
    between_sizes: Handle<Image>,
}

impl Atlas {
    /// A sprite at `zoom` pixels of the screen to one of the art, and how far its middle is from the art's corner. There
    /// is none for art that would not show.
    pub fn sprite(&self, art: Art, zoom: f32) -> Option<(Sprite, Vec2)> {
        let (image, scale) = match zoom {
            ..1.0 => (&self.shrinking, 1.0),
            _ if zoom.fract() == 0.0 => (&self.crisp, 1.0),
            _ => (&self.between_sizes, ENLARGED as f32),
        };
        let (corner, part) = (SHEET.place(art).min, SHEET.trimmed.get(&art)?);
        let rect = Some(Rect::from_corners((corner + part.min) * scale, (corner + part.max) * scale));
        let sprite = Sprite { image: image.clone(), rect, custom_size: Some(part.size() * zoom), ..default() };
        Some((sprite, part.center() * zoom))
    }

    pub fn image(size: UVec2, rgba: Vec<u8>, sampler: ImageSampler) -> Image {
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let format = TextureFormat::Rgba8UnormSrgb;
        Image { sampler, ..Image::new(extent, TextureDimension::D2, rgba, format, RenderAssetUsages::RENDER_WORLD) }
    }
}

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        Self {
            crisp: images.add(Self::image(SHEET.size, SHEET.rgba.clone(), ImageSampler::nearest())),
            shrinking: images.add(Self::image(SHEET.size, SHEET.rgba.clone(), ImageSampler::linear())),
            between_sizes: images.add(Self::image(SHEET.size * ENLARGED, SHEET.enlarged(), ImageSampler::linear())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Scenery;

    #[test]
    fn only_what_differs_from_the_background_is_drawn() {
        let (verge, grass) = (Art::Verge { scenery: Scenery::Parade, decor: 0 }, Scenery::Parade.verge());
        let mut picture = Picture::filled(16, 16, grass);
        assert_eq!(worth_drawing(verge, &picture), None);
        assert_eq!(worth_drawing(Art::Blank, &picture), Some(IRect::new(0, 0, 16, 16)));
        picture.dot(0, 5, Ink::TEXT);
        picture.dot(7, 9, Ink::TEXT);
        assert_eq!(worth_drawing(verge, &picture), Some(IRect::new(0, 4, 9, 11)));
    }
}
