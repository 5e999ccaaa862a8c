//! What holds for a whole army. A mode sets it from its own hashed state.

use bevy::prelude::*;

use super::snapshot::snapshot_of;
use crate::{rules::stats::Boost, tables::traits::Trait};

pub(super) fn plugin(app: &mut App) {
    let traits = snapshot_of(app.world()).army_traits(&[]);
    app.insert_resource(Boosts([Boost::NONE; 2]))
        .insert_resource(ArmyTraits { tactics: Vec::new(), traits });
}

/// The factors on each army's stats: ours, then theirs.
#[derive(Resource)]
pub(in crate::battle) struct Boosts(pub [Boost; 2]);

/// Our army's tactics and traits. The enemy has no board, shop or tactics.
#[derive(Resource)]
pub(in crate::battle) struct ArmyTraits {
    /// The tactics held, as indices into the snapshot's list.
    pub tactics: Vec<u8>,
    /// The traits of the board and the shop.
    pub traits: Vec<Trait>,
}
