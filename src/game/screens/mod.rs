//! A plugin for each thing that fills the window, and one for the menu. None imports another.

mod arcade;
mod drill;
mod map;
mod menu;
mod select;
mod workshop;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((select::plugin, drill::plugin, map::plugin, workshop::plugin, arcade::plugin, menu::plugin));
}
