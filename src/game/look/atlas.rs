//! Every sprite on one sheet, so that the whole field is one batch.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{Picture, Sprite as Art};

const ACROSS: u32 = 16;

#[derive(Resource)]
pub struct Atlas {
    pub(super) size: UVec2,
    pub(super) rgba: Vec<u8>,
    places: HashMap<Art, Rect>,
    pub crisp: Handle<Image>,
    /// The same sheet, filtered, for cells smaller than their art.
    pub smooth: Handle<Image>,
}

impl Atlas {
    /// In pixels of the sheet.
    pub fn place(&self, art: Art) -> Rect {
        self.places.get(&art).copied().unwrap_or_default()
    }

    pub fn image(size: UVec2, rgba: Vec<u8>, sampler: ImageSampler) -> Image {
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let format = TextureFormat::Rgba8UnormSrgb;
        Image { sampler, ..Image::new(extent, TextureDimension::D2, rgba, format, RenderAssetUsages::default()) }
    }
}

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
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
        let mut images = world.resource_mut::<Assets<Image>>();
        let [crisp, smooth] = [ImageSampler::nearest(), ImageSampler::linear()]
            .map(|sampler| images.add(Self::image(size, rgba.clone(), sampler)));
        Self { size, rgba, places, crisp, smooth }
    }
}
