//! The fallen leave the field.

use bevy::prelude::*;

use crate::battle::state::{Chronicler, Event, Events, Life, Phase, Soldier, SoldierIndex, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, bury_fallen.run_if(anyone_has_fallen).in_set(Phase::Bury));
}

/// Nobody falls in a tick without an event.
fn anyone_has_fallen(events: Res<Events>, lives: Query<&Life>) -> bool {
    !events.is_empty() && lives.iter().any(|life| life.is_gone())
}

fn bury_fallen(
    mut commands: Commands,
    mut soldier_index: ResMut<SoldierIndex>,
    mut events: ResMut<Events>,
    mut chronicler: ResMut<Chronicler>,
    soldiers: Query<(&Soldier, &Life)>,
) {
    for side in &mut soldier_index.0 {
        side.retain(|&entity| match soldiers.get(entity) {
            Ok((soldier, life)) if life.is_gone() => {
                events.push(Event::Fell(soldier.serial));
                if let Some((killer, _)) = life.felled_by() {
                    chronicler.deeds_of(killer).kills += 1;
                }
                commands.entity(entity).despawn();
                false
            }
            _ => true,
        });
    }
}
