//! The two castles, and the verdict.

use bevy::prelude::*;
use serde::Serialize;

use super::{Frozen, Phase, Tick, clock::Clock, combat::Tally, frozen, hash::HashedState};
use crate::{
    record::{Ending, Outcome, Refusal, Side},
    rules::damage::Health,
};

pub(super) fn plugin(app: &mut App) {
    let snapshot = frozen(app.world());
    app.insert_hashed(Castles(Side::BOTH.map(|side| Health::new(snapshot.army(side).castle))))
        .insert_hashed(Verdict(None))
        .add_systems(Tick, judge.in_set(Phase::Verdict));
}

/// Ours, then theirs.
#[derive(Resource, Serialize)]
pub(super) struct Castles(pub [Health; 2]);

#[derive(Resource, Deref, Serialize)]
pub(super) struct Verdict(Option<Ending>);

fn judge(
    frozen: Res<Frozen>,
    clock: Res<Clock>,
    castles: Res<Castles>,
    mut verdict: ResMut<Verdict>,
) {
    let [ours, theirs] = &castles.0;
    // Theirs is checked first: if both fall in one tick, we win.
    verdict.0 = if theirs.is_gone() {
        Some(Ending::EnemyCastleFell)
    } else if ours.is_gone() {
        Some(Ending::CastleFell)
    } else if clock.tick < frozen.time_limit.0 {
        None
    } else if ours.is_ahead_of(theirs) {
        Some(Ending::AheadOnTime)
    } else {
        Some(Ending::OutOfTime)
    };
}

pub(super) fn give_up(world: &mut World) -> Result<(), Refusal> {
    world.insert_resource(Verdict(Some(Ending::GaveUp)));
    Ok(())
}

pub(super) fn outcome(world: &World) -> Option<Outcome> {
    Some(Outcome {
        ending: world.resource::<Verdict>().0?,
        ticks: world.resource::<Clock>().tick,
        castles_left: world.resource::<Castles>().0.map(|castle| castle.share_left()),
        roads: world.resource::<Tally>().0.clone(),
    })
}
