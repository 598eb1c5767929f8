//! The parade ground on screen. It reads the soldiers' components and changes none of them.
//!
//! Close up, whatever is in view is listed on a [`Canvas`] and shown with a pool of sprite entities. Far out, the field
//! is one picture of coloured tiles. Either way the cost follows the window's size, not the army's.

mod canvas;
mod close;
mod commander;
mod far;
mod lens;
mod motion;
mod rulers;
mod tiles;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use canvas::{Canvas, Depth};
pub use commander::Banner;
pub use lens::{Lens, Steer};
pub use motion::Motion;

use super::look::{Frame, Layer};
use super::panel::Layout;
use super::yard::Present;
use super::{Phase, Screen};

/// The steps of drawing the field, all within [`Phase::Show`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Aim,
    Stamp,
    Sprites,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Draw::Aim, Draw::Stamp, Draw::Sprites).chain().in_set(Phase::Show));
    app.add_plugins((lens::plugin, canvas::plugin, motion::plugin, far::plugin, commander::plugin));
    app.add_systems(
        Update,
        (aim_at_the_drill.in_set(Draw::Aim), close::stamp_the_drill.in_set(Draw::Stamp)).run_if(in_state(Screen::Yard)),
    );
    app.add_systems(EguiPrimaryContextPass, rulers::draw_rulers.run_if(in_state(Screen::Yard)).in_set(Layer::Field));
}

fn aim_at_the_drill(mut lens: Single<&mut Lens>, present: Single<Ref<Present>>, frame: Res<Frame>) {
    let start = if present.is_added() { Lens::default() } else { **lens };
    lens.set_if_neq(start.aimed(&frame, Layout::new(frame.window).yard, present.field().size(), true));
}
