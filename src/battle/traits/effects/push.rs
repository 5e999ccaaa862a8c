//! A push moves a soldier toward his own wall.

use bevy::prelude::*;

use super::resolve_order::EffectKind;
use crate::{
    battle::{
        state::{BattleSnapshot, Position, Soldier, Tick, wall},
        traits::{bearer::WithBearers, fired::Fired},
    },
    tables::traits::Effect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, push.in_set(EffectKind::Push).in_set(WithBearers));
}

fn push(
    snapshot: Res<BattleSnapshot>,
    fired: Fired,
    mut soldiers: Query<(&Soldier, &mut Position)>,
) {
    for (effect, target) in fired.on_soldiers() {
        if let (&Effect::Push { distance }, Ok((soldier, mut position))) =
            (effect, soldiers.get_mut(target))
        {
            let to_wall = wall(soldier.side, snapshot.rules.field.length) - position.0.x;
            position.0.x += to_wall.clamp(-distance, distance);
        }
    }
}
