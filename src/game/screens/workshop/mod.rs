//! The workshop, where the player makes levels.

mod bench;
mod dialogs;
mod editing;
mod pointer;
mod proof;
mod saving;
mod show;
mod squads;
mod work;

use bevy::prelude::*;

use crate::game::actions::{Focus, Place};
use crate::game::flow::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_plugins((editing::plugin, pointer::plugin, show::plugin, work::plugin, proof::plugin));
    let claim_keys = |mut focus: ResMut<Focus>| focus.places.push(Place::Workshop);
    app.add_systems(Update, claim_keys.in_set(Phase::Gather).run_if(in_state(Screen::Workshop)));
}
