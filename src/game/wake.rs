//! The window sleeps unless something is happening. This keeps it awake for motion and wakes it for finished work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().add_message::<WindowEvent>();
    app.init_resource::<Workers>().init_resource::<Awake>();
    app.add_systems(Last, request_frames);
}

/// How many more frames are wanted.
#[derive(Resource, Default)]
pub struct Awake(u8);

impl Awake {
    /// Asks for enough frames for a message to be read, a screen to change and the result to be drawn.
    pub fn stay(&mut self) {
        self.0 = 2;
    }
}

fn request_frames(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Raw mouse motion arrives from all over the desktop.
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        awake.stay();
    }
    if awake.0 > 0 {
        awake.0 -= 1;
        redraw.write(RequestRedraw);
    }
}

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
            let value = work(cancel);
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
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

/// Work under way on another thread. Dropping it cancels it.
pub struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    cancel: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// For work that was too quick to need a thread.
    pub fn finished(result: T) -> Self {
        Self { result: Arc::new(Mutex::new(Some(result))), cancel: Arc::default() }
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
