//! Opens the window, or says plainly why it cannot.

use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{ScreenEdge, WindowMode, WindowResizeConstraints},
};

use super::{
    device::{self, Device, remembered_size},
    graphics::GraphicsPlugin,
    localization::Localization,
    options::Options,
    sound::{Output, Speaker},
};

const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
const EDITOR_FIRST_SIZE: UVec2 = UVec2::new(1600, 900);

static WINDOW_IS_UP: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let (options, words) =
        (app.world().resource::<Options>(), app.world().resource::<Localization>());
    explain_failures(words);
    let window = Window {
        title: words.get("title"),
        name: Some("yizi".into()),
        resolution: options
            .window
            .or_else(|| remembered_size(options))
            .unwrap_or(if options.in_editor { EDITOR_FIRST_SIZE } else { FIRST_SIZE })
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
        filter: "wgpu=off,winit=error,rodio=off,arboard=error,sctk_adwaita=off,bevy_egui=error"
            .into(),
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                // There may be something to save first.
                close_when_requested: false,
                ..default()
            })
            .set(log)
            .disable::<RenderPlugin>()
            .add_before::<RenderPlugin>(GraphicsPlugin),
    )
    .add_plugins(device::native_plugin)
    .insert_resource(Speaker::new(Output::of_default_device))
    .add_systems(Startup, || WINDOW_IS_UP.store(true, Ordering::Relaxed));
}

/// Says why the game cannot go on, and ends it. Bevy's own exit would leave an iOS app frozen.
pub(super) fn give_up(words: &Localization, cause: &str) -> ! {
    report(words, &words.get(cause));
    std::process::exit(1)
}

pub(super) fn report(words: &Localization, message: &str) {
    _ = writeln!(io::stderr(), "{message}");
    device::alert(&words.get("title"), message);
}

/// Bevy and winit report a missing display or driver only by panicking.
fn explain_failures(words: &Localization) {
    const CAUSES: [([&str; 2], &str); 2] =
        [(["winit", "xkbcommon"], "no-display"), (["bevy_render", "wgpu"], "no-graphics")];
    let (language, usual) = (words.language, panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        match CAUSES.iter().find(|(crates, _)| crates.iter().any(|name| file.contains(name))) {
            Some((_, cause)) if !WINDOW_IS_UP.load(Ordering::Relaxed) => {
                give_up(&Localization::new(language), cause)
            }
            _ => usual(info),
        }
    }));
}
