//! Turns a press and a release on one button into a tap.
//!
//! Bevy's `Click` needs the pointer to have been over the button in the frame before, so it misses a
//! tap that fits in one frame.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    picking::{
        PickingSystems,
        hover::{HoverMap, PreviousHoverMap},
        pointer::{PointerAction, PointerId, PointerInput},
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::{active_presses::ActivePresses, on_tap::OnTap, press_gate::PressGate};
use crate::client::ui::canvas::Canvas;

const DOUBLE_TAP: Duration = Duration::from_millis(350);
const DOUBLE_TAP_REACH: f32 = 8.0;
/// A button sinks and rises by this much under the pointer, in design units.
const TRAVEL: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_presses.after(PickingSystems::Hover));
}

#[derive(SystemParam)]
struct TapTargets<'w, 's> {
    hovered: Res<'w, HoverMap>,
    hovered_before: Res<'w, PreviousHoverMap>,
    canvas: Res<'w, Canvas>,
    parents: Query<'w, 's, &'static ChildOf>,
    areas: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    taps: Query<'w, 's, (&'static OnTap, Option<&'static Name>)>,
}

impl TapTargets<'_, '_> {
    /// Bevy knows what lies under a pointer only where it ended each frame, so the place is checked too.
    fn under(&self, input: &PointerInput) -> Option<Entity> {
        let at = self.canvas.point(input.location.position);
        let maps = [&self.hovered.0, &self.hovered_before.0];
        let mut hovered = maps
            .into_iter()
            .filter_map(|map| map.get(&input.pointer_id))
            .flat_map(|hits| hits.keys());
        let hit = *hovered.find(|&&entity| {
            self.areas.get(entity).is_ok_and(|(node, place)| {
                let local = place.inverse().transform_point2(at / node.inverse_scale_factor);
                (local.abs() - node.size / 2.0).max_element() * node.inverse_scale_factor <= TRAVEL
            })
        })?;
        std::iter::once(hit)
            .chain(self.parents.iter_ancestors(hit))
            .find(|&each| self.taps.contains(each))
    }
}

/// The second half of a double tap is dropped if another button has come up under the finger meanwhile.
fn follow_presses(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    time: Res<Time<Real>>,
    (presses, gate): (Res<ActivePresses>, Res<PressGate>),
    buttons: TapTargets,
    mut pressed: Local<HashMap<PointerId, Entity>>,
    mut last: Local<Option<(Option<Name>, Vec2, Duration)>>,
) {
    for input in inputs.read() {
        let pointer = input.pointer_id;
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                pressed.remove(&pointer);
                let button = buttons.under(input).filter(|_| !gate.is_guarding());
                pressed.extend(button.map(|button| (pointer, button)));
            }
            PointerAction::Release(PointerButton::Primary) => {
                let button =
                    pressed.remove(&pointer).filter(|&button| buttons.under(input) == Some(button));
                let Some((tap, name)) = button.and_then(|button| buttons.taps.get(button).ok())
                else {
                    continue;
                };
                let (at, now) = (input.location.position, time.elapsed());
                let stray = last.as_ref().is_some_and(|(earlier, there, then)| {
                    earlier.as_ref() != name
                        && there.distance(at) < DOUBLE_TAP_REACH
                        && now - *then < DOUBLE_TAP
                });
                if !stray && presses.may_tap(pointer) {
                    *last = Some((name.cloned(), at, now));
                    tap.press(&mut commands);
                }
            }
            PointerAction::Cancel => _ = pressed.remove(&pointer),
            _ => {}
        }
    }
}
