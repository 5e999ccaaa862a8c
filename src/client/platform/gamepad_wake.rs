//! Wakes a resting screen when a gamepad is touched.
//!
//! Bevy reads gamepads only during a frame, and a screen at rest has none.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen.run_if(resource_exists::<EventLoopProxyWrapper>));
}

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        while pads.next_event_blocking(None).is_none()
            || event_loop.send_event(WinitUserEvent::WakeUp).is_ok()
        {}
    });
}
