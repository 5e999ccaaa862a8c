//! Stun, and the resistance that follows it.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::Serialize;

use crate::battle::state::{
    BattleSnapshot, Clock, Elite, Event, Events, HashedState, Phase, Soldier, Tick,
};

pub(super) fn plugin(app: &mut App) {
    app.hash_component::<Stun>()
        .hash_component::<StunResistance>()
        .init_resource::<StunAttempts>()
        .add_systems(Tick, end_and_begin_stuns.in_set(Phase::Stun));
}

/// Stops a soldier's movement and both his timers, through the tick `until`.
#[derive(Component, Serialize)]
pub(in crate::battle) struct Stun {
    until: u32,
}

/// Resistance is kept on the victim, so it holds against every attacker. It covers the stun and the time after.
#[derive(Component, Serialize)]
struct StunResistance {
    until: u32,
}

/// Each victim with a stun's length in ticks. Of several stuns on one victim, the longest counts.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::battle) struct StunAttempts(Vec<(Entity, u32)>);

fn end_and_begin_stuns(
    mut commands: Commands,
    snapshot: Res<BattleSnapshot>,
    clock: Res<Clock>,
    mut attempts: ResMut<StunAttempts>,
    mut events: ResMut<Events>,
    stunned: Query<(Entity, &Stun)>,
    soldiers: Query<(Entity, &Soldier, Option<&StunResistance>, Option<&Elite>)>,
) {
    for (soldier, _) in stunned.iter().filter(|(_, stun)| stun.until <= clock.tick) {
        commands.entity(soldier).remove::<Stun>();
    }
    if attempts.is_empty() {
        return;
    }
    let victims =
        attempts.drain(..).filter_map(|(victim, ticks)| Some((soldiers.get(victim).ok()?, ticks)));
    let mut victims: Vec<_> = victims.collect();
    victims.sort_by_key(|&((_, soldier, ..), ticks)| (soldier.serial, Reverse(ticks)));
    victims.dedup_by_key(|((victim, ..), _)| *victim);
    for ((victim, soldier, resistance, elite), ticks) in victims {
        if resistance.is_none_or(|resistance| resistance.until <= clock.tick) {
            let until = clock.tick + elite.map_or(ticks, |elite| elite.stun);
            let resistance = StunResistance { until: until + snapshot.rules.stun_resistance.0 };
            commands.entity(victim).insert((Stun { until }, resistance));
            events.push(Event::Stunned(soldier.serial));
        }
    }
}
