//! A floor's waves, which repeat until it ends, and its elite.

use bevy::prelude::*;

use crate::{
    battle::{
        combat::Recruiter,
        state::{BattleSnapshot, Boosts, Clock, Elite, HashedState, Phase, Tick, snapshot_of},
    },
    record::{Enemy, Side},
    rules::{pressure::elite_stats, stats::Boost},
};

pub(super) fn plugin(app: &mut App) {
    if let Enemy::Garrison(garrison) = &snapshot_of(app.world()).enemy {
        let (health, attack) = (garrison.health_scale, garrison.attack_scale);
        app.world_mut().resource_mut::<Boosts>().0[Side::Theirs as usize] =
            Boost { health, melee: attack, ranged: attack, ..Boost::NONE };
    }
    app.hash_component::<Elite>().add_systems(Tick, send_waves.in_set(Phase::Waves));
}

fn send_waves(snapshot: Res<BattleSnapshot>, clock: Res<Clock>, mut recruiter: Recruiter) {
    let Enemy::Garrison(garrison) = &snapshot.enemy else { return };
    let template = &garrison.template;
    let within_round = (clock.tick - 1) % template.repeat.0 + 1;
    for wave in template.waves.iter().filter(|wave| wave.at.0 == within_round) {
        wave.soldiers
            .iter()
            .for_each(|soldier| _ = recruiter.enlist_spelled(Side::Theirs, soldier));
    }
    if let (Some(stats), Some(visit)) = (&garrison.elite, &template.elite)
        && visit.at.0 == clock.tick
    {
        recruiter.enlist_with(
            Side::Theirs,
            elite_stats(stats),
            Elite { stun: garrison.elite_stun.0 },
        );
    }
}
