//! Every sprite on one sheet, so that the whole field is one batch.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{Picture, Sprite as Art};

const ACROSS: u32 = 20;
/// How much the sheet is enlarged before it is filtered. That keeps art sharp at a size that is no whole multiple.
const ENLARGED: u32 = 3;

pub(super) struct Sheet {
    pub size: UVec2,
    pub rgba: Vec<u8>,
    places: HashMap<Art, Rect>,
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
    Sheet { size, rgba, places }
});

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
    /// A sprite at `zoom` pixels of the screen to one of the art.
    pub fn sprite(&self, art: Art, zoom: f32) -> Sprite {
        let (image, scale) = match zoom {
            ..1.0 => (&self.shrinking, 1.0),
            _ if zoom.fract() == 0.0 => (&self.crisp, 1.0),
            _ => (&self.between_sizes, ENLARGED as f32),
        };
        let part = SHEET.place(art);
        let rect = Some(Rect::from_corners(part.min * scale, part.max * scale));
        Sprite { image: image.clone(), rect, custom_size: Some(part.size() * zoom), ..default() }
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
