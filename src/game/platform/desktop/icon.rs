//! The window's icon on X11 and Windows. Wayland takes it from the desktop entry, and macOS from the app.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon);
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = crate::art::app_icon();
    let icon = Icon::from_rgba(picture.rgba(), picture.width(), picture.height()).ok();
    WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(icon.clone());
            // There the icon above is only the title bar's.
            #[cfg(windows)]
            winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**window, icon.clone());
        }
    });
}
