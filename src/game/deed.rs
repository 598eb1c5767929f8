//! A message kept for later, so that a button or a menu item can hold whatever it asks for.

use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Deed(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Deed {
    pub fn send(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

impl<M: Message + Clone> From<M> for Deed {
    fn from(message: M) -> Self {
        Self(Arc::new(move |commands| {
            commands.write_message(message.clone());
        }))
    }
}
