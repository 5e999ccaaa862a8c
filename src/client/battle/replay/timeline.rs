//! A replay's timeline: it shows how far the battle has got, and a tap or a drag winds it.

use bevy::prelude::*;

use crate::client::{
    battle::state::{BattlePanels, CurrentBattle, Layout, Seek},
    ui::{Canvas, Kit, Menu, Parent, TOUCH_TARGET, around, at, palette, picture, plate},
};

const KNOB: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_knob.in_set(BattlePanels));
}

#[derive(Component)]
struct Knob;

/// The hint panel, along whose foot it is drawn.
fn area(layout: &Layout) -> Rect {
    let hint = layout.hint;
    Rect::from_center_size(
        hint.center(),
        Vec2::new(hint.width() - 2.0 * KNOB, hint.height().max(TOUCH_TARGET)),
    )
}

pub(crate) fn spawn_timeline(screen: &mut Parent, kit: &Kit, layout: &Layout) {
    let area = area(layout);
    let foot = Vec2::new(area.width() / 2.0, layout.hint.max.y - area.min.y - 3.0);
    let knob = plate(around(foot.with_x(0.0), KNOB, KNOB), palette::VERMILION, palette::TILE, KNOB);
    screen
        .spawn((
            Name::new("timeline"),
            at(area),
            Pickable::default(),
            children![
                (
                    around(foot, area.width(), 5.0),
                    picture(&kit.art.stroke, palette::INK.with_alpha(0.5))
                ),
                (Knob, knob)
            ],
        ))
        .observe(wind::<Press>)
        .observe(wind::<Drag>);
}

fn wind<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    mut commands: Commands,
    (canvas, layout): (Res<Canvas>, Res<Layout>),
    menu: Res<State<Menu>>,
    played: CurrentBattle,
) {
    // Dragged to its end, the replay shows its result, which must stay up.
    if let (Some(replay), Menu::None) = (&played.replay, menu.get()) {
        let (area, at) = (area(&layout), canvas.point(pointer.pointer_location.position));
        let share = ((at.x - area.min.x) / area.width()).clamp(0.0, 1.0);
        commands.trigger(Seek((share * replay.last_tick() as f32).round() as u32));
    }
}

fn move_knob(
    layout: Res<Layout>,
    played: CurrentBattle,
    mut knob: Single<&mut UiTransform, With<Knob>>,
) {
    let last = played.replay.as_ref().map_or(1, |replay| replay.last_tick().max(1));
    let along = area(&layout).width() * played.battle.view().tick() as f32 / last as f32;
    knob.translation = Val2::px(along, 0.0);
}
