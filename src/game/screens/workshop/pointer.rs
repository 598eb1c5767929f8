//! Painting with the pointer. It follows the window's own events, which unlike egui's keep their order within a frame.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::drill::Cell;
use crate::game::actions::{Ask, EditDraft, Focus, Place, Tool, Wait};
use crate::game::flow::Phase;
use crate::game::view::Lens;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Phase::Input));
}

#[derive(Default)]
struct Brush {
    /// In cells from the field's top left corner.
    at: Vec2,
    /// While a button is down: the tool, if it is not the one picked, and the last cell painted.
    stroke: Option<(Option<Tool>, Cell)>,
}

impl Brush {
    fn press(&mut self, tool: Option<Tool>, cell_at: impl Fn(Vec2) -> Option<Cell>) -> Vec<EditDraft> {
        self.stroke = cell_at(self.at).map(|cell| (tool, cell));
        self.stroke.iter().flat_map(|&(tool, cell)| [EditDraft::Point(cell), EditDraft::Use(tool)]).collect()
    }

    /// However fast it goes, every cell on the way is painted.
    fn move_to(&mut self, to: Vec2, cell_at: impl Fn(Vec2) -> Option<Cell>) -> Vec<EditDraft> {
        let from = std::mem::replace(&mut self.at, to);
        let Some((tool, last)) = &mut self.stroke else { return Vec::new() };
        let samples = (from.distance(to) * 4.0).ceil().max(1.0) as u16;
        let cells = (1..=samples).filter_map(|sample| cell_at(from.lerp(to, f32::from(sample) / f32::from(samples))));
        cells.filter(|&cell| std::mem::replace(last, cell) != cell).map(|cell| EditDraft::Drag(*tool, cell)).collect()
    }
}

fn paint(
    mut events: MessageReader<WindowEvent>,
    mut brush: Local<Brush>,
    window: Single<&Window>,
    lens: Single<&Lens>,
    focus: Res<Focus>,
    mut commands: Commands,
) {
    let is_active = focus.holds(Place::Workshop) && focus.wait == Wait::No;
    let place = |point: Vec2| lens.place_of_pixel(point * window.scale_factor());
    let cell_at = |place: Vec2| lens.cell_of_place(place).filter(|_| is_active);
    for event in events.read() {
        let (moved_to, pressed, tool) = match event {
            WindowEvent::CursorMoved(moved) => (Some(moved.position), None, None),
            // The right button erases.
            WindowEvent::MouseButtonInput(input) => {
                (None, Some(input.state.is_pressed()), (input.button == MouseButton::Right).then_some(Tool::Erase))
            }
            WindowEvent::TouchInput(touch) => (
                Some(touch.position),
                (touch.phase != TouchPhase::Moved).then_some(touch.phase == TouchPhase::Started),
                None,
            ),
            _ => continue,
        };
        let mut edits = moved_to.map(|point| brush.move_to(place(point), cell_at)).unwrap_or_default();
        match pressed {
            Some(true) => edits.extend(brush.press(tool, cell_at)),
            Some(false) => brush.stroke = None,
            None => {}
        }
        edits.into_iter().for_each(|edit| commands.ask(edit));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_that_leaps_over_the_edge_paints_every_cell_that_it_crosses() {
        let cell_at = |place: Vec2| (0.0..4.0).contains(&place.x).then(|| Cell::new(0, place.x as u16));
        let mut brush = Brush { at: Vec2::splat(0.5), stroke: None };
        brush.press(None, cell_at);
        let drags = [1, 2, 3].map(|column| EditDraft::Drag(None, Cell::new(0, column)));
        assert_eq!(brush.move_to(Vec2::new(9.0, 0.5), cell_at), drags);
    }
}
