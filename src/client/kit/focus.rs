//! Reaches every button by keyboard: Tab and the arrows move a ring, and Enter presses.

use bevy::prelude::*;

use super::{Look, OnTap, Scrolled, Scroller, area_of, at, palette};
use crate::client::{
    Frame,
    keyboard::{ARROWS, BACK_TAB, ENTER, Keystrokes, TAB},
    screen::{Menu, Root, Screen},
};

const LAYER: GlobalZIndex = GlobalZIndex(15);
const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
/// An arrow prefers what lies straight ahead to what is nearer but aside.
const SIDEWAYS_COST: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let spawn_ring = |mut commands: Commands| {
        commands.spawn((
            FocusRing,
            Node::default(),
            Outline::new(px(2.5), px(1.5), palette::INDIGO),
            LAYER,
            Visibility::Hidden,
        ));
    };
    app.init_resource::<Focus>()
        .add_systems(Startup, spawn_ring)
        .add_systems(Update, steer.in_set(Frame::React));
}

/// By name, since a page is built again at every change.
#[derive(Resource, Default)]
pub(in crate::client) struct Focus(pub Option<Name>);

#[derive(Component)]
struct FocusRing;

struct Control<'a> {
    entity: Entity,
    name: &'a Name,
    tap: &'a OnTap,
    area: Rect,
    is_main: bool,
}

fn steer(
    mut commands: Commands,
    (keys, mouse): (Res<Keystrokes>, Res<ButtonInput<MouseButton>>),
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    buttons: Query<(Entity, &Name, &OnTap, Option<&Look>, &ComputedNode, &UiGlobalTransform)>,
    (parents, dialogs): (Query<&ChildOf>, Query<(), With<Root<Menu>>>),
    (scrollers, mut scrolled): (
        Query<(&ComputedNode, &UiGlobalTransform), With<Scroller>>,
        ResMut<Scrolled>,
    ),
    mut focus: ResMut<Focus>,
    ring: Single<(&mut Node, &mut Visibility), With<FocusRing>>,
) {
    // On the battle screen the arrows and Enter belong to the board, until Tab is pressed.
    let on_board = *screen.get() == Screen::Battle && *menu.get() == Menu::None;
    let arrow = ARROWS.iter().zip(WAYS).find(|(key, _)| keys.has(key)).map(|(_, way)| way);
    let (enter, back) = (keys.has(ENTER), keys.has(BACK_TAB));
    let tab = keys.has(TAB) || back;
    let leaves = on_board && !enter && !tab && !keys.is_empty();
    if leaves || mouse.get_just_pressed().len() > 0 || screen.is_changed() || menu.is_changed() {
        focus.0 = None;
    }
    let (mut node, mut visibility) = ring.into_inner();
    if focus.0.is_none() && keys.is_empty() {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    }

    let on_top =
        |entity| dialogs.contains(parents.root_ancestor(entity)) == (*menu.get() != Menu::None);
    let mut controls: Vec<_> = buttons
        .iter()
        .filter(|(entity, ..)| on_top(*entity))
        .map(|(entity, name, tap, look, node, place)| Control {
            entity,
            name,
            tap,
            area: area_of(node, place),
            is_main: look == Some(&Look::Main),
        })
        .collect();
    controls.sort_by_key(|control| control.area.center().yx().as_ivec2().to_array());
    let held = controls.iter().position(|control| Some(control.name) == focus.0.as_ref());
    let main = controls.iter().position(|control| control.is_main);
    // Enter may still be meant for the board, so over a battle it first only rings the main button.
    let came_over_board = *screen.get() == Screen::Battle && menu.opens_by_itself();
    let next = match (held, arrow.filter(|_| !on_board), tab) {
        (None, ..) if enter && came_over_board => main,
        (_, None, false) => held,
        (None, ..) => main.or(Some(0)),
        (Some(held), Some(way), _) => toward(&controls, held, way).or(Some(held)),
        (Some(held), None, true) => {
            Some((held + if back { controls.len() - 1 } else { 1 }) % controls.len())
        }
    };
    if let Some(pressed) = held.or(main.filter(|_| !on_board && !came_over_board)).filter(|_| enter)
    {
        controls[pressed].tap.press(&mut commands);
    }
    let ringed = next.and_then(|next| controls.get(next));
    visibility.set_if_neq(if ringed.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if let Some(control) = ringed {
        if focus.0.replace(control.name.clone()).as_ref() != Some(control.name) {
            for (node, place) in scrollers.iter_many(parents.iter_ancestors(control.entity)) {
                let (shown, wanted) = (area_of(node, place), control.area.inflate(4.0));
                scrolled.offset +=
                    (wanted.max.y - shown.max.y).max(0.0) + (wanted.min.y - shown.min.y).min(0.0);
            }
        }
        node.set_if_neq(Node { border_radius: BorderRadius::all(px(5)), ..at(control.area) });
    }
}

fn toward(controls: &[Control], from: usize, way: Vec2) -> Option<usize> {
    let cost = |place: usize| {
        let step = controls[place].area.center() - controls[from].area.center();
        (step.dot(way) > 4.0)
            .then(|| (place, step.dot(way) + SIDEWAYS_COST * step.perp_dot(way).abs()))
    };
    (0..controls.len()).filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
