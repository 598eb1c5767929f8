//! Work in the background, which wakes the window when it ends.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::files::Choice;
use super::system::tasks as system;
use crate::requests::Request;

/// Starts jobs. It keeps off Bevy's few pool threads, of which the solver would hold one for a minute.
#[derive(Resource, Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl FromWorld for Workers {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        // Sending fails only when the window has closed.
        let wake = move || _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        Self { wake: Arc::new(wake) }
    }
}

impl Workers {
    /// `work` gets the flag that dropping the job raises. A browser does it between two frames, so work that may take
    /// long belongs in a [`Request`].
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Job<T> {
        self.job(|reply| system::start(reply, work))
    }

    /// Has a request answered off the main thread on every system. The job's result is what `then` makes of the answer.
    pub fn request<R: Request, T: Send + 'static>(
        &self,
        request: R,
        then: impl FnOnce(R::Answer) -> T + Send + 'static,
    ) -> Job<T> {
        self.job(|reply| system::request(reply, request, then))
    }

    /// Asks with the system's own dialog. `then` gets `None` if that was cancelled, or if the system has none.
    pub fn choose<T: Send + 'static>(
        &self,
        choice: Choice,
        then: impl FnOnce(Option<PathBuf>) -> T + Send + 'static,
    ) -> Job<T> {
        self.job(|reply| system::choose(reply, choice, then))
    }

    /// A job that ends, and so wakes the window, after this long.
    pub fn alarm(&self, after: Duration) -> Job<()> {
        self.job(|reply| system::alarm(reply, after))
    }

    /// Has a frame drawn, from any thread.
    pub fn wake_window(&self) {
        (self.wake)();
    }

    fn job<T>(&self, start: impl FnOnce(Reply<T>) -> system::Handle) -> Job<T> {
        let shared = Shared::holding(None);
        Job { _handle: Some(start(Reply { shared: shared.clone(), workers: self.clone() })), shared }
    }
}

/// The work panicked, and standard error or the browser's console has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That failed through a fault in the game itself. Your play is not affected.")]
pub struct Crashed;

struct Shared<T> {
    result: Mutex<Option<Result<T, Crashed>>>,
    progress: AtomicU32,
    cancel: Arc<AtomicBool>,
}

impl<T> Shared<T> {
    fn holding(result: Option<T>) -> Arc<Self> {
        Arc::new(Self { result: Mutex::new(result.map(Ok)), progress: AtomicU32::new(0), cancel: Arc::default() })
    }
}

/// The working end of a [`Job`].
pub struct Reply<T> {
    shared: Arc<Shared<T>>,
    workers: Workers,
}

impl<T> Reply<T> {
    pub(super) fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.shared.cancel.clone()
    }

    pub(super) fn report(&self, progress: u32) {
        if self.shared.progress.swap(progress, Ordering::Relaxed) != progress {
            self.workers.wake_window();
        }
    }

    pub(super) fn finish(&self, ended: Result<T, Crashed>) {
        if let Ok(mut result) = self.shared.result.lock() {
            *result = Some(ended);
        }
        self.workers.wake_window();
    }
}

/// Work under way in the background. Dropping it cancels it.
pub struct Job<T> {
    shared: Arc<Shared<T>>,
    _handle: Option<system::Handle>,
}

impl<T> Job<T> {
    /// For work that was too quick to need a thread.
    pub fn finished(result: T) -> Self {
        Self { shared: Shared::holding(Some(result)), _handle: None }
    }

    /// The result, once.
    pub fn take(&self) -> Option<Result<T, Crashed>> {
        self.shared.result.lock().ok()?.take()
    }

    /// What the request has last reported, or 0.
    pub fn progress(&self) -> u32 {
        self.shared.progress.load(Ordering::Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.cancel.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_ends_and_wakes_the_window() {
        let (wake, woken) = std::sync::mpsc::channel();
        let workers = Workers { wake: Arc::new(move || wake.send(()).unwrap()) };
        let job: Job<()> = workers.start(|_| panic!("on purpose"));
        woken.recv().unwrap();
        assert_eq!(job.take(), Some(Err(Crashed)));
    }
}
