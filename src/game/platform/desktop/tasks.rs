//! Every job has a thread of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::game::platform::files::Choice;
use crate::game::platform::tasks::{Crashed, Reply};
use crate::requests::Request;

/// Dropping it leaves the thread to notice its flag.
pub type Handle = JoinHandle<()>;

fn spawn<T: Send + 'static>(reply: Reply<T>, work: impl FnOnce(&Reply<T>) -> T + Send + 'static) -> Handle {
    thread::spawn(move || reply.finish(catch_unwind(AssertUnwindSafe(|| work(&reply))).map_err(|_| Crashed)))
}

pub fn start<T: Send + 'static>(reply: Reply<T>, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Handle {
    spawn(reply, |reply| work(reply.cancel_flag()))
}

pub fn request<R: Request, T: Send + 'static>(
    reply: Reply<T>,
    request: R,
    then: impl FnOnce(R::Answer) -> T + Send + 'static,
) -> Handle {
    spawn(reply, |reply| then(request.answer(reply.cancel_flag(), &mut |progress| reply.report(progress))))
}

pub fn choose<T: Send + 'static>(
    reply: Reply<T>,
    choice: Choice,
    then: impl FnOnce(Option<PathBuf>) -> T + Send + 'static,
) -> Handle {
    spawn(reply, move |_| then(super::chooser::choose(choice)))
}

pub fn alarm(reply: Reply<()>, after: Duration) -> Handle {
    spawn(reply, move |_| thread::sleep(after))
}
