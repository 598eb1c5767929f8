//! Work in the background, which wakes the window when it ends.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// Runs work on threads of its own: the solver would hold one of Bevy's few pool threads for a minute.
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
    /// `work` gets the flag that dropping the job raises.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Job<T> {
        let job = Job { result: Arc::default(), cancel: Arc::default() };
        let (result, cancel, workers) = (job.result.clone(), job.cancel.clone(), self.clone());
        thread::spawn(move || {
            let ended = catch_unwind(AssertUnwindSafe(|| work(cancel))).map_err(|_| Crashed);
            if let Ok(mut result) = result.lock() {
                *result = Some(ended);
            }
            workers.wake_window();
        });
        job
    }

    /// A job that ends, and so wakes the window, after this long.
    pub fn alarm(&self, after: Duration) -> Job<()> {
        self.start(move |_| thread::sleep(after))
    }

    /// Has a frame drawn, from any thread.
    pub fn wake_window(&self) {
        (self.wake)();
    }
}

/// The work panicked, and standard error has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That failed through a fault in the game itself. Your play is not affected.")]
pub struct Crashed;

/// Work under way in the background. Dropping it cancels it.
pub struct Job<T> {
    result: Arc<Mutex<Option<Result<T, Crashed>>>>,
    cancel: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// For work that was too quick to need a thread.
    pub fn finished(result: T) -> Self {
        Self { result: Arc::new(Mutex::new(Some(Ok(result)))), cancel: Arc::default() }
    }

    /// The result, once.
    pub fn take(&self) -> Option<Result<T, Crashed>> {
        self.result.lock().ok()?.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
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
