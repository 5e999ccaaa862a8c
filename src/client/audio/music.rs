//! The music, which loops until another track is wanted.

use bevy::prelude::*;

use super::sounds::{Playing, Volumes, volume};
use crate::client::{frame::Frame, platform::Suspended};

pub(super) const MUSIC_GAIN: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedMusic>().add_systems(Update, play_music.in_set(Frame::Animate));
}

/// The name of a file in `assets/sounds/`.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WantedMusic(pub Option<&'static str>);

#[derive(Component)]
struct Music;

fn play_music(
    mut commands: Commands,
    wanted: Res<WantedMusic>,
    suspended: Res<Suspended>,
    volumes: Res<Volumes>,
    playing: Option<Single<(Entity, &mut Playing), With<Music>>>,
) {
    let volume = volume(volumes.music, MUSIC_GAIN);
    let wanted = wanted.0.filter(|_| volumes.music > 0 && !**suspended);
    match playing.map(Single::into_inner) {
        Some((entity, playing)) if Some(playing.name) != wanted => {
            commands.entity(entity).despawn()
        }
        Some((_, playing)) => {
            _ = playing.map_unchanged(|playing| &mut playing.volume).set_if_neq(volume)
        }
        None => {
            if let Some(name) = wanted {
                commands.spawn((Music, Playing { name, volume, speed: 1.0, loops: true }));
            }
        }
    }
}
