//! What the player has chosen on the settings screen.

use serde::{Deserialize, Serialize};

use super::KeyBindings;

pub(crate) const LOUDEST: u8 = 100;
pub(crate) const UI_SCALES: [u8; 2] = [70, 150];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// A language tag; `None` follows the system.
    pub language: Option<String>,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub damage_numbers: bool,
    /// Each a percentage.
    pub music: u8,
    pub effects: u8,
    pub ui_scale: u8,
    /// Only a phone heeds it.
    pub frame_rate: FrameRate,
    pub keys: KeyBindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FrameRate {
    Thirty = 30,
    Sixty = 60,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            full_screen: false,
            reduced_motion: false,
            damage_numbers: true,
            music: LOUDEST,
            effects: LOUDEST,
            ui_scale: 100,
            frame_rate: FrameRate::Sixty,
            keys: KeyBindings::default(),
        }
    }
}
