//! The safe area, the screen's lock and the time zone.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use jiff::tz::{Offset, TimeZone};
use objc2_foundation::{MainThreadMarker, NSTimeZone};
use objc2_ui_kit::UIApplication;

use super::{lifecycle::StayAwake, safe_area::Insets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, measure_insets)
        .add_systems(Last, keep_screen_on.run_if(resource_changed::<StayAwake>));
}

/// jiff looks for it in `/etc/localtime`, which an app may not be allowed to read.
#[allow(unsafe_code, reason = "these bindings mark most of Foundation unsafe")]
pub(super) fn time_zone() -> TimeZone {
    // SAFETY: neither call takes an argument, and a time zone may be used on any thread.
    let seconds = unsafe { NSTimeZone::localTimeZone().secondsFromGMT() };
    Offset::from_seconds(seconds as i32).map_or(TimeZone::UTC, TimeZone::fixed)
}

#[allow(unsafe_code, reason = "these bindings mark most of UIKit unsafe")]
fn keep_screen_on(_main_thread: NonSendMarker, awake: Res<StayAwake>) {
    if let Some(main_thread) = MainThreadMarker::new() {
        // SAFETY: this is the main thread, and the call takes a plain flag.
        unsafe { UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(**awake) };
    }
}

/// winit gives the safe area as the window's inner rectangle.
fn measure_insets(
    _main_thread: NonSendMarker,
    window: Single<(Entity, &Window)>,
    mut insets: ResMut<Insets>,
) {
    let safe = WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows.get_window(window.0)?;
        let (inner, outer) = (native.inner_position().ok()?, native.outer_position().ok()?);
        let corner = IVec2::new(inner.x - outer.x, inner.y - outer.y);
        let size = UVec2::new(native.inner_size().width, native.inner_size().height);
        Some(IRect::from_corners(corner, corner + size.as_ivec2()))
    });
    if let Some(safe) = safe {
        insets.set_if_neq(Insets::around(safe, window.1.physical_size()));
    }
}
