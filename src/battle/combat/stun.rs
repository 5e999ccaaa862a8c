//! Stun, and the resistance that follows it.

use bevy::prelude::*;
use serde::Serialize;

use super::{Elite, Soldier};
use crate::battle::{Event, Frozen, Phase, Tick, clock::Clock, events::Events, hash::HashedState};

pub(super) fn plugin(app: &mut App) {
    app.hash_component::<Stun>()
        .hash_component::<StunResistance>()
        .init_resource::<StunAttempts>()
        .add_systems(Tick, (wear_off, stun_victims).chain_ignore_deferred().in_set(Phase::Stun));
}

/// Stops a soldier's movement and both his timers, through the tick `until`.
#[derive(Component, Serialize)]
pub(in crate::battle) struct Stun {
    until: u32,
}

/// On the victim, so it holds against every 张飞. It covers the stun itself and the time after.
#[derive(Component, Serialize)]
struct StunResistance {
    until: u32,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct StunAttempts(Vec<Entity>);

fn wear_off(mut commands: Commands, clock: Res<Clock>, stunned: Query<(Entity, &Stun)>) {
    for (soldier, _) in stunned.iter().filter(|(_, stun)| stun.until <= clock.tick) {
        commands.entity(soldier).remove::<Stun>();
    }
}

fn stun_victims(
    mut commands: Commands,
    frozen: Res<Frozen>,
    clock: Res<Clock>,
    mut attempts: ResMut<StunAttempts>,
    mut events: ResMut<Events>,
    soldiers: Query<(Entity, &Soldier, Option<&StunResistance>, Option<&Elite>)>,
) {
    if attempts.is_empty() {
        return;
    }
    let mut victims: Vec<_> = soldiers.iter_many(attempts.drain(..)).collect();
    victims.sort_by_key(|(_, soldier, ..)| soldier.serial);
    victims.dedup_by_key(|(victim, ..)| *victim);
    for (victim, soldier, resistance, elite) in victims {
        if resistance.is_none_or(|resistance| resistance.until <= clock.tick) {
            let until = clock.tick + elite.map_or(frozen.rules.stun.lasts.0, |elite| elite.stun);
            let resistance = StunResistance { until: until + frozen.rules.stun.resistance.0 };
            commands.entity(victim).insert((Stun { until }, resistance));
            events.push(Event::Stunned(soldier.serial));
        }
    }
}
