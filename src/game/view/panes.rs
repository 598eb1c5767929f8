//! Which squads' fields are on screen, and where.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};

use super::Lens;
use super::lens::crisp_cell;
use crate::art::Layout;
use crate::drill::Size;
use crate::game::actions::{Asked, ViewAction};
use crate::game::flow::Phase;
use crate::game::soldiers::Drill;

/// The most points of spare room that go between two fields.
const WIDEST_GAP: f32 = 28.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Panes>().add_systems(Update, steer.in_set(Phase::Decide));
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pane {
    pub squad: usize,
    pub lens: Lens,
}

/// The points that each field needs round it, for its numbers and its plate.
#[derive(Clone, Copy)]
pub struct Margins {
    pub before: egui::Vec2,
    pub after: egui::Vec2,
}

#[derive(Component, Clone, Default, PartialEq)]
pub struct Panes {
    pub shown: Vec<Pane>,
    /// The squad that has the stage to itself, of several.
    pub enlarged: Option<usize>,
    pub squads: usize,
}

impl Panes {
    /// Every field, as large as `stage` allows. `area` is all of the ground in view, and `scale` the pixels to a point.
    pub fn side_by_side(sizes: &[Size], area: Rect, stage: Rect, margins: Margins, scale: f32) -> Self {
        let (room, margin) = (stage.size() * scale, (margins.before + margins.after) * scale);
        let layout = Layout::best(sizes, room.into(), margin.into());
        let longest = sizes.iter().map(|size| size.rows().max(size.columns())).max().unwrap_or(1);
        let cell = crisp_cell(layout.cell(), scale, longest.into());

        let [across, down] = layout.counts().map(|count| count as f32 + 1.0);
        let spare = room - margin - layout.extent(cell, margin.into()).into();
        let gap = margin + (spare / vec2(across, down)).clamp(egui::Vec2::ZERO, egui::Vec2::splat(WIDEST_GAP * scale));
        let spare = room - margin - layout.extent(cell, gap.into()).into();
        let corner = (stage.min + margins.before).to_vec2() * scale + spare / 2.0;
        let mut shown = Vec::new();
        for (squad, plot) in layout.plots(cell, gap.into()).into_iter().enumerate() {
            let origin = Vec2::new(corner.x + plot.left, corner.y + plot.top);
            shown.push(Pane { squad, lens: Lens::fixed(area, origin, plot.cell, scale, sizes[squad]) });
        }
        Self { shown, enlarged: None, squads: sizes.len() }
    }

    fn shows_several(&self) -> bool {
        self.squads > 1 && self.enlarged.is_none()
    }

    /// The squad whose field is nearest to a point, or else the first.
    fn squad_near(&self, point: Option<egui::Pos2>) -> usize {
        let distance = |pane: &Pane| point.map_or(0.0, |point| pane.lens.field().distance_to_pos(point));
        self.shown.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).map_or(0, |pane| pane.squad)
    }

    /// Enlarging is the first stop of the zoom.
    fn enlarged_after(&self, wish: ViewAction, lens: &Lens) -> Option<usize> {
        match wish {
            _ if self.squads < 2 => None,
            ViewAction::Enlarge(squad) => squad.filter(|&squad| squad < self.squads),
            ViewAction::EnlargeNext => Some(self.enlarged.map_or(0, |squad| squad + 1)).filter(|&it| it < self.squads),
            ViewAction::Zoom { closer: true, about } if self.shows_several() => Some(self.squad_near(about)),
            ViewAction::Zoom { closer: false, .. } | ViewAction::Fit if !lens.is_steered() => None,
            _ => self.enlarged,
        }
    }
}

fn steer(mut wishes: Asked<ViewAction>, mut lens: Single<&mut Lens>, mut panes: Query<&mut Panes>) {
    for &wish in wishes.read() {
        if let Ok(mut panes) = panes.single_mut() {
            let enlarged = panes.enlarged_after(wish, &lens);
            if enlarged != panes.enlarged {
                panes.enlarged = enlarged;
                lens.steer(ViewAction::Fit);
                continue;
            }
        }
        lens.steer(wish);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three() -> Panes {
        let area = Rect::from_min_size(egui::Pos2::ZERO, vec2(520.0, 440.0));
        let margins = Margins { before: vec2(28.0, 20.0), after: vec2(6.0, 24.0) };
        Panes::side_by_side(&[Size::clamped(5, 7); 3], area, area, margins, 1.5)
    }

    #[test]
    fn the_key_enlarges_each_squad_in_turn_and_then_shows_all() {
        let (mut panes, mut seen) = (three(), Vec::new());
        for _ in 0..4 {
            panes.enlarged = panes.enlarged_after(ViewAction::EnlargeNext, &Lens::default());
            seen.push(panes.enlarged);
        }
        assert_eq!(seen, [Some(0), Some(1), Some(2), None]);
    }

    #[test]
    fn the_wheel_enlarges_the_field_under_the_pointer_and_puts_it_back() {
        let (mut panes, lens) = (three(), Lens::default());
        let about = Some(panes.shown[2].lens.field().center());
        panes.enlarged = panes.enlarged_after(ViewAction::Zoom { closer: true, about }, &lens);
        assert_eq!(panes.enlarged, Some(2));
        assert_eq!(panes.enlarged_after(ViewAction::Zoom { closer: false, about }, &lens), None);
    }
}
