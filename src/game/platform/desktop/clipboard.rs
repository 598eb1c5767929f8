//! The system's clipboard.

use bevy::prelude::*;

use crate::game::flow::Phase;
use crate::game::platform::{Arrival, PasteWanted};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paste.run_if(on_message::<PasteWanted>).in_set(Phase::Gather));
}

fn paste(mut clipboard: ResMut<Clipboard>, mut arrivals: MessageWriter<Arrival>) {
    arrivals.write(Arrival::Pasted(clipboard.read()));
}

/// It stays open, because on Linux copied text lasts only as long as its owner.
#[derive(Resource, Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(open))
    }

    /// Empty if it holds no text.
    pub fn read(&mut self) -> String {
        self.open().and_then(arboard::Clipboard::get_text).unwrap_or_default()
    }

    pub fn write(&mut self, text: &str) -> Result<(), String> {
        self.open().and_then(|open| open.set_text(text)).map_err(|error| error.to_string())
    }
}
