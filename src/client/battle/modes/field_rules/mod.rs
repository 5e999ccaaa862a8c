//! What the skirmish and the expedition share: the forces, and the flag that holds a line.

mod forces;

use bevy::prelude::*;

pub(crate) use self::forces::spawn_force_buttons;
use self::forces::{Forces, SoldierDetails};
use crate::{
    client::{
        battle::hud::spawn_flag,
        ui::{PanelNode, Parent, fill},
    },
    record::Snapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(forces::plugin);
}

/// On the runner of a battle under the field rules.
#[derive(Component, Default)]
pub(crate) struct FieldRules;

pub(super) fn add_field_panels(screen: &mut Parent) {
    screen.spawn((fill(), PanelNode::<Forces>::default()));
    screen.spawn((fill(), PanelNode::<SoldierDetails>::default()));
    spawn_flag(screen);
}

pub(super) fn land_backdrop(snapshot: &Snapshot) -> u32 {
    snapshot.engagement().map_or(0, |engagement| engagement.terrain.backdrop)
}
