//! A mouse and a keyboard for the rig. Nothing here runs a frame unless it says so.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
};

use super::rig::Rig;

pub const ENTER: (KeyCode, Key) = (KeyCode::Enter, Key::Enter);
pub const ESCAPE: (KeyCode, Key) = (KeyCode::Escape, Key::Escape);
pub const CTRL: (KeyCode, Key) = (KeyCode::ControlLeft, Key::Control);
pub const ALT: (KeyCode, Key) = (KeyCode::AltLeft, Key::Alt);

pub fn letter(place: KeyCode, text: &str) -> (KeyCode, Key) {
    (place, Key::Character(text.into()))
}

impl Rig {
    pub fn point_at(&mut self, control: &str) {
        let position = self.area(control).center();
        self.post(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.post(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn click(&mut self) {
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    /// Presses them in order and lets them go, and then runs three frames.
    pub fn chord(&mut self, keys: &[(KeyCode, Key)]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key_code, logical_key) in keys.iter().cloned() {
                let window = self.window;
                self.post(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
        }
        self.frames(3);
    }
}
