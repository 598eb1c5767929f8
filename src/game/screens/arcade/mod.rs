//! Generated levels: the Arcade run with its versus card, single levels, and the Daily drill.

mod daily;
mod run;
mod single;
mod versus;

use bevy::prelude::*;

use crate::game::ui::dialog::Dialog;
use crate::game::ui::{Delivery, deliver, sentence};
use crate::puzzle::GenerateError;

const GENERATING: &str = "Drawing up a level…";

pub fn plugin(app: &mut App) {
    app.add_plugins((run::plugin, versus::plugin, single::plugin, daily::plugin));
}

fn no_level(error: GenerateError) -> Delivery {
    deliver(Dialog::fault("No level", sentence(&error.to_string())))
}
