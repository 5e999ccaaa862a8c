//! Soldiers walk toward their target until they are as near as their stance wants, or at the flag.

use bevy::prelude::*;

use super::{aim::Aim, stun::Stun};
use crate::{
    battle::state::{BattleSnapshot, Flag, Phase, Position, Soldier, Tick},
    record::Side,
    rules::compare::below,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, march.in_set(Phase::March));
}

fn march(
    snapshot: Res<BattleSnapshot>,
    flag: Option<Res<Flag>>,
    mut soldiers: Query<(&Soldier, &Aim, &mut Position), Without<Stun>>,
) {
    let ground = snapshot.ground_rules();
    for (soldier, aim, mut position) in &mut soldiers {
        if below(aim.stops_at, aim.distance) {
            let here = position.0;
            let speed = soldier.stats.speed * ground.pace_at(here.x);
            let stride = (speed / f64::from(TICKS_PER_SECOND)).min(aim.distance - aim.stops_at);
            position.0 = here.toward(aim.at, stride / aim.distance);
            if let Some(flag) = flag.as_ref().filter(|_| soldier.side == Side::Ours) {
                position.0.x = position.0.x.min(flag.limit(here.x));
            }
        }
    }
}
