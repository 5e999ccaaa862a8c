//! A gamepad works the game as keys do: each of its presses joins the frame's keystrokes.

use bevy::{input::InputSystems, prelude::*};

use super::keyboard::{ARROWS, BACK_TAB, ENTER, ESCAPE, Keystrokes, TAB};

/// Buttons with no key of their own: the left and top face buttons, and Start.
pub(crate) const PAD_LEFT: &str = "PadLeft";
pub(crate) const PAD_TOP: &str = "PadTop";
pub(crate) const PAD_START: &str = "PadStart";
const BUTTONS: [(GamepadButton, &str); 11] = [
    (GamepadButton::DPadUp, ARROWS[0]),
    (GamepadButton::DPadRight, ARROWS[1]),
    (GamepadButton::DPadDown, ARROWS[2]),
    (GamepadButton::DPadLeft, ARROWS[3]),
    (GamepadButton::South, ENTER),
    (GamepadButton::East, ESCAPE),
    (GamepadButton::RightTrigger, TAB),
    (GamepadButton::LeftTrigger, BACK_TAB),
    (GamepadButton::West, PAD_LEFT),
    (GamepadButton::North, PAD_TOP),
    (GamepadButton::Start, PAD_START),
];
/// The stick presses an arrow past the first, and must come back within the second to press again.
const STICK: [f32; 2] = [0.6, 0.35];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, press_keys.after(InputSystems));
}

fn press_keys(
    pads: Query<&Gamepad>,
    window: Single<&Window>,
    mut keys: ResMut<Keystrokes>,
    mut is_pushed: Local<bool>,
) {
    // Unlike keys, its presses come even while the player is in another program.
    let pads = || pads.iter().filter(|_| window.focused);
    let pressed = BUTTONS.iter().filter(|(button, _)| pads().any(|pad| pad.just_pressed(*button)));
    keys.extend(pressed.map(|&(_, key)| key.into()));
    let stick: Vec2 = pads().map(Gamepad::left_stick).sum();
    if stick.length() > STICK[0] && !*is_pushed {
        let way = if stick.x.abs() > stick.y.abs() {
            2.0 - stick.x.signum()
        } else {
            1.0 - stick.y.signum()
        };
        keys.push(ARROWS[way as usize].into());
    }
    *is_pushed = stick.length() > STICK[usize::from(*is_pushed)];
}
