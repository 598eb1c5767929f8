//! The theme, the few widgets of our own, dialogs and notices. It knows no screen.
//!
//! A panel is a plain function of an `egui::Ui` and the state that it shows. What the player does there comes back as
//! actions, so a panel can be tested with no Bevy app.

mod announce;
mod atlas;
mod big_buttons;
mod bridge;
mod button_bar;
mod card;
pub mod dialog;
mod fonts;
mod key_bar;
mod paint;
mod room;
mod sound;
mod task;
#[cfg(test)]
pub mod testing;
mod text;
mod text_box;
mod theme;
mod toast;
mod widgets;

pub use announce::Announce;
pub use atlas::Atlas;
use bevy::prelude::*;
pub use big_buttons::{BUTTON_ROW, BigButton, button_rows, rows_of};
pub use bridge::{Appearance, Egui, Frame};
pub use button_bar::{OpenTab, button_bar};
pub use card::Card;
pub use key_bar::{key_bar, merged_rows, show_profile};
pub use paint::Paint;
pub use room::{FINGER, Room};
pub use sound::{Play, Volume};
#[cfg(test)]
pub use task::plugin as task_plugin;
pub use task::{Delivery, ModalTask, Tasks, ask, deliver, nothing, with_notices};
pub use text::{Style, capitalised, colour, sentence, title_or_untitled};
pub use text_box::TextBox;
pub use theme::{card, side_panel, side_panel_of_height, strip};
pub use toast::Toast;
pub use widgets::Widgets;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_plugins((bridge::plugin, announce::plugin, dialog::plugin));
    app.add_plugins((button_bar::plugin, sound::plugin, task::plugin, toast::plugin));
}
