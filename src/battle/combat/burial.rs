//! The fallen leave the field.

use bevy::prelude::*;

use crate::battle::state::{Event, Events, Life, Phase, Soldier, SoldierIndex, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, bury_fallen.in_set(Phase::Bury));
}

fn bury_fallen(
    mut commands: Commands,
    mut soldier_index: ResMut<SoldierIndex>,
    mut events: ResMut<Events>,
    soldiers: Query<(&Soldier, &Life)>,
) {
    // Nobody falls in a tick without a hit.
    if events.is_empty() || !soldiers.iter().any(|(_, life)| life.is_gone()) {
        return;
    }
    for side in &mut soldier_index.0 {
        side.retain(|&entity| match soldiers.get(entity) {
            Ok((soldier, life)) if life.is_gone() => {
                events.push(Event::Fell(soldier.serial));
                commands.entity(entity).despawn();
                false
            }
            _ => true,
        });
    }
}
