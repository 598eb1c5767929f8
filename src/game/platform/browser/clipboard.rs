//! The clipboard, which a page may read only at the moment of a paste.

use bevy::prelude::*;

use super::page;
use crate::game::platform::PasteWanted;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, page::paste.run_if(on_message::<PasteWanted>));
}

#[derive(Resource, Default)]
pub struct Clipboard {
    pub(super) pasted: String,
}

impl Clipboard {
    /// What was pasted last.
    pub fn read(&mut self) -> String {
        self.pasted.clone()
    }

    pub fn write(&mut self, text: &str) -> Result<(), String> {
        page::copy(text);
        Ok(())
    }
}
