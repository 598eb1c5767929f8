//! The window's slow work, as plain data: hints, proofs, new levels and GIFs.
//!
//! A desktop hands a request to a thread. A browser's worker shares no memory with the page, so there the request and its
//! answer travel as JSON. Both call the same [`Request::answer`].

mod kinds;
mod sent;
mod versus;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use kinds::{Generate, Gif, Hint, Prove};
pub use sent::{SentBytes, SentLevel};
use serde::Serialize;
use serde::de::{DeserializeOwned, Error};
pub use versus::{Think, VersusGif};

use crate::saves::OldDailies;

/// A new kind also needs a line in [`answer_json`].
pub trait Request: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// `report` may be told a number that shows how far the work has got.
    fn answer(self, cancel: Arc<AtomicBool>, report: &mut dyn FnMut(u32)) -> Self::Answer;
}

/// The worker's side. It is cancelled by being ended, so nothing raises its flag.
pub fn answer_json(name: &str, request: &str, report: &mut dyn FnMut(u32)) -> serde_json::Result<String> {
    fn answer<R: Request>(request: &str, report: &mut dyn FnMut(u32)) -> serde_json::Result<String> {
        serde_json::to_string(&serde_json::from_str::<R>(request)?.answer(Arc::default(), report))
    }
    match name {
        Generate::NAME => answer::<Generate>(request, report),
        Gif::NAME => answer::<Gif>(request, report),
        Hint::NAME => answer::<Hint>(request, report),
        OldDailies::NAME => answer::<OldDailies>(request, report),
        Prove::NAME => answer::<Prove>(request, report),
        Think::NAME => answer::<Think>(request, report),
        VersusGif::NAME => answer::<VersusGif>(request, report),
        _ => Err(Error::custom(format!("there is no request named {name}"))),
    }
}
