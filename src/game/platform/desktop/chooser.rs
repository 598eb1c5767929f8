//! The system's dialog for choosing a file, and a warning where there is none.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Level, Subscriber, subscriber};
use bevy::log::tracing_subscriber::layer::{Context, SubscriberExt};
use bevy::log::tracing_subscriber::{Layer, Registry};
use bevy::prelude::*;

use crate::game::flow::Phase;
use crate::game::platform::Arrival;
use crate::game::platform::files::Choice;

const NO_DIALOG: &str = "This desktop has no dialog for choosing files. Type or paste the path instead, or install \
                         zenity or a desktop portal.";

/// Raised on the dialog's thread, and lowered when the player is told.
static FOUND_NO_DIALOG: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, warn_of_no_dialog.in_set(Phase::Gather));
}

/// Waits for the player. `None` if he cancels, or if there is no dialog.
pub fn choose(choice: Choice) -> Option<PathBuf> {
    subscriber::with_default(Registry::default().with(FailureListener), || match choice {
        Choice::File => rfd::FileDialog::new().pick_file(),
        Choice::Folder => rfd::FileDialog::new().pick_folder(),
    })
}

/// On Linux rfd tries the desktop's portal and then zenity. Only its log tells the failure of both from a cancellation.
struct FailureListener;

impl<S: Subscriber> Layer<S> for FailureListener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn std::fmt::Debug| {
            let is_error = *event.metadata().level() == Level::ERROR && field.name() == "message";
            if is_error && format!("{value:?}").contains("zenity") {
                FOUND_NO_DIALOG.store(true, Ordering::Relaxed);
            }
        });
    }
}

fn warn_of_no_dialog(mut arrivals: MessageWriter<Arrival>) {
    if FOUND_NO_DIALOG.swap(false, Ordering::Relaxed) {
        arrivals.write(Arrival::Warning(NO_DIALOG.into()));
    }
}
