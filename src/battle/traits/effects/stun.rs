//! A trait's stun, which `combat` then holds against the victim's resistance.

use bevy::prelude::*;

use super::resolve_order::EffectKind;
use crate::{
    battle::{
        combat::StunAttempts,
        state::Tick,
        traits::{bearer::WithBearers, fired::Fired},
    },
    tables::traits::Effect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, stun.in_set(EffectKind::Stun).in_set(WithBearers));
}

fn stun(fired: Fired, mut attempts: ResMut<StunAttempts>) {
    for (effect, target) in fired.on_soldiers() {
        if let Effect::Stun { lasts } = effect {
            attempts.push((target, lasts.0));
        }
    }
}
