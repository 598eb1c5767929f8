//! One look for every screen: the palette, the two faces, the scale, and a pen that draws with them.

mod atlas;
mod fonts;
mod pen;
mod style;
mod widgets;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use atlas::Atlas;
use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy_egui::egui::{self, TextureHandle, TextureOptions};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};
pub use pen::{Easel, Pen};
pub use style::{Style, capitalised, colour, sentence, title_or_untitled};
pub use widgets::{KEY_BAR, Shortcut};

use super::Phase;
use super::session::Preferences;
use crate::art::palette::Ink;
use crate::art::{self, Mood, Picture};
use crate::saves::Scale;

/// The smallest window that the layouts are made for, in points.
const SMALLEST: Vec2 = Vec2::new(800.0, 600.0);
/// The window that the layouts look best in.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// More than any one screen shows.
const MOST_PORTRAITS: usize = 1024;

/// What egui draws, from the back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Field,
    Screen,
    Card,
    Dialog,
    Sign,
    Toast,
}

pub fn plugin(app: &mut App) {
    let [red, green, blue] = Ink::GRASS.rgb();
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue))).init_resource::<Frame>().init_resource::<Atlas>();
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.auto_create_primary_context = false;
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Field, Layer::Screen, Layer::Card, Layer::Dialog, Layer::Sign, Layer::Toast).chain(),
    );
    // Otherwise a glyph that is new to egui's sheet is blank for its first frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, (spawn_camera, dress_egui).chain());
    app.add_systems(Update, (fit_to_window, fonts::fetch_missing_glyphs, forget_portraits).in_set(Phase::React));
}

/// The window as the layouts see it.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Frame {
    /// Pixels to a point.
    pub scale: f32,
    /// In points. Never smaller than the layouts need: a tiny window shows a corner of it.
    pub window: egui::Rect,
    pub pixels: Vec2,
}

impl Default for Frame {
    fn default() -> Self {
        Self::new(USUAL, 1.0, Scale::Auto)
    }
}

impl Frame {
    fn new(pixels: Vec2, system_scale: f32, setting: Scale) -> Self {
        let wanted = match setting {
            // By halves, which keep the display face's pixels whole.
            Scale::Auto => system_scale.max(((pixels / USUAL).min_element() * 2.0 + 0.1).floor() / 2.0),
            Scale::Percent(percent) => system_scale * f32::from(percent) / 100.0,
        };
        let scale = wanted.min((pixels / SMALLEST).min_element()).max(0.5);
        let points = (pixels / scale).max(SMALLEST);
        Self { scale, window: egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(points.x, points.y)), pixels }
    }
}

#[derive(Resource)]
pub struct Look {
    context: egui::Context,
    sprites: TextureHandle,
    logo: TextureHandle,
    /// By name, and whether shouting. Filled while drawing, hence the lock.
    portraits: Mutex<HashMap<(String, bool), TextureHandle>>,
    glyphs: Arc<fonts::Glyphs>,
}

fn texture(context: &egui::Context, width: u32, height: u32, rgba: &[u8]) -> TextureHandle {
    let image = egui::ColorImage::from_rgba_unmultiplied([width as usize, height as usize], rgba);
    context.load_texture("art", image, TextureOptions::NEAREST)
}

fn picture_texture(context: &egui::Context, picture: &Picture) -> TextureHandle {
    texture(context, picture.width(), picture.height(), &picture.rgba())
}

impl Look {
    fn portrait(&self, name: &str, mood: Mood) -> Option<TextureHandle> {
        let mut portraits = self.portraits.lock().ok()?;
        let entry = portraits.entry((name.to_owned(), matches!(mood, Mood::Shouting)));
        Some(entry.or_insert_with(|| picture_texture(&self.context, &art::portrait(name, mood))).clone())
    }
}

fn spawn_camera(mut commands: Commands) {
    // Pixel art has no edges to smooth, and software drawing is twice as fast without.
    commands.spawn((Camera2d, Msaa::Off, PrimaryEguiContext));
}

fn dress_egui(mut context: Single<&mut EguiContext>, atlas: Res<Atlas>, mut commands: Commands) {
    let context = context.get_mut().clone();
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.warn_on_id_clash = false;
        options.tessellation_options.feathering = false;
    });
    context.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.visuals.text_options.subpixel_binning = false;
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
        }
    });
    commands.insert_resource(Look {
        glyphs: Arc::new(fonts::install(&context)),
        sprites: texture(&context, atlas.size.x, atlas.size.y, &atlas.rgba),
        logo: picture_texture(&context, &art::logo()),
        portraits: Mutex::default(),
        context,
    });
}

fn fit_to_window(
    mut window: Single<&mut Window>,
    mut projection: Single<&mut Projection>,
    preferences: Res<Preferences>,
    look: Res<Look>,
    mut frame: ResMut<Frame>,
) {
    let mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if preferences.is_changed() && window.mode != mode {
        window.mode = mode;
    }
    let system_scale = window.scale_factor();
    frame.set_if_neq(Frame::new(window.physical_size().as_vec2(), system_scale, preferences.scale));
    look.context.set_zoom_factor(frame.scale / system_scale);
    // Sprites are placed in whole pixels of the screen.
    if let Projection::Orthographic(flat) = &**projection
        && flat.scale != system_scale
    {
        **projection = Projection::Orthographic(OrthographicProjection { scale: system_scale, ..flat.clone() });
    }
}

fn forget_portraits(look: Res<Look>) {
    if let Ok(mut portraits) = look.portraits.lock()
        && portraits.len() > MOST_PORTRAITS
    {
        portraits.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_grows_with_the_window_and_never_starves_the_layout() {
        let scale = |width, height, system, setting| Frame::new(Vec2::new(width, height), system, setting).scale;
        assert_eq!(scale(800.0, 600.0, 1.0, Scale::Auto), 1.0);
        assert_eq!(scale(1920.0, 1080.0, 1.0, Scale::Auto), 1.5);
        assert_eq!(scale(3840.0, 2160.0, 2.0, Scale::Auto), 3.0);
        assert_eq!(scale(1600.0, 1200.0, 2.0, Scale::Auto), 2.0);
        assert_eq!(scale(1920.0, 1080.0, 1.0, Scale::Percent(100)), 1.0);
        assert_eq!(scale(800.0, 600.0, 1.0, Scale::Percent(200)), 1.0);
        assert_eq!(Frame::new(Vec2::ONE, 1.0, Scale::Auto).window.size(), egui::vec2(800.0, 600.0));
    }
}
