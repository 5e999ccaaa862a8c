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
pub(super) struct Verdict(pub Option<Ending>);

/// Theirs is checked first: if both fall in one tick, we win.
fn judge(castles: Res<Castles>, mut verdict: ResMut<Verdict>) {
    let [ours, theirs] = &castles.0;
    if theirs.is_gone() {
        verdict.0 = Some(Ending::EnemyCastleFell);
    } else if ours.is_gone() {
        verdict.0 = Some(Ending::CastleFell);
    }
}

/// At the time limit, the greater share of a castle wins.
pub(super) fn compare_on_time_plugin(app: &mut App) {
    app.add_systems(
        Tick,
        call_time(|[ours, theirs]| ours.is_ahead_of(theirs)).in_set(Phase::TimeUp),
    );
}

pub(super) fn lose_on_time_plugin(app: &mut App) {
    app.add_systems(Tick, call_time(|_| false).in_set(Phase::TimeUp));
}

fn call_time(
    we_win: fn(&[Health; 2]) -> bool,
) -> impl FnMut(Res<Frozen>, Res<Clock>, Res<Castles>, ResMut<Verdict>) {
    move |frozen, clock, castles, mut verdict| {
        if verdict.is_none() && clock.tick >= frozen.time_limit.0 {
            verdict.0 =
                Some(if we_win(&castles.0) { Ending::AheadOnTime } else { Ending::OutOfTime });
        }
    }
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
        carry: super::tower::carry(world),
        remnants: super::warfare::siege::remnants(world),
    })
}
