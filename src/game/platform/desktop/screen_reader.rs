//! Names the window to a screen reader, and wakes it for what the reader asks.
//!
//! Bevy only puts such a request in a queue, which it empties at the next frame. It offers no way to hear of one, so
//! a thread watches that queue for as long as a screen reader is attached.

use std::sync::atomic::Ordering;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, update_accessibility_system};

use crate::game::platform::{Awake, Job, Workers};

const LOOK_EVERY: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    // A request is read at the end of one frame and carried out in the next.
    let stay_awake = (|mut awake: ResMut<Awake>| awake.stay()).run_if(on_message::<ActionRequest>);
    app.add_systems(PostUpdate, stay_awake.after(AccessibilitySystems::Update));
    app.add_systems(
        PostUpdate,
        name_window.after(EguiPostUpdateSet::ProcessOutput).before(update_accessibility_system),
    );
    app.add_systems(Last, (notice_departure, watch_requests).chain());
}

/// egui's tree takes the place of Bevy's, and has no name at its root.
fn name_window(requested: Res<AccessibilityRequested>, window: Single<&Window>, mut output: Single<&mut EguiOutput>) {
    let Some(update) = output.platform_output.accesskit_update.as_mut().filter(|_| requested.get()) else { return };
    let root = update.tree.as_ref().map(|tree| tree.root);
    if let Some((_, node)) = update.nodes.iter_mut().find(|(id, _)| Some(*id) == root) {
        node.set_label(window.title.as_str());
    }
}

/// Bevy notes that a screen reader has come, but never that it has gone.
fn notice_departure(requested: Res<AccessibilityRequested>, output: Single<&EguiOutput>, _: NonSendMarker) {
    let Some(tree) = output.platform_output.accesskit_update.as_ref().filter(|_| requested.get()) else { return };
    // Cleared first, so that a reader that arrives just now is not forgotten.
    requested.set(false);
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| {
                requested.set(true);
                // The whole tree, since such a newcomer has not had it.
                tree.clone()
            });
        }
    });
}

fn watch_requests(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    workers: Res<Workers>,
    mut watch: Local<Option<Job<()>>>,
) {
    if !requested.get() {
        *watch = None;
    } else if watch.is_none() {
        let (queues, waker): (Vec<_>, _) = (handlers.values().cloned().collect(), workers.clone());
        *watch = Some(workers.start(move |is_over| {
            while !is_over.load(Ordering::Relaxed) {
                if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                    waker.wake_window();
                }
                std::thread::sleep(LOOK_EVERY);
            }
        }));
    }
}
