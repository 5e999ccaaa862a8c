//! A floor's waves, which repeat until it ends, and its elite.

use bevy::prelude::*;

use crate::{
    battle::{
        combat::Recruiter,
        state::{BattleSnapshot, Boosts, Clock, Elite, HashedState, Phase, Tick, frozen},
    },
    record::{Enemy, Side},
    rules::{pressure::elite_panel, stats::Boost},
};

pub(super) fn plugin(app: &mut App) {
    if let Enemy::Garrison(garrison) = &frozen(app.world()).enemy {
        let (health, attack) = (garrison.health_scale, garrison.attack_scale);
        app.world_mut().resource_mut::<Boosts>().0[Side::Theirs as usize] =
            Boost { health, melee: attack, ranged: attack, ..Boost::NONE };
    }
    app.hash_component::<Elite>().add_systems(Tick, sally.in_set(Phase::Waves));
}

fn sally(frozen: Res<BattleSnapshot>, clock: Res<Clock>, mut recruiter: Recruiter) {
    let Enemy::Garrison(garrison) = &frozen.enemy else { return };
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
            elite_panel(stats),
            Elite { stun: garrison.elite_stun.0 },
        );
    }
}
