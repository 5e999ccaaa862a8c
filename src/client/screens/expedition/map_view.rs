//! Pans and zooms the map, by drag, pinch, wheel, buttons and the keyboard's focus.

use bevy::{picking::pointer::PointerId, prelude::*};

use crate::{
    client::{
        account::Account,
        frame::Frame,
        ui::{ActivePresses, Canvas, DragCancelled, Focus, SLOP, at},
    },
    expedition::PLAYER,
    tables::expedition::{Site, commanderies::MAP_SIZE},
};

pub(super) const MAP: Vec2 = Vec2::new(MAP_SIZE[0] as f32, MAP_SIZE[1] as f32);
/// Design units to a unit of the map.
const ZOOMS: [f32; 2] = [0.45, 1.6];
/// Of bare paper past the map's edge, so that a town there can be brought clear of the buttons.
const OVERHANG: f32 = 70.0;
const FIRST_ZOOM: f32 = 0.85;
pub(super) const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(MapZoom { middle: None, zoom: FIRST_ZOOM, touches: Vec::new() })
        .add_observer(drag)
        .add_observer(|end: On<Pointer<DragEnd>>, mut view: ResMut<MapZoom>| {
            view.touches.retain(|&(finger, _)| finger != end.pointer_id)
        })
        .add_observer(|end: On<DragCancelled>, mut view: ResMut<MapZoom>| {
            view.touches.retain(|&(finger, _)| finger != end.0)
        })
        .add_observer(turn_wheel)
        .add_systems(Update, frame_map.in_set(Frame::Animate));
}

/// The window on the map, which takes the drags.
#[derive(Component)]
#[require(Pickable)]
pub(super) struct MapViewport;

/// The map itself. What is on it is placed by percentages.
#[derive(Component)]
pub(super) struct MapCanvas {
    /// The size of its `MapViewport`.
    pub window: Vec2,
}

#[derive(Resource)]
pub(super) struct MapZoom {
    /// `None` for near our capital.
    middle: Option<Vec2>,
    zoom: f32,
    /// Each finger that is dragging, and where it is.
    touches: Vec<(PointerId, Vec2)>,
}

impl MapZoom {
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
    }
}

pub(super) fn point_of(site: &Site) -> Vec2 {
    UVec2::new(site.x, site.y).as_vec2()
}

fn drag(
    drag: On<Pointer<Drag>>,
    canvas: Res<Canvas>,
    viewers: Query<(), With<MapViewport>>,
    mut presses: ResMut<ActivePresses>,
    mut view: ResMut<MapZoom>,
) {
    if !viewers.contains(drag.entity) {
        return;
    }
    if drag.distance.length() / canvas.scale > SLOP {
        presses.cancel_tap(drag.pointer_id);
    }
    let (now, moved) = (drag.pointer_location.position, drag.delta);
    view.touches.retain(|&(finger, _)| finger != drag.pointer_id);
    if let Some(&(_, other)) = view.touches.last() {
        view.zoom_by(other.distance(now).max(1.0) / other.distance(now - moved).max(1.0));
    }
    view.touches.push((drag.pointer_id, now));
    let shift = moved / canvas.scale / view.zoom / view.touches.len() as f32;
    view.middle = view.middle.map(|middle| middle - shift);
}

fn turn_wheel(
    wheel: On<Pointer<Scroll>>,
    viewers: Query<(), With<MapViewport>>,
    mut view: ResMut<MapZoom>,
) {
    if viewers.contains(wheel.entity) {
        view.zoom_by(ZOOM_STEP.powf(wheel.y.clamp(-0.5, 0.5)));
    }
}

fn frame_map(
    account: If<Res<Account>>,
    focus: Res<Focus>,
    mut view: ResMut<MapZoom>,
    chart: Single<(Ref<MapCanvas>, &mut Node)>,
) {
    let (Some(campaign), (chart, mut node)) = (account.campaign(), chart.into_inner()) else {
        return;
    };
    if chart.is_added() {
        view.touches.clear();
    }
    let focused = focus.0.as_ref().and_then(|name| {
        campaign.commanderies.get(name.strip_prefix("site-")?.parse::<usize>().ok()?)
    });
    let home = campaign.capital(PLAYER).map_or(MAP / 2.0, |capital| {
        point_of(&campaign.commanderies[capital].site).lerp(MAP / 2.0, 0.35)
    });
    let edge = ((chart.window / 2.0 - OVERHANG) / view.zoom).clamp(Vec2::ZERO, MAP / 2.0);
    let middle = focused
        .map(|commandery| point_of(&commandery.site))
        .or(view.middle)
        .unwrap_or(home)
        .clamp(edge, MAP - edge);
    view.middle = Some(middle);
    let corner = (chart.window / 2.0 - middle * view.zoom).round();
    node.set_if_neq(at(Rect::from_corners(corner, corner + MAP * view.zoom)));
}
