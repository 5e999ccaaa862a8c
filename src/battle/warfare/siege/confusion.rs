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
        .init_resource::<Shocks>()
        .add_systems(Tick, (daze.in_set(SiegeStep::Daze), confuse.in_set(SiegeStep::Confuse)));
}

/// Through this tick.
#[derive(Component, Default, Serialize)]
pub(in crate::battle) struct Confused(pub u32);

/// Who may be confused in this tick, and how likely it is.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Shocks(Vec<(Entity, f64)>);

fn daze(clock: Res<Clock>, mut soldiers: Query<(&Confused, &Position, &mut Aim)>) {
    for (_, position, mut aim) in
        soldiers.iter_mut().filter(|(confused, ..)| clock.tick <= confused.0)
    {
        *aim = Aim::idle(position.0);
    }
}

fn confuse(
    (war, armies, clock): (Res<War>, Res<Armies>, Res<Clock>),
    mut fortune: ResMut<SiegeRandom>,
    mut shocks: ResMut<Shocks>,
    mut soldiers: Query<(&Soldier, &mut Confused)>,
) {
    for (victim, chance) in shocks.drain(..) {
        let Ok((soldier, mut confused)) = soldiers.get_mut(victim) else { continue };
        let steadiness = if war.force(soldier.side).knows(Skill::Steady) {
            armies.rules.skills.steady_confusion
        } else {
            1.0
        };
        // One confusion is not drawn out by the next.
        if confused.0 < clock.tick && fortune.grants(chance * steadiness) {
            confused.0 = clock.tick + armies.rules.plots.confusion.0;
        }
    }
}
