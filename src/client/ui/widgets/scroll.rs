//! A page or a dialog that is longer than the window: it follows a finger, the wheel and the keyboard.
//!
//! The `ScrollArea` of `bevy_ui_widgets` follows no finger, and starts over when its page is built again.

use bevy::{input::mouse::MouseScrollUnit, picking::pointer::PointerId, prelude::*};

use crate::client::{
    frame::{Frame, Moving},
    ui::{
        canvas::Canvas,
        in_place::ReplaceInPlace,
        input::{ActivePresses, DragCancelled, SLOP},
        navigation::{Menu, Screen},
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
        .replace_in_place::<Scroller>()
        .replace_in_place::<Thumb>()
        .add_observer(drag)
        .add_observer(turn_wheel)
        .add_observer(|end: On<Pointer<DragEnd>>, mut scrolled: ResMut<ScrollState>| {
            scrolled.lift(end.pointer_id)
        })
        .add_observer(|end: On<DragCancelled>, mut scrolled: ResMut<ScrollState>| {
            scrolled.lift(end.0)
        })
        .add_observer(|_: On<Pointer<Press>>, mut scrolled: ResMut<ScrollState>| {
            scrolled.0.iter_mut().for_each(|track| track.speed = 0.0)
        })
        .add_systems(Update, (follow, show_thumbs).chain().in_set(Frame::Animate));
}

/// There is at most one of each.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Pickable, ScrollPosition)]
pub(crate) enum Scroller {
    Page,
    Dialog,
}

/// The bar beside one, which shows that there is more.
#[derive(Component)]
struct Thumb(Scroller);

impl Scroller {
    /// Must be the child of a node that fills the window.
    pub fn thumb(self) -> impl Bundle {
        (Thumb(self), around(Vec2::ZERO, 0.0, 0.0), BackgroundColor(palette::MUTED.with_alpha(0.6)))
    }
}

/// A resource, so that it outlasts a change of language or of the window's shape.
#[derive(Resource, Default)]
pub(crate) struct ScrollState([Track; 2]);

#[derive(Default)]
struct Track {
    offset: f32,
    speed: f32,
    finger: Option<PointerId>,
    last_offset: f32,
    has_moved: bool,
}

impl ScrollState {
    pub fn offset(&mut self, scroller: Scroller) -> &mut f32 {
        &mut self.0[scroller as usize].offset
    }

    pub fn has_moved(&self) -> bool {
        self.0.iter().any(|track| track.has_moved)
    }

    fn lift(&mut self, pointer: PointerId) {
        self.0.iter_mut().for_each(|track| _ = track.finger.take_if(|finger| *finger == pointer));
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    canvas: Res<Canvas>,
    scrollers: Query<(&Scroller, &ComputedNode)>,
    mut presses: ResMut<ActivePresses>,
    mut scrolled: ResMut<ScrollState>,
) {
    let Some((&scroller, _)) =
        scrollers.get(drag.entity).ok().filter(|(_, node)| hidden_length(node) > 0.0)
    else {
        return;
    };
    let track = &mut scrolled.0[scroller as usize];
    if track.finger.is_none() && drag.distance.y.abs() / canvas.scale > SLOP {
        track.finger = Some(drag.pointer_id);
        presses.cancel_tap(drag.pointer_id);
    }
    if track.finger == Some(drag.pointer_id) {
        track.offset -= drag.delta.y / canvas.scale;
    }
}

fn turn_wheel(
    wheel: On<Pointer<Scroll>>,
    canvas: Res<Canvas>,
    scrollers: Query<&Scroller>,
    mut scrolled: ResMut<ScrollState>,
) {
    if let Ok(&scroller) = scrollers.get(wheel.entity) {
        let by_lines = wheel.unit == MouseScrollUnit::Line;
        *scrolled.offset(scroller) -=
            wheel.y * if by_lines { WHEEL_STEP } else { canvas.scale.recip() };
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
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut scrolled: ResMut<ScrollState>,
    mut scrollers: Query<(Entity, &Scroller, &ComputedNode, &mut ScrollPosition)>,
) {
    if screen.is_changed() {
        *scrolled = default();
    } else if menu.is_changed() {
        scrolled.0[Scroller::Dialog as usize] = default();
    }
    let delta = time.delta_secs().clamp(0.001, 0.1);
    for (entity, &scroller, node, mut position) in &mut scrollers {
        let track = &mut scrolled.0[scroller as usize];
        if node.is_empty() {
            // It is new, and the drag on the one before it will never end.
            track.finger = None;
        } else if track.finger.is_some() {
            track.speed = track.speed.lerp((track.offset - track.last_offset) / delta, 0.5);
        } else if track.speed.abs() > LEAST_SPEED {
            track.offset += track.speed * delta;
            track.speed *= (-FRICTION * delta).exp();
            commands.entity(entity).try_insert(Moving);
        } else {
            commands.entity(entity).try_remove::<Moving>();
        }
        if !node.is_empty() {
            track.offset = track.offset.clamp(0.0, hidden_length(node));
        }
        track.has_moved = track.offset != track.last_offset;
        (position.y, track.last_offset) = (track.offset, track.offset);
    }
}

fn show_thumbs(
    scrolled: Res<ScrollState>,
    scrollers: Query<(&Scroller, &ComputedNode, &UiGlobalTransform)>,
    mut thumbs: Query<(&Thumb, &mut Node)>,
) {
    for (&Thumb(scroller), mut thumb) in &mut thumbs {
        let Some((_, node, place)) = scrollers.iter().find(|(own, ..)| **own == scroller) else {
            continue;
        };
        let (area, hidden) = (area_of(node, place), hidden_length(node));
        let shown = if hidden > 0.0 { area.height() / (area.height() + hidden) } else { 0.0 };
        let middle =
            area.min.y + (scrolled.0[scroller as usize].offset + area.height() / 2.0) * shown;
        thumb.set_if_neq(around(Vec2::new(area.max.x + 4.0, middle), 2.5, area.height() * shown));
    }
}
