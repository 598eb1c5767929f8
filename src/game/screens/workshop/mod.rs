//! The level editor.

mod bench;
mod controls;
mod draft;
mod draw;
mod proof;
mod tool;
mod work;

use bevy::prelude::*;
pub use work::Work;

pub fn plugin(app: &mut App) {
    app.add_plugins((bench::plugin, controls::plugin, draw::plugin, work::plugin, proof::plugin));
}
