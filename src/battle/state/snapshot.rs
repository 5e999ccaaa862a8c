//! The snapshot, as systems read it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::record::Snapshot;

/// The snapshot, which is all that systems may read besides the battle's own state.
#[derive(Resource, Deref)]
pub(in crate::battle) struct BattleSnapshot(pub Arc<Snapshot>);

/// The snapshot, for a plugin that is setting up or an action that is about to change the world.
pub(in crate::battle) fn snapshot_of(world: &World) -> Arc<Snapshot> {
    world.resource::<BattleSnapshot>().0.clone()
}
