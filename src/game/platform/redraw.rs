//! The window sleeps unless something is happening. This keeps it awake for motion and for input.

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().add_message::<WindowEvent>();
    app.init_resource::<Awake>().add_systems(Last, request_frames);
}

/// How many more frames are wanted.
#[derive(Resource, Default)]
pub struct Awake(u8);

impl Awake {
    /// Asks for enough frames for a message to be read, a screen to change and the result to be drawn.
    pub fn stay(&mut self) {
        self.0 = 2;
    }
}

fn request_frames(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Raw mouse motion arrives from all over the desktop.
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        awake.stay();
    }
    if awake.0 > 0 {
        awake.0 -= 1;
        redraw.write(RequestRedraw);
    }
}
