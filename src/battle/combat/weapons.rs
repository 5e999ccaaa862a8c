//! The melee and ranged timers, which run apart from each other, and the blows that they make.

use bevy::prelude::*;
use serde::Serialize;

use super::{aim::Aim, stun::Stun};
use crate::{
    battle::state::{BattleSnapshot, Blow, BlowKind, Blows, HashedState, Phase, Soldier, Tick},
    rules::compare::at_most,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.hash_component::<Weapons>()
        .init_resource::<Blows>()
        .add_systems(Tick, strike.in_set(Phase::Strike));
}

#[derive(Component, Default, Serialize)]
pub(super) struct Weapons {
    melee: WeaponTimer,
    bow: WeaponTimer,
}

/// Ticks until the next blow. It falls below 0 by the remainder that the next interval inherits.
#[derive(Default, Serialize)]
struct WeaponTimer(f64);

impl WeaponTimer {
    /// Passes one tick, and says whether the weapon strikes in it.
    fn tick(&mut self, interval: f64, in_range: bool) -> bool {
        let rested = at_most(self.0 + interval, interval);
        self.0 = match (rested, in_range) {
            (false, _) => self.0 - 1.0,
            (true, true) => self.0 + interval - 1.0,
            (true, false) => 0.0,
        };
        rested && in_range
    }
}

fn strike(
    snapshot: Res<BattleSnapshot>,
    mut blows: ResMut<Blows>,
    mut soldiers: Query<(Entity, &Soldier, &Aim, &mut Weapons), Without<Stun>>,
) {
    let melee_range = snapshot.rules.field.melee_range;
    for (attacker, &Soldier { serial, ref stats, .. }, aim, mut weapons) in &mut soldiers {
        let interval = stats.interval * f64::from(TICKS_PER_SECOND);
        let mut make =
            |kind, attack| blows.push(Blow { attacker, serial, victim: aim.enemy, kind, attack });
        if weapons.melee.tick(interval, at_most(aim.distance, melee_range)) {
            make(BlowKind::Melee, stats.melee);
        }
        if stats.range > 0.0
            && weapons.bow.tick(interval, !aim.is_hidden && at_most(aim.distance, stats.range))
        {
            make(BlowKind::Arrow, stats.ranged);
        }
    }
}
