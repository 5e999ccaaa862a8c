//! The sound files, and how loud they are played.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_asset_loader::prelude::*;

use super::clip::SoundClip;
use crate::profile::LOUDEST;

#[derive(AssetCollection, Resource)]
pub(crate) struct Sounds {
    #[asset(path = "sounds", collection(typed, mapped))]
    by_path: HashMap<String, Handle<SoundClip>>,
}

impl Sounds {
    pub(super) fn clip(&self, name: &str) -> Option<Handle<SoundClip>> {
        self.by_path.get(&format!("sounds/{name}.ogg")).cloned()
    }
}

/// A sound, which stops when its entity is despawned.
#[derive(Component, PartialEq)]
pub(crate) struct Playing {
    /// The name of a file in `assets/sounds/`.
    pub name: &'static str,
    pub volume: f32,
    pub speed: f32,
    pub loops: bool,
}

/// The player's settings, from 0 to `LOUDEST`. All is silent until they are known.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Volumes {
    pub music: u8,
    pub effects: u8,
}

/// Loudness goes by about the square root of amplitude.
pub(super) fn volume(setting: u8, gain: f32) -> f32 {
    gain * (f32::from(setting.min(LOUDEST)) / f32::from(LOUDEST)).powi(2)
}
