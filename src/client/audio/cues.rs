//! Sound effects, with a cap on how many sound at once.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    sounds::{Playing, Volumes, volume},
    speaker::Channel,
};
use crate::client::{frame::Frame, platform::Suspended};

/// The files peak at 0.35, the frequent ones at 0.12 and the music at 0.5; with these caps no sum can clip.
const MOST_CUES: usize = 2;
const MOST_FREQUENT: usize = 5;
const EFFECT_GAIN: f32 = 0.6;
/// The same sound twice within this is one sound.
const LEAST_GAP: Duration = Duration::from_millis(90);
/// With no audio device nothing ever ends, so voices are also timed out.
const LONGEST: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Voices>()
        .add_observer(play)
        .add_systems(Update, end_voices.in_set(Frame::Animate));
}

/// Plays the file of this name.
#[derive(Event, Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Cue {
    Tap,
    Pick,
    Place,
    Merge,
    Refuse,
    Coin,
    Reroll,
    Start,
    Seal,
    General,
    Win,
    Lose,
    Promote,
    Stun,
    Cleave,
    Blade,
    Arrow,
    Thud,
    Clang,
    Brush,
    Shatter,
    Castle,
    Collapse,
}

impl Cue {
    /// Sounds that come several times a second.
    fn is_frequent(self) -> bool {
        matches!(
            self,
            Self::Blade
                | Self::Arrow
                | Self::Thud
                | Self::Clang
                | Self::Brush
                | Self::Shatter
                | Self::Castle
        )
    }
}

/// What is sounding, oldest first. A resource, since a crowd's cues come faster than entities can be queried.
#[derive(Resource, Default)]
struct Voices(Vec<Voice>);

struct Voice {
    cue: Cue,
    began: Duration,
    entity: Entity,
}

impl Voices {
    /// `None` if the cue is dropped, or else the voice that must make way for it.
    fn admit(&mut self, cue: Cue, now: Duration) -> Option<Option<Entity>> {
        if self.0.iter().any(|voice| voice.cue == cue && now - voice.began < LEAST_GAP) {
            return None;
        }
        let alike = |voice: &Voice| voice.cue.is_frequent() == cue.is_frequent();
        let full = self.0.iter().filter(|voice| alike(voice)).count()
            >= if cue.is_frequent() { MOST_FREQUENT } else { MOST_CUES };
        Some(
            self.0
                .iter()
                .position(alike)
                .filter(|_| full)
                .map(|oldest| self.0.remove(oldest).entity),
        )
    }
}

fn play(
    cue: On<Cue>,
    mut commands: Commands,
    time: Res<Time<Real>>,
    volumes: Res<Volumes>,
    suspended: Res<Suspended>,
    mut voices: ResMut<Voices>,
) {
    let (cue, now) = (*cue, time.elapsed());
    if volumes.effects == 0 || **suspended {
        return;
    }
    let Some(displaced) = voices.admit(cue, now) else { return };
    displaced.into_iter().for_each(|voice| commands.entity(voice).despawn());
    // A little change of pitch keeps one recording from sounding like a machine.
    let speed = if cue.is_frequent() { 0.92 + 0.02 * (now.as_micros() % 9) as f32 } else { 1.0 };
    let playing = Playing {
        name: cue.into(),
        volume: volume(volumes.effects, EFFECT_GAIN),
        speed,
        loops: false,
    };
    voices.0.push(Voice { cue, began: now, entity: commands.spawn(playing).id() });
}

fn end_voices(
    mut commands: Commands,
    time: Res<Time<Real>>,
    channels: Query<&Channel>,
    suspended: Res<Suspended>,
    mut voices: ResMut<Voices>,
) {
    let ended = |voice: &mut Voice| {
        **suspended
            || time.elapsed() - voice.began > LONGEST
            || channels.get(voice.entity).is_ok_and(Channel::has_ended)
    };
    voices.0.extract_if(.., ended).for_each(|voice| commands.entity(voice.entity).despawn());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::audio::music::MUSIC_GAIN;

    #[test]
    fn however_many_cues_come_the_voices_cannot_add_up_to_clipping() {
        let cues =
            [Cue::Blade, Cue::Seal, Cue::Arrow, Cue::Cleave, Cue::Shatter, Cue::Stun, Cue::Castle];
        let mut voices = Voices::default();
        for (millisecond, cue) in (0..2000).zip(cues.into_iter().cycle()) {
            let began = Duration::from_millis(millisecond);
            if voices.admit(cue, began).is_some() {
                voices.0.push(Voice { cue, began, entity: Entity::PLACEHOLDER });
            }
            let peak: f32 = voices
                .0
                .iter()
                .map(|voice| if voice.cue.is_frequent() { 0.12 } else { 0.35 })
                .sum();
            assert!(peak * EFFECT_GAIN + 0.5 * MUSIC_GAIN <= 1.0);
        }
        assert_eq!(voices.0.len(), MOST_CUES + MOST_FREQUENT);
    }
}
