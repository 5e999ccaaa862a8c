//! What holds for a whole army. A mode sets it from its own hashed state.

use bevy::prelude::*;

use super::snapshot::frozen;
use crate::{rules::stats::Boost, tables::traits::Trait};

pub(super) fn plugin(app: &mut App) {
    let traits = frozen(app.world()).army_traits(&[]);
    app.insert_resource(Boosts([Boost::NONE; 2]))
        .insert_resource(ArmyTraits { tactics: Vec::new(), traits });
}

/// Ours, then theirs.
#[derive(Resource)]
pub(in crate::battle) struct Boosts(pub [Boost; 2]);

/// Ours; the enemy has no board, shop or tactics.
#[derive(Resource)]
pub(in crate::battle) struct ArmyTraits {
    /// Those held, as places in the snapshot's list.
    pub tactics: Vec<u8>,
    /// Of the board and the shop.
    pub traits: Vec<Trait>,
}
