//! Which layout the window has room for, and at what scale. It is chosen here, and every screen asks.

use bevy_egui::egui::{Vec2, vec2};

use crate::saves::Scale;

/// In a narrow layout, the least side of what can be tapped and the least size of text, in points.
pub const FINGER: f32 = 44.0;
pub(super) const SMALLEST_TEXT: f32 = 14.0;

/// The least room that the wide layout is made for, and the room that it looks best in.
const LEAST_WIDE: Vec2 = vec2(800.0, 600.0);
const USUAL: Vec2 = vec2(1280.0, 720.0);
/// A laptop's browser is often a little too low, and is better off with the wide layout shrunk this far.
const MOST_SHRUNK: f32 = 0.875;
const LEAST_UPRIGHT: f32 = 320.0;
const LEAST_ON_ITS_SIDE: f32 = 560.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Room {
    /// For keys and a mouse, with a panel beside the field.
    #[default]
    Wide,
    /// Narrow, with the panel under the field.
    Upright,
    /// Narrow, with the panel beside the field.
    OnItsSide,
}

impl Room {
    /// For a window of so many of the system's points. A finger needs the large controls at any size.
    pub(super) fn choose(size: Vec2, is_touch_screen: bool) -> Self {
        if !is_touch_screen && (size / LEAST_WIDE).min_elem() >= MOST_SHRUNK {
            Self::Wide
        } else if size.x >= LEAST_ON_ITS_SIDE && size.x > size.y {
            Self::OnItsSide
        } else {
            Self::Upright
        }
    }

    /// A narrow layout is made for a finger: it has large text and controls, and buttons in place of hints for keys.
    pub fn is_narrow(self) -> bool {
        self != Self::Wide
    }

    /// Under this height, which is what a keyboard on the screen leaves, a screen shows only what typing needs.
    pub(super) fn least_height(self) -> f32 {
        match self {
            Self::Wide => 0.0,
            Self::Upright => 480.0,
            Self::OnItsSide => 250.0,
        }
    }

    /// A window that is smaller still shows a corner of the layout.
    pub(super) fn least_size(self) -> Vec2 {
        match self {
            Self::Wide => LEAST_WIDE,
            Self::Upright => vec2(LEAST_UPRIGHT, 160.0),
            Self::OnItsSide => vec2(LEAST_ON_ITS_SIDE, 96.0),
        }
    }

    /// Pixels to a point.
    pub(super) fn scale(self, pixels: Vec2, system_scale: f32, setting: Scale) -> f32 {
        let wanted = match setting {
            // By halves, which keep the display face's pixels whole.
            Scale::Auto => system_scale.max(((pixels / USUAL).min_elem() * 2.0 + 0.1).floor() / 2.0),
            Scale::Percent(percent) => system_scale * f32::from(percent) / 100.0,
        };
        let fits = (pixels / self.least_size()).min_elem();
        // By steps, because egui keeps the glyphs of every scale that a dragged window has passed through.
        let fits = (fits * 16.0).floor() / 16.0;
        wanted.min(fits).max(0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(width: f32, height: f32, system: f32, setting: Scale) -> f32 {
        let pixels = vec2(width, height);
        Room::choose(pixels / system, false).scale(pixels, system, setting)
    }

    #[test]
    fn the_scale_grows_with_the_window_and_never_starves_the_layout() {
        assert_eq!(scale(800.0, 600.0, 1.0, Scale::Auto), 1.0);
        assert_eq!(scale(1920.0, 1080.0, 1.0, Scale::Auto), 1.5);
        assert_eq!(scale(3840.0, 2160.0, 2.0, Scale::Auto), 3.0);
        assert_eq!(scale(1600.0, 1200.0, 2.0, Scale::Auto), 2.0);
        assert_eq!(scale(1920.0, 1080.0, 1.0, Scale::Percent(100)), 1.0);
        assert_eq!(scale(800.0, 600.0, 1.0, Scale::Percent(200)), 1.0);
        assert!((700..750).all(|width| scale(width as f32, 600.0, 1.0, Scale::Auto) == 0.875));
    }

    #[test]
    fn a_phone_keeps_its_own_scale_and_its_layout_when_the_keyboard_comes_up() {
        let phones = [
            (360.0, 640.0, Room::Upright),
            (360.0, 300.0, Room::Upright),
            (780.0, 340.0, Room::OnItsSide),
            (780.0, 120.0, Room::OnItsSide),
        ];
        for (width, height, room) in phones {
            assert_eq!(Room::choose(vec2(width, height), true), room);
            for ratio in [1.0, 2.625, 3.5, 4.0] {
                assert_eq!(scale(width * ratio, height * ratio, ratio, Scale::Auto), ratio);
            }
        }
        assert_eq!(scale(1200.0, 2400.0, 3.0, Scale::Percent(125)), 3.75);
    }

    #[test]
    fn a_tablet_is_laid_out_for_a_finger_and_a_low_laptop_for_keys() {
        assert_eq!(Room::choose(vec2(1024.0, 768.0), true), Room::OnItsSide);
        assert_eq!(Room::choose(vec2(1280.0, 550.0), false), Room::Wide);
    }
}
