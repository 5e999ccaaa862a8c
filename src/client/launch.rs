//! Opens the window, or says plainly why it cannot.

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::{ScreenEdge, WindowMode, WindowResizeConstraints},
};

use super::{
    device::{Device, remembered_size},
    options::Options,
    words::Words,
};

const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);

static WINDOW_IS_UP: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let (options, words) = (app.world().resource::<Options>(), app.world().resource::<Words>());
    explain_failures(words);
    let window = Window {
        title: words.get("title"),
        name: Some("yizi".into()),
        resolution: options
            .window
            .or_else(|| remembered_size(options))
            .unwrap_or(FIRST_SIZE)
            .into(),
        mode: match Device::THIS {
            Device::Desktop => WindowMode::Windowed,
            _ => WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        },
        prefers_status_bar_hidden: true,
        // A drag that starts on the hand must not leave the game.
        preferred_screen_edges_deferring_system_gestures: ScreenEdge::Bottom,
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    // These log each driver and display setting that they try and pass over.
    let log = LogPlugin {
        level: Level::WARN,
        filter: "wgpu=off,winit=error,bevy_egui=error".into(),
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                // The editor asks about unsaved edits first.
                close_when_requested: !cfg!(feature = "editor"),
                ..default()
            })
            .set(log),
    )
    .add_systems(Startup, || WINDOW_IS_UP.store(true, Ordering::Relaxed));
}

/// Bevy and winit report a missing display or driver only by panicking.
fn explain_failures(words: &Words) {
    let causes = [
        (["winit", "xkbcommon"], words.get("no-display")),
        (["bevy_render", "wgpu"], words.get("no-graphics")),
    ];
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        match causes.iter().find(|(crates, _)| crates.iter().any(|name| file.contains(name))) {
            Some((_, message)) if !WINDOW_IS_UP.load(Ordering::Relaxed) => {
                eprintln!("{message}");
                std::process::exit(1);
            }
            _ => usual(info),
        }
    }));
}
