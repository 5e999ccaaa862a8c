//! Healing, shields and rising again.

use bevy::prelude::*;

use super::resolve_order::EffectKind;
use crate::{
    battle::{
        state::{Events, Life, RuleApplied, Soldier, Tick},
        traits::{bearer::WithBearers, fired::Fired},
    },
    tables::traits::Effect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, restore.in_set(EffectKind::Health).in_set(WithBearers));
}

fn restore(fired: Fired, mut events: ResMut<Events>, mut soldiers: Query<(&Soldier, &mut Life)>) {
    for (effect, target) in fired.on_soldiers() {
        let Ok((soldier, mut life)) = soldiers.get_mut(target) else { continue };
        let (full, has_fallen) = (life.full(), life.is_gone());
        match *effect {
            Effect::Rise { share } if has_fallen => {
                life.regain(full * share);
                events.rule(RuleApplied::Revived, soldier);
            }
            Effect::Heal { share } if !has_fallen && life.left() < full => {
                life.regain(full * share);
                events.rule(RuleApplied::Healed, soldier);
            }
            Effect::Shield { share } => life.raise_shield(full * share),
            _ => {}
        }
    }
}
