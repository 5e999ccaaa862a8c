//! Presses and keys, before any screen hears of them.

mod active_presses;
mod gamepad;
mod keyboard;
mod lost_pointer;
mod on_tap;
mod press_gate;
mod tap;

use bevy::prelude::*;

pub(crate) use self::{
    active_presses::ActivePresses,
    gamepad::{PAD_LEFT, PAD_START, PAD_TOP},
    keyboard::{ARROWS, BACK_TAB, ENTER, ESCAPE, Keystrokes, TAB, is_reserved},
    lost_pointer::DragCancelled,
    on_tap::{OnTap, SLOP, TOUCH_TARGET},
    press_gate::PressGate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        active_presses::plugin,
        gamepad::plugin,
        keyboard::plugin,
        lost_pointer::plugin,
        press_gate::plugin,
        tap::plugin,
    ));
}
