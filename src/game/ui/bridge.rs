//! Joins egui to the rest of the app: its scale, its input and what its widgets ask for.

use std::sync::atomic::Ordering;

use bevy::a11y::ActionRequest;
use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, OutputCommand, TextEdit, Ui, UiBuilder};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPrimaryContextPass,
    PrimaryEguiContext,
};

use super::theme::{self, Look};
use super::{Room, Toast, fonts};
use crate::game::actions::{Asked, CopyText, Focus, PlayerAction};
use crate::game::flow::{Layer, Phase};
use crate::game::platform::clock::Instant;
use crate::game::platform::{Clipboard, is_touch_screen};
use crate::saves::Scale;

pub fn plugin(app: &mut App) {
    app.init_resource::<Frame>().init_resource::<Appearance>();
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.auto_create_primary_context = false;
    // The router feeds egui its keys and composed text, in order.
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    settings.input_system_settings.run_write_ime_messages_system = false;
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Notice).chain());
    // Otherwise a glyph that is new to egui's sheet is blank for its first frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, (spawn_camera, start_egui).chain());
    app.add_systems(
        Update,
        (
            (report_selection, forward_screen_reader, tell_the_time).in_set(Phase::Gather),
            (fit_to_window, fonts::fetch_missing_glyphs, copy_text).in_set(Phase::Show),
        ),
    );
    app.add_systems(PostUpdate, collect_actions.after(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource, Deref)]
pub struct Egui(egui::Context);

impl Egui {
    /// The whole window, for a screen to lay its panels out in.
    pub fn screen(&self, name: &'static str) -> Ui {
        let window = self.content_rect();
        let room = egui::Rect::from_min_size(window.min, window.size().max(Look::of(self).room().least_size()));
        Ui::new(self.0.clone(), name.into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(room))
    }
}

/// The settings that bear on drawing.
#[derive(Resource, Default, PartialEq)]
pub struct Appearance {
    pub scale: Scale,
    pub polite: bool,
    /// The name of the profile in use, where there is more than one.
    pub profile: Option<String>,
}

/// The window's size.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Frame {
    pub pixels: Vec2,
}

fn spawn_camera(mut commands: Commands) {
    // Pixel art has no edges to smooth, and software drawing is twice as fast without.
    commands.spawn((Camera2d, Msaa::Off, PrimaryEguiContext));
}

fn start_egui(mut context: Single<&mut EguiContext>, mut commands: Commands) {
    let context = context.get_mut().clone();
    theme::install(&context);
    context.enable_accesskit();
    commands.insert_resource(Egui(context));
}

fn fit_to_window(
    window: Single<&Window>,
    mut projection: Single<&mut Projection>,
    appearance: Res<Appearance>,
    egui: Res<Egui>,
    mut frame: ResMut<Frame>,
) {
    let (pixels, system_scale) = (window.physical_size().as_vec2(), window.scale_factor());
    frame.set_if_neq(Frame { pixels });
    let size = egui::vec2(pixels.x, pixels.y);
    let room = Room::choose(size / system_scale, is_touch_screen());
    theme::lay_out_for(&egui, room);
    egui.set_zoom_factor(room.scale(size, system_scale, appearance.scale) / system_scale);
    Look::of(&egui).polite.store(appearance.polite, Ordering::Relaxed);
    if let Ok(mut profile) = Look::of(&egui).profile.lock() {
        profile.clone_from(&appearance.profile);
    }
    // Sprites are placed in whole pixels of the screen.
    if let Projection::Orthographic(flat) = &**projection
        && flat.scale != system_scale
    {
        **projection = Projection::Orthographic(OrthographicProjection { scale: system_scale, ..flat.clone() });
    }
}

fn report_selection(egui: Res<Egui>, mut focus: ResMut<Focus>) {
    let state = egui.memory(|memory| memory.focused()).and_then(|id| TextEdit::load_state(&egui, id));
    focus.text_is_selected = state.and_then(|state| state.cursor.char_range()).is_some_and(|range| !range.is_empty());
}

/// bevy_egui tells screen readers what is there, but does not pass on what they ask for.
fn forward_screen_reader(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

/// Bevy dates a frame by the end of the last one. After a rest, egui would find the two clicks of a double click far apart.
fn tell_the_time(mut began: Local<Option<Instant>>, mut input: Single<&mut EguiInput>) {
    input.time = Some(began.get_or_insert_with(Instant::now).elapsed().as_secs_f64());
}

fn collect_actions(egui: Res<Egui>, output: Single<&EguiOutput>, mut actions: MessageWriter<PlayerAction>) {
    actions.write_batch(Look::of(&egui).take_actions());
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            actions.write(CopyText { text: text.clone(), what: "the text" }.into());
        }
    }
}

fn copy_text(mut copies: Asked<CopyText>, mut clipboard: ResMut<Clipboard>, mut toasts: MessageWriter<Toast>) {
    for CopyText { text, what } in copies.read() {
        toasts.write(copy_notice(what, clipboard.write(text)));
    }
}

fn copy_notice(what: &str, written: Result<(), String>) -> Toast {
    match written {
        Ok(()) => Toast::news(format!("Copied {what}.")),
        Err(cause) => Toast::warning(format!("The clipboard would not take {what}: {cause}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copied_is_said_only_if_it_was() {
        assert_eq!(copy_notice("the code", Ok(())).text, "Copied the code.");
        assert_eq!(copy_notice("the code", Err("busy".into())).text, "The clipboard would not take the code: busy");
    }
}
