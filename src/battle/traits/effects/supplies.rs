//! Build points, and repairs to the bearer's castle.

use bevy::prelude::*;

use super::resolve_order::EffectKind;
use crate::{
    battle::{
        shop::Shop,
        state::{Castles, Tick},
        traits::{bearer::WithBearers, fired::Fired},
    },
    tables::traits::Effect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, supply.in_set(EffectKind::Supplies).in_set(WithBearers));
}

fn supply(fired: Fired, mut shop: ResMut<Shop>, mut castles: ResMut<Castles>) {
    for (effect, firing) in fired.each() {
        let castle = &mut castles.0[firing.side as usize];
        match *effect {
            Effect::Points { points } => shop.earn(points),
            Effect::Repair(change) if !castle.is_gone() => _ = castle.regain(change.value),
            _ => {}
        }
    }
}
