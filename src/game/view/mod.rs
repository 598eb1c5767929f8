//! The parade ground on screen. It reads the soldiers' components and changes none of them.
//!
//! Close up, whatever is in view is listed on a [`Canvas`] and shown with a pool of sprite entities. Far out, the field
//! is one picture of coloured tiles. Either way the cost follows the window's size, not the army's.
//!
//! A screen aims the [`Lens`] at the room that its panels leave, so sprites are placed after egui has drawn. A drill
//! has a lens for each squad in its [`Panes`], and the one that stands alone is the one that the player steers.

mod canvas;
mod close;
mod far;
mod lens;
mod motion;
mod panes;
mod preview;
mod squads;
mod tally;
mod tiles;

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
pub use canvas::Canvas;
pub use close::Saluting;
pub use lens::Lens;
pub use motion::Motion;
pub use panes::{Margins, Pane, Panes};
pub use preview::Preview;
pub use squads::{Moment, Source, Squads};
pub use tally::{Tallies, Tally, Verdict};

use super::flow::Screen;
use super::soldiers::Drill;

/// The steps of drawing the field, in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Stamp,
    Sprites,
}

pub(super) fn plugin(app: &mut App) {
    let steps = (Draw::Stamp, Draw::Sprites).chain().after(EguiPostUpdateSet::EndPass).before(AssetEventSystems);
    let steps = steps.before(TransformSystems::Propagate).before(VisibilitySystems::CalculateBounds);
    app.configure_sets(PostUpdate, steps.before(VisibilitySystems::VisibilityPropagate));
    app.register_required_components::<Drill, Preview>();
    app.add_plugins((lens::plugin, canvas::plugin, motion::plugin, far::plugin, panes::plugin, tally::plugin));
    app.add_systems(PostUpdate, close::stamp_the_drill.in_set(Draw::Stamp).run_if(in_state(Screen::Drill)));
}
