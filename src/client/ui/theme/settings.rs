//! The player's choices of how things are shown.

use bevy::prelude::*;

#[derive(Resource, PartialEq)]
pub(crate) struct DisplaySettings {
    /// A percentage of the usual scale.
    pub ui_scale: u8,
    pub reduced_motion: bool,
    pub damage_numbers: bool,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self { ui_scale: 100, reduced_motion: false, damage_numbers: true }
    }
}
