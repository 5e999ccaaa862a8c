//! Says when the battle turns: the enemy is about to send more, or reaches our castle.

use bevy::prelude::*;

use super::coming_waves::ComingWaves;
use crate::{
    battle::{Event, Victim},
    client::{
        battle::state::{CurrentBattle, Playback},
        ink::FixedStepSet,
        text::{Localization, key},
        ui::Toast,
    },
    record::Side,
    tables::ticks::TICKS_PER_SECOND,
};

/// A blow on the castle after this long without one is a new attack.
const LULL: u32 = 30 * TICKS_PER_SECOND;
/// How long an attack holds the battle at the lowest speed.
const SLOWED_FOR: u32 = 5 * TICKS_PER_SECOND;
/// How long before a stronger wave the player is warned.
const WARNING_SECONDS: u32 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, raise_alarms.in_set(FixedStepSet::Follow));
}

fn raise_alarms(
    mut commands: Commands,
    words: Res<Localization>,
    played: CurrentBattle,
    coming: Query<&ComingWaves>,
    mut playback: ResMut<Playback>,
    mut last_blow: Local<Option<u32>>,
) {
    let view = played.battle.view();
    last_blow.take_if(|&mut then| !(then..then + LULL).contains(&view.tick()));
    playback.slowed_until.take_if(|&mut until| until <= view.tick());
    if played.replay.is_some() || played.battle.is_over() {
        return;
    }
    let hits_us =
        |event: &Event| matches!(event, Event::Hit { victim: Victim::Castle(Side::Ours), .. });
    let lead = WARNING_SECONDS * TICKS_PER_SECOND;
    let just_seen = played.previous_tick + lead + 1..view.tick() + lead + 1;
    let mut waves = coming.iter().flat_map(|coming| &coming.0);
    if played.events.iter().any(hits_us) && last_blow.replace(view.tick()).is_none() {
        playback.slowed_until = (playback.speed_index > 0).then_some(view.tick() + SLOWED_FOR);
        let alarm =
            if view.snapshot().flag { key!("alarm-castle-flag") } else { key!("alarm-castle") };
        commands.trigger(Toast(words.get(alarm)));
    } else if waves.any(|wave| wave.is_stronger && just_seen.contains(&wave.at)) {
        commands.trigger(Toast(words.with(key!("alarm-waves"), &[("seconds", &WARNING_SECONDS)])));
    }
}
