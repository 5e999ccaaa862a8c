//! Fits the window to its monitor, and keeps it open when the monitor goes.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode},
};

use super::Platform;

/// For the title bar, the frame and a task bar, in logical pixels. No system tells us their size.
const MARGIN: Vec2 = Vec2::new(16.0, 96.0);

pub(super) fn plugin(app: &mut App) {
    // Bevy despawns a monitor's windows with it, so closing a laptop's lid would quit the game.
    app.add_observer(|link: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(link.entity).try_remove::<OnMonitor>();
    })
    .add_systems(First, fit_window.run_if(any_with_component::<Monitor>.and_then(run_once)));
}

fn fit_window(
    platform: Res<Platform>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
) {
    // Wayland has no primary one.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let scale = monitor.scale_factor as f32;
    let room = monitor.physical_size().as_vec2() / scale - MARGIN;
    let shrink = (room / window.size()).min_element();
    // A size that was asked for on the command line is kept.
    if platform.asked_size.is_none()
        && window.mode == WindowMode::Windowed
        && (0.0..1.0).contains(&shrink)
    {
        let size = (window.size() * shrink).floor();
        window.resolution.set(size.x, size.y);
        // Near the top, since the title bar and the task bar take their room below this corner.
        let corner = (room + MARGIN - size) * Vec2::new(0.5, 0.125) * scale;
        window.position = WindowPosition::At(monitor.physical_position + corner.as_ivec2());
    }
}
