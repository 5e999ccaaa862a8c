//! A seal that comes down onto the page.

use bevy::prelude::*;

use crate::client::{
    audio::Cue,
    frame::{Frame, Moving},
    ui::theme::DisplaySettings,
};

const FALL_SECONDS: f32 = 0.22;
const FIRST_SCALE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stamp.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Moving, UiTransform)]
pub(crate) struct Stamp {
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
    display: Res<DisplaySettings>,
    mut stamps: Query<(Entity, &mut Stamp, &mut UiTransform, &mut Visibility)>,
) {
    for (entity, mut stamp, mut transform, mut visibility) in &mut stamps {
        stamp.age += time.delta_secs();
        let progress = stamp.age / FALL_SECONDS;
        let shown = if display.reduced_motion { 1.0 } else { progress };
        *visibility = if shown >= 0.0 { Visibility::Inherited } else { Visibility::Hidden };
        transform.scale =
            Vec2::splat(FIRST_SCALE.lerp(1.0, EaseFunction::CubicIn.sample_clamped(shown)));
        if progress >= 1.0 {
            commands.entity(entity).try_remove::<(Stamp, Moving)>();
            commands.trigger(stamp.cue);
        }
    }
}
