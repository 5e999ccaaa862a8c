//! Makes Cmd+Q close the window, which runs the game's closing frames. winit's own ends the process.

use bevy::{ecs::system::NonSendMarker, prelude::*};
use objc2::sel;
use objc2_app_kit::NSApplication;
use objc2_foundation::MainThreadMarker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, redirect_quit);
}

#[allow(unsafe_code, reason = "these bindings mark most of AppKit unsafe")]
fn redirect_quit(_main_thread: NonSendMarker) {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let Some(window) = app.windows().get_retained(0) else { return };
    // SAFETY: this is the main thread. A window answers `performClose:`, and an item holds its target weakly.
    unsafe {
        let Some(menu) = app.mainMenu().and_then(|bar| bar.itemAtIndex(0)?.submenu()) else {
            return;
        };
        for item in (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index)) {
            if item.action() == Some(sel!(terminate:)) {
                item.setTarget(Some(&window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
