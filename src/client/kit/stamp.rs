//! A seal that comes down onto the page.

use bevy::prelude::*;

use crate::client::{Frame, preferences::Preferences, rest::Moving, sound::Cue};

const FALL_SECONDS: f32 = 0.22;
const FIRST_SCALE: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stamp.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Moving, UiTransform, Visibility::Hidden)]
pub(in crate::client) struct Stamp {
    /// Seconds since it began to come down; negative while it waits its turn.
    age: f32,
    cue: Cue,
}

impl Stamp {
    /// After this many others, and with this sound as it lands.
    pub fn after(others: usize, cue: Cue) -> Self {
        Self { age: -FALL_SECONDS * others as f32, cue }
    }
}

fn stamp(
    mut commands: Commands,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut stamps: Query<(Entity, &mut Stamp, &mut UiTransform, &mut Visibility)>,
) {
    for (entity, mut stamp, mut transform, mut visibility) in &mut stamps {
        stamp.age += time.delta_secs();
        let progress = stamp.age / FALL_SECONDS;
        if progress >= 0.0 || preferences.reduced_motion {
            let fallen = if preferences.reduced_motion {
                1.0
            } else {
                EaseFunction::CubicIn.sample_clamped(progress)
            };
            (*visibility, transform.scale) =
                (Visibility::Inherited, Vec2::splat(FIRST_SCALE.lerp(1.0, fallen)));
        }
        if progress >= 1.0 {
            commands.entity(entity).try_remove::<(Stamp, Moving)>();
            commands.trigger(stamp.cue);
        }
    }
}
