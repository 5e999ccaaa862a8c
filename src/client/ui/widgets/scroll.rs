//! A page that is longer than the window: it follows a finger, the wheel and the keyboard's focus.
//!
//! The `ScrollArea` of `bevy_ui_widgets` follows no finger, and starts over when its page is built again.

use bevy::{input::mouse::MouseScrollUnit, picking::pointer::PointerId, prelude::*};

use crate::client::{
    frame::{Frame, Moving},
    ui::{
        canvas::Canvas,
        input::{ActivePresses, DragCancelled, SLOP},
        navigation::Screen,
        nodes::{area_of, around},
        theme::palette,
    },
};

const WHEEL_STEP: f32 = 48.0;
/// How quickly a flung page slows, and the speed at which it stops, in design units a second.
const FRICTION: f32 = 4.0;
const LEAST_SPEED: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScrollState>()
        .add_observer(drag)
        .add_observer(turn_wheel)
        .add_observer(|end: On<Pointer<DragEnd>>, mut scrolled: ResMut<ScrollState>| {
            scrolled.finger.take_if(|finger| *finger == end.pointer_id);
        })
        .add_observer(|end: On<DragCancelled>, mut scrolled: ResMut<ScrollState>| {
            scrolled.finger.take_if(|finger| *finger == end.0);
        })
        .add_observer(|_: On<Pointer<Press>>, mut scrolled: ResMut<ScrollState>| {
            scrolled.speed = 0.0
        })
        .add_systems(Update, (follow, show_thumb).chain().in_set(Frame::Animate));
}

/// At most one a screen.
#[derive(Component)]
#[require(Pickable, ScrollPosition)]
pub(crate) struct Scroller;

/// The bar beside it, which shows that there is more.
#[derive(Component)]
struct Thumb;

impl Scroller {
    /// Must be the child of a node that fills the window.
    pub fn thumb() -> impl Bundle {
        (Thumb, Node::default(), BackgroundColor(palette::MUTED.with_alpha(0.6)))
    }
}

/// A resource, so that it outlasts the page being built again.
#[derive(Resource, Default)]
pub(crate) struct ScrollState {
    pub offset: f32,
    speed: f32,
    finger: Option<PointerId>,
    last_offset: f32,
}

fn drag(
    drag: On<Pointer<Drag>>,
    canvas: Res<Canvas>,
    scrollers: Query<&ComputedNode, With<Scroller>>,
    mut presses: ResMut<ActivePresses>,
    mut scrolled: ResMut<ScrollState>,
) {
    if !scrollers.get(drag.entity).is_ok_and(|node| hidden_length(node) > 0.0) {
        return;
    }
    if scrolled.finger.is_none() && drag.distance.y.abs() / canvas.scale > SLOP {
        scrolled.finger = Some(drag.pointer_id);
        presses.cancel_tap(drag.pointer_id);
    }
    if scrolled.finger == Some(drag.pointer_id) {
        scrolled.offset -= drag.delta.y / canvas.scale;
    }
}

fn turn_wheel(
    wheel: On<Pointer<Scroll>>,
    canvas: Res<Canvas>,
    scrollers: Query<(), With<Scroller>>,
    mut scrolled: ResMut<ScrollState>,
) {
    if scrollers.contains(wheel.entity) {
        let by_lines = wheel.unit == MouseScrollUnit::Line;
        scrolled.offset -= wheel.y * if by_lines { WHEEL_STEP } else { canvas.scale.recip() };
    }
}

fn hidden_length(node: &ComputedNode) -> f32 {
    let length = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
    // Rounding alone makes no page scroll.
    if length > 1.5 { length } else { 0.0 }
}

fn follow(
    mut commands: Commands,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut scrolled: ResMut<ScrollState>,
    mut scrollers: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<Scroller>>,
) {
    if screen.is_changed() {
        *scrolled = default();
    }
    let Ok((entity, node, mut position)) = scrollers.single_mut() else { return };
    let delta = time.delta_secs().clamp(0.001, 0.1);
    if node.is_empty() {
        // It is new, and the drag on the one before it will never end.
        scrolled.finger = None;
    } else if scrolled.finger.is_some() {
        scrolled.speed = scrolled.speed.lerp((scrolled.offset - scrolled.last_offset) / delta, 0.5);
    } else if scrolled.speed.abs() > LEAST_SPEED {
        scrolled.offset += scrolled.speed * delta;
        scrolled.speed *= (-FRICTION * delta).exp();
        commands.entity(entity).try_insert(Moving);
    } else {
        commands.entity(entity).try_remove::<Moving>();
    }
    if !node.is_empty() {
        scrolled.offset = scrolled.offset.clamp(0.0, hidden_length(node));
    }
    (position.y, scrolled.last_offset) = (scrolled.offset, scrolled.offset);
}

fn show_thumb(
    scrolled: Res<ScrollState>,
    scroller: Single<(&ComputedNode, &UiGlobalTransform), With<Scroller>>,
    mut thumb: Single<&mut Node, With<Thumb>>,
) {
    let (area, hidden) = (area_of(scroller.0, scroller.1), hidden_length(scroller.0));
    if hidden > 0.0 {
        let shown = area.height() / (area.height() + hidden);
        let middle = area.min.y + (scrolled.offset + area.height() / 2.0) * shown;
        thumb.set_if_neq(around(Vec2::new(area.max.x + 4.0, middle), 2.5, area.height() * shown));
    }
}
