//! The window as the desktop sees it: its first size, and the monitor that it is on.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode};

const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// Points left for a frame, a title bar and a taskbar. The window library cannot say how large these really are.
const DESKTOP_FURNITURE: Vec2 = Vec2::new(40.0, 120.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, fit_the_screen).add_observer(outlive_the_monitor);
}

pub fn first_window() -> Window {
    Window { title: "Fall In".into(), name: Some("fall-in".into()), resolution: USUAL.as_uvec2().into(), ..default() }
}

pub fn set_full_screen(window: &mut Mut<Window>, is_on: bool) {
    let mode = if is_on { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// In points, for a screen of so many pixels.
fn first_size(screen: Vec2, scale: f32) -> Vec2 {
    USUAL.min(screen / scale - DESKTOP_FURNITURE).max(Vec2::splat(200.0)).floor()
}

fn fit_the_screen(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let size = first_size(monitor.physical_size().as_vec2(), monitor.scale_factor as f32);
    if size != USUAL {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// Bevy despawns an unplugged monitor's windows with it, which would end the game. Nothing else uses this link.
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use bevy::window::HasWindows;

    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_the_taskbar() {
        assert_eq!(first_size(Vec2::new(1920.0, 1080.0), 1.0), USUAL);
        assert_eq!(first_size(Vec2::new(1366.0, 768.0), 1.0), Vec2::new(1280.0, 648.0));
        assert_eq!(first_size(Vec2::new(1920.0, 1080.0), 1.5), Vec2::new(1240.0, 600.0));
    }

    #[test]
    fn unplugging_the_monitor_leaves_the_window() {
        let survives = |mut world: World| {
            let monitor = world.spawn(HasWindows::default()).id();
            let window = world.spawn((first_window(), OnMonitor(monitor))).id();
            world.flush();
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(!survives(World::new()), "Bevy is mended, so the observer can go");
        let mut world = World::new();
        world.add_observer(outlive_the_monitor);
        assert!(survives(world));
    }
}
