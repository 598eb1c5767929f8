//! A plugin for each thing that fills the window, and one for the menu. None imports another.

mod bout;
mod classroom;
mod drill;
mod map;
mod menu;
mod select;
mod versus;
mod workshop;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((select::plugin, drill::plugin, map::plugin, workshop::plugin, bout::plugin, menu::plugin));
    app.add_plugins((classroom::plugin, versus::plugin));
}
