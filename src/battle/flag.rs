//! The ranked game's flag: our soldiers stop at its line, or wait in the castle while it is on our wall.

use bevy::prelude::*;

use super::{
    board::BoardMoves,
    combat::Recruiter,
    state::{BattleSnapshot, Flag, HashedState, Phase, Tick},
};
use crate::record::{Refusal, Side};

pub(super) fn plugin(app: &mut App) {
    let gate_is_open = |flag: Res<Flag>| !flag.waiting.is_empty() && !flag.bars_the_gate();
    app.insert_hashed(Flag::default())
        .add_systems(Tick, sally.run_if(gate_is_open).before(BoardMoves).in_set(Phase::Board));
}

/// Plants the flag, or with `None` takes it up.
pub(super) fn order(world: &mut World, at: Option<u16>) -> Result<(), Refusal> {
    let length = world.resource::<BattleSnapshot>().rules.field.length;
    if at.is_some_and(|at| f64::from(at) > length) {
        return Err(Refusal::NoSuchOrder);
    }
    world.resource_mut::<Flag>().at = at;
    Ok(())
}

fn sally(mut flag: ResMut<Flag>, mut recruiter: Recruiter) {
    for (build, left) in flag.waiting.drain(..) {
        recruiter.enlist_in(Side::Ours, build, left);
    }
}
