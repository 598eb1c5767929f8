//! Text, pictures and pointer areas, in points, snapped to the screen's pixels.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, FontFamily, FontId, Galley, LayerId, Pos2, Rect, Response, Sense,
    TextureId, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::fonts::display_family;
use super::{Atlas, Frame, Look, Style, colour};
use crate::art::palette::Ink;
use crate::art::{FONT_GRID, Mood, Sprite};
use crate::game::deed::Deed;
use crate::game::session::Preferences;
use crate::language;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// What a drawing system needs to get a [`Pen`].
#[derive(SystemParam)]
pub struct Easel<'w, 's> {
    look: Res<'w, Look>,
    atlas: Res<'w, Atlas>,
    frame: Res<'w, Frame>,
    preferences: Res<'w, Preferences>,
    commands: Commands<'w, 's>,
}

impl Easel<'_, '_> {
    /// `name` must differ between the systems that draw in one frame.
    pub fn pen(&mut self, name: &'static str) -> Pen<'_> {
        let place = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.frame.window);
        Pen {
            ui: Ui::new(self.look.context.clone(), name.into(), place),
            look: &self.look,
            atlas: &self.atlas,
            frame: *self.frame,
            polite: self.preferences.polite,
            commands: self.commands.reborrow(),
        }
    }
}

pub struct Pen<'a> {
    ui: Ui,
    look: &'a Look,
    atlas: &'a Atlas,
    frame: Frame,
    polite: bool,
    commands: Commands<'a, 'a>,
}

impl Pen<'_> {
    pub fn window(&self) -> Rect {
        self.frame.window
    }

    pub fn is_polite(&self) -> bool {
        self.polite
    }

    pub fn send(&mut self, deed: impl Into<Deed>) {
        deed.into().send(&mut self.commands);
    }

    /// Runs `draw` with nothing outside `area` drawn or clickable.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.ui.clip_rect();
        self.ui.set_clip_rect(outer.intersect(area));
        draw(self);
        self.ui.set_clip_rect(outer);
    }

    fn snap(&self, point: Pos2) -> Pos2 {
        (point * self.frame.scale).round() / self.frame.scale
    }

    /// The points for one pixel of art at about this zoom, such that each covers whole pixels of the screen.
    pub fn dot(&self, zoom: f32) -> f32 {
        (zoom * self.frame.scale + 0.01).floor().max(1.0) / self.frame.scale
    }

    pub fn fill(&self, area: Rect, ink: Ink) {
        self.wash(area, colour(ink));
    }

    pub fn wash(&self, area: Rect, colour: Color32) {
        self.ui.painter().rect_filled(area, 0.0, colour);
    }

    /// Sets text that may come from anywhere: nothing in it is obeyed, and polite wording is applied.
    pub fn lay_out(&self, text: &str, style: Style) -> Arc<Galley> {
        let lines: Vec<Cow<str>> = text.lines().map(language::plain).collect();
        let text = lines.join("\n");
        self.lay_out_as_typed(&if self.polite { language::polite(&text) } else { text.as_str().into() }, style)
    }

    /// Sets text character for character, for a line that has a caret in it.
    pub fn lay_out_as_typed(&self, text: &str, style: Style) -> Arc<Galley> {
        let (text, all_display) = self.look.glyphs.drawable(text.into());
        let grid = FONT_GRID as f32;
        // A heading that the pixel face cannot spell is set whole in the reading face, not in a mixture.
        let font = match style.display && all_display {
            true => FontId::new(grid * self.dot(style.size / grid), display_family()),
            false => FontId::new(style.size, FontFamily::Monospace),
        };
        let mut job = LayoutJob::simple(text.into_owned(), font, colour(style.ink), style.width);
        job.wrap.max_rows = style.rows;
        job.wrap.break_anywhere = style.rows == 1;
        job.halign = if style.centred { Align::Center } else { Align::LEFT };
        self.ui.painter().layout_job(job)
    }

    /// Draws set text with its top left corner at `corner`.
    pub fn put(&self, corner: Pos2, text: Arc<Galley>) -> Rect {
        let area = Rect::from_min_size(corner, text.size());
        self.ui.painter().galley(self.snap(corner - text.rect.min.to_vec2()), text, Color32::WHITE);
        area
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, style: Style) -> Rect {
        let text = self.lay_out(text, style);
        self.put(anchor.anchor_size(at, text.size()).min, text)
    }

    /// Text with a hard shadow, which reads on any background.
    pub fn shadowed(&self, at: Pos2, anchor: Align2, text: &str, style: Style) -> Rect {
        self.text(at + Vec2::splat(self.dot((style.size / 8.0).floor())), anchor, text, style.inked(Ink::BLACK));
        self.text(at, anchor, text, style)
    }

    fn image(&self, texture: TextureId, part: Rect, centre: Pos2, size: Vec2, tint: Color32) -> Rect {
        let area = Rect::from_min_size(self.snap(centre - size / 2.0), size);
        self.ui.painter().image(texture, area, part, tint);
        area
    }

    pub fn sprite(&self, sprite: Sprite, centre: Pos2, zoom: f32) -> Rect {
        let (place, sheet) = (self.atlas.place(sprite), self.atlas.size.as_vec2());
        let part = Rect::from_min_max((place.min / sheet).to_array().into(), (place.max / sheet).to_array().into());
        let size = vec2(place.width(), place.height()) * self.dot(zoom);
        self.image(self.look.sprites.id(), part, centre, size, Color32::WHITE)
    }

    pub fn portrait(&self, name: &str, mood: Mood, centre: Pos2, zoom: f32, tint: Color32) -> Rect {
        self.look.portrait(name, mood).map_or(Rect::NOTHING, |portrait| {
            self.image(portrait.id(), WHOLE, centre, portrait.size_vec2() * self.dot(zoom), tint)
        })
    }

    pub fn logo(&self, centre: Pos2, zoom: f32) -> Rect {
        self.image(self.look.logo.id(), WHOLE, centre, self.look.logo.size_vec2() * self.dot(zoom), Color32::WHITE)
    }

    /// The pointer's dealings with an area. Areas asked about later lie on top.
    pub fn sense(&self, area: Rect, sense: Sense) -> Response {
        let place = [area.left(), area.top(), area.right(), area.bottom()].map(f32::to_bits);
        self.ui.interact(area, self.ui.id().with(place), sense)
    }

    pub fn touch(&self, area: Rect) -> Response {
        self.sense(area, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Keeps the pointer from all that has been drawn so far.
    pub fn block_pointer(&mut self) -> Response {
        self.sense(self.window(), Sense::CLICK | Sense::DRAG)
    }

    /// Whether the pointer is moving over the area. One that merely rests there must not take the cursor from the keys.
    pub fn is_pointed_at(&self, response: &Response) -> bool {
        response.hovered() && self.ui.input(|input| input.pointer.delta() != Vec2::ZERO)
    }

    /// The wheel's notches in this frame, up positive, if the pointer is over the area.
    pub fn wheel(&self, response: &Response) -> f32 {
        let notches = |event: &egui::Event| match event {
            egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / 40.0,
            egui::Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        if response.contains_pointer() { self.ui.input(|input| input.events.iter().map(notches).sum()) } else { 0.0 }
    }
}
