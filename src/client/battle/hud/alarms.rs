//! Says when the battle turns: the enemy sends more, or reaches our castle.

use bevy::prelude::*;

use crate::{
    battle::{Event, Victim},
    client::{
        battle::state::{CurrentBattle, Playback},
        ink::FixedStepSet,
        text::{Localization, key},
        ui::Toast,
    },
    record::{Enemy, Side},
    tables::ticks::TICKS_PER_SECOND,
};

/// A blow on the castle after this long without one is a new attack.
const LULL: u32 = 30 * TICKS_PER_SECOND;
/// The bands before it follow each other too quickly to be news.
const FIRST_NOTABLE_BAND: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, raise_alarms.in_set(FixedStepSet::Follow));
}

fn raise_alarms(
    mut commands: Commands,
    words: Res<Localization>,
    played: CurrentBattle,
    mut playback: ResMut<Playback>,
    mut last_blow: Local<Option<u32>>,
) {
    let view = played.battle.view();
    last_blow.take_if(|&mut then| !(then..then + LULL).contains(&view.tick()));
    if played.replay.is_some() || played.battle.is_over() {
        return;
    }
    let hits_us =
        |event: &Event| matches!(event, Event::Hit { victim: Victim::Castle(Side::Ours), .. });
    let [before, now] =
        [played.previous_tick, view.tick()].map(|tick| view.snapshot().rules.waves.band_at(tick));
    if played.events.iter().any(hits_us) && last_blow.replace(view.tick()).is_none() {
        playback.speed_index = 0;
        commands.trigger(Toast(words.get(key!("alarm-castle"))));
    } else if now > before
        && now >= FIRST_NOTABLE_BAND
        && matches!(view.snapshot().enemy, Enemy::Budget(_))
    {
        commands.trigger(Toast(words.get(key!("alarm-waves"))));
    }
}
