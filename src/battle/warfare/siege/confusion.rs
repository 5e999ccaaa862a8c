//! 混乱: for a while a soldier neither marches nor strikes.

use bevy::prelude::*;
use serde::Serialize;

use super::armies::{Armies, SiegeRandom, SiegeStep};
use crate::{
    battle::{
        combat::Aim,
        state::{Clock, HashedState, Position, Soldier, Tick},
        warfare::{body::Body, war::War},
    },
    tables::warfare::Skill,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Confused>()
        .hash_component::<Confused>()
        .init_resource::<ConfusionChances>()
        .add_systems(
            Tick,
            (idle_confused.in_set(SiegeStep::IdleConfused), confuse.in_set(SiegeStep::Confuse)),
        );
}

/// The last tick of a soldier's confusion.
#[derive(Component, Default, Serialize)]
pub(in crate::battle) struct Confused(pub u32);

/// The soldiers who may become confused in this tick, each with the chance of it.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct ConfusionChances(Vec<(Entity, f64)>);

fn idle_confused(clock: Res<Clock>, mut soldiers: Query<(&Confused, &Position, &mut Aim)>) {
    for (_, position, mut aim) in
        soldiers.iter_mut().filter(|(confused, ..)| clock.tick <= confused.0)
    {
        *aim = Aim::idle(position.0);
    }
}

fn confuse(
    (war, armies, clock): (Res<War>, Res<Armies>, Res<Clock>),
    mut random: ResMut<SiegeRandom>,
    mut confusion_chances: ResMut<ConfusionChances>,
    mut soldiers: Query<(&Soldier, &mut Confused)>,
) {
    for (victim, chance) in confusion_chances.drain(..) {
        let Ok((soldier, mut confused)) = soldiers.get_mut(victim) else { continue };
        let steadiness = if war.force(soldier.side).knows(Skill::Steady) {
            armies.rules.skills.steady_confusion
        } else {
            1.0
        };
        // A new confusion does not lengthen the current one.
        if confused.0 < clock.tick && random.rolls(chance * steadiness) {
            confused.0 = clock.tick + armies.rules.plots.confusion.0;
        }
    }
}
