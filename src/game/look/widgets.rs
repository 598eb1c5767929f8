//! The cabinet's furniture: plates, buttons, key caps and the text box.

use std::ops::Range;

use bevy_egui::egui::text::CCursor;
use bevy_egui::egui::{Align2, Pos2, Rect, Sense, pos2, vec2};

use super::{Pen, Style, colour};
use crate::art::Sprite;
use crate::art::palette::Ink;
use crate::game::deed::Deed;
use crate::game::input::TextLine;

/// The height of the strip of keys at the foot of every screen.
pub const KEY_BAR: f32 = 26.0;

/// A key and what it does. With a deed, it is a button too.
#[derive(Clone)]
pub struct Shortcut {
    key: String,
    label: String,
    deed: Option<Deed>,
}

impl Shortcut {
    pub fn new(key: impl Into<String>, label: impl Into<String>, deed: impl Into<Deed>) -> Self {
        Self { deed: Some(deed.into()), ..Self::told(key, label) }
    }

    /// A key that has no button.
    pub fn told(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self { key: key.into(), label: label.into(), deed: None }
    }
}

impl Pen<'_> {
    /// Dims all that has been drawn so far.
    pub fn shade(&self) {
        self.wash(self.window(), colour(Ink::NIGHT).gamma_multiply(0.92));
    }

    /// The night behind the title and the map, with the scan lines of a tube.
    pub fn backdrop(&self) {
        let window = self.window();
        self.fill(window, Ink::NIGHT);
        let mut top = window.bottom();
        for band in 0..14_u8 {
            let height = f32::from(14 - band) * 2.0;
            top -= height;
            self.fill(Rect::from_min_size(pos2(0.0, top), vec2(window.width(), height)), Ink::PANEL);
            top -= f32::from(band + 1) * 2.0;
        }
    }

    /// A rectangle with its corners notched by one pixel of art.
    pub fn notched(&self, area: Rect, ink: Ink) {
        self.fill(area.shrink2(vec2(2.0, 0.0)), ink);
        self.fill(area.shrink2(vec2(0.0, 2.0)), ink);
    }

    /// Two points thick, just inside `area`.
    pub fn outline(&self, area: Rect, ink: Ink) {
        let inner = area.shrink(2.0);
        let sides = [
            area.with_max_y(inner.top()),
            area.with_min_y(inner.bottom()),
            area.with_max_x(inner.left()),
            area.with_min_x(inner.right()),
        ];
        sides.into_iter().for_each(|side| self.fill(side, ink));
    }

    pub fn framed(&self, area: Rect, border: Ink, inside: Ink) {
        self.notched(area, border);
        self.notched(area.shrink(2.0), inside);
    }

    /// A raised panel.
    pub fn plate(&self, area: Rect, border: Ink) {
        self.notched(area.expand(2.0).translate(vec2(0.0, 2.0)), Ink::BLACK);
        self.framed(area, border, Ink::PANEL);
    }

    /// The column at the right of a screen. Returns the room inside it.
    pub fn side_panel(&self, area: Rect) -> Rect {
        self.fill(area, Ink::PANEL);
        self.fill(area.with_max_x(area.left() + 2.0), Ink::BORDER);
        self.sense(area, Sense::CLICK | Sense::DRAG);
        area.shrink2(vec2(14.0, 10.0))
    }

    /// Figures with their names over them, side by side. Returns the top of what follows.
    pub fn figures(&self, corner: Pos2, width: f32, figures: &[(&str, String, Ink)]) -> f32 {
        let each = width / figures.len() as f32;
        for (place, (name, figure, ink)) in figures.iter().enumerate() {
            let tile =
                Rect::from_min_size(corner + vec2(each * place as f32, 0.0), vec2(each, 48.0)).shrink2(vec2(2.0, 0.0));
            self.notched(tile, Ink::NIGHT);
            self.text(tile.center_top() + vec2(0.0, 5.0), Align2::CENTER_TOP, name, Style::small(Ink::DIM));
            let fits = figure.chars().count() as f32 * 14.0 <= tile.width();
            let style = if fits { Style::heading(*ink) } else { Style::small(*ink).cut(tile.width()) };
            self.text(tile.center_bottom() - vec2(0.0, 15.0), Align2::CENTER_CENTER, figure, style);
        }
        corner.y + 48.0
    }

    /// A small heading with a rule to its right. Returns the top of what follows.
    pub fn section(&self, corner: Pos2, width: f32, title: &str) -> f32 {
        let text = self.text(corner, Align2::LEFT_TOP, title, Style::heading(Ink::SKY).cut(width));
        if text.width() + 8.0 < width {
            let rule = Rect::from_min_max(
                pos2(text.right() + 8.0, text.center().y - 1.0),
                pos2(corner.x + width, text.center().y + 1.0),
            );
            self.fill(rule, Ink::PANEL_LIGHT);
        }
        text.bottom() + 6.0
    }

    /// Three medals side by side, of which `won` shine.
    pub fn medals(&self, centre: Pos2, won: u8, zoom: f32) {
        for medal in 0..3 {
            let across = (f32::from(medal) - 1.0) * 15.0 * self.dot(zoom);
            self.sprite(Sprite::Medal { won: medal < won }, centre + vec2(across, 0.0), zoom);
        }
    }

    pub fn progress_bar(&self, area: Rect, share: f32) {
        self.framed(area, Ink::BORDER, Ink::NIGHT);
        let inner = area.shrink(4.0);
        self.fill(inner.with_max_x(inner.left() + inner.width() * share.clamp(0.0, 1.0)), Ink::GOLD);
    }

    pub fn shortcut_width(&self, shortcut: &Shortcut) -> f32 {
        [&shortcut.key, &shortcut.label]
            .iter()
            .map(|text| self.lay_out(text, Style::small(Ink::TEXT)).size().x)
            .sum::<f32>()
            + 17.0
    }

    /// A key cap and its label, starting at `left` and centred on its height.
    pub fn shortcut(&mut self, left: Pos2, shortcut: &Shortcut) -> Rect {
        let area = Rect::from_min_size(left - vec2(0.0, 11.0), vec2(self.shortcut_width(shortcut), 22.0));
        let touch = shortcut.deed.as_ref().map(|deed| (self.touch(area), deed));
        let lit = touch.as_ref().is_some_and(|(touch, _)| touch.hovered());
        let key = self.lay_out(&shortcut.key, Style::small(if lit { Ink::BLACK } else { Ink::GOLD }));
        let cap = Rect::from_min_size(left - vec2(0.0, 9.0), vec2(key.size().x + 10.0, 18.0));
        self.notched(cap, if lit { Ink::GOLD } else { Ink::PANEL_LIGHT });
        self.put(cap.center() - key.size() / 2.0, key);
        self.text(cap.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, &shortcut.label, Style::small(Ink::TEXT));
        if let Some((_, deed)) = touch.filter(|(touch, _)| touch.clicked()) {
            self.send(deed.clone());
        }
        area
    }

    /// Shortcuts in a row, centred in `area`. Those that do not fit are left out, so the most needed come first.
    pub fn shortcuts(&mut self, area: Rect, shortcuts: &[Shortcut]) {
        const GAP: f32 = 12.0;
        let mut total = -GAP;
        let fits = |shortcut: &&Shortcut| {
            let wider = total + GAP + self.shortcut_width(shortcut);
            total = if wider <= area.width() { wider } else { total };
            wider <= area.width()
        };
        let shown: Vec<&Shortcut> = shortcuts.iter().take_while(fits).collect();
        let mut left = area.center() - vec2(total / 2.0, 0.0);
        for shortcut in shown {
            left.x = self.shortcut(left, shortcut).right() + GAP;
        }
    }

    pub fn key_bar(&mut self, shortcuts: &[Shortcut]) {
        let bar = self.window().with_min_y(self.window().bottom() - KEY_BAR);
        self.fill(bar, Ink::BLACK);
        self.shortcuts(bar.shrink2(vec2(6.0, 0.0)), shortcuts);
    }

    /// Draws a line of editable text, with `ghost` in grey after it and the bytes of `fault` underlined.
    /// Returns the byte that a click asks the caret to go to.
    pub fn text_line(
        &mut self,
        area: Rect,
        line: &TextLine,
        style: Style,
        ghost: &str,
        fault: Option<Range<usize>>,
    ) -> Option<usize> {
        let text = self.lay_out_as_typed(line.text(), style);
        let offset = |byte: usize| {
            text.pos_from_cursor(CCursor::new(line.text().get(..byte).map_or(0, |text| text.chars().count()))).left()
        };
        let scrolled = (offset(line.caret()) + 12.0 - area.width()).max(0.0);
        let corner = pos2(area.left() - scrolled, area.center().y - text.size().y / 2.0);
        let span = |bytes: Range<usize>| {
            Rect::from_min_max(corner + vec2(offset(bytes.start), 0.0), corner + vec2(offset(bytes.end), text.size().y))
        };
        self.within(area, |pen| {
            pen.wash(span(line.selection()), colour(Ink::BORDER));
            if let Some(fault) = fault.map(span) {
                pen.wash(fault, colour(Ink::RED).gamma_multiply(0.35));
                pen.fill(Rect::from_min_size(fault.left_bottom(), vec2(fault.width().max(10.0), 2.0)), Ink::RED);
            }
            let typed = pen.put(corner, text.clone());
            let ghost_style = style.inked(Ink::DIM).cut((area.right() - typed.right()).max(0.0));
            pen.put(pos2(corner.x + offset(line.text().len()), corner.y), pen.lay_out_as_typed(ghost, ghost_style));
            // It does not blink: a timer would keep the window drawing while the player thinks.
            let caret = span(line.caret()..line.caret());
            pen.fill(caret.with_max_x(caret.left() + 2.0), Ink::GOLD);
        });
        let touch = self.sense(area, Sense::CLICK);
        let clicked = text.cursor_from_pos(touch.interact_pointer_pos().filter(|_| touch.clicked())? - corner);
        Some(line.text().char_indices().nth(clicked.index.into()).map_or(line.text().len(), |(byte, _)| byte))
    }
}
