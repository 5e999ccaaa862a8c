//! The music, which loops until another track is wanted.

use bevy::prelude::*;

use super::{
    sounds::{Sounds, Volumes, volume},
    speaker::Playing,
};
use crate::client::{frame::Frame, platform::Suspended};

pub(super) const MUSIC_GAIN: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedMusic>()
        .add_systems(Update, play_music.run_if(resource_exists::<Sounds>).in_set(Frame::Animate));
}

/// The name of a file in `assets/sounds/`.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WantedMusic(pub Option<&'static str>);

#[derive(Component)]
struct Music(&'static str);

fn play_music(
    mut commands: Commands,
    wanted: Res<WantedMusic>,
    suspended: Res<Suspended>,
    volumes: Res<Volumes>,
    sounds: Res<Sounds>,
    playing: Option<Single<(Entity, &Music, &mut Playing)>>,
) {
    let volume = volume(volumes.music, MUSIC_GAIN);
    let wanted = wanted.0.filter(|_| volumes.music > 0 && !**suspended);
    match playing.map(Single::into_inner) {
        Some((entity, music, _)) if Some(music.0) != wanted => commands.entity(entity).despawn(),
        Some((.., mut playing)) => playing.volume = volume,
        None => {
            if let Some((name, clip)) = wanted.and_then(|name| Some((name, sounds.clip(name)?))) {
                commands.spawn((Music(name), Playing { clip, volume, speed: 1.0, loops: true }));
            }
        }
    }
}
