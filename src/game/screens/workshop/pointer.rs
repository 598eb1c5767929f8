//! Painting with a mouse or a finger. It follows the window's own events, which unlike egui's keep their order within a frame.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::drill::Cell;
use crate::game::actions::{Ask, EditDraft, Focus, Place, Wait};
use crate::game::flow::Phase;
use crate::game::view::Lens;
use crate::workshop::Tool;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Phase::Input));
}

/// Places are in cells from the field's top left corner.
enum Input {
    Move(Vec2),
    Button { button: MouseButton, is_pressed: bool },
    Finger { id: u64, phase: TouchPhase, at: Vec2 },
}

#[derive(Default)]
struct Brush {
    at: Vec2,
    stroke: Option<Stroke>,
    /// Those that are down.
    fingers: Vec<u64>,
    /// What it has done and not yet handed over.
    edits: Vec<EditDraft>,
}

struct Stroke {
    /// If it is not the one picked.
    tool: Option<Tool>,
    last_cell: Cell,
    /// A finger paints only once it is lifted or leaves its cell, since it may be the first of a pinch.
    has_painted: bool,
}

type CellAt<'a> = &'a dyn Fn(Vec2) -> Option<Cell>;

impl Brush {
    fn follow(&mut self, input: Input, cell_at: CellAt) {
        match input {
            Input::Move(to) if self.fingers.is_empty() => self.move_to(to, cell_at),
            Input::Button { button: button @ (MouseButton::Left | MouseButton::Right), is_pressed: true } => {
                self.begin((button == MouseButton::Right).then_some(Tool::Erase), cell_at);
                self.paint_first_cell();
            }
            Input::Button { button: MouseButton::Left | MouseButton::Right, is_pressed: false } => self.stroke = None,
            Input::Move(_) | Input::Button { .. } => {}
            Input::Finger { id, phase, at } => self.follow_finger(id, phase, at, cell_at),
        }
    }

    fn follow_finger(&mut self, id: u64, phase: TouchPhase, at: Vec2, cell_at: CellAt) {
        if phase != TouchPhase::Moved {
            self.fingers.retain(|&finger| finger != id);
        }
        match phase {
            TouchPhase::Started if self.fingers.is_empty() => {
                self.at = at;
                self.begin(None, cell_at);
            }
            TouchPhase::Started | TouchPhase::Canceled => self.cancel(),
            TouchPhase::Moved => self.move_to(at, cell_at),
            TouchPhase::Ended => {
                self.paint_first_cell();
                self.stroke = None;
            }
        }
        if phase == TouchPhase::Started {
            self.fingers.push(id);
        }
    }

    fn begin(&mut self, tool: Option<Tool>, cell_at: CellAt) {
        self.stroke = cell_at(self.at).map(|last_cell| Stroke { tool, last_cell, has_painted: false });
    }

    fn paint_first_cell(&mut self) {
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| !stroke.has_painted) {
            stroke.has_painted = true;
            self.edits.extend([EditDraft::Point(stroke.last_cell), EditDraft::Use(stroke.tool)]);
        }
    }

    fn cancel(&mut self) {
        if self.stroke.take().is_some_and(|stroke| stroke.has_painted) {
            self.edits.push(EditDraft::CancelDrag);
        }
    }

    /// However fast it goes, every cell on the way is painted.
    fn move_to(&mut self, to: Vec2, cell_at: CellAt) {
        let from = std::mem::replace(&mut self.at, to);
        let samples = (from.distance(to) * 4.0).ceil().max(1.0) as u16;
        for cell in (1..=samples).filter_map(|sample| cell_at(from.lerp(to, f32::from(sample) / f32::from(samples)))) {
            if self.stroke.as_ref().is_none_or(|stroke| stroke.last_cell == cell) {
                continue;
            }
            self.paint_first_cell();
            if let Some(stroke) = &mut self.stroke {
                stroke.last_cell = cell;
                self.edits.push(EditDraft::Drag(stroke.tool, cell));
            }
        }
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
    if !is_active {
        brush.stroke = None;
    }
    let place = |point: Vec2| lens.place_of_pixel(point * window.scale_factor());
    let cell_at = |place: Vec2| lens.cell_of_place(place).filter(|_| is_active);
    for event in events.read() {
        let input = match event {
            WindowEvent::CursorMoved(moved) => Input::Move(place(moved.position)),
            WindowEvent::MouseButtonInput(input) => {
                Input::Button { button: input.button, is_pressed: input.state.is_pressed() }
            }
            WindowEvent::TouchInput(touch) => {
                Input::Finger { id: touch.id, phase: touch.phase, at: place(touch.position) }
            }
            _ => continue,
        };
        brush.follow(input, &cell_at);
    }
    for edit in brush.edits.drain(..) {
        commands.ask(edit);
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Canceled, Ended, Moved, Started};

    use super::*;

    /// On a field of one row and four columns.
    fn edits(inputs: impl IntoIterator<Item = Input>) -> Vec<EditDraft> {
        let mut brush = Brush { at: Vec2::splat(0.5), ..default() };
        for input in inputs {
            brush.follow(input, &|place| (0.0..4.0).contains(&place.x).then(|| Cell::new(0, place.x as u16)));
        }
        brush.edits
    }

    fn touches(touches: &[(u64, TouchPhase, f32)]) -> Vec<EditDraft> {
        edits(touches.iter().map(|&(id, phase, x)| Input::Finger { id, phase, at: Vec2::new(x, 0.5) }))
    }

    fn pressed(button: MouseButton) -> Input {
        Input::Button { button, is_pressed: true }
    }

    #[test]
    fn a_drag_that_leaps_over_the_edge_paints_every_cell_that_it_crosses() {
        let drags = [1, 2, 3].map(|column| EditDraft::Drag(None, Cell::new(0, column)));
        assert_eq!(edits([pressed(MouseButton::Left), Input::Move(Vec2::new(9.0, 0.5))])[2..], drags);
    }

    #[test]
    fn only_the_left_and_the_right_button_paint() {
        assert_eq!(edits([pressed(MouseButton::Right)])[1], EditDraft::Use(Some(Tool::Erase)));
        for button in [MouseButton::Back, MouseButton::Forward, MouseButton::Middle, MouseButton::Other(9)] {
            assert_eq!(edits([pressed(button), Input::Move(Vec2::new(3.5, 0.5))]), []);
        }
    }

    #[test]
    fn a_tap_paints_and_a_pinch_does_not() {
        let pinch =
            [(1, Started, 1.5), (2, Started, 2.5), (1, Moved, 0.5), (2, Ended, 3.5), (1, Moved, 2.5), (1, Ended, 2.5)];
        assert_eq!(touches(&pinch), []);
        let then_a_tap = [&pinch[..], &[(3, Started, 1.5), (3, Ended, 1.6)]].concat();
        assert_eq!(touches(&then_a_tap), [EditDraft::Point(Cell::new(0, 1)), EditDraft::Use(None)]);
    }

    #[test]
    fn a_stroke_that_turns_into_a_pinch_or_is_taken_by_the_system_is_taken_back() {
        for ending in [(2, Started, 3.5), (1, Canceled, 1.5)] {
            let made = touches(&[(1, Started, 0.5), (1, Moved, 1.5), ending, (1, Moved, 2.5)]);
            assert_eq!(made[2..], [EditDraft::Drag(None, Cell::new(0, 1)), EditDraft::CancelDrag]);
        }
    }
}
