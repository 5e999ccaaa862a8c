//! Music and sound effects.

mod clip;
mod cues;
mod music;
mod page_speaker;
mod sounds;
mod speaker;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::sounds::Playing;
pub(crate) use self::{
    cues::Cue,
    music::WantedMusic,
    sounds::{Sounds, Volumes},
    speaker::{Output, Speaker},
};

use super::platform::IS_WEB;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Volumes>().add_plugins((cues::plugin, music::plugin));
    if IS_WEB {
        app.add_plugins(page_speaker::plugin);
    } else {
        app.add_plugins((clip::plugin, speaker::plugin));
    }
}
