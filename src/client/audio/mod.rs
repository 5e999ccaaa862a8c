//! Music and sound effects.

mod clip;
mod cues;
mod music;
mod sounds;
mod speaker;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::speaker::Playing;
pub(crate) use self::{
    cues::Cue,
    music::WantedMusic,
    sounds::{Sounds, Volumes},
    speaker::{Output, Speaker},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Volumes>().add_plugins((
        clip::plugin,
        speaker::plugin,
        cues::plugin,
        music::plugin,
    ));
}
