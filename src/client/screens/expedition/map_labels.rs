//! Hides a label on the map while it would lie on another, or under a button. Zooming in brings it back.

use bevy::{camera::visibility::VisibilitySystems, prelude::*, ui::UiSystems};

use crate::client::ui::{Screen, area_of};

pub(super) fn plugin(app: &mut App) {
    let thin_out = thin_out.after(UiSystems::Layout).before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(PostUpdate, thin_out.run_if(in_state(Screen::Expedition)));
}

/// A label gives way to those with a lower number.
#[derive(Component)]
pub(super) struct MapLabel(pub u8);

#[derive(Component)]
pub(super) struct CoversMap;

fn thin_out(
    covers: Query<(&ComputedNode, &UiGlobalTransform), With<CoversMap>>,
    mut labels: Query<(&MapLabel, &ComputedNode, &UiGlobalTransform, &mut Visibility)>,
) {
    let mut taken: Vec<_> = covers.iter().map(|(node, place)| area_of(node, place)).collect();
    let mut labels: Vec<_> = labels.iter_mut().collect();
    labels.sort_by_key(|(label, ..)| label.0);
    for (_, node, place, mut visibility) in labels {
        let area = area_of(node, place).inflate(-1.0);
        let is_clear = taken.iter().all(|other| other.intersect(area).is_empty());
        visibility.set_if_neq(if is_clear { Visibility::Inherited } else { Visibility::Hidden });
        taken.extend(is_clear.then_some(area));
    }
}
