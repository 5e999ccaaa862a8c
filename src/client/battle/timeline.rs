//! A replay's timeline: it shows how far the battle has got, and a tap or a drag winds it.

use bevy::prelude::*;

use super::{Current, Panels, Seek};
use crate::client::{
    canvas::Canvas,
    kit::{Kit, TOUCH_TARGET, around, at, palette, picture, plate, rect, sized},
    screen::Menu,
};

const KNOB: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_knob.in_set(Panels));
}

#[derive(Component)]
struct Knob;

/// Under the clock, in the middle of the window.
fn area(canvas: &Canvas) -> Rect {
    let width = (canvas.size.x - 80.0).min(320.0);
    rect((canvas.size.x - width) / 2.0, 44.0, width, TOUCH_TARGET)
}

pub(super) fn spawn(commands: &mut Commands, kit: &Kit, root: Entity) {
    let area = area(&kit.canvas);
    let knob = plate(around(Vec2::ZERO, KNOB, KNOB), palette::VERMILION, palette::TILE, KNOB);
    commands
        .spawn((
            Name::new("timeline"),
            at(area),
            Pickable::default(),
            ChildOf(root),
            children![
                (sized(area.width(), 6.0), picture(&kit.art.stroke, palette::INK.with_alpha(0.5))),
                (Knob, knob)
            ],
        ))
        .observe(wind::<Press>)
        .observe(wind::<Drag>);
}

fn wind<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    mut commands: Commands,
    canvas: Res<Canvas>,
    menu: Res<State<Menu>>,
    played: Current,
) {
    // Dragged to its end, the replay shows its result, which must stay up.
    if let (Some(script), Menu::None) = (&played.script, menu.get()) {
        let (area, at) = (area(&canvas), canvas.point(pointer.pointer_location.position));
        let share = ((at.x - area.min.x) / area.width()).clamp(0.0, 1.0);
        commands.trigger(Seek((share * script.last_tick() as f32).round() as u32));
    }
}

fn move_knob(canvas: Res<Canvas>, played: Current, mut knob: Single<&mut UiTransform, With<Knob>>) {
    let last = played.script.as_ref().map_or(1, |script| script.last_tick().max(1));
    let along = area(&canvas).width() * played.battle.view().tick() as f32 / last as f32;
    knob.translation = Val2::px(along, TOUCH_TARGET / 2.0);
}
