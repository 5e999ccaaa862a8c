//! Soldiers walk toward their target until they are as near as their stance wants.

use bevy::prelude::*;

use super::{aim::Aim, stun::Stun};
use crate::{
    battle::state::{Phase, Position, Soldier, Tick},
    rules::compare::below,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, march.in_set(Phase::March));
}

fn march(mut soldiers: Query<(&Soldier, &Aim, &mut Position), Without<Stun>>) {
    for (soldier, aim, mut position) in &mut soldiers {
        if below(aim.stops_at, aim.distance) {
            let stride = (soldier.stats.speed / f64::from(TICKS_PER_SECOND))
                .min(aim.distance - aim.stops_at);
            position.0 = position.0.toward(aim.at, stride / aim.distance);
        }
    }
}
