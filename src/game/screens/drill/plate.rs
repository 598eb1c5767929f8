//! The plate under a squad's field: its number, how near it is to its marks, and the button that enlarges it.

use bevy_egui::egui::{Align2, Painter, Rect, Sense, Ui, WidgetType, vec2};

use crate::art::Ink;
use crate::game::actions::{TimelineAction, ViewAction};
use crate::game::ui::{Paint, Style, Widgets};
use crate::game::view::{Tally, Verdict};

pub struct Plate {
    pub squad: usize,
    pub tally: Tally,
    /// It tells of the end of a drill that is being changed.
    pub is_forecast: bool,
    pub is_enlarged: bool,
}

/// The colour of a field's frame and plate, once there is something to say.
pub fn ink_of(verdict: Verdict) -> Option<Ink> {
    match verdict {
        Verdict::OnItsWay => None,
        Verdict::OnMarks => Some(Ink::GREEN),
        Verdict::Wrong => Some(Ink::RED),
    }
}

impl Plate {
    pub fn show(&self, ui: &mut Ui, area: Rect) {
        let button = ui.hotspot(area, &self.wordings()[0]);
        if button.clicked() {
            ui.ask(ViewAction::Enlarge((!self.is_enlarged).then_some(self.squad)));
        }
        let (paper, ink) = self.colours();
        ui.painter().fill(area, paper);
        if self.is_enlarged || button.hovered() {
            ui.painter().outline(area.shrink(2.0), if paper == Ink::NIGHT { Ink::GOLD } else { Ink::TEXT });
        }
        if ui.is_narrow() {
            return self.paint_words(ui, area);
        }

        let icon = Rect::from_center_size(area.right_center() - vec2(area.height() / 2.0, 0.0), vec2(10.0, 10.0));
        let has_icon = area.width() >= 100.0 && !self.is_enlarged;
        if has_icon {
            paint_corners(ui.painter(), icon, ink);
        }
        let rest = self.show_where(ui, area.with_max_x(area.right() - if has_icon { area.height() } else { 2.0 }));
        self.paint_words(ui, rest);
    }

    /// For where it is too low to be tapped.
    pub fn show_as_label(&self, ui: &mut Ui, area: Rect) {
        let label = ui.interact(area, ui.id().with(("plate", self.squad)), Sense::hover());
        ui.name(&label, WidgetType::Label, &self.wordings()[0]);
        ui.painter().fill(area, self.colours().0);
        self.paint_words(ui, area);
    }

    /// The paper and the ink.
    fn colours(&self) -> (Ink, Ink) {
        ink_of(self.tally.verdict).map_or((Ink::NIGHT, Ink::TEXT), |paper| (paper, Ink::BLACK))
    }

    fn paint_words(&self, ui: &mut Ui, area: Rect) {
        let (wordings, ink) = (self.wordings(), self.colours().1);
        let style = if area.height() >= 26.0 && !ui.is_narrow() { Style::heading(ink) } else { Style::small(ink) };
        let fitting = wordings.iter().find(|words| ui.set(words, style, f32::INFINITY).size().x <= area.width() - 8.0);
        let words = fitting.unwrap_or(&wordings[wordings.len() - 1]);
        ui.painter().caption(area.left_center() + vec2(6.0, 0.5), Align2::LEFT_CENTER, words, style, f32::INFINITY);
    }

    /// The button that takes the timeline to where it went wrong, if it did, at the right of `room`. Returns what is left.
    pub fn show_where(&self, ui: &mut Ui, room: Rect) -> Rect {
        if self.tally.verdict != Verdict::Wrong || self.is_forecast {
            return room;
        }
        let (words, width) = if room.width() >= 150.0 { ("Where?", 56.0) } else { ("?", 16.0) };
        let area = room.with_min_x(room.right() - width).shrink2(vec2(0.0, if ui.is_narrow() { 0.0 } else { 1.0 }));
        let button = ui.hotspot(area, &format!("Where did squad {} go wrong?", self.squad + 1));
        ui.painter().notched(area, if button.hovered() { Ink::BORDER } else { Ink::NIGHT });
        ui.painter().caption(area.center(), Align2::CENTER_CENTER, words, Style::small(Ink::TEXT), f32::INFINITY);
        if button.clicked() {
            ui.ask(TimelineAction::WhereItWentWrong(self.squad));
        }
        room.with_max_x(area.left())
    }

    /// From the fullest to the shortest. A sign goes with each colour, for those who cannot tell red from green.
    fn wordings(&self) -> [String; 4] {
        let (Tally { met, marks, men, lost, verdict }, number) = (self.tally, self.squad + 1);
        let placed = format!("{met}/{marks}");
        let (sign, full, short) = match verdict {
            Verdict::OnMarks if self.is_forecast => ("✓ ", "would be on its marks".into(), "on marks".into()),
            Verdict::OnMarks => ("✓ ", "on its marks".into(), "on marks".into()),
            Verdict::Wrong if lost > 0 => ("× ", format!("{placed} placed, {lost} too few"), format!("{lost} too few")),
            Verdict::Wrong if men > marks => {
                ("× ", format!("{placed} placed, {} too many", men - marks), format!("{} too many", men - marks))
            }
            Verdict::Wrong => ("× ", format!("{placed} placed"), placed),
            Verdict::OnItsWay if met == marks => {
                ("", format!("{placed} placed, {} too many", men - marks), format!("{} too many", men - marks))
            }
            Verdict::OnItsWay => ("", format!("{placed} placed"), placed),
        };
        [
            format!("{sign}Squad {number}: {full}"),
            format!("{sign}Squad {number}: {short}"),
            format!("{sign}{number}: {short}"),
            format!("{sign}{number}"),
        ]
    }
}

/// The usual sign for enlarging.
fn paint_corners(painter: &Painter, icon: Rect, ink: Ink) {
    for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
        for arm in [vec2(4.0, 2.0), vec2(2.0, 4.0)] {
            painter.fill(corner.align_size_within_rect(arm, icon), ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn a_plate_says_what_is_wrong_and_enlarges_its_field_or_puts_it_back() {
        let tally = Tally { met: 3, marks: 4, men: 6, lost: 0, verdict: Verdict::Wrong };
        for (is_enlarged, asked) in [(false, Some(1)), (true, None)] {
            let plate = Plate { squad: 1, tally, is_forecast: false, is_enlarged };
            let area = Rect::from_min_size(pos2(20.0, 20.0), vec2(90.0, 18.0));
            let mut panel = harness((), move |ui, ()| plate.show(ui, area));
            assert_eq!(click(&mut panel, "× Squad 2: 3/4 placed, 2 too many"), [ViewAction::Enlarge(asked).into()]);
            assert_eq!(click(&mut panel, "Where did squad 2 go wrong?"), [TimelineAction::WhereItWentWrong(1).into()]);
        }
    }
}
