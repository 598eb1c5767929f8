//! The arcade look, as a style for egui's own widgets, and the frames that panels stand in.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use bevy_egui::egui::style::{ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{
    self, Context, CornerRadius, CursorIcon, FontId, Frame, Id, Margin, Panel, Stroke, TextStyle, TextureHandle, Ui,
    vec2,
};

use super::fonts::{self, Glyphs};
use super::room::SMALLEST_TEXT;
use super::{FINGER, Paint, Room, Widgets, colour};
use crate::art::palette::Ink;
use crate::game::actions::PlayerAction;

/// What our widgets need besides egui's style. It is kept in the context, so that they take only a `Ui`.
pub(super) struct Look {
    pub glyphs: Glyphs,
    pub polite: AtomicBool,
    room: Mutex<Room>,
    /// See [`super::Appearance`].
    pub profile: Mutex<Option<String>>,
    /// Each with the frame in which it was last drawn.
    pub textures: Mutex<HashMap<Id, (TextureHandle, u64)>>,
    /// What widgets have asked for in this frame.
    outbox: Mutex<Vec<PlayerAction>>,
}

impl Look {
    pub fn of(context: &Context) -> Arc<Self> {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| install(context))
    }

    pub fn room(&self) -> Room {
        self.room.lock().map(|room| *room).unwrap_or_default()
    }

    pub fn ask(&self, action: PlayerAction) {
        self.outbox.lock().iter_mut().for_each(|outbox| outbox.push(action.clone()));
    }

    pub fn take_actions(&self) -> Vec<PlayerAction> {
        self.outbox.lock().map(|mut outbox| std::mem::take(&mut *outbox)).unwrap_or_default()
    }
}

/// The fonts take effect in the next frame.
pub(super) fn install(context: &Context) -> Arc<Look> {
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.warn_on_id_clash = false;
        // Nothing takes a long press, and on a slow machine one frame can outlast egui's limit.
        options.input_options.max_click_duration = f64::INFINITY;
        // Without it a rounded corner is a notch of whole pixels.
        options.tessellation_options.feathering = false;
    });
    context.all_styles_mut(restyle);
    let glyphs = fonts::install(context);
    let look = Arc::new(Look {
        glyphs,
        polite: false.into(),
        room: Mutex::default(),
        profile: Mutex::default(),
        textures: Mutex::default(),
        outbox: Mutex::default(),
    });
    context.data_mut(|data| data.insert_temp(Id::NULL, look.clone()));
    look
}

pub(super) fn lay_out_for(context: &Context, room: Room) {
    if let Ok(mut chosen) = Look::of(context).room.lock()
        && *chosen != room
    {
        *chosen = room;
        context.all_styles_mut(|style| resize(style, room));
    }
}

fn resize(style: &mut egui::Style, room: Room) {
    let (text, padding, control) = if room.is_narrow() { (SMALLEST_TEXT, 10.0, FINGER) } else { (12.0, 4.0, 20.0) };
    style.text_styles.insert(TextStyle::Button, FontId::monospace(text));
    style.spacing.button_padding = vec2(padding, 2.0);
    style.spacing.interact_size = vec2(control, control);
}

fn restyle(style: &mut egui::Style) {
    // Any timer in egui would keep the window drawing while the player thinks.
    style.animation_time = 0.0;
    style.scroll_animation = ScrollAnimation::none();
    style.visuals.text_cursor.blink = false;

    style.text_styles.values_mut().for_each(|font| *font = FontId::monospace(14.0));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, 4.0);
    resize(style, Room::Wide);
    style.spacing.scroll = ScrollStyle { bar_width: 5.0, bar_inner_margin: 3.0, ..ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    visuals.text_options.subpixel_binning = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colour(Ink::GOLD));
    visuals.selection.bg_fill = colour(Ink::BORDER);
    visuals.selection.stroke = Stroke::new(2.0, colour(Ink::TEXT));
    visuals.extreme_bg_color = colour(Ink::NIGHT);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    // Tooltips are the only windows of egui's own.
    (visuals.window_fill, visuals.window_stroke) = (colour(Ink::NIGHT), Stroke::new(2.0, colour(Ink::BORDER)));
    (visuals.menu_corner_radius, visuals.popup_shadow) = (CornerRadius::same(3), egui::Shadow::NONE);
    visuals.disabled_alpha = 0.4;
    visuals.clip_rect_margin = 0.0;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, Ink::PANEL_LIGHT),
        (&mut widgets.inactive, Ink::PANEL_LIGHT),
        (&mut widgets.hovered, Ink::BORDER),
        (&mut widgets.active, Ink::BORDER),
        (&mut widgets.open, Ink::BORDER),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (colour(Ink::BORDER), colour(fill));
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::NONE, Stroke::new(1.0, colour(Ink::TEXT)));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(2), 0.0);
    }
}

/// A box with a border.
pub fn card(border: Ink, inside: Ink) -> Frame {
    Frame::new().fill(colour(inside)).stroke(Stroke::new(2.0, colour(border))).corner_radius(3).inner_margin(8)
}

/// A band across the window, with no border.
pub fn strip(panel: Panel, fill: Ink, margin: Margin) -> Panel {
    panel.resizable(false).show_separator_line(false).frame(Frame::new().fill(colour(fill)).inner_margin(margin))
}

/// The column at the right of a screen. On an upright phone it lies across the foot.
pub fn side_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = ui.available_height() * 0.45;
    side_panel_of_height(ui, height, contents);
}

/// `height` counts only on an upright phone.
pub fn side_panel_of_height(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (room, whole) = (ui.room(), ui.max_rect().width());
    let (panel, size, margin) = match room {
        Room::Wide => (Panel::right("side"), (whole * 0.3).clamp(280.0, 420.0), Margin::symmetric(12, 8)),
        Room::OnItsSide => (Panel::right("beside"), (whole * 0.46).clamp(320.0, 440.0), Margin::symmetric(8, 6)),
        Room::Upright => (Panel::bottom("below"), height, Margin::symmetric(8, 6)),
    };
    let area = strip(panel, Ink::PANEL, margin).exact_size(size.round()).show(ui, contents).response.rect;
    let edge = match room {
        Room::Upright => area.with_max_y(area.top() + 2.0),
        Room::Wide | Room::OnItsSide => area.with_max_x(area.left() + 2.0),
    };
    ui.painter().fill(edge, Ink::BORDER);
}
