//! Holds the audio device: lets it go in the background, and opens another when it falls silent.
//!
//! Bevy's audio opens its device once and keeps it private, so we use the library under it.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};
use rodio::{DeviceSinkBuilder, Player, Source, mixer::Mixer, nz, source::Zero};

use super::{
    clip::SoundClip,
    sounds::{Playing, Sounds},
};
use crate::client::platform::Suspended;

/// A device that has taken no samples for this long is gone: unplugged, or taken by a call.
const SILENCE: Duration = Duration::from_secs(2);
const PULSE: Duration = Duration::from_millis(100);
/// The wait between tries doubles up to this, for a machine that has no sound at all.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (tend_device, play).chain());
}

/// Its way to the present device.
#[derive(Component)]
pub(crate) struct Channel(Player);

impl Channel {
    pub fn has_ended(&self) -> bool {
        self.0.empty()
    }
}

pub(crate) struct Output {
    mixer: Mixer,
    /// When the device last took samples. Not every system reports that it has stopped.
    pub last_heard: Arc<Mutex<Instant>>,
    _device: Box<dyn Send + Sync>,
}

impl Output {
    pub fn new(mixer: Mixer, device: impl Send + Sync + 'static) -> Self {
        let last_heard = Arc::new(Mutex::new(Instant::now()));
        let pulse = last_heard.clone();
        mixer.add(Zero::new(nz!(1), nz!(8000)).periodic_access(PULSE, move |_| {
            pulse.lock().into_iter().for_each(|mut pulse| *pulse = Instant::now())
        }));
        Self { mixer, last_heard, _device: Box::new(device) }
    }

    pub fn of_default_device() -> Option<Self> {
        let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
        device.log_on_drop(false);
        Some(Self::new(device.mixer().clone(), device))
    }

    fn is_silent(&self) -> bool {
        !self.last_heard.lock().is_ok_and(|heard| heard.elapsed() < SILENCE)
    }
}

#[derive(Resource)]
pub(crate) struct Speaker {
    open: Box<dyn Fn() -> Option<Output> + Send + Sync>,
    pub output: Option<Output>,
    next_try: Duration,
    wait: Duration,
}

impl Speaker {
    pub fn new(open: impl Fn() -> Option<Output> + Send + Sync + 'static) -> Self {
        Self { open: Box::new(open), output: None, next_try: Duration::ZERO, wait: SILENCE }
    }
}

fn tend_device(
    mut commands: Commands,
    time: Res<Time<Real>>,
    suspended: Res<Suspended>,
    sounds: Query<(Entity, &Playing)>,
    mut speaker: ResMut<Speaker>,
) {
    if speaker.output.take_if(|output| **suspended || output.is_silent()).is_some() {
        (speaker.next_try, speaker.wait) = (Duration::ZERO, SILENCE);
        // Music begins again on the next device.
        for (entity, _) in sounds.iter().filter(|(_, playing)| playing.loops) {
            commands.entity(entity).remove::<Channel>();
        }
    }
    if speaker.output.is_none()
        && !**suspended
        && !sounds.is_empty()
        && time.elapsed() >= speaker.next_try
    {
        speaker.output = (speaker.open)();
        speaker.next_try = time.elapsed() + speaker.wait;
        speaker.wait = (2 * speaker.wait).min(LONGEST_WAIT);
    }
}

fn play(
    mut commands: Commands,
    speaker: Res<Speaker>,
    (files, clips): (If<Res<Sounds>>, Res<Assets<SoundClip>>),
    sounds: Query<(Entity, Ref<Playing>, Option<&Channel>)>,
) {
    let Some(output) = &speaker.output else { return };
    for (entity, playing, channel) in &sounds {
        match channel {
            Some(channel) => channel.0.set_volume(playing.volume),
            // An effect that found no device is not played late.
            None if playing.loops || playing.is_added() => {
                let clip = files.clip(playing.name).and_then(|clip| clips.get(&clip));
                let Some(samples) = clip.and_then(SoundClip::decoder) else {
                    continue;
                };
                let player = Player::connect_new(&output.mixer);
                player.set_volume(playing.volume);
                player.set_speed(playing.speed);
                if playing.loops {
                    player.append(samples.repeat_infinite());
                } else {
                    player.append(samples);
                }
                commands.entity(entity).insert(Channel(player));
            }
            None => {}
        }
    }
}
