//! The slow work of Versus.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Request, SentBytes};
use crate::art::write_versus_gif;
use crate::versus::{Match, Sitting};

/// The computer's go. The answer is its place among those that the position accepts.
#[derive(Serialize, Deserialize)]
pub struct Think(pub Sitting);

impl Request for Think {
    const NAME: &str = "think";
    type Answer = Option<usize>;

    fn answer(self, cancel: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> Self::Answer {
        let position = self.0.contest.game().position();
        let chosen = self.0.computer(position.to_go())?.think(position, &|| cancel.load(Ordering::Relaxed))?;
        position.accepted().position(|(go, _)| go == chosen)
    }
}

#[derive(Serialize, Deserialize)]
pub struct VersusGif(pub Match);

impl Request for VersusGif {
    const NAME: &str = "versus gif";
    type Answer = Result<SentBytes, String>;

    fn answer(self, _: Arc<AtomicBool>, _: &mut dyn FnMut(u32)) -> Self::Answer {
        let mut gif = Vec::new();
        write_versus_gif(&self.0, &mut gif).map_err(|error| error.to_string())?;
        Ok(SentBytes(gif))
    }
}
