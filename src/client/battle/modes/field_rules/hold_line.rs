//! The flag that the player drags onto the field, to have his soldiers hold a line there.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::FieldRules;
use crate::{
    client::{
        battle::state::{BattlePanels, CurrentBattle, DoAction, DragState, ModeShortcut},
        ink::FieldPicture,
        text::key,
        ui::{
            ActivePresses, Canvas, DragCancelled, Kit, OnTap, Panel, PanelNode, Parent, SLOP,
            TOUCH_TARGET, TextSize, around, fill, palette, picture, plate,
        },
    },
    profile::Shortcut,
    record::Action,
};

/// Shares of the field: where a tap puts the line, how far a key moves it, and below which it is lifted.
const USUAL: f32 = 0.35;
const KEY_STEP: f32 = 0.05;
const NEAREST: f32 = 0.04;
const DASHES: usize = 12;
/// Its foot is this far onto the ground, so that it stays clear of the figures above the field.
const FLAG_DROP: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_shortcut)
        .add_observer(order)
        .add_observer(put_flag_back)
        .add_systems(Update, (place_flag, label_flag).in_set(BattlePanels));
}

#[derive(Event, Clone, Copy)]
enum HoldLineOrder {
    Tapped,
    Toggle,
    Back,
    Forward,
    To(f32),
}

#[derive(Component, Default)]
struct Flag {
    dragged_to: Option<f32>,
    dragged_by: Option<PointerId>,
}

#[derive(PartialEq)]
struct Planted {
    planted: bool,
    /// From its foot to the front of the ground.
    depth: f32,
}

pub(super) fn spawn_flag(screen: &mut Parent) {
    let handle = around(Vec2::ZERO, TOUCH_TARGET, TOUCH_TARGET);
    screen
        .spawn((
            Flag::default(),
            handle,
            children![(
                Name::new("hold-flag"),
                fill(),
                OnTap::trigger(HoldLineOrder::Tapped),
                PanelNode::<Planted>::default()
            )],
        ))
        .observe(drag)
        .observe(drop_flag);
}

fn held_at(played: &CurrentBattle) -> Option<f32> {
    let view = played.battle.view();
    Some(f32::from(view.hold_line()?) / view.snapshot().rules.field.length as f32)
}

fn obey_shortcut(
    shortcut: On<ModeShortcut>,
    mut commands: Commands,
    _: Single<(), With<FieldRules>>,
) {
    commands.trigger(match shortcut.0 {
        Shortcut::HoldLine => HoldLineOrder::Toggle,
        Shortcut::LineBack => HoldLineOrder::Back,
        Shortcut::LineForward => HoldLineOrder::Forward,
        _ => return,
    });
}

fn order(
    line: On<HoldLineOrder>,
    mut commands: Commands,
    played: CurrentBattle,
    drag: Res<DragState>,
) {
    // The press was on a soldier who stands before the flag.
    if matches!(*line, HoldLineOrder::Tapped) && drag.soldier.is_some() {
        return;
    }
    let (snapshot, held) = (played.battle.view().snapshot(), held_at(&played));
    let share = match *line {
        HoldLineOrder::Tapped | HoldLineOrder::Toggle => held.map_or(USUAL, |_| 0.0),
        HoldLineOrder::Back => held.unwrap_or(0.0) - KEY_STEP,
        HoldLineOrder::Forward => held.unwrap_or(0.0) + KEY_STEP,
        HoldLineOrder::To(share) => share,
    };
    let at = (share >= NEAREST)
        .then(|| (f64::from(share.min(1.0)) * snapshot.rules.field.length) as u16);
    commands.trigger(DoAction(Action::Hold { at }));
}

fn drag(
    drag: On<Pointer<Drag>>,
    canvas: Res<Canvas>,
    field: Single<&FieldPicture>,
    mut presses: ResMut<ActivePresses>,
    mut flag: Single<&mut Flag>,
) {
    if presses.may_drag(drag.pointer_id)
        && (flag.dragged_to.is_some() || drag.distance.length() / canvas.scale > SLOP)
    {
        presses.cancel_tap(drag.pointer_id);
        flag.dragged_by = Some(drag.pointer_id);
        flag.dragged_to = Some(field.share_at(canvas.point(drag.pointer_location.position).x));
    }
}

fn drop_flag(_: On<Pointer<DragEnd>>, mut commands: Commands, mut flag: Single<&mut Flag>) {
    flag.dragged_to.take().into_iter().for_each(|share| commands.trigger(HoldLineOrder::To(share)));
}

fn put_flag_back(end: On<DragCancelled>, mut flag: Single<&mut Flag>) {
    if flag.dragged_by == Some(end.0) {
        **flag = Flag::default();
    }
}

fn place_flag(
    played: CurrentBattle,
    field: Single<&FieldPicture>,
    flag: Single<(&Flag, &mut UiTransform)>,
) {
    let (flag, mut transform) = flag.into_inner();
    let share = flag.dragged_to.or(held_at(&played)).unwrap_or(0.0);
    let foot = field.far_edge(share) + Vec2::Y * FLAG_DROP;
    transform.set_if_neq(UiTransform::from_xy(px(foot.x), px(foot.y - TOUCH_TARGET / 2.0)));
}

fn label_flag(
    mut panel: Panel<Planted>,
    kit: Kit,
    played: CurrentBattle,
    field: Single<&FieldPicture>,
    flag: Single<&Flag>,
) {
    let planted = flag.dragged_to.map_or(held_at(&played).is_some(), |share| share >= NEAREST);
    let depth = (field.ground().height() - FLAG_DROP).round();
    panel.show(Planted { planted, depth }, |parent, _| {
        let (middle, foot) = (TOUCH_TARGET / 2.0, TOUCH_TARGET);
        let ink = if planted { palette::VERMILION } else { palette::MUTED };
        parent.spawn((
            around(Vec2::new(middle, foot - 16.0), 22.0, 32.0),
            picture(&kit.art.flag, ink),
        ));
        let pitch = depth / DASHES as f32;
        for dash in (0..DASHES).filter(|_| planted) {
            let at = Vec2::new(middle, foot + pitch * (dash as f32 + 0.5));
            parent.spawn((around(at, 1.5, pitch * 0.6), BackgroundColor(ink.with_alpha(0.7))));
        }
        let caption = kit.tag(
            kit.words.get(if planted { key!("flag-planted") } else { key!("flag-idle") }),
            TextSize::Body,
            ink,
        );
        let tag = Node { padding: UiRect::horizontal(px(3)), flex_shrink: 0.0, ..default() };
        let beside = around(Vec2::new(middle + 13.0, foot - 14.0), 0.0, 0.0);
        let place = Node { justify_content: JustifyContent::Start, ..beside };
        let tag = (Name::new("hold-tag"), plate(tag, palette::TILE, ink, 3.0), children![caption]);
        // A replay takes no orders, and once the fighting starts it would cover soldiers.
        if played.replay.is_none() && !played.battle.view().has_started() {
            parent.spawn((place, children![tag]));
        }
    });
}
