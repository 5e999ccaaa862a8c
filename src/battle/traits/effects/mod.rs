//! One small plugin for each kind of effect.

mod damage;
mod dodge;
mod health;
mod order;
mod push;
mod stats;
mod stun;
mod summon;
mod supplies;

use bevy::prelude::*;

use self::order::EffectKind;
use super::bearer::FieldTraits;

pub(super) fn plugin(app: &mut App) {
    let mut kinds: Vec<_> =
        app.world().resource::<FieldTraits>().iter().filter_map(order::kind_of).collect();
    kinds.sort();
    kinds.dedup();
    order::chain(app, &kinds);
    for kind in kinds {
        match kind {
            EffectKind::Blow => damage::blow_plugin(app),
            EffectKind::Health => health::plugin(app),
            EffectKind::Stats => stats::plugin(app),
            EffectKind::Dodge => dodge::plugin(app),
            EffectKind::Wound => damage::wound_plugin(app),
            EffectKind::Stun => stun::plugin(app),
            EffectKind::Push => push::plugin(app),
            EffectKind::Summon => summon::plugin(app),
            EffectKind::Supplies => supplies::plugin(app),
        }
    }
}
